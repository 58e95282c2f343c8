/* Cuts a row into jobs, and hands them out in order. */
#include "search.h"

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
static uint32_t stems_for_a_job(const Row *row, Cuts cuts, uint32_t threads)
{
    const bool are_few = threads > 1 && row_combinations(row, 0, cuts.tail) < 8 * BATCH * threads;
    const uint32_t least = are_few ? BATCH : 4 * BATCH;
    const uint32_t size = are_few ? JOB_SIZE / 8 : JOB_SIZE;
    const uint32_t fitting = size / (uint32_t)row_combinations(row, cuts.tail, cuts.ending);
    const uint32_t stems = fitting > least ? fitting : least;
    return stems < MAX_STEMS ? stems : MAX_STEMS;
}

static Cuts cut_at(const Row *row, uint32_t tail, uint32_t ending, uint32_t threads)
{
    Cuts cuts = {.split = tail - 1, .tail = tail, .ending = ending, .reach = DBL_MAX};
    cuts.range = stems_for_a_job(row, cuts, threads);
    while (cuts.split > 0 && row->positions[cuts.split]->count <= cuts.range) {
        cuts.range /= row->positions[cuts.split]->count;
        cuts.split--;
    }
    return cuts;
}

Cuts jobs_cut(const Row *row, uint32_t ending, uint32_t threads)
{
    return cut_at(row, choose_tail(row, ending, threads), ending, threads);
}

/* An empty tail is slower, and these stems will be tried again, so they are a small part of all. */
Cuts jobs_cut_opening(const Row *row, Cuts usual, uint32_t threads)
{
    Cuts cuts = cut_at(row, usual.ending, usual.ending, threads);
    const double few = row_combinations(row, 0, usual.tail) / 32;
    const uint32_t enough = BATCH / 2 * threads;
    const bool is_long = (uint32_t)row_combinations(row, usual.tail, usual.ending) > LONG_TAIL;
    cuts.reach =
        is_long ? (few < enough ? few : enough) * row_combinations(row, usual.tail, row->count) : 0;
    return cuts;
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

/* What starts with a fault is passed over. */
bool jobs_take(Queue *queue, const Task *task, Job *job)
{
    const Row *row = task->row;
    const uint32_t split = task->cuts.split;
    while (!queue->is_empty && queue->hashed < split) {
        const uint32_t at = queue->hashed++;
        const Piece choice = choice_of(row->positions[at], queue->next.at[at]);
        queue->hashes[at + 1] = queue->hashes[at];
        if (!task->round->feed(&queue->hashes[at + 1], choice))
            skip_choices(queue, row, at, 1);
    }
    if (queue->is_empty || row_rank(row, &queue->next) >= task->cuts.reach)
        return false;
    const uint32_t left = row->positions[split]->count - queue->next.at[split];
    job->first = queue->next;
    job->range = left < task->cuts.range ? left : task->cuts.range;
    job->hash = queue->hashes[split];
    skip_choices(queue, row, split, job->range);
    return true;
}

Choices jobs_spell(const Task *task, const Job *job, Match match)
{
    const Row *row = task->row;
    const Cuts cuts = task->cuts;
    Choices choices = job->first;
    choices.at[cuts.split] += row_unrank(row, &choices, cuts.split + 1, cuts.tail, match.stem);
    row_unrank(row, &choices, cuts.tail, cuts.ending, match.tail);
    row_unrank(row, &choices, cuts.ending, row->count, match.entry / task->table->wanted->count);
    return choices;
}
