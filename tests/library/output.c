/* Matches, the progress line and the verdict. */
#include "support.h"

/* After 10 seconds, with 999 candidates behind it. */
static const char *progress_line(const char *arguments, double left)
{
    const Query *query = &parse(arguments)->query;
    Progress progress = progress_start(capture(), query, 1, 100);
    progress_show(&progress, 1, 1e9, 0, 100.1);
    progress_show(&progress, 999, 999 + left, 7, 110);
    return captured();
}

static void progress_gives_the_rate_and_the_time_left(void)
{
    ASSERT_TEXT(progress_line("1", 5000),
                "\rlength 2: 100 candidates/s, 50 s left at this length\033[K");
    ASSERT_TEXT(progress_line("--mask ?d 1 2", 18000),
                "\r100 candidates/s, 3 min left; 7 matched\033[K");
    ASSERT_HOLDS(progress_line("1", 100 * 3600 * 47.0), " 47 h left");
    ASSERT_HOLDS(progress_line("1", 100 * 86400 * 3652.5), " 10 years left");
}

static const char *verdict(double chance, bool is_matched)
{
    Parsed *parsed = parse("5");
    Wanted wanted = wanted_open(&parsed->targets);
    wanted_choose(&wanted, &parsed->targets, parsed->pattern.rows, &java, &parsed->query);
    if (is_matched)
        targets_match(&parsed->targets, 0);
    verdict_print(capture(), &java, &parsed->query, &parsed->targets, &wanted,
                  (Outcome){3, chance});
    wanted_free(&wanted);
    return captured();
}

static void a_match_draws_a_warning_from_one_in_a_hundred(void)
{
    ASSERT_TEXT(verdict(0.00999, true),
                "note: chance alone would give 0.00999 matches among the 3 candidates tried\n");
    ASSERT_HOLDS(verdict(0.01, true), "may be a collision");
    CU_ASSERT_PTR_NULL(strstr(verdict(1, false), "collision"));
}

SUITE(output, TEST(progress_gives_the_rate_and_the_time_left),
      TEST(a_match_draws_a_warning_from_one_in_a_hundred));
