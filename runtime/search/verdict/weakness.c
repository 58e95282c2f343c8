/* Whether texts that are much alike share a hash.
 *
 * Chance says nothing of a true password that lies just outside the candidates. Under a weak hash
 * it often has a twin among them, as grep3 has grenq in Java. Such a hash gives itself away on
 * three characters, among which a good one has a twin of PROBE only once in 5,000 times. */
#include "search/verdict/verdict.h"

/* A small search of its own, on one thread. */
typedef struct {
    Task task;
    Job job;
    Twin twin;
} Probe;

static bool goes_on_probing(void *owner)
{
    const Probe *probe = owner;
    return !probe->twin.is_found;
}

static bool take_twin(void *owner, Match match)
{
    Probe *probe = owner;
    const Choices choices = jobs_spell(&probe->task, &probe->job, match);
    for (uint32_t i = 0; i < strlen(PROBE); i++) {
        const uint32_t at = i + 1; /* after the prefix */
        probe->twin.text[i] =
            (char)choice_of(probe->task.row->positions[at], choices.at[at]).bytes[0];
    }
    probe->twin.is_found = strcmp(probe->twin.text, PROBE) != 0;
    return goes_on_probing(probe);
}

static Twin search_for_twin(const Round *round, const Query *query, const Row *row, uint32_t hash)
{
    uint32_t index = 0;
    const Targets targets = {.hashes = &hash, .count = 1};
    const Wanted wanted = {.indices = &index, .count = 1};
    Table table = table_open(row, round, &wanted);
    table_fill(&table, row, round, &targets);

    Probe probe = {.task = {round, query, row, &table, partition_row(row, table.ending, 1)}};
    Worker *worker = worker_open(&probe.task, (Sink){take_twin, goes_on_probing, &probe});
    Queue queue = jobs_from(&probe.task, &(Choices){{0}});
    while (goes_on_probing(&probe) && jobs_take(&queue, &probe.task, &probe.job))
        worker_do(worker, &probe.job);
    worker_free(worker);
    table_free(&table);
    return probe.twin;
}

Twin weakness_find_twin(const Round *round, const Query *query)
{
    uint32_t hash = query->initial;
    if (!feed_piece(round, &hash, piece_of(PROBE)))
        return (Twin){.is_found = false};
    Position prefix = position_of_text(piece_of(""));
    Position printable = set_of_charset("?a", CASE_AS_WRITTEN);
    const Row row = {{&prefix, &printable, &printable, &printable}, .count = 4};
    const Twin twin = search_for_twin(round, query, &row, hash);
    position_free(&printable);
    position_free(&prefix);
    return twin;
}
