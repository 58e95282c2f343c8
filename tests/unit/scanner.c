#include <string.h>

#include "support.h"

#define WORDS(text) words_of(translate(text))
#define BYTES(text) translate_bytes(text, sizeof(text) - 1, (Options){0})

static void numbers_are_decimal_or_hexadecimal(void)
{
    ASSERT_TEXT(WORDS("push 010\npush 010\npush 0XfF\npush 0xff\npush 4294967295\n"),
                "1:1 push 10, 2:1 push 10, 3:1 push 0xff, 4:1 push 0xff, 5:1 push 4294967295");
    ASSERT_TEXT(WORDS("push 00000000000000000000007"), "1:1 push 7");
}

static void every_line_end_is_one(void)
{
    ASSERT_TEXT(WORDS("push 1\r\ninc\r\r\ndec\rnot\ndup\r\rpop"),
                "1:1 push 1, 2:1 inc, 3:1 dec, 4:1 not, 5:1 dup, 7:1 pop");
    ASSERT_TEXT(translate("v 31 * +\r\r\n      ^\r\r\n")->messages, "");
}

static void marks_and_odd_blanks_take_the_right_columns(void)
{
    ASSERT_TEXT(WORDS("\xEF\xBB\xBF+ 1\xC2\xA0\xC2\xA0XOR"), "1:1 +, 1:3 1, 1:6 xor");
    ASSERT_TEXT(WORDS("\t PuSh\t\xC2\xA0"
                      "5 \t"),
                "1:3 push 5");
    ASSERT_TEXT(translate("+ \xC3\xA9\xC3\xA9 y")->places, "1:3 error, 1:6 error");
}

static void comments_hold_any_bytes(void)
{
    ASSERT_TEXT(words_of(BYTES("# \0\xFF push\rpush 1#\0\n#\ninc # last")), "2:1 push 1, 4:1 inc");
}

static void tabs_advance_to_the_next_stop(void)
{
    ASSERT_TEXT(words_of(translate_with("+\t1 \t2\t\t+ +", (Options){.tab_width = 4})),
                "1:1 +, 1:5 1, 1:9 2, 1:17 +, 1:19 +");
    ASSERT_HOLDS(translate_with("+\t\t1 +", (Options){.tab_width = UINT32_MAX})->messages,
                 "limit of column");
}

static void tabs_need_a_width_only_where_it_matters(void)
{
    ASSERT_TEXT(translate("v 31 * +\n\t^\n")->places, "2:2 error");
    ASSERT_HOLDS(translate("v\t31 * +\n      ^\n")->messages, "--tab-width");
    ASSERT_TEXT(translate("\tv 31 * +\n \t     ^\n")->places, "1:2 error");
    ASSERT_TEXT(translate("\tv 31 * +\t# note\n\t      ^\t\n")->places, "");
    ASSERT_TEXT(translate("\t+\t1 +\n")->places, "");
}

static void utf16_is_one_error(void)
{
    ASSERT_TEXT(BYTES("\xFF\xFEp\0o\0p\0\n\0p\0")->messages,
                "in:1:1: error: this file is UTF-16; save it as UTF-8\n");
    ASSERT_TEXT(BYTES("\xFE\xFF\0p\0o\0\n")->places, "1:1 error");
    ASSERT_TEXT(BYTES("p\0o\0p\0\n\0p\0")->places, "1:1 error");
    ASSERT_HOLDS(BYTES("push 1\n\0\n")->messages, "in:2:1: error: a NUL byte");
}

static void plain_lines_keep_their_order_around_others(void)
{
    ASSERT_TEXT(
        WORDS("push 1\npush 2\r\n inc\npush  3\nrol 2 \nsum\nINC\npop\n"),
        "1:1 push 1, 2:1 push 2, 3:2 inc, 4:1 push 3, 5:1 rol 2, 6:1 sum, 7:1 inc, 8:1 pop");
    ASSERT_TEXT(translate("push 1\nsum\npush\npop 1\npush 4294967296\npush 1 2\n 5\n")->places,
                "2:1 error, 3:1 error, 4:5 error, 5:6 error, 6:8 error, 7:2 error");
}

static void page_breaks_and_end_marks_change_nothing(void)
{
    ASSERT_TEXT(WORDS("push 1\n\f\n\finc\f\ndec\x1A"), "1:1 push 1, 3:1 inc, 4:1 dec");
    ASSERT_TEXT(WORDS("v\f31 * +\n\f      ^\r\n\x1A\x1A\r\n"),
                "1:1 v, 1:3 31, 1:6 *, 2:7 ^, 1:8 +");
    ASSERT_HOLDS(translate("push 1\n\x1A\ninc\n")->messages,
                 "2:1: error: unknown word '\\x1a', with the character U+001A");
}

static void only_whole_characters_are_utf8(void)
{
    static const char *const broken[] = {
        "\xC0\xAF", "\xE0\x9F\xBF", "\xED\xA0\x80", "\xF4\x90\x80\x80",
        "\xE2\x82", "\xC3(",        "\x80"};
    for (size_t i = 0; i < COUNT_OF(broken); i++)
        CU_ASSERT_FALSE(character_at(broken[i], strlen(broken[i])).is_utf8);
    CU_ASSERT_EQUAL(character_at("\xC3\xA9", 2).code, 0xE9);
    CU_ASSERT_EQUAL(character_at("\xF4\x8F\xBF\xBD", 4).code, 0x10FFFD);
}

SUITE(scanner, TEST(page_breaks_and_end_marks_change_nothing), TEST(only_whole_characters_are_utf8),
      TEST(numbers_are_decimal_or_hexadecimal), TEST(every_line_end_is_one),
      TEST(marks_and_odd_blanks_take_the_right_columns), TEST(comments_hold_any_bytes),
      TEST(tabs_advance_to_the_next_stop), TEST(tabs_need_a_width_only_where_it_matters),
      TEST(utf16_is_one_error), TEST(plain_lines_keep_their_order_around_others));
