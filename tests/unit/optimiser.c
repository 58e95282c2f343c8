#include <string.h>

#include "gen/analysis/passes.h"
#include "support.h"
#include "tests/evaluate.h"
#include "tests/random.h"

static const Result *optimise(const char *text)
{
    return translate_with(text, AT_LEVEL(LEVEL_OPTIMISED));
}

static void rounds_read_as_a_person_would_write_them(void)
{
    static const char *const cases[][2] = {
        {SDBM, "return 65599u * hash + byte;"},
        {"xor 16777619 *", "return 16777619u * (hash ^ byte);"},
        {"v 33 * xor\n      ^", "return (33u * hash) ^ byte;"},
        {"+ dup 1024 * +", "return 1025u * (hash + byte);"},
        {"3 * - 2 3 + -", "return hash - 3u * byte - 5u;"},
        {"+ 4294967295 * 7 +", "return 7u - (hash + byte);"},
        {"+ 2654435761 *", "return 2654435761u * (hash + byte);"},
        {"+ 3 * 0 xor 0 or 5 *", "return 15u * (hash + byte);"},
        {"+ 240 xor 15 xor 256 %", "return ((hash + byte) ^ 0xffu) & 0xffu;"},
        {"256 % +", "return hash + byte;"},
        {"255 % +", "return hash + byte % 255u;"},
        {"dup v xor xor\n         ^", "return hash;"},
        {"dup xor + 4294967295 or", "return 4294967295u;"},
        {"1 + dup % + dup or", "return hash;"},
        {"dup v 7 xor   * +\n      7 xor ^",
         "t1 = byte ^ 0x7u; /* 1:9 */\n    return hash + t1 * t1;"},
        {"dup 7 xor - 44019 * - dup 3 * xor 2 3 + +", "hash - 44019u * (byte - (byte ^ 0x7u));"},
        {"+ dup 9 xor + dup 44019 * xor 0 +", "return t2 ^ (44019u * t2);"},
        {"swap dup 5 shl + +", "return 33u * hash + byte;"},
        {"+ dup 13 shl xor", "return t1 ^ (t1 << 13u);"},
        {"xor not 41 rotl", "t1 = ~(hash ^ byte); /* 1:5 */\n    return st2c_rotl(t1, 9);"},
        {"255 and + not not 32 shr", "return hash + byte;"},
        {"push 10\npush 20\nxor\npush 5\nsub\n", "return 25u;"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        ASSERT_HOLDS(optimise(cases[i][0])->code, cases[i][1]);
}

static void a_check_goes_only_when_the_divisor_cannot_be_zero(void)
{
    static const char *const safe[] = {"+ 9 %", "1 + %", "1 or %", "256 xor %", "300 - %"};
    static const char *const unsafe[] = {
        "%", "0 %", "255 - %", "255 xor %", "4294967295 + %", "1 + 16777216 * %"};
    for (Level level = LEVEL_LITERAL; level <= LEVEL_OPTIMISED; level++) {
        for (size_t i = 0; i < COUNT_OF(safe); i++)
            CU_ASSERT_PTR_NULL(strstr(translate_with(safe[i], AT_LEVEL(level))->code, "fault"));
        for (size_t i = 0; i < COUNT_OF(unsafe); i++)
            ASSERT_HOLDS(translate_with(unsafe[i], AT_LEVEL(level))->code, ", fault, 1, ");
    }
    ASSERT_HOLDS(optimise("% 1")->code, "(void)st2c_mod(hash, byte, fault, 1, 1);");
}

static void only_linear_rounds_get_blocks(void)
{
    ASSERT_HOLDS(optimise(JAVA)->code, "hash_blocks");
    ASSERT_HOLDS(optimise("- 2 * 5 +")->code, "hash_blocks");
    ASSERT_HOLDS(optimise("swap dup 5 shl + + not")->code, "hash_blocks");
    static const char *const others[] = {
        "shl", "+ 1 shr", "xor 3 *", "*", "+ 7 %", "dup v + \n      dup %", "0 * +"};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        CU_ASSERT_PTR_NULL(strstr(optimise(others[i])->code, "hash_blocks"));
}

static bool is_undone(const char *text)
{
    const Analysis *round = &optimise(text)->analysis;
    for (uint32_t byte = 0; round->reversal != REVERSAL_NONE && byte < 256; byte += 51) {
        const uint32_t hash = 0x9E3779B9u * byte + 1, after = evaluate(&round->plain, hash, byte);
        CU_ASSERT_EQUAL(evaluate_inverse(round, after, byte), hash);
    }
    return round->reversal != REVERSAL_NONE;
}

static void reversible_rounds_are_found_and_undone(void)
{
    CU_ASSERT(is_undone(SDBM) && is_undone(JAVA) && is_undone("xor 16777619 *"));
    CU_ASSERT(is_undone("v 16777619 * xor\n            ^"));
    CU_ASSERT(is_undone("dup * 7 % - 4294967293 * 9 xor"));
    CU_ASSERT(is_undone("xor 4294967295 *"));
    CU_ASSERT_FALSE(is_undone("+ 2 *") || is_undone("or") || is_undone("*") || is_undone("+ 7 %"));
    CU_ASSERT_FALSE(is_undone("+ dup 3 * xor") || is_undone("5") || is_undone("dup % +"));
}

static void rotations_and_xorshifts_are_undone_but_not_their_near_misses(void)
{
    static const char *const undone[] = {
        "swap 13 rotr +",
        "rotl",
        "xor not 9 rotl",
        "swap dup 7 shl swap 25 shr or xor",
        "xor 1540483477 * dup 15 shr xor",
        "+ dup 1 shr xor",
        "+ 5 * 7 + dup 35 shl swap xor",
        "+ dup 10 shl + dup 6 shr xor",
        "xor dup 13 shl xor dup 17 shr xor dup 5 shl xor",
        "dup v swap dup v swap shl            or\n                 swap 32 swap - shr ^"};
    static const char *const misses[] = {
        "+ dup 0 shr xor",
        "+ dup 32 shl xor",
        "+ dup 5 shr +",
        "+ dup rotl",
        "swap rotl",
        "+ 1 shr",
        "+ dup 5 shr or",
        "+ dup 5 rotl xor",
        "+ dup 1 + 5 shr xor",
        "+ dup 7 shl swap 24 shr or",
        "dup v swap dup v swap shl            xor\n                 swap 32 swap - shr ^"};
    for (size_t i = 0; i < COUNT_OF(undone); i++)
        ASSERT_TEXT(is_undone(undone[i]) ? undone[i] : "", undone[i]);
    for (size_t i = 0; i < COUNT_OF(misses); i++)
        ASSERT_TEXT(!is_undone(misses[i]) && translate(misses[i])->is_accepted ? misses[i] : "",
                    misses[i]);
}

static void verbose_says_what_is_proved_and_no_more(void)
{
    static const char *const cases[][2] = {
        {"+ dup xor", "the round always gives 0"},
        {"+ 1 or 2 %", "the round always gives 1"},
        {"0 * + dup *", "the round ignores the byte, so only a password's length counts"},
        {"v 0 *   + 2654435761 *\n      ^",
         "the round ignores the hash, so only a password's end counts\nst2c: note: the round is "
         "linear: 0 * hash + 2654435761 * byte + 0"},
        {"xor 1000 %", "the round never gives more than 999"},
        {"or 256 *", "the bits 0x000000ff of the hash never change: they are 0"},
        {"xor 1000 % 2 shr", "the round never gives more than 249"},
        {"+ 0xffff and 24 rotl", "the bits 0x00ffff00 of the hash never change: they are 0"},
        {"or 4 shl not", "the bits 0x0000000f of the hash never change: they are 1"},
        {"4 or shl", "the bits 0x0000000f of the hash never change: they are 0"},
        {"+ 5 or", "the bits 0x00000005 of the hash never change: they are 1"},
        {"xor dup 1 rotl xor", "the round is linear over xor, as a CRC is"},
        {"xor 16777619 *", "the round can be run backwards, so a search meets in the middle"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *notes =
            strchr(translate_with(cases[i][0], (Options){.verbose = true})->messages, '\n');
        char *want = format("\nst2c: note: %s\n", cases[i][1]);
        ASSERT_TEXT(notes, want);
        free(want);
    }
    ASSERT_HOLDS(translate_with(SDBM, (Options){.verbose = true})->messages,
                 "linear: 65599 * hash + 1 * byte + 0");
}

/* evaluate() stops if a value leaves its bounds, or a check that was dropped would have fired. */
static void bounds_hold_in_random_rounds(void)
{
    static const char *const words[] = {"+",   "-",   "*",    "%",    "or",    "xor",   "and",
                                        "shl", "shr", "rotl", "rotr", "not +", "swap -"};
    for (unsigned round = 0; round < 6000; round++) {
        Text text = {0};
        for (unsigned step = 0, depth = 2; step < 8 || depth > 1; step++) {
            const unsigned choice = step < 8 ? random_below(4) : 0;
            const uint32_t number = random_next() >> random_below(32) << random_below(12);
            if (choice > 1)
                text_print(&text, "%u ", number);
            const bool copies = choice == 1 || (choice == 0 && depth == 1);
            text_print(&text, "%s ", copies ? "dup" : words[random_below(COUNT_OF(words))]);
            depth += copies ? 1 : choice == 0 ? -1 : 0;
        }
        const Analysis *analysis = analysed(text.bytes);
        bool agree = true;
        for (unsigned input = 0; input < 30; input++) {
            const uint32_t hash = random_next() >> random_below(32), byte = random_below(256);
            const uint64_t want = evaluate(&analysis->plain, hash, byte);
            agree = agree && evaluate(&analysis->optimised, hash, byte) == want &&
                    (analysis->reversal == REVERSAL_NONE ||
                     evaluate_inverse(analysis, (uint32_t)want, byte) == hash);
        }
        CU_ASSERT(agree);
        CU_ASSERT(graph_count_operations(&analysis->optimised) <=
                  graph_count_operations(&analysis->plain));
        text_free(&text);
    }
}

SUITE(optimiser, TEST(verbose_says_what_is_proved_and_no_more), TEST(bounds_hold_in_random_rounds),
      TEST(rounds_read_as_a_person_would_write_them),
      TEST(a_check_goes_only_when_the_divisor_cannot_be_zero), TEST(only_linear_rounds_get_blocks),
      TEST(reversible_rounds_are_found_and_undone),
      TEST(rotations_and_xorshifts_are_undone_but_not_their_near_misses));
