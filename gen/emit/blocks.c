/* The constants of a linear round's path for long input: templates/shared/blocks.c. */
#include <inttypes.h>

#include "gen/emit/code.h"

/* The most bytes whose products with 16-bit factors are sure to sum within an int32_t. */
enum { BLOCK_BYTES = 256 };

typedef enum { HALF_LOW, HALF_HIGH } Half;
typedef enum { CHUNK_HASH_FACTOR, CHUNK_CONSTANT } ChunkPart;

static int32_t signed_low_half(uint32_t value)
{
    return (int32_t)((value + 0x8000) & 0xFFFF) - 0x8000;
}

/* Halves of a block's byte factors: factor = low + 65536 * high. */
static Text list_halves(Linear round, Half half)
{
    enum { ROW = 11 };
    Text text = {0};
    for (uint32_t i = 0; i < BLOCK_BYTES; i++) {
        const uint32_t factor = linear_repeat(round, BLOCK_BYTES - i).byte_factor;
        const int32_t low = signed_low_half(factor);
        const int32_t high = signed_low_half((factor - (uint32_t)low) >> 16);
        text_print(&text, "%s%6" PRId32 ",%s", i % ROW == 0 ? "        " : " ",
                   half == HALF_LOW ? low : high,
                   i % ROW == ROW - 1 || i == BLOCK_BYTES - 1 ? "\n" : "");
    }
    return text;
}

/* That part of 1, 2, ... chunks of rounds. */
static Text list_chunks(Linear round, ChunkPart part)
{
    enum { ROW = 6, CHUNKS = BLOCK_BYTES / CHUNK_BYTES };
    Text text = {0};
    for (uint32_t i = 0; i < CHUNKS; i++) {
        const Linear all = linear_repeat(round, (i + 1) * CHUNK_BYTES);
        text_print(&text, "%s%10" PRIu32 "u,%s", i % ROW == 0 ? "        " : " ",
                   part == CHUNK_HASH_FACTOR ? all.hash_factor : all.constant,
                   i % ROW == ROW - 1 || i == CHUNKS - 1 ? "\n" : "");
    }
    return text;
}

Text blocks_functions(const Plan *plan)
{
    const Linear round = plan->analysis->linear;
    Scope scope = {0};
    bind_text(&scope, "name", "%s", plan->prefix);
    bind_lines(&scope, "low_halves", list_halves(round, HALF_LOW));
    bind_lines(&scope, "high_halves", list_halves(round, HALF_HIGH));
    bind_lines(&scope, "hash_factors", list_chunks(round, CHUNK_HASH_FACTOR));
    bind_condition(&scope, "has_constant", round.constant != 0);
    bind_lines(&scope, "constants", list_chunks(round, CHUNK_CONSTANT));
    return template_fill(template_find("shared/blocks.c"), scope);
}
