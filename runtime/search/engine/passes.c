/* A row's passes: the early one, the main one, and those after a refill. */
#include "search/engine/engine.h"

static Stop run_task(Run *run, const Task *task, Table *table, Wanted *wanted, Choices *cursor)
{
    *cursor = (Choices){{0}};
    for (;;) {
        if (!run->query->wants_all)
            wanted_drop_matched(wanted, run->targets);
        table_fill(table, task->row, run->round, run->targets);
        const Stop stop = pool_search(run, task, cursor);
        if (stop != STOP_TO_REFILL)
            return stop;
    }
}

double passes_search(Run *run, const Row *row, Wanted *wanted)
{
    const Query *query = run->query;
    Table table = table_open(row, run->round, wanted);
    const Task task = {run->round, query, row, &table,
                       partition_row(row, table.ending, query->threads)};
    Task early = task;
    early.partition = partition_for_early_pass(row, task.partition, query->threads);
    Choices cursor;
    Stop stop = STOP_AT_END;
    if (!query->wants_all && early.partition.limit > 0)
        stop = run_task(run, &early, &table, wanted, &cursor);
    if (stop == STOP_AT_END)
        stop = run_task(run, &task, &table, wanted, &cursor);
    table_free(&table);
    return stop == STOP_ALL_FOUND ? lesser(row_rank(row, &cursor) + 1, row_total(row))
                                  : row_total(row);
}
