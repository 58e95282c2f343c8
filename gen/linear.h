/* Linear rounds, A * hash + B * byte + C, can hash a block with no step waiting for the one before:
 *
 *     after n bytes = A^n * hash + sum of (B * A^(n-1-i)) * byte[i] + C * (1 + A + ... + A^(n-1))
 *
 * This finds such rounds and works out the factors. templates/blocks.c uses them. */
#ifndef LINEAR_H
#define LINEAR_H

#include "gen/graph.h"

/* The most bytes whose products with 16-bit factors are sure to sum within an int32_t. */
enum { BLOCK_BYTES = 256 };

typedef struct {
    uint32_t hash_factor, constant;
    uint32_t byte_factors[BLOCK_BYTES];
} Block;

/* False unless the round is linear, depends on both its inputs and cannot fault. */
bool linear_block(const Graph *round, Block *block);

typedef enum { HALF_LOW, HALF_HIGH } Half;

/* Writes halves of the byte factors as int16_t initialisers: factor = low + 65536 * high. */
void linear_write_halves(FILE *out, const Block *block, Half half);

#endif
