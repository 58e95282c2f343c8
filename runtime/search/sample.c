/* Draws candidates at random, the same on every run, and hashes them a batch at a time. */
#include "search.h"

/* From 0 up to 1. The generator has Knuth's constants, and its high bits are the good ones. */
static double draw_fraction(Sampler *sampler)
{
    sampler->random = sampler->random * 6364136223846793005u + 1442695040888963407u;
    return (double)(int64_t)(sampler->random >> 11) / 9007199254740992.0;
}

Sampler sampler_open(const Row *row, const Round *round, uint32_t initial, double population,
                     double count, uint64_t seed)
{
    Sampler sampler = {.row = row, .round = round, .start = initial, .population = population};
    sampler.count = (uint32_t)(count < population ? count : population);
    sampler.random = seed * 0x9E3779B97F4A7C15u;
    round->feed(&sampler.start, choice_of(row->positions[0], 0));
    return sampler;
}

/* A population that is no larger than the sample is taken whole. A prime stride shuffles it. */
static void draw_choices(Sampler *sampler, Choices *choices, double share)
{
    const Row *row = sampler->row;
    if (sampler->count == sampler->population) {
        const uint64_t index = (uint64_t)sampler->drawn * 2654435761u % sampler->count;
        row_unrank(row, choices, 0, row->count, (uint32_t)index);
        return;
    }
    /* `share` is the part of the candidates with the choices so far that lies in the population. */
    for (uint32_t i = 1; i < row->count; i++) {
        const double span = share * row->positions[i]->count;
        choices->at[i] = span > 1 ? (uint32_t)(draw_fraction(sampler) * span) : 0;
        share = span - choices->at[i] < 1 ? span - choices->at[i] : 1;
    }
}

/* Choices of one size go through the vector loop. */
static void hash_position(const Round *round, uint32_t *hashes, const Position *position,
                          const Piece *pieces)
{
    if (position->shortest < position->longest) {
        for (size_t i = 0; i < BATCH; i++)
            round->feed(&hashes[i], pieces[i]);
        return;
    }
    for (size_t byte = 0; byte < position->longest; byte++) {
        uint8_t bytes[BATCH];
        uint32_t before[BATCH];
        for (size_t i = 0; i < BATCH; i++)
            bytes[i] = pieces[i].bytes[byte];
        memcpy(before, hashes, sizeof before);
        round->loops.step(hashes, before, bytes);
    }
}

static uint64_t digest_of(uint64_t digest, Piece text)
{
    for (size_t i = 0; i < text.size; i++)
        digest = (digest + text.bytes[i] + 1) * 0x9E3779B97F4A7C15u;
    return digest;
}

uint32_t sampler_draw(Sampler *sampler, Draws *draws)
{
    const Row *row = sampler->row;
    const uint32_t left = sampler->count - sampler->drawn, count = left < BATCH ? left : BATCH;
    const double share = sampler->population / row_combinations(row, 0, row->count);
    Choices choices[BATCH];
    for (uint32_t i = 0; i < count; i++, sampler->drawn++)
        draw_choices(sampler, &choices[i], share);

    for (uint32_t i = 0; i < BATCH; i++) {
        draws->hashes[i] = sampler->start;
        draws->digests[i] = 0;
    }
    for (uint32_t at = 1; at < row->count && count > 0; at++) {
        Piece pieces[BATCH];
        for (uint32_t i = 0; i < BATCH; i++) {
            pieces[i] = choice_of(row->positions[at], i < count ? choices[i].at[at] : 0);
            draws->digests[i] = digest_of(draws->digests[i], pieces[i]);
        }
        hash_position(sampler->round, draws->hashes, row->positions[at], pieces);
    }
    return count;
}
