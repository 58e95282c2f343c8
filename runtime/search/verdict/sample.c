/* Draws candidates at random, the same on every run. It works on a batch of them at a time,
 * position by position, since a short search would otherwise spend most of its time here. */
#include "search/verdict/verdict.h"

/* A batch while it is drawn. */
typedef struct {
    uint32_t choices[BATCH]; /* at the current position */
    uint32_t ranks[BATCH];   /* in a population that is taken whole: what is yet to be spelt */
    double shares[BATCH];    /* the fraction of the candidates with that start that may be drawn */
} Batch;

Sampler sampler_open(const Row *row, const Round *round, uint32_t start, double population,
                     double count, uint32_t seed)
{
    return (Sampler){row,
                     round,
                     start,
                     population,
                     (uint32_t)lesser(count, population),
                     0,
                     seed * 0x9E3779B97F4A7C15u};
}

double sampler_bytes(Sampler sampler)
{
    double size = 1;
    for (uint32_t i = 1; i < sampler.row->count; i++)
        size += position_mean_size(sampler.row->positions[i]);
    return sampler.count * size;
}

/* The generator has Knuth's constants, and its high bits are the good ones. */
static uint32_t next_random(uint64_t *state)
{
    *state = *state * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)(*state >> 32);
}

static void choose_in_turn(Batch *batch, double later)
{
    const uint32_t size = (uint32_t)lesser(later, UINT32_MAX);
    for (size_t i = 0; i < BATCH; i++) {
        batch->choices[i] = batch->ranks[i] / size;
        batch->ranks[i] %= size;
    }
}

static void choose_among_all(Batch *batch, uint32_t count, uint64_t *random)
{
    uint64_t state = *random;
    for (size_t i = 0; i < BATCH; i++)
        batch->choices[i] = (uint32_t)((uint64_t)next_random(&state) * count >> 32);
    *random = state;
}

/* Returns the least share that is left. Once that is 1, all later choices are in the population. */
static double choose_by_shares(Batch *batch, uint32_t count, uint64_t *random)
{
    double least = 1;
    for (size_t i = 0; i < BATCH; i++) {
        const double span = lesser(batch->shares[i], 1) * count;
        batch->choices[i] = (uint32_t)(next_random(random) * (span / 4294967296.0));
        batch->shares[i] = span - batch->choices[i];
        least = lesser(batch->shares[i], least);
    }
    return least;
}

static void add_uneven_choices(Draws *draws, const Round *round, const Position *position,
                               const uint32_t *choices)
{
    batch_follow(round, draws->hashes, BATCH, position, choices);
    for (size_t i = 0; i < BATCH; i++) {
        const Piece choice = choice_of(position, choices[i]);
        for (size_t byte = 0; byte < choice.size; byte++)
            draws->digests[i] = digest_step(draws->digests[i], choice.bytes[byte]);
    }
}

/* The same, but faster, where all have one size. */
static void add_even_choices(Draws *draws, const Round *round, const Position *position,
                             const uint32_t *choices)
{
    const size_t size = position->longest;
    for (size_t byte = 0; byte < size; byte++) {
        uint8_t bytes[BATCH];
        uint32_t before[BATCH];
        for (size_t i = 0; i < BATCH; i++)
            bytes[i] = position->bytes[choices[i] * size + byte];
        for (size_t i = 0; i < BATCH; i++) {
            before[i] = draws->hashes[i];
            draws->digests[i] = digest_step(draws->digests[i], bytes[i]);
        }
        round->loops.step(draws->hashes, before, bytes);
    }
}

/* A population that is no larger than the sample is taken whole. A prime stride shuffles it. */
uint32_t sampler_draw(Sampler *sampler, Draws *draws)
{
    const Row *row = sampler->row;
    const uint32_t left = sampler->count - sampler->drawn, count = left < BATCH ? left : BATCH;
    if (count == 0)
        return 0;
    const bool is_whole = sampler->count == sampler->population;
    double share = sampler->population / row_total(row);
    Batch batch;
    for (uint32_t i = 0; i < BATCH; i++) {
        const uint64_t turn = sampler->drawn + i;
        batch.ranks[i] = is_whole ? (uint32_t)(turn * 2654435761u % sampler->count) : 0;
        batch.shares[i] = share;
        draws->hashes[i] = sampler->start;
        draws->digests[i] = 0;
    }
    for (uint32_t at = 1; at < row->count; at++) {
        const Position *position = row->positions[at];
        if (position->count == 1)
            memset(batch.choices, 0, sizeof batch.choices);
        else if (is_whole)
            choose_in_turn(&batch, row_combinations(row, at + 1, row->count));
        else if (share < 1)
            share = choose_by_shares(&batch, position->count, &sampler->random);
        else
            choose_among_all(&batch, position->count, &sampler->random);
        if (position->shortest == position->longest)
            add_even_choices(draws, sampler->round, position, batch.choices);
        else
            add_uneven_choices(draws, sampler->round, position, batch.choices);
    }
    sampler->drawn += count;
    return count;
}
