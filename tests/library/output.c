/* Matches, the progress line and the verdict. */
#include "support.h"

#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

static const char *printed(const char *arguments)
{
    const Parsed *parsed = parse(arguments);
    Printer printer = printer_open(capture(), &parsed->query);
    printer_add_match(&printer, 255, parsed->pattern.rows, &(Choices){{0}});
    printer_flush(&printer);
    return captured();
}

static void a_password_stays_one_line_of_text(void)
{
    ASSERT_TEXT(printed("1 --hex --left --nul --case lower --mask Ab"), "000000ff:Ab\n");
    ASSERT_TEXT(printed("1 --nul --case upper --prefix a\n --mask b"), "$HEX[610a62]\n");
    ASSERT_TEXT(printed("1 --case lower --prefix $HEX[6 --mask 1]"), "$HEX[244845585b36315d]\n");
    ASSERT_TEXT(printed("1 --mask $HEX[]"), "$HEX[244845585b5d]\n");
    ASSERT_TEXT(printed("1 --mask $HEX[6]"), "$HEX[6]\n");
    ASSERT_TEXT(printed("1 --mask $HEX[6g]"), "$HEX[6g]\n");
    ASSERT_TEXT(printed("1 --mask $HEX[616"), "$HEX[616\n");
    ASSERT_TEXT(printed("1 2 --mask a\r"), "255:$HEX[610d]\n");
    ASSERT_TEXT(printed("1 --mask a\033\t\177"), "$HEX[611b097f]\n");
    ASSERT_TEXT(printed("1 --prefix \xC2 --mask \x9B"), "$HEX[c29b]\n");
    ASSERT_TEXT(printed("1 --mask \xE9\x9B"), "$HEX[e99b]\n");
    ASSERT_TEXT(printed("1 --nul --mask \xE2\x82\xAC\xE9"), "\xE2\x82\xAC\xE9\n");
}

/* After 10 seconds, with 999 candidates behind it. */
static const char *progress_line(const char *arguments, double left)
{
    const Query *query = &parse(arguments)->query;
    Progress progress = progress_start(capture(), query, 1, 999 + left, 100);
    progress_show(&progress, 1, 0, 100.1);
    progress_show(&progress, 999, 7, 110);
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

static const char *note_on(Chance chance)
{
    FILE *stream = capture();
    verdict_print_chance(stream, chance, 3);
    const bool has_warned = verdict_warn_of_collision(stream, chance);
    CU_ASSERT_EQUAL(has_warned, strstr(captured(), "collision") != NULL);
    return captured();
}

static void a_match_draws_a_warning_from_one_in_a_hundred(void)
{
    ASSERT_TEXT(note_on((Chance){0.00999, true, false}),
                "note: chance alone would give 0.00999 matches among the 3 candidates tried\n");
    ASSERT_HOLDS(note_on((Chance){0.01, true, false}), "note: so a match may be a collision");
    ASSERT_HOLDS(note_on((Chance){0, true, true}), "share a wanted hash, so a match may be");
    ASSERT_HOLDS(note_on((Chance){0, false, false}), "measure that, so a match may be");
}

/* 31 * 'b' + 'c' is 31 * 'c' + 'D', and 'b' + 'c' is 'a' + 'd'. */
static void a_weak_hash_has_a_twin_of_abc(void)
{
    const Query *query = &parse("1 --initial 7 --prefix x --case lower")->query;
    const Round *const rounds[] = {&java, &one_way_java, &sum};
    for (size_t i = 0; i < 3; i++) {
        const Twin twin = weakness_find_twin(rounds[i], query);
        ASSERT_TEXT(twin.is_found ? twin.text : "none", rounds[i] == &sum ? "aad" : "acD");
    }
    CU_ASSERT_FALSE(weakness_find_twin(&fnv1a, query).is_found);
}

/* One hundredth of 2^32 is 42,949,672.96. */
static void the_alarm_sounds_once_from_one_in_a_hundred(void)
{
    Alarm alarm = alarm_set(capture(), seconds_now() - 1);
    alarm.earlier_trials = 42949000;
    alarm.hashes = 2;
    alarm_check(&alarm, 336);
    ASSERT_TEXT(captured(), "");
    alarm_check(&alarm, 337);
    alarm_check(&alarm, 338);
    ASSERT_TEXT(captured(),
                "note: enough candidates have been tried that a match may be a collision\n");
}

/* The search has 0.3 of its first second left. The alarm's thread outlives this test, and so does
 * all that it uses. */
static void the_alarm_is_silent_until_it_is_due(void)
{
    static Alarm alarm;
    int ends[2];
    CU_ASSERT_FATAL(pipe(ends) == 0);
    const double started = seconds_now() - 0.7;
    alarm = alarm_set(fdopen(ends[1], "w"), started);
    alarm.hashes = 1;
    alarm_check(&alarm, 1e12);
    CU_ASSERT_EQUAL(poll(&(struct pollfd){ends[0], .events = POLLIN}, 1, 60000), 1);
    CU_ASSERT(seconds_now() >= started + 1);
}

/* Where the first `searched` rows have been searched to their ends, for all the hashes. */
static Chance outcome_of(const Round *round, const Parsed *parsed, uint32_t searched)
{
    double trials[8] = {0};
    for (uint32_t i = 0; i < searched; i++)
        trials[i] = row_total(&parsed->pattern.rows[i]) * parsed->targets.count;
    return chance_of(
        &(Survey){round, &parsed->pattern, &parsed->targets, round->initial, .trials = trials});
}

static double chance_in(const Round *round, const Parsed *parsed)
{
    return outcome_of(round, parsed, parsed->pattern.row_count).figure;
}

/* The mean number of other passwords of three letters that have a password's hash, by counting. */
static double others_with_the_same_hash(const Round *round)
{
    static const char letters[] = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    enum { ALL = 62 * 62 * 62, HIGHEST = 1 << 17 };
    unsigned *counts = calloc(HIGHEST, sizeof(unsigned));
    double pairs = 0;
    for (size_t i = 0; i < ALL; i++) {
        const char text[] = {letters[i % 62], letters[i / 62 % 62], letters[i / 62 / 62], '\0'};
        pairs += 2.0 * counts[hash_of(round, text)]++;
    }
    free(counts);
    return pairs / ALL;
}

static void the_chance_is_that_of_this_round(void)
{
    const Round *const rounds[] = {&java, &sum};
    for (size_t i = 0; i < 2; i++) {
        const double got = chance_in(rounds[i], parse("1 --mask ?1?1?1"));
        const double want = others_with_the_same_hash(rounds[i]);
        CU_ASSERT(got > 0.85 * want && got < 1.15 * want);
        const double for_three = chance_in(rounds[i], parse("1 2 3 --mask ?1?1?1"));
        CU_ASSERT(for_three > 3 * 0.85 * want && for_three < 3 * 1.15 * want);
    }
    CU_ASSERT_EQUAL(chance_in(&fnv1a, parse("1 --max-length 4")), 15018570 / 4294967296.0);
}

static void a_collision_counts_between_rows_but_not_within_one_text(void)
{
    CU_ASSERT_EQUAL(chance_in(&java, parse("1 --mask Aa --mask BB")), 1);
    CU_ASSERT_DOUBLE_EQUAL(chance_in(&java, parse_with("1 --words w", NULL, "Aa\nBB\nx\ny")), 0.5,
                           0.2);
    CU_ASSERT(chance_in(&java, parse_with("1 --words w --mask ?w?w", NULL, "a\nab\nb\nbb\na")) <
              1e-8);
}

/* By counting, 3.4% of the passwords of three letters have a twin of four under FNV-1a. */
static void a_figure_just_above_the_threshold_is_seen(void)
{
    CU_ASSERT(hash_of(&fnv1a, "Wgci") == 1924478091u && hash_of(&fnv1a, "ynG") == 1924478091u);
    const Chance chance = outcome_of(&fnv1a, parse("1 --mask ?1?1?1?1 --mask ?1?1?1"), 1);
    CU_ASSERT_DOUBLE_EQUAL(chance.figure, 0.034, 0.02);
}

/* FNV-1a of 31 bits is twice as bad as a perfect hash, which still counts as good. Just below the
 * threshold the sample is at its largest, and one in several strays above that by a deviation. */
static void the_noise_of_a_sample_is_not_taken_for_a_bad_hash(void)
{
    const Parsed *parsed = parse("1 --mask ?1?1?1?1?1?1?1?1?1?1");
    double trials[] = {42000000};
    for (uint32_t start = 0; start < 24; start++) {
        const Survey survey = {&narrow_fnv1a, &parsed->pattern, &parsed->targets, start,
                               .trials = trials};
        CU_ASSERT_EQUAL(chance_of(&survey).figure, 42000000 / 4294967296.0);
    }
}

/* No sample of the first row would be likely to hold the one candidate that matters. */
static void a_small_mask_that_was_not_reached_shows_its_twin(void)
{
    Parsed *parsed = parse("3069416270 --mask ?1?1?1?1 --mask fo?l");
    targets_match(&parsed->targets, 0, 1);
    CU_ASSERT(outcome_of(&fnv1a, parsed, 1).has_twin);
    parsed = parse("3069416270 --mask fox --mask fo?l");
    targets_match(&parsed->targets, 0, row_digest(parsed->pattern.rows, &(Choices){{0}}));
    CU_ASSERT_FALSE(outcome_of(&fnv1a, parsed, 1).has_twin);
}

static void what_would_take_too_long_is_not_measured(void)
{
    static char word[100000];
    memset(word, 'a', sizeof word - 1);
    CU_ASSERT_FALSE(
        outcome_of(&fnv1a, parse_with("1 --words w --mask ?1?1?1?1?w", NULL, word), 1).is_measured);
}

static void a_signal_waits_for_the_end_of_a_write(void)
{
    FILE *file = tmpfile();
    fflush(NULL);
    if (fork() == 0) {
        signals_watch(file);
        signals_hold();
        raise(SIGTERM);
        fputc('x', file);
        fflush(file);
        signals_release();
        _exit(0);
    }
    int status = 0;
    wait(&status);
    CU_ASSERT(WIFSIGNALED(status) && WTERMSIG(status) == SIGTERM);
    rewind(file);
    CU_ASSERT_EQUAL(fgetc(file), 'x');
    fclose(file);
}

SUITE(output, TEST(a_weak_hash_has_a_twin_of_abc),
      TEST(a_small_mask_that_was_not_reached_shows_its_twin),
      TEST(what_would_take_too_long_is_not_measured),
      TEST(a_figure_just_above_the_threshold_is_seen),
      TEST(the_noise_of_a_sample_is_not_taken_for_a_bad_hash),
      TEST(the_alarm_sounds_once_from_one_in_a_hundred), TEST(the_alarm_is_silent_until_it_is_due),
      TEST(a_signal_waits_for_the_end_of_a_write), TEST(a_password_stays_one_line_of_text),
      TEST(the_chance_is_that_of_this_round),
      TEST(a_collision_counts_between_rows_but_not_within_one_text),
      TEST(progress_gives_the_rate_and_the_time_left),
      TEST(a_match_draws_a_warning_from_one_in_a_hundred));
