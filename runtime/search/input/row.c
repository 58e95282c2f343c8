/* A row's candidates are in order like numbers, whose digits are the choices. */
#include "search/input/input.h"

double row_combinations(const Row *row, uint32_t from, uint32_t to)
{
    double product = 1;
    for (uint32_t i = from; i < to && product < 1e280; i++) /* so that it stays finite */
        product *= row->positions[i]->count;
    return product;
}

double row_total(const Row *row)
{
    return row_combinations(row, 0, row->count);
}

double row_rank(const Row *row, const Choices *choices)
{
    double rank = 0;
    for (uint32_t i = 0; i < row->count; i++)
        rank = rank * row->positions[i]->count + choices->at[i];
    return rank;
}

uint32_t row_unrank(const Row *row, Choices *choices, uint32_t from, uint32_t to, uint32_t index)
{
    for (uint32_t i = to; i-- > from;) {
        choices->at[i] = index % row->positions[i]->count;
        index /= row->positions[i]->count;
    }
    return index;
}

/* Any mixing will do that no round is likely to share. */
static uint32_t digest_step(uint32_t digest, uint32_t byte)
{
    const uint32_t sum = digest + byte + 1;
    return (sum ^ sum >> 11) * 0x2C9277B5u;
}

uint32_t row_digest(const Row *row, const Choices *choices)
{
    uint32_t digest = 0;
    for (uint32_t i = 1; i < row->count; i++) {
        const Piece choice = choice_of(row->positions[i], choices->at[i]);
        for (size_t byte = 0; byte < choice.size; byte++)
            digest = digest_step(digest, choice.bytes[byte]);
    }
    return digest;
}

bool row_feed(const Row *row, const Round *round, const Choices *choices, uint32_t *hash)
{
    for (uint32_t i = 0; i < row->count; i++)
        if (!feed_piece(round, hash, choice_of(row->positions[i], choices->at[i])))
            return false;
    return true;
}
