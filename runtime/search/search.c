/* A search from start to end. */
#include "search/verdict/verdict.h"

typedef struct {
    const Round *round;
    Query query;
    Pattern pattern;
    Targets targets;
    Wanted wanted;
    Printer printer;
} Search;

static void read_input(Search *search)
{
    const Query *query = &search->query;
    pattern_parse(&search->pattern, query);
    hashes_add_operands(&search->targets, query);
    if (query->hashes) {
        char *list = lines_read(query->hashes);
        list_add_hashes(&search->targets, query, list);
        free(list);
    }
    targets_settle(&search->targets);
    for (uint32_t i = 0; i < query->word_list_count; i++)
        pattern_take_words(&search->pattern, query, i, lines_read(query->word_lists[i]));
}

/* False if the row need not be searched. */
static bool choose_wanted(Search *search, const Row *row)
{
    wanted_choose(&search->wanted, &search->targets, row, search->round, &search->query);
    return search->wanted.count > 0;
}

/* True if it has matched every wanted hash; *cursor is then the last match. */
static bool run_task(Search *search, Table *table, const Task *task, Progress *progress,
                     Choices *cursor)
{
    *cursor = (Choices){{0}};
    for (;;) {
        table_fill(table, task->row, search->round, &search->targets);
        const Stop stop = pool_search(task, cursor, &search->targets, &search->printer, progress);
        if (stop != STOP_TO_REFILL)
            return stop == STOP_ALL_FOUND;
        choose_wanted(search, task->row);
    }
}

/* Returns the row's candidates up to where it stopped. */
static double search_row(Search *search, uint32_t index)
{
    const Row *row = &search->pattern.rows[index];
    const Query *query = &search->query;
    Table table = table_open(row, search->round, &search->wanted);
    const Task task = {search->round, query, row, &table,
                       partition_row(row, table.ending, query->threads)};
    const Task early = {search->round, query, row, &table,
                        partition_for_early_pass(row, task.partition, query->threads)};
    const bool has_early_pass = !query->wants_all && early.partition.limit > 0;
    Progress progress =
        progress_start(is_terminal(stderr) ? stderr : NULL, query, index, seconds_now());
    Choices cursor;
    bool is_all_found = has_early_pass && run_task(search, &table, &early, &progress, &cursor);
    if (!is_all_found) {
        if (has_early_pass)
            choose_wanted(search, row); /* it may have matched some */
        is_all_found = run_task(search, &table, &task, &progress, &cursor);
    }
    progress_hide(&progress);
    table_free(&table);
    return is_all_found ? lesser(row_rank(row, &cursor) + 1, row_total(row)) : row_total(row);
}

static void search_rows(Search *search, Survey *survey)
{
    const Pattern *pattern = &search->pattern;
    feed_piece(search->round, &survey->start, choice_of(&pattern->prefix, 0));
    for (uint32_t i = 0; i < pattern->row_count; i++) {
        if (!choose_wanted(search, &pattern->rows[i]))
            continue;
        const double hashes = search->wanted.count, tried = search_row(search, i);
        survey->tried += tried;
        survey->trials[i] = tried * hashes;
    }
}

int search_main(const Round *round, int argc, char **argv)
{
    static Search search; /* so that a leak checker sees its memory in use to the end */
    take_arguments_as_typed(&argc, &argv);
    search = (Search){.round = round, .query = query_parse(round->initial, argc, argv)};
    const Query *query = &search.query;
    search.printer = printer_open(stdout, query);
    if (query->wants_help) {
        query_print_help();
        printer_flush(&search.printer);
        return 0;
    }
    read_input(&search);
    signals_watch(stdout);
    search.wanted = wanted_open(&search.targets);
    Survey survey = {round, &search.pattern, &search.targets, query->initial,
                     .trials = zeroed(search.pattern.row_count, sizeof(double))};
    search_rows(&search, &survey);
    if (query->wants_left)
        printer_add_unmatched(&search.printer, &search.targets);
    printer_flush(&search.printer);
    verdict_print_matched(stderr, round, query, &search.targets, &search.wanted);
    if (survey.tried > 0)
        verdict_print_chance(stderr, chance_of(&survey), survey.tried, search.targets.matched > 0);
    free(survey.trials);
    return search.targets.matched == search.targets.count ? 0 : FAILED;
}
