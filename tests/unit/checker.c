#include <string.h>

#include "support.h"

#define PLACES(text) translate(text)->places

static void lanes_are_exactly_as_large_as_they_need_be(void)
{
    const Program *program = &translate(SDBM)->program;
    CU_ASSERT_EQUAL_FATAL(program->lane_count, 3);
    CU_ASSERT(program->lanes[0].size == 2 && program->lanes[1].size == 3 &&
              program->lanes[2].size == 1);
    program = &translate("push 1\ndup\ndup2\ndup3\npop\nrol 6\nsum\n")->program;
    CU_ASSERT(program->lanes[0].size == 7 && program->lanes[0].depth == 5);
}

static void a_shortage_gives_both_counts(void)
{
    ASSERT_HOLDS(translate("inc")->messages,
                 "1:1: error: 'inc' needs 1 value, but the stack holds 0");
    ASSERT_HOLDS(translate("push 1\npush 2\nrol 4294967295\n")->messages,
                 "3:1: error: 'rol 4294967295' needs 4294967295 values, but the stack holds 2");
    ASSERT_HOLDS(translate("v\n  +\n")->messages, "'+' needs 2 values, but lane 1 holds 1");
    ASSERT_HOLDS(translate("v 31 * +\n         ^\n")->messages, "in:2:10: note: the lane's next");
    ASSERT_TEXT(PLACES("rol 0"), "");
}

static void one_cause_is_one_error(void)
{
    ASSERT_TEXT(PLACES("sum\nsum\nsum\n"), "1:1 error");
    ASSERT_TEXT(PLACES("push 1\nrol 9\nrol 8\npop\npop\n"), "2:1 error");
    ASSERT_TEXT(PLACES("pop\npush 1\nsum\n"), "1:1 error, 3:1 error");
    ASSERT_TEXT(PLACES("v v v\n"), "1:1 error");
}

static void a_move_needs_a_lane_and_a_round_a_result(void)
{
    ASSERT_HOLDS(translate("^")->messages, "1:1: error: '^' on the top lane");
    ASSERT_HOLDS(translate("v\n  v\n")->messages, "2:3: error: 'v' on the bottom lane");
    ASSERT_HOLDS(translate("v v\n    +\n")->messages, "1:3: error: lane 0 is empty");
    ASSERT_TEXT(PLACES("v v\n    +\n"), "1:3 error, 2:5 warning");
}

static void unclear_timing_is_warned_of(void)
{
    ASSERT_TEXT(PLACES(SDBM), "");
    ASSERT_TEXT(PLACES("v 100 * +\n ^\n"), "");
    ASSERT_TEXT(PLACES("v 100 * +\n  ^\n"), "2:3 warning");
    ASSERT_TEXT(PLACES("v 100 * +\n     ^\n"), "2:6 warning");
    ASSERT_TEXT(PLACES("v dup + +\n     ^\n"), "");
    ASSERT_TEXT(PLACES("v       +\n7 + ^\n"), "1:1 warning");
    ASSERT_TEXT(PLACES("+ 7 v      +\n      + ^\n  8 ^\n"), "3:5 warning");
    ASSERT_TEXT(PLACES("v 31 * +\n       ^\n"), "1:8 error, 2:8 warning");
}

static void left_overs_and_blank_lines_are_warned_of(void)
{
    ASSERT_HOLDS(translate("v 31 *\n      ^\n")->messages,
                 "1:6: warning: lane 0 ends with 1 value");
    ASSERT_HOLDS(translate("+\n1 2\n")->messages, "2:3: warning: lane 1 ends with 2 values");
    ASSERT_TEXT(PLACES("v 31 * +\n \n# note\n      ^\n"), "1:1 warning, 4:7 warning");
    ASSERT_TEXT(PLACES("\nv 31 * +\n# note\n      ^\n\n"), "");
    ASSERT_TEXT(PLACES("push 1\n\npush 2\n"), "");
}

static void a_plain_calculation_is_told_its_cause_once(void)
{
    static const char *const texts[] = {"1 2 + 4 *", "3 dup", "1 2 v\n      dup"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        const Result *result = translate(texts[i]);
        ASSERT_TEXT(result->places, "1:1 warning");
        ASSERT_HOLDS(result->messages, "uses neither the hash nor the byte");
        CU_ASSERT_PTR_NULL(strstr(result->messages, "note"));
    }
    ASSERT_HOLDS(translate("3 +")->messages, "cut short");
    ASSERT_HOLDS(translate("dup 3")->messages, "cut short");
}

static void a_statement_a_line_is_one_error(void)
{
    const Result *result = translate("+\ndup 10 shl +\ndup 6 shr xor\n9 *\n");
    ASSERT_TEXT(result->places, "2:1 error");
    ASSERT_HOLDS(result->messages, "each line is a lane");
    CU_ASSERT_PTR_NULL(strstr(translate("v\n  +\n")->messages, "each line"));
}

static void collapsed_blanks_are_one_error_and_get_no_advice_on_the_clock(void)
{
    const Result *result = translate("v dup v 64 * +\n dup v 65536 * - + ^\n ^\n");
    ASSERT_HOLDS(result->messages, "collapsed the runs of blanks");
    CU_ASSERT_PTR_EQUAL(strstr(result->places, "error"), strchr(result->places, '\0') - 5);
    CU_ASSERT_PTR_NULL(strstr(translate("v 31 * +\n       ^\n")->messages, "collapsed"));
    CU_ASSERT_PTR_NULL(strstr(translate("+ +\n")->messages, "collapsed"));
    CU_ASSERT_PTR_NULL(strstr(translate("v 31 * +\n       ^\n")->messages, "--clock"));
    CU_ASSERT_PTR_NULL(strstr(translate("v 100 v\n   ^    v\n")->messages, "--clock"));
}

static void the_timing_warning_is_true_under_every_reading(void)
{
    const Options end = {.reading.clock = CLOCK_END}, bottom = {.reading.ties = TIES_BOTTOM};
    ASSERT_HOLDS(translate("v 100 - +\n   ^\n")->messages, "this word runs before");
    ASSERT_HOLDS(translate_with("v 100 - +\n   ^\n", end)->messages, "this word runs after");
    ASSERT_HOLDS(translate_with("v 100 - +\n    ^\n", end)->messages, "this word runs before");
    ASSERT_HOLDS(translate_with("v 100 - +\n  ^\n", bottom)->messages, "this word runs after");
    ASSERT_HOLDS(translate_with("7 v\n    - ^\n8 ^\n", bottom)->messages,
                 "3:3: note: this one arrives first");
    ASSERT_HOLDS(translate("v 100 - +\n   ^\n")->messages, "--clock=start or end, and --ties=");
}

SUITE(checker, TEST(collapsed_blanks_are_one_error_and_get_no_advice_on_the_clock),
      TEST(a_plain_calculation_is_told_its_cause_once), TEST(a_statement_a_line_is_one_error),
      TEST(the_timing_warning_is_true_under_every_reading),
      TEST(lanes_are_exactly_as_large_as_they_need_be), TEST(a_shortage_gives_both_counts),
      TEST(one_cause_is_one_error), TEST(a_move_needs_a_lane_and_a_round_a_result),
      TEST(unclear_timing_is_warned_of), TEST(left_overs_and_blank_lines_are_warned_of));
