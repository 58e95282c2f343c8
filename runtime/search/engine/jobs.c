/* Partitions a row into jobs, and hands them out in order. */
#include "search/engine/engine.h"

#include <float.h>

enum {
    /* Stems times choices of the tail. That takes a few milliseconds: long beside taking the job,
     * and short enough that no thread is left with much to do after the others have ended. */
    JOB_SIZE = 1 << 22,
    /* A job's last batch is half empty on average, so a job of four wastes an eighth at most. */
    LEAST_STEMS = 4 * BATCH,
    /* With fewer stems for each thread, jobs of that size would leave some threads with none. Jobs
     * are then smaller by the same measure. */
    FEW_STEMS = 8 * BATCH,
    SMALL_JOB_SIZE = JOB_SIZE / (FEW_STEMS / BATCH),
    /* Choices of the tail, from which a batch takes long enough to be noticed. */
    LONG_TAIL = 1 << 15,
};

/* The main pass tries the early pass's stems again, so that takes at most one in this many. */
static const double early_share = 32;

/* The tail starts at the last position that varies, if the stems before it fill enough of a batch.
 * If not it is empty, and that position's choices fill the vectors, which is about half as fast. So
 * half a batch is enough for one thread, and a quarter for each of several. */
static uint32_t choose_tail(const Row *row, uint32_t ending, uint32_t threads)
{
    uint32_t tail = ending - 1;
    while (tail > 0 && row->positions[tail]->count == 1)
        tail--;
    const uint32_t enough = threads > 1 ? BATCH / 4 * threads : BATCH / 2;
    return row_combinations(row, 0, tail) >= enough ? tail : ending;
}

static uint32_t stems_of_a_job(const Row *row, uint32_t tail, uint32_t ending, uint32_t threads)
{
    const bool are_few = threads > 1 && row_combinations(row, 0, tail) < FEW_STEMS * threads;
    const double fitting =
        (are_few ? SMALL_JOB_SIZE : JOB_SIZE) / row_combinations(row, tail, ending);
    return (uint32_t)lesser(greater(fitting, are_few ? BATCH : LEAST_STEMS), MAX_STEMS);
}

static Partition partition_at(const Row *row, uint32_t tail, uint32_t ending, uint32_t threads)
{
    Partition partition = {tail, ending, .shared = tail - 1,
                           .range = stems_of_a_job(row, tail, ending, threads), .limit = DBL_MAX};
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

/* With an empty tail, the candidates are tried in order, at about half the speed. So after half a
 * batch of stems on each thread, the main pass would have been as early. */
Partition partition_for_early_pass(const Row *row, Partition usual, uint32_t threads)
{
    Partition partition = partition_at(row, usual.ending, usual.ending, threads);
    const double stems =
        lesser(row_combinations(row, 0, usual.tail) / early_share, (double)BATCH / 2 * threads);
    const bool is_long = row_combinations(row, usual.tail, usual.ending) > (double)LONG_TAIL;
    partition.limit = is_long ? stems * row_combinations(row, usual.tail, row->count) : 0;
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
