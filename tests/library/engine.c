/* Rows, the table, jobs, workers and threads. */
#include "support.h"

#include <pthread.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

/* The first row of a command line, ready to be searched. */
typedef struct {
    Parsed *parsed;
    Wanted wanted;
    Table table;
    Task task;
} Scene;

static Scene *set_up(const Round *round, Parsed *parsed)
{
    static Scene scene;
    table_free(&scene.table);
    const Row *row = parsed->pattern.rows;
    scene = (Scene){parsed, .wanted = wanted_open(&parsed->targets)};
    wanted_choose(&scene.wanted, &parsed->targets, row, round, &parsed->query);
    scene.table = table_open(row, round, &scene.wanted);
    table_fill(&scene.table, row, round, &parsed->targets);
    scene.task = (Task){round, &parsed->query, row, &scene.table,
                        partition_row(row, scene.table.ending, parsed->query.threads)};
    return &scene;
}

static Stop search(Scene *scene, Choices *cursor)
{
    const Task *task = &scene->task;
    Run run = {task->round, task->query, &scene->parsed->targets,
               .printer = printer_open(capture(), task->query)};
    return pool_search(&run, task, cursor);
}

static void candidates_are_counted_like_numbers(void)
{
    const Row *row = parse("1 --mask ?l-?d?d")->pattern.rows;
    Choices choices = {{0}};
    CU_ASSERT_EQUAL(row_unrank(row, &choices, 2, row->count, 742), 7);
    choices.at[1] = 2;
    CU_ASSERT_EQUAL(row_rank(row, &choices), 242);
    uint32_t hash = 0;
    CU_ASSERT(row_feed(row, &java, &choices, &hash) && hash == hash_of(&java, "c-42"));
}

static uint32_t count_wanted(const Round *round, const char *arguments)
{
    const Parsed *parsed = parse(arguments);
    Wanted wanted = wanted_open(&parsed->targets);
    wanted_choose(&wanted, &parsed->targets, parsed->pattern.rows, round, &parsed->query);
    return wanted.count;
}

static void only_what_the_round_can_give_is_wanted(void)
{
    Round bounded = java;
    bounded.bounds.low = 10;
    bounded.bounds.high = 20;
    bounded.bounds.zeros = 1;
    CU_ASSERT_EQUAL(count_wanted(&bounded, "8 10 15 20 22"), 2);
    CU_ASSERT_EQUAL(count_wanted(&bounded, "--min-length 0 --initial 7 7 10"), 1);
}

static void an_empty_word_lets_earlier_bytes_or_none_decide(void)
{
    Round last_byte = sum, bounded = java;
    last_byte.ignores_hash = true;
    bounded.bounds.low = 10;
    const Parsed *parsed = parse_with("--words w --mask a?w 97 98 99", NULL, "b\n$HEX[]");
    Wanted wanted = wanted_open(&parsed->targets);
    wanted_choose(&wanted, &parsed->targets, parsed->pattern.rows, &last_byte, &parsed->query);
    CU_ASSERT_EQUAL(wanted.count, 2);
    parsed = parse_with("--words w 0 1 98", NULL, "b\n$HEX[]");
    wanted_choose(&wanted, &parsed->targets, parsed->pattern.rows, &bounded, &parsed->query);
    CU_ASSERT_EQUAL(wanted.count, 2);
}

static void the_ending_balances_the_two_sides_within_the_limit(void)
{
    const Row *row = parse("1 --mask ?d?d?d?d?d?d?d?d?d")->pattern.rows;
    CU_ASSERT_EQUAL(table_choose_ending(row, 1, 1e9), 6);    /* 10^4 entries */
    CU_ASSERT_EQUAL(table_choose_ending(row, 100, 1e9), 7);  /* 100 times 10^3 */
    CU_ASSERT_EQUAL(table_choose_ending(row, 1, 999), 8);    /* 10^2 */
    CU_ASSERT_EQUAL(table_choose_ending(row, 1000, 10), 10); /* the hashes, and the suffix */
}

/* docs/architecture.md follows this search. */
static void the_search_in_the_manual_is_partitioned_as_it_says(void)
{
    const Scene *scene = set_up(&java, parse("--threads 2 --mask ?l?l?l?l?l?l?d?d 1 2"));
    const Partition partition = scene->task.partition;
    CU_ASSERT(partition.ending == 5 && scene->table.count == 135200);
    CU_ASSERT(partition.tail == 4 && partition.shared == 1 && partition.range == 24);
}

static void the_table_lists_the_endings_of_a_hash_in_order(void)
{
    /* The endings are AA, AB, Aa, BA, BB and so on. Java's hash of both Aa and BB is 2112. */
    const Scene *scene = set_up(&java, parse("--alphabet ABa --mask ?d?d?1?1 2112"));
    CU_ASSERT_EQUAL_FATAL(scene->table.count, 9);
    CU_ASSERT_EQUAL(table_find(&scene->table, 0, 0), 3);
    CU_ASSERT_EQUAL(table_find(&scene->table, 0, 3), 5);
    CU_ASSERT_EQUAL(table_find(&scene->table, 0, 5), 0);
}

static void the_filter_passes_every_entry_and_little_else(void)
{
    static char list[16000];
    for (size_t i = 0, size = 0; i < 1000; i++)
        size += (size_t)snprintf(list + size, 16, "%zu\n", i * BATCH + 5);
    const Scene *scene = set_up(&fnv1a, parse_with("--hashes h", list, NULL));
    uint32_t passed = 0, entries = 0;
    for (uint32_t batch = 0; batch < 1000; batch++) {
        uint32_t hashes[BATCH];
        uint8_t slots[BATCH];
        for (uint32_t i = 0; i < BATCH; i++)
            hashes[i] = i == 5 ? batch * BATCH + i : (batch * BATCH + i) * 0x2545F491u;
        const uint32_t count = filter_pick(ISA_PORTABLE)(slots, hashes, &scene->table);
        passed += count;
        entries += memchr(slots, 5, count) != NULL;
    }
    CU_ASSERT(entries == 1000 && passed < 1500);
}

static void jobs_cover_the_row_once_and_in_order(void)
{
    const Task *task = &set_up(&fnv1a, parse("1 --threads 3 --mask ?d?l?l?l?d?d"))->task;
    const double size = row_combinations(task->row, task->partition.shared + 1, task->row->count);
    Queue queue = jobs_from(task, &(Choices){{0}});
    double covered = 0;
    uint32_t count = 0;
    for (Job job; jobs_take(&queue, task, &job); count++) {
        CU_ASSERT_EQUAL(row_rank(task->row, &job.first), covered);
        covered += job.range * size;
    }
    CU_ASSERT(covered == 17576000 && count > 100);
}

/* A round that counts its batches, and notes which threads hash them. */
static struct {
    pthread_mutex_t lock;
    pthread_t first;
    const Round *round;
    unsigned long batches, by_others, prefiltered;
} spy = {.lock = PTHREAD_MUTEX_INITIALIZER};

static void spying_step(uint32_t *restrict to, const uint32_t *restrict from,
                        const uint8_t *restrict bytes)
{
    pthread_mutex_lock(&spy.lock);
    spy.batches++;
    spy.by_others += !pthread_equal(pthread_self(), spy.first);
    pthread_mutex_unlock(&spy.lock);
    spy.round->loops.step(to, from, bytes);
}

static const Round *spied(const Round *real)
{
    static Round round;
    round = *real;
    spy.round = real;
    round.loops.step = spying_step;
    spy.first = pthread_self();
    spy.batches = spy.by_others = spy.prefiltered = 0;
    return &round;
}

static void helper_threads_share_the_work(void)
{
    Scene *scene = set_up(spied(&one_way_java), parse("1 --threads 4 --mask ?l?l?l?l?l?d"));
    CU_ASSERT_EQUAL(search(scene, &(Choices){{0}}), STOP_AT_END);
    CU_ASSERT(spy.by_others > 0);
}

/* The words are the numbers from 100000 on. */
static Parsed *parse_with_numbers(const char *arguments, const char *hashes, size_t count)
{
    char *words = malloc(7 * count + 1);
    for (size_t i = 0; i < count; i++)
        snprintf(words + 7 * i, 8, "%zu\n", 100000 + i % 900000);
    Parsed *parsed = parse_with(arguments, hashes, words);
    free(words);
    return parsed;
}

/* With the usual partition, the first batch of stems alone would take 1,200,000 steps. */
static void under_a_long_tail_an_early_match_is_found_early(void)
{
    char arguments[80];
    snprintf(arguments, sizeof arguments, "--words w --mask ?w?w --threads 1 %u",
             hash_of(&java, "100002100001"));
    Scene *scene = set_up(spied(&one_way_java), parse_with_numbers(arguments, NULL, 200000));
    scene->task.partition = partition_for_early_pass(scene->task.row, scene->task.partition, 1);
    CU_ASSERT_EQUAL(scene->task.partition.limit, 32 * 200000);
    CU_ASSERT_EQUAL(search(scene, &(Choices){{0}}), STOP_ALL_FOUND);
    ASSERT_TEXT(captured(), "100002100001\n");
    CU_ASSERT(spy.batches < 50000);
}

static void save_numbers(const char *path, int count)
{
    FILE *file = fopen(path, "w");
    for (int number = 100000; number < 100000 + count; number++)
        fprintf(file, "%d\n", number);
    fclose(file);
}

static int search_whole(const Round *round, const char *arguments)
{
    return search_main(round, split_arguments(arguments));
}

static void a_whole_search_starts_with_an_early_pass(void)
{
    char arguments[96];
    save_numbers("numbers", 200000);
    snprintf(arguments, sizeof arguments, "--words=numbers --mask=?w?w --threads=1 %u",
             hash_of(&java, "100002100001"));
    CU_ASSERT_EQUAL(search_whole(spied(&one_way_java), arguments), 0);
    CU_ASSERT(spy.batches < 200000);
}

/* The second hash lies just past the early pass, and the rest of the row would take far longer. */
static void what_the_early_pass_has_matched_is_wanted_no_more(void)
{
    char arguments[96];
    save_numbers("numbers", 40000);
    snprintf(arguments, sizeof arguments, "--words=numbers --mask=?w?w --threads=1 %u %u",
             hash_of(&fnv1a, "100002100001"), hash_of(&fnv1a, "100040100001"));
    CU_ASSERT_EQUAL(search_whole(spied(&fnv1a), arguments), 0);
    CU_ASSERT(spy.batches < 1000000); /* of 150,000,000 */
}

static bool spying_prefilter(uint8_t *restrict passes, const uint32_t *restrict hashes,
                             const uint8_t *letters, size_t count, uint32_t target)
{
    for (size_t i = 0; i < BATCH; i++)
        passes[i] =
            target - 31 * hashes[i] < 256 && memchr(letters, (int)(target - 31 * hashes[i]), count);
    spy.prefiltered++;
    return true;
}

static void the_last_letter_of_one_hash_goes_through_the_prefilter(void)
{
    Round round = *spied(&one_way_java);
    round.loops.prefilter = spying_prefilter;
    CU_ASSERT_EQUAL(
        search(set_up(&round, parse("98262 --threads 1 --mask ?l?l?l")), &(Choices){{0}}),
        STOP_ALL_FOUND);
    ASSERT_TEXT(captured(), "cat\n");
    CU_ASSERT(spy.prefiltered > 0);
}

static void a_match_replaces_the_progress_line_and_is_not_withheld(void)
{
    Scene *scene = set_up(&one_way_java, parse("97 1 --threads 1 --mask ?l"));
    FILE *file = tmpfile();
    const Query *query = scene->task.query;
    Run run = {&one_way_java, query, &scene->parsed->targets, printer_open(file, query),
               .progress = progress_start(file, query, 0, 26, 1e18)};
    run.progress.is_shown = true;
    pool_search(&run, &scene->task, &(Choices){{0}});
    char written[32] = ""; /* the stream's buffer does not count */
    CU_ASSERT(pread(fileno(file), written, sizeof written - 1, 0) > 0);
    ASSERT_TEXT(written, "\r\033[K97:a\n");
    fclose(file);
}

/* A round that counts the batches that it hashes before the alarm sounds. */
static struct {
    Run run;
    unsigned long silent_batches;
} watch;

static void watching_step(uint32_t *restrict to, const uint32_t *restrict from,
                          const uint8_t *restrict bytes)
{
    watch.silent_batches += watch.run.alarm.is_armed;
    java.loops.step(to, from, bytes);
}

/* True if the alarm sounds in a row that has no match, though one candidate is enough for it. */
static bool sounds_in_row(Parsed *parsed, bool has_earlier_match)
{
    Round round = one_way_java;
    round.loops.step = watching_step;
    if (has_earlier_match)
        targets_match(&parsed->targets, 0, 0);
    const Scene *scene = set_up(&round, parsed);
    FILE *stream = capture();
    watch.run =
        (Run){&round, &parsed->query, &parsed->targets, printer_open(stream, &parsed->query),
              .alarm = alarm_set(stream, seconds_now() - 1)};
    watch.run.alarm.hashes = HASH_VALUES;
    watch.silent_batches = 0;
    pool_search(&watch.run, &scene->task, &(Choices){{0}});
    return strstr(captured(), "may be a collision") != NULL;
}

static void after_a_match_the_alarm_is_checked_between_jobs(void)
{
    CU_ASSERT(sounds_in_row(parse("1 2 --threads 1 --mask ?l"), true));
    CU_ASSERT_FALSE(sounds_in_row(parse("1 2 --threads 1 --mask ?l"), false));
}

static void after_a_match_the_alarm_is_checked_within_a_long_job(void)
{
    const char *arguments = "1 2 --threads 1 --words w --mask ?1?w";
    CU_ASSERT(sounds_in_row(parse_with_numbers(arguments, NULL, 100000), true));
    CU_ASSERT(watch.silent_batches < 100000); /* of the 600,000 of its one job */
}

static void a_search_into_a_file_watches_for_signals(void)
{
    fflush(NULL);
    if (fork() == 0) {
        const bool is_found = freopen("matches", "w", stdout) && search_whole(&java, "97") == 0;
        _exit(!is_found || signal(SIGTERM, SIG_DFL) == SIG_DFL);
    }
    int status = 1;
    wait(&status);
    CU_ASSERT_EQUAL(status, 0);
}

static bool take_any(void *owner, Match match)
{
    (void)match;
    return ++*(unsigned *)owner > 0;
}

static bool say_stop(void *owner)
{
    (void)owner;
    return false;
}

static void a_worker_that_is_told_to_stop_leaves_its_job(void)
{
    Parsed *parsed = parse_with_numbers("--words w --mask ?w?w --all 1", NULL, 200000);
    const Task *task = &set_up(spied(&one_way_java), parsed)->task;
    Queue queue = jobs_from(task, &(Choices){{0}});
    Job job;
    unsigned matches = 0;
    Worker *worker = worker_open(task, (Sink){take_any, say_stop, &matches});
    CU_ASSERT_FATAL(jobs_take(&queue, task, &job));
    worker_do(worker, &job);
    worker_free(worker);
    CU_ASSERT(spy.batches < 60000); /* of 1,200,000 for each batch of its stems */
}

static void matches_of_a_long_tail_are_not_hashed_twice(void)
{
    char hashes[32];
    snprintf(hashes, sizeof hashes, "%u\n%u", hash_of(&java, "a100000"), hash_of(&java, "a109999"));
    const char *arguments = "--words w --hashes h --mask ?1?w --all --threads 1";
    Scene *scene = set_up(spied(&one_way_java), parse_with_numbers(arguments, hashes, 10000));
    CU_ASSERT_EQUAL(search(scene, &(Choices){{0}}), STOP_AT_END);
    ASSERT_HOLDS(captured(), ":a109999\n");
    CU_ASSERT_EQUAL(spy.batches, 1 + 6 * 10000);
}

static void a_hash_that_keeps_matching_leaves_the_table(void)
{
    /* 657 is the commonest sum of six small letters, and 732 that of zzzzzz alone. */
    Scene *scene = set_up(&sum, parse("--threads 2 --mask ?l?l?l?l?l?l 657 732"));
    Choices cursor = {{0}};
    CU_ASSERT_EQUAL(search(scene, &cursor), STOP_TO_REFILL);
    ASSERT_TEXT(captured(), "657:aaazzz\n");
    CU_ASSERT(cursor.at[1] == 0);
}

SUITE(engine, TEST(candidates_are_counted_like_numbers),
      TEST(only_what_the_round_can_give_is_wanted),
      TEST(an_empty_word_lets_earlier_bytes_or_none_decide),
      TEST(the_ending_balances_the_two_sides_within_the_limit),
      TEST(the_search_in_the_manual_is_partitioned_as_it_says),
      TEST(the_table_lists_the_endings_of_a_hash_in_order),
      TEST(the_filter_passes_every_entry_and_little_else),
      TEST(jobs_cover_the_row_once_and_in_order), TEST(helper_threads_share_the_work),
      TEST(under_a_long_tail_an_early_match_is_found_early),
      TEST(a_whole_search_starts_with_an_early_pass),
      TEST(what_the_early_pass_has_matched_is_wanted_no_more),
      TEST(the_last_letter_of_one_hash_goes_through_the_prefilter),
      TEST(a_match_replaces_the_progress_line_and_is_not_withheld),
      TEST(after_a_match_the_alarm_is_checked_between_jobs),
      TEST(after_a_match_the_alarm_is_checked_within_a_long_job),
      TEST(a_search_into_a_file_watches_for_signals),
      TEST(a_worker_that_is_told_to_stop_leaves_its_job),
      TEST(matches_of_a_long_tail_are_not_hashed_twice),
      TEST(a_hash_that_keeps_matching_leaves_the_table));
