/* Rounds that are linear over xor. */
#include <string.h>

#include "gen/emit/code.h"
#include "support.h"
#include "tests/evaluate.h"
#include "tests/random.h"

/* A CRC's round, whose step for one bit is there eight times. */
static const Result *crc(const char *start, const char *step, const char *end)
{
    char *text = format("%s %s %s %s %s %s %s %s %s %s", start, step, step, step, step, step, step,
                        step, step, end);
    const Result *result = translate_with(text, AT_LEVEL(LEVEL_OPTIMISED));
    free(text);
    return result;
}

static void every_spelling_of_a_crc_is_a_shift_and_one_look_up(void)
{
    static const char *const reflected[] = {
        "dup 1 shr swap 1 and 0xedb88320 * xor",
        "dup 1 shr swap 2 % 0xedb88320 swap * xor",
        "dup 1 shr swap 1 and 0 swap - 0xedb88320 and xor",
        "dup 1 shr swap 1 and 1 - not 0xedb88320 and xor",
        "dup 1 and 0xdb710640 * xor 1 rotr",
        "dup dup 1 and - 1 rotr swap 31 shl 31 shr 0xffffffff * 0xedb88320 and xor",
    };
    for (size_t i = 0; i < COUNT_OF(reflected); i++) {
        const Result *result = crc("xor", reflected[i], "");
        ASSERT_HOLDS(result->code, "return (hash >> 8) ^ table[(hash ^ byte) & 0xffu];");
        ASSERT_HOLDS(result->code, "0x00000000u, 0x77073096u, 0xee0e612cu, 0x990951bau,");
        CU_ASSERT_PTR_NULL(strstr(result->code, "3988292384"));
        CU_ASSERT_EQUAL(matrix_polynomial(&result->analysis.matrix), 0x104C11DB7);
        CU_ASSERT(result->analysis.reversal != REVERSAL_NONE);
    }
    ASSERT_HOLDS(crc("24 shl xor", "dup dup + swap 31 shr 0x04c11db7 * xor", "")->code,
                 "return (hash << 8) ^ table[(hash >> 24) ^ byte];");
    ASSERT_HOLDS(crc("256 * xor", "dup 2 * swap 15 shr 1 and 0x1021 * xor", "65536 %")->code,
                 "return ((hash << 8) & 0xff00u) ^ table[((hash >> 8) ^ byte) & 0xffu];");
    ASSERT_HOLDS(crc("xor", "dup 1 shl swap 7 shr 1 and 7 * xor", "255 and")->code,
                 "return table[(hash ^ byte) & 0xffu];");
    CU_ASSERT_FALSE(crc("xor", "dup 1 shr swap 1 and 0xa001 * xor", "")->analysis.reversal !=
                    REVERSAL_NONE);
}

static void what_shares_no_bit_is_seen_through_but_not_its_near_misses(void)
{
    static const char *const linear[] = {"swap 8 shl +",
                                         "swap 8 shl or",
                                         "0x01010101 * xor",
                                         "15 and 0x1081 * xor",
                                         "31 shl +",
                                         "xor dup 1 and 4 + swap 3 shl xor",
                                         "xor 0xffffffff swap -",
                                         "xor 0xf0 or 0xff0f and"};
    static const char *const misses[] = {"swap 7 shl +",
                                         "swap 7 shl or",
                                         "0x81 * xor",
                                         "30 shl +",
                                         "xor dup 1 shr swap 3 and 0xedb88320 * xor",
                                         "xor dup 1 shr and",
                                         "xor 1 +",
                                         "xor 1 -",
                                         "xor 3 %",
                                         "rotl",
                                         "1 and *",
                                         "xor dup 1 and %"};
    for (size_t i = 0; i < COUNT_OF(linear); i++)
        ASSERT_TEXT(translate(linear[i])->analysis.is_xor_linear ? linear[i] : "", linear[i]);
    for (size_t i = 0; i < COUNT_OF(misses); i++)
        ASSERT_TEXT(translate(misses[i])->analysis.is_xor_linear ? "" : misses[i], misses[i]);
}

static void a_short_step_stays_and_other_levels_are_unchanged(void)
{
    const char *code = translate_with("swap 7 rotl xor", AT_LEVEL(LEVEL_OPTIMISED))->code;
    ASSERT_HOLDS(code, "return byte ^ st2c_rotl(hash, 7);");
    ASSERT_HOLDS(code, "hash_fold(");
    CU_ASSERT_PTR_NULL(strstr(code, "table["));
    const char *text = "xor dup 1 shr swap 1 and 9 * xor dup 1 shr swap 1 and 9 * xor dup 1 shr "
                       "swap 1 and 9 * xor";
    ASSERT_HOLDS(translate_with(text, AT_LEVEL(LEVEL_OPTIMISED))->code, "table[");
    for (Level level = LEVEL_LITERAL; level <= LEVEL_PLAIN; level++)
        CU_ASSERT_PTR_NULL(strstr(translate_with(text, AT_LEVEL(level))->code, "linear over xor"));
}

/* The byte 1 at the start hashes as bytes of 1 at those distances do. */
static void a_byte_moves_to_five_others_at_most(void)
{
    static const char *const steps[] = {"dup 1 shr swap 1 and 0xedb88320 * xor",
                                        "dup 1 shr swap 1 and 0x82f63b78 * xor",
                                        "dup 1 shr swap 1 and 0xa001 * xor", "3 rotl", "1 shl"};
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        const Analysis *round = &crc("xor", steps[i], "")->analysis;
        const Distances distances = distances_find(&round->matrix);
        uint8_t bytes[FOLD_BYTES + 1] = {1};
        uint32_t count = 0;
        for (uint32_t j = 0; j <= FOLD_BYTES; j++) {
            bytes[j] ^= distances.holds[j];
            count += distances.holds[j];
        }
        uint32_t hash = 0;
        for (size_t j = 0; j < sizeof bytes; j++)
            hash = evaluate(&round->plain, hash, bytes[j]);
        CU_ASSERT(hash == 0 && bytes[0] == 1 && count <= 5);
    }
}

/* Narrow masks make many of these linear, and many more nearly so. */
static void what_is_proved_holds_in_random_rounds(void)
{
    static const char *const words[] = {"+",   "-",   "*",    "or",     "xor",
                                        "and", "shl", "rotr", "swap -", "1 or %"};
    unsigned proved = 0;
    for (unsigned round = 0; round < 5000; round++) {
        Text text = {0};
        text_print(&text, "xor dup ");
        for (unsigned side = 0; side < 2; side++)
            text_print(&text, "%u rotl %u and %u xor swap ", random_below(3),
                       random_below(8) << random_below(3) * 15,
                       random_below(2) * random_next() >> random_below(32));
        text_print(&text, "%s", words[random_below(COUNT_OF(words))]);
        const Analysis *analysis = analysed(text.bytes);
        bool agree = true;
        for (unsigned input = 0; input < 40 && analysis->is_xor_linear; input++) {
            const uint32_t hash = random_next(), byte = random_below(256);
            agree = agree && evaluate_matrix(&analysis->matrix, hash, byte) ==
                                 evaluate(&analysis->plain, hash, byte);
        }
        ASSERT_TEXT(agree ? text.bytes : "", text.bytes);
        proved += analysis->is_xor_linear;
        text_free(&text);
    }
    CU_ASSERT(proved > 1000 && proved < 4500);
}

SUITE(over_xor, TEST(a_byte_moves_to_five_others_at_most),
      TEST(every_spelling_of_a_crc_is_a_shift_and_one_look_up),
      TEST(what_shares_no_bit_is_seen_through_but_not_its_near_misses),
      TEST(a_short_step_stays_and_other_levels_are_unchanged),
      TEST(what_is_proved_holds_in_random_rounds));
