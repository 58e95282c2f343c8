/* A search from start to end. */
#include "search/verdict/verdict.h"

typedef struct {
    Query query;
    Pattern pattern;
    Targets targets;
    Wanted wanted;
    Run run;
    Survey survey;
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

static void search_row(Search *search, uint32_t index)
{
    Run *run = &search->run;
    const Row *row = &search->pattern.rows[index];
    wanted_choose(&search->wanted, run->targets, row, run->round, run->query);
    const uint32_t hashes = search->wanted.count;
    if (hashes == 0)
        return;
    run->progress = progress_start(is_terminal(stderr) ? stderr : NULL, run->query, index,
                                   row_total(row), seconds_now());
    run->alarm.hashes = hashes;
    const double tried = passes_search(run, row, &search->wanted);
    progress_hide(&run->progress);
    search->survey.tried += tried;
    search->survey.trials[index] = tried * hashes;
    run->alarm.earlier_trials += tried * hashes;
}

static void search_rows(Search *search)
{
    const Pattern *pattern = &search->pattern;
    search->wanted = wanted_open(&search->targets);
    search->survey = (Survey){search->run.round, pattern, &search->targets, search->query.initial,
                              .trials = zeroed(pattern->row_count, sizeof(double))};
    feed_piece(search->run.round, &search->survey.start, choice_of(&pattern->prefix, 0));
    for (uint32_t i = 0; i < pattern->row_count; i++)
        search_row(search, i);
}

static void say_how_far_to_trust(const Search *search)
{
    const Chance chance = chance_of(&search->survey);
    verdict_print_chance(stderr, chance, search->survey.tried);
    if (search->targets.matched > 0 && !verdict_warn_of_collision(stderr, chance))
        verdict_warn_of_weakness(stderr, weakness_find_twin(search->run.round, &search->query));
}

int search_main(const Round *round, char **argv)
{
    static Search search; /* so that a leak checker sees its memory in use to the end */
    const Query *query = &search.query;
    const Targets *targets = &search.targets;
    search = (Search){.query = query_parse(round->initial, arguments_as_typed(argv))};
    search.run = (Run){round, query, &search.targets, .printer = printer_open(stdout, query),
                       .alarm = alarm_set(stderr, seconds_now())};
    if (query->wants_help) {
        query_print_help();
        printer_flush(&search.run.printer);
        return 0;
    }
    read_input(&search);
    signals_watch(stdout);
    search_rows(&search);
    if (query->wants_left)
        printer_add_unmatched(&search.run.printer, targets);
    printer_flush(&search.run.printer);
    verdict_print_matched(stderr, round, query, targets, &search.wanted);
    if (search.survey.tried > 0)
        say_how_far_to_trust(&search);
    return targets->matched == targets->count ? 0 : FAILED;
}
