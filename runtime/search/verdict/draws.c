/* Random texts, the same on every run. Each follows from its number alone, so none is stored. */
#include "search/verdict/verdict.h"

/* Each bit reaches every bit of the result. The factor is 2^64 over the golden ratio. */
static uint64_t random_bits(uint64_t number, uint32_t at)
{
    uint64_t bits = (number * MAX_POSITIONS + at) * 0x9E3779B97F4A7C15u;
    bits = (bits ^ bits >> 29) * 0x9E3779B97F4A7C15u;
    return (bits ^ bits >> 32) * 0x9E3779B97F4A7C15u;
}

static uint32_t random_choice(const Row *row, uint64_t number, uint32_t at)
{
    return (uint32_t)((random_bits(number, at) >> 32) * row->positions[at]->count >> 32);
}

/* Each has 12 of the 64 characters from @ on, which are mostly letters. */
static void hash_arbitrary_texts(const Round *round, uint64_t first, uint32_t *hashes)
{
    for (uint32_t at = 0; at < 12; at++) {
        uint64_t bytes[BATCH / 8];
        uint32_t before[BATCH];
        for (size_t i = 0; i < BATCH / 8; i++) {
            const uint64_t bits = random_bits(first + i, at);
            bytes[i] = ((bits ^ bits >> 32) & 0x3F3F3F3F3F3F3F3Fu) | 0x4040404040404040u;
        }
        round->loops.step(hashes, memcpy(before, hashes, sizeof before), (const uint8_t *)bytes);
    }
}

static void hash_candidates(const Round *round, const Row *row, uint64_t first, uint32_t *hashes)
{
    for (uint32_t at = 1; at < row->count; at++) {
        if (row->positions[at]->longest == 0)
            continue;
        uint32_t choices[BATCH];
        for (size_t i = 0; i < BATCH; i++)
            choices[i] = random_choice(row, first + i, at);
        batch_follow(round, hashes, BATCH, row->positions[at], choices);
    }
}

void draws_hash(const Survey *survey, Urn urn, uint64_t first, uint32_t *hashes)
{
    for (size_t i = 0; i < BATCH; i++)
        hashes[i] = survey->start;
    if (urn.kind == DRAW_CANDIDATES)
        hash_candidates(survey->round, urn.row, first, hashes);
    else
        hash_arbitrary_texts(survey->round, first, hashes);
}

uint32_t draws_digest(Urn urn, uint64_t number)
{
    if (urn.kind == DRAW_ARBITRARY_TEXTS)
        return (uint32_t)(random_bits(number, 0) >> 32);
    Choices choices;
    for (uint32_t at = 0; at < urn.row->count; at++)
        choices.at[at] = random_choice(urn.row, number, at);
    return row_digest(urn.row, &choices);
}

double draws_size(const Row *row)
{
    double size = 1;
    for (uint32_t at = 1; at < row->count; at++)
        size += position_mean_size(row->positions[at]);
    return size;
}
