#include <string.h>

#include "support.h"

static Dialect dialect_of(const char *text)
{
    return translate(text)->program.dialect;
}

static void the_first_telling_word_decides_the_dialect(void)
{
    CU_ASSERT_EQUAL(dialect_of("dup\nxor\nsum\n+\n"), DIALECT_LOG);
    CU_ASSERT_EQUAL(dialect_of("dup xor 5\npush 1\n"), DIALECT_LANES);
    CU_ASSERT_EQUAL(dialect_of("dup\nor\n"), DIALECT_LANES);
    CU_ASSERT_EQUAL(dialect_of("not\nand\nshl\nshr\n"), DIALECT_LANES);
    CU_ASSERT_EQUAL(dialect_of("not\nand\nshl\nshr\nsum\n"), DIALECT_LOG);
    CU_ASSERT_EQUAL(dialect_of("psuh 10\npush 1\n"), DIALECT_LOG);
    CU_ASSERT_EQUAL(dialect_of("1. push 10\n"), DIALECT_LOG);
    CU_ASSERT_EQUAL(dialect_of("# push\nv\n ^\n"), DIALECT_LANES);
}

static void words_run_by_column_then_from_the_top(void)
{
    ASSERT_TEXT(words_of(translate(JAVA)), "1:1 v, 1:3 31, 1:6 *, 2:7 ^, 1:8 +");
    ASSERT_TEXT(words_of(translate("      3 *\n5   ^\n")), "2:1 5, 2:5 ^, 1:7 3, 1:9 *");
    ASSERT_TEXT(words_of(translate("7 v\n    - ^\n8 ^\n")),
                "1:1 7, 3:1 8, 1:3 v, 3:3 ^, 2:5 -, 2:7 ^");
}

static void a_title_is_one_error(void)
{
    ASSERT_TEXT(translate("Part 1\npush 1\ninc\n")->places, "1:1 error");
    ASSERT_TEXT(translate("Day 3 - the sum of it\npush 1\ninc\n")->places, "1:1 error");
    ASSERT_TEXT(translate("   Round 1 of 2\n" JAVA)->places, "1:4 error");
    ASSERT_HOLDS(translate("Title\npush 1\n")->messages, "start it with '#'");
    ASSERT_TEXT(translate("2024\npush 1\ninc\n")->places, "1:1 error");
    ASSERT_TEXT(translate("2024 - 12\tDay 25\npush 1\ninc\n")->places, "1:1 error");
}

static void each_mistake_names_its_cause_and_mend(void)
{
    static const char *const cases[][3] = {
        {"psuh 1\npop", "1:1: error: unknown word 'psuh'", "did you mean 'push'?"},
        {"push 1\nPUS 1", "2:1: error: unknown word 'PUS'", "did you mean 'push'?"},
        {"push 1\nincc", "2:1: error: unknown word", "did you mean 'inc'?"},
        {"push 1\nadd", "2:1: error: unknown word", "did you mean 'sum'?"},
        {"push 1\n+", "2:1: error: unknown word '+': only the lanes", "did you mean 'sum'?"},
        {"+ 1 sum", "1:5: error: unknown word 'sum': only the log", "did you mean '+'?"},
        {"+ 1 <<", "1:5: error: unknown word '<<'", "did you mean 'shl'?"},
        {"+ 1 >>", "1:5: error: ", "did you mean 'shr'?"},
        {"+ 1 &", "1:5: error: ", "did you mean 'and'?"},
        {"+ ~", "1:3: error: ", "did you mean 'not'?"},
        {"swap 13 ror +", "1:9: error: ", "did you mean 'rotr'?"},
        {"swap 13 ROL +", "1:9: error: ", "did you mean 'rotl'?"},
        {"+ swap", "1:3: error: 'swap' needs 2 values", "lane 0 holds 1"},
        {"push 1\ndup\nswap", "3:1: error: unknown word 'swap': only the lanes", "'rol 2'?"},
        {"push 1\ndup\nrotl", "3:1: error: ", "in:1:1: note: this word chose the log dialect"},
        {"+ 1 inc", "1:5: error: ", "in:1:1: note: this word chose the lanes dialect"},
        {"+ 3 \xE2\x88\x92", "1:5: error: unknown word '\xE2\x88\x92', with the character U+2212",
         "did you mean '-'?"},
        {"push 1\xE2\x80\x8B", "1:6: error: unknown word '1<U+200B>'", "U+200B"},
        {"+ \xA0", "1:3: error: unknown word '\\xa0', with the byte 0xA0", "as UTF-8"},
        {"+ 31*", "1:3: error: ", "blank missing"},
        {"push 1\npush5", "2:1: error: ", "blank missing"},
        {"+ 1.5 +", "1:3: error: ", "decimal digits"},
        {"push", "1:1: error: 'push' needs a number", "0 to 4294967295"},
        {"push 1\nrol x", "2:5: error: 'rol' needs a number, not 'x'", "0 to 4294967295"},
        {"push -1", "1:6: error: -1 is negative: numbers are 0 to 4294967295",
         "wraps to 4294967295"},
        {"push 0x100000000", "1:6: error: 0x100000000 is too large", "0 to 4294967295"},
        {"+ 4294967296 +", "1:3: error: 4294967296 is too large", "0 to 4294967295"},
        {"push 1\ndup 2", "2:5: error: extra number 2: 'dup' takes none", "'dup2'?"},
        {"push 1 2", "1:8: error: extra number 2", "only one"},
        {"push 10 push 20", "1:9: error: extra word 'push' after '10'", "one instruction a line"},
        {"push 1\ndup push 2", "2:5: error: extra word 'push' after 'dup'",
         "one instruction a line"},
        {"push 1\n2", "2:1: error: ", "did you mean 'push 2'?"},
        {"\n # nothing\n", "1:1: error: ", "no word"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Result *result = translate(cases[i][0]);
        CU_ASSERT_FALSE(result->is_accepted);
        ASSERT_HOLDS(result->messages, cases[i][1]);
        ASSERT_HOLDS(result->messages, cases[i][2]);
    }
}

static void no_error_follows_from_a_mistaken_word(void)
{
    ASSERT_TEXT(translate("push 1\npsuh 2\nsum\nfoo\nbar\n")->places,
                "2:1 error, 4:1 error, 5:1 error");
    ASSERT_TEXT(translate("push 1\nsum 5\n")->places, "2:5 error");
    ASSERT_TEXT(translate("push -1\ninc\nsum\n")->places, "1:6 error, 3:1 error");
    ASSERT_TEXT(translate("v 31 * +\n      ^^\n")->places, "2:7 error");
    ASSERT_TEXT(translate("+ l0 * + 3")->places, "1:3 error");
    ASSERT_TEXT(translate("+ + oops +")->places, "1:5 error, 1:3 error");
}

static void what_was_pasted_along_is_one_error_that_names_it(void)
{
    static const char *const cases[][3] = {
        {"Day 1\n\nThe machine keeps its secrets.\nDue to its age it has 32 bits.\n" JAVA
         "What is it?",
         "1:1 error", "prose"},
        {"push 1\ninc\nWhat is left on the stack?\nAnswer:\n", "3:1 error", "prose"},
        {"push&nbsp;10\npush&nbsp;20\n", "1:1 error", "HTML"},
        {"push&#32;10\n", "1:1 error", "HTML"},
        {"<pre><code>push 10\ninc\n", "1:1 error", "HTML"},
        {"push 1\ninc</code></pre>\n", "2:1 error", "HTML"},
        {"v 31 * +\n&nbsp; &nbsp; &nbsp; ^\n", "2:1 error", "HTML"},
        {"1 push 10\n2 inc\n", "1:1 error", "line numbers"},
        {"1 push 10\n", "1:1 error", "line numbers"},
        {"     1\tpush 10\n     2\t\n     3\tinc\n", "1:6 error", "line numbers"},
        {" 9: push 10\n10: inc\n", "1:2 error", "line numbers"},
        {"1 | v 31 * +\n2 |       ^\n", "1:1 error", "line numbers"},
        {"     1\tv 31 * +\n     2\t      ^\n", "1:6 error", "line numbers"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Result *result = translate(cases[i][0]);
        ASSERT_TEXT(result->places, cases[i][1]);
        ASSERT_HOLDS(result->messages, cases[i][2]);
        CU_ASSERT(!strstr(result->messages, "--") && !strstr(result->messages, "did you mean"));
    }
}

static void numbered_lanes_that_are_valid_keep_their_answer(void)
{
    const Result *result = translate("1 v 31 * +\n2       ^\n");
    CU_ASSERT(result->is_accepted && !strstr(result->messages, "cut short"));
    ASSERT_HOLDS(result->messages, "line numbers?");
    CU_ASSERT_PTR_NULL(strstr(translate("1 v 31 * +\n3       ^\n")->messages, "line numbers"));
}

static void no_advice_would_drop_an_instruction(void)
{
    static const char *const cases[] = {"push\xE2\x80\x83"
                                        "10",
                                        "> push 10", "push(10)\ninc", "*inc\npop"};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        CU_ASSERT_PTR_NULL(strstr(translate(cases[i])->messages, "'#'"));
    ASSERT_HOLDS(translate(cases[0])->messages, "U+2003");
}

static void another_languages_word_gets_the_list_of_words(void)
{
    ASSERT_HOLDS(translate("+ tuck")->messages,
                 "words: dup v ^ not + - * % and or xor shl shr rotl rotr swap\n");
    ASSERT_HOLDS(translate("+ 3 nor")->messages, "words: dup");
    ASSERT_HOLDS(translate("push 1\nror 3")->messages, "words: push pop");
}

SUITE(parser, TEST(what_was_pasted_along_is_one_error_that_names_it),
      TEST(numbered_lanes_that_are_valid_keep_their_answer),
      TEST(no_advice_would_drop_an_instruction),
      TEST(another_languages_word_gets_the_list_of_words),
      TEST(the_first_telling_word_decides_the_dialect), TEST(words_run_by_column_then_from_the_top),
      TEST(a_title_is_one_error), TEST(each_mistake_names_its_cause_and_mend),
      TEST(no_error_follows_from_a_mistaken_word));
