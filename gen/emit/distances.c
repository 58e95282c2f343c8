/* How a round that is linear over xor can move a byte to later ones: templates/shared/fold.c.
 *
 * Let A be what the round does to the hash, and N the bytes of a block. A byte that n more bytes
 * follow reaches the result through A^n. If A^N is the sum of some lower powers A^e, the byte may
 * therefore be xored into the bytes N - e further on instead. Powers of A add up as the powers of x
 * do modulo A's minimal polynomial, so the remainder of x^N is such a sum.
 *
 * That has up to 32 terms, and each costs a load. Among the many other sums that are equal to it,
 * there is nearly always one of five terms or fewer, which is found by meeting in the middle. */
#include <stdlib.h>

#include "gen/emit/code.h"

enum {
    NEAREST = 256, /* a processor is slow to load what it has only just stored in two parts */
    EXPONENTS = FOLD_BYTES - NEAREST + 1,
    SLOT_BITS = 18,
};

typedef struct {
    uint16_t first, second; /* exponents */
} Pair;

/* powers[e] becomes x^e modulo the polynomial. An xor with the polynomial makes a power smaller
 * just when that has reached the polynomial's highest bit, and so is due to be reduced. */
static void reduce_powers(uint32_t *powers, uint64_t polynomial)
{
    uint64_t power = 1;
    for (uint32_t e = 0; e <= FOLD_BYTES; e++, power <<= 1) {
        if ((power ^ polynomial) < power)
            power ^= polynomial;
        powers[e] = (uint32_t)power;
    }
}

static Pair *slot_of(Pair *pairs, uint32_t sum)
{
    return &pairs[sum * 2654435761u >> (32 - SLOT_BITS)];
}

/* A slot keeps its first pair. That loses little, since a sum splits in several ways. */
static Pair *pairs_by_sum(const uint32_t *powers)
{
    Pair *pairs = allocate((size_t)1 << SLOT_BITS, sizeof(Pair));
    for (uint32_t first = 0; first < EXPONENTS; first++) {
        for (uint32_t second = first + 1; second < EXPONENTS; second++) {
            Pair *slot = slot_of(pairs, powers[first] ^ powers[second]);
            *slot = slot->second == 0 ? (Pair){(uint16_t)first, (uint16_t)second} : *slot;
        }
    }
    return pairs;
}

/* Two equal terms cancel, so the first tries are sums of three terms or one. */
static bool find_short_sum(Distances *distances, const uint32_t *powers, Pair *pairs)
{
    for (uint32_t a = 0; a < EXPONENTS; a++) {
        for (uint32_t b = a; b < EXPONENTS; b++) {
            for (uint32_t c = b; c < EXPONENTS; c++) {
                const uint32_t rest = powers[FOLD_BYTES] ^ powers[a] ^ powers[b] ^ powers[c];
                const Pair pair = *slot_of(pairs, rest);
                if ((powers[pair.first] ^ powers[pair.second]) != rest)
                    continue;
                const uint32_t terms[] = {a, b, c, pair.first, pair.second};
                for (size_t i = 0; i < COUNT_OF(terms); i++)
                    distances->holds[FOLD_BYTES - terms[i]] ^= true;
                return true;
            }
        }
    }
    return false;
}

Distances distances_find(const Matrix *round)
{
    uint32_t powers[FOLD_BYTES + 1];
    reduce_powers(powers, matrix_polynomial(round));
    Pair *pairs = pairs_by_sum(powers);
    Distances distances = {{false}};
    if (!find_short_sum(&distances, powers, pairs))
        for (uint32_t e = 0; e < 32; e++)
            distances.holds[FOLD_BYTES - e] = powers[FOLD_BYTES] >> e & 1;
    free(pairs);
    return distances;
}
