/* How a round that is linear over xor can move a byte to later ones: templates/shared/fold.c.
 *
 * Let A be what the round does to the hash. A byte that n more bytes follow reaches the result
 * through A^n. If A^1024 is the sum of some lower powers A^e, the byte may therefore be xored into
 * the bytes 1024 - e further on instead. Such a sum is x^1024 modulo A's minimal polynomial.
 *
 * That has up to 32 terms, and each costs a load. Among the many other sums that are equal to it,
 * there is nearly always one of five terms or fewer, which is found by meeting in the middle. */
#include <stdlib.h>

#include "gen/analysis/passes.h"

enum {
    NEAREST = 256, /* a processor is slow to load what it has only just stored in two parts */
    TERMS = FOLD_BYTES - NEAREST + 2, /* x^e is term number e + 1, and 0 stands for none */
    SLOT_BITS = 19,
    FIFTH_TERMS = 8, /* that are tried; each gives about three sums */
};

typedef struct {
    uint16_t first, second;
} Pair;

/* remainders[e + 1] becomes x^e modulo the polynomial. */
static void divide_powers(uint32_t *remainders, uint64_t polynomial)
{
    uint64_t power = 1;
    for (uint32_t e = 0; e <= FOLD_BYTES; e++, power <<= 1) {
        power = (power ^ polynomial) < power ? power ^ polynomial : power;
        remainders[e + 1] = (uint32_t)power;
    }
}

static Pair *slot_of(Pair *pairs, uint32_t sum)
{
    return &pairs[sum * 2654435761u >> (32 - SLOT_BITS)];
}

/* A slot keeps its first pair. That loses little, since a sum splits in several ways. */
static Pair *pairs_by_sum(const uint32_t *remainders)
{
    Pair *pairs = allocate((size_t)1 << SLOT_BITS, sizeof(Pair));
    for (uint32_t first = 0; first < TERMS; first++) {
        for (uint32_t second = first + 1; second < TERMS; second++) {
            Pair *slot = slot_of(pairs, remainders[first] ^ remainders[second]);
            *slot = slot->second == 0 ? (Pair){(uint16_t)first, (uint16_t)second} : *slot;
        }
    }
    return pairs;
}

/* Sums with fewer terms come first. It leaves `terms` alone if it finds none. */
static void find_short_sum(uint32_t *terms, const uint32_t *remainders, Pair *pairs)
{
    for (uint32_t a = 0; a < FIFTH_TERMS; a++) {
        for (uint32_t b = a; b < TERMS; b++) {
            for (uint32_t c = b; c < TERMS; c++) {
                const uint32_t rest =
                    remainders[FOLD_BYTES + 1] ^ remainders[a] ^ remainders[b] ^ remainders[c];
                const Pair pair = *slot_of(pairs, rest);
                if ((remainders[pair.first] ^ remainders[pair.second]) == rest) {
                    memcpy(terms, (uint32_t[32]){a, b, c, pair.first, pair.second},
                           32 * sizeof terms[0]);
                    return;
                }
            }
        }
    }
}

Distances distances_find(const Matrix *round)
{
    uint32_t remainders[FOLD_BYTES + 2] = {0}, terms[32];
    divide_powers(remainders, matrix_polynomial(round));
    for (uint32_t e = 0; e < 32; e++)
        terms[e] = remainders[FOLD_BYTES + 1] >> e & 1 ? e + 1 : 0;
    Pair *pairs = pairs_by_sum(remainders);
    find_short_sum(terms, remainders, pairs);
    free(pairs);

    Distances distances = {0};
    for (uint32_t i = 0; i < 32; i++)
        if (terms[i] != 0)
            distances.bytes[distances.count++] = FOLD_BYTES - (terms[i] - 1);
    return distances;
}
