#include <string.h>

#include "support.h"

#define TIMES_5(text) text text text text text
#define TIMES_25(text) TIMES_5(TIMES_5(text))

static unsigned count_of(const char *text, const char *part)
{
    unsigned count = 0;
    for (; (text = strstr(text, part)) != NULL; text++)
        count++;
    return count;
}

static void the_caret_stands_under_the_word(void)
{
    ASSERT_TEXT(translate("\xEF\xBB\xBF+\t1\xC2\xA0oops # \x1B\x7F\xC2\x9B\r\n")->messages,
                "in:1:5: error: unknown word 'oops'\n"
                "    1 | + 1 oops # \\x1b\\x7f<U+009B>\n"
                "      |     ^~~~\n"
                "in:1:5: note: the lanes dialect has numbers and these words: dup v ^ not + - * % "
                "and or xor shl "
                "shr rotl rotr swap\n");
    ASSERT_HOLDS(translate("+ \xE6\xBC\xA2\x01 zz")->messages, "    1 | + \xE6\xBC\xA2\\x01 zz\n"
                                                               "      |          ^~\n");
}

static void a_long_line_is_cut_to_a_window(void)
{
    const char *messages = translate("+" TIMES_25(" 100 +") " oops" TIMES_25(" 1 +"))->messages;
    const char *line = strchr(messages, '\n') + 1, *caret = strchr(line, '\n') + 1;
    ASSERT_HOLDS(line, "| ...");
    ASSERT_HOLDS(line, "...\n");
    CU_ASSERT(caret - line < 120);
    CU_ASSERT_EQUAL(strchr(caret, '^') - caret, strstr(line, "oops") - line);
}

static void errors_stop_at_twenty(void)
{
    const char *messages = translate(TIMES_25("oops\n"))->messages;
    CU_ASSERT_EQUAL(count_of(messages, ": error: "), 20);
    ASSERT_HOLDS(messages, "stopped after 20 errors");
}

static void warnings_stop_at_five_unless_they_explain_an_error(void)
{
    const char *messages =
        translate(TIMES_25("v 100 * + 1 ") "+\n" TIMES_25("   ^        "))->messages;
    CU_ASSERT_EQUAL(count_of(messages, ": warning: "), 5);
    ASSERT_HOLDS(messages, "20 more timing warnings");
    messages = translate(TIMES_25("v 100 * + 1 ") "v +\n" TIMES_25("   ^        ") "  ^")->messages;
    ASSERT_HOLDS(messages, "1:303: error: ");
    ASSERT_HOLDS(messages, "2:303: warning: ");
}

SUITE(diagnostics, TEST(the_caret_stands_under_the_word), TEST(a_long_line_is_cut_to_a_window),
      TEST(errors_stop_at_twenty), TEST(warnings_stop_at_five_unless_they_explain_an_error));
