/* Partitions a row into jobs, and hands them out in order. */
#include "search/engine/engine.h"

#include <float.h>

enum {
    JOB_SIZE = 1 << 22,  /* stems times choices of the tail, where that leaves a few batches */
    LONG_TAIL = 1 << 15, /* choices; a batch then takes long enough to be noticed */
};

/* The tail starts at the last position that varies, if the stems before it are enough to keep the
 * threads' vectors busy. If not it is empty, and that position's choices fill the vectors. */
static uint32_t choose_tail(const Row *row, uint32_t ending, uint32_t threads)
{
    uint32_t tail = ending - 1;
    while (tail > 0 && row->positions[tail]->count == 1)
        tail--;
    const uint32_t enough = threads > 1 ? BATCH / 4 * threads : BATCH / 2;
    return row_combinations(row, 0, tail) >= enough ? tail : ending;
}

/* A job of a few batches wastes little of its last one. But where the stems are few, a job may be a
 * single batch, so that more threads get one. */
static uint32_t stems_for_a_job(const Row *row, Partition partition, uint32_t threads)
{
    const bool are_few =
        threads > 1 && row_combinations(row, 0, partition.tail) < 8 * BATCH * threads;
    const uint32_t least = are_few ? BATCH : 4 * BATCH;
    const uint32_t size = are_few ? JOB_SIZE / 8 : JOB_SIZE;
    const uint32_t fitting =
        size / (uint32_t)row_combinations(row, partition.tail, partition.ending);
    const uint32_t stems = fitting > least ? fitting : least;
    return stems < MAX_STEMS ? stems : MAX_STEMS;
}

static Partition partition_at(const Row *row, uint32_t tail, uint32_t ending, uint32_t threads)
{
    Partition partition = {.shared = tail - 1, .tail = tail, .ending = ending, .limit = DBL_MAX};
    partition.range = stems_for_a_job(row, partition, threads);
    while (partition.shared > 0 && row->positions[partition.shared]->count <= partition.range) {
        partition.range /= row->positions[partition.shared]->count;
        partition.shared--;
    }
    return partition;
}

Partition partition_row(const Row *row, uint32_t ending, uint32_t threads)
{
    return partition_at(row, choose_tail(row, ending, threads), ending, threads);
}

/* With an empty tail, the candidates are tried in order. That is slower, and the main pass tries
 * them again, so the early pass takes at most one stem in 32. */
Partition partition_for_early_pass(const Row *row, Partition usual, uint32_t threads)
{
    Partition partition = partition_at(row, usual.ending, usual.ending, threads);
    const double few = row_combinations(row, 0, usual.tail) / 32;
    const uint32_t enough = BATCH / 2 * threads;
    const bool is_long = (uint32_t)row_combinations(row, usual.tail, usual.ending) > LONG_TAIL;
    partition.limit =
        is_long ? (few < enough ? few : enough) * row_combinations(row, usual.tail, row->count) : 0;
    return partition;
}

Queue jobs_from(const Task *task, const Choices *first)
{
    return (Queue){.next = *first, .hashes = {task->query->initial}};
}

/* Moves the next job on by `count` choices at a position, and to the first at all later ones. */
static void skip_choices(Queue *queue, const Row *row, uint32_t position, uint32_t count)
{
    uint32_t *next = queue->next.at;
    for (uint32_t later = position + 1; later < row->count; later++)
        next[later] = 0;
    next[position] += count;
    while (position > 0 && next[position] == row->positions[position]->count) {
        next[position] = 0;
        position--;
        next[position]++;
    }
    queue->is_empty = position == 0; /* the prefix has no second choice */
    queue->hashed = position;
}

/* Candidates whose shared start takes % by zero are passed over. */
bool jobs_take(Queue *queue, const Task *task, Job *job)
{
    const Row *row = task->row;
    const uint32_t shared = task->partition.shared;
    while (!queue->is_empty && queue->hashed < shared) {
        const uint32_t at = queue->hashed++;
        const Piece choice = choice_of(row->positions[at], queue->next.at[at]);
        queue->hashes[at + 1] = queue->hashes[at];
        if (!feed_piece(task->round, &queue->hashes[at + 1], choice))
            skip_choices(queue, row, at, 1);
    }
    if (queue->is_empty || row_rank(row, &queue->next) >= task->partition.limit)
        return false;
    const uint32_t left = row->positions[shared]->count - queue->next.at[shared];
    job->first = queue->next;
    job->range = left < task->partition.range ? left : task->partition.range;
    job->hash = queue->hashes[shared];
    skip_choices(queue, row, shared, job->range);
    return true;
}

Choices jobs_spell(const Task *task, const Job *job, Match match)
{
    const Row *row = task->row;
    const Partition partition = task->partition;
    Choices choices = job->first;
    choices.at[partition.shared] +=
        row_unrank(row, &choices, partition.shared + 1, partition.tail, match.stem);
    row_unrank(row, &choices, partition.tail, partition.ending, match.tail);
    row_unrank(row, &choices, partition.ending, row->count,
               match.entry / task->table->wanted->count);
    return choices;
}
