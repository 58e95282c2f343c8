/* The constants of the block paths: templates/shared/blocks.c and fold.c. */
#include <inttypes.h>

#include "gen/emit/code.h"

static int32_t signed_low_half(uint32_t value)
{
    return (int32_t)((value + 0x8000) & 0xFFFF) - 0x8000;
}

Text blocks_halves(Linear round, Half half)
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

Text blocks_chunks(Linear round, ChunkPart part)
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

Text blocks_earlier_bytes(const Matrix *round)
{
    const Distances distances = distances_find(round);
    Text text = {0};
    for (uint32_t i = 0; i < distances.count; i++)
        text_print(&text, "            sum ^= window[i + %d - %" PRIu32 "];\n", FOLD_BYTES,
                   distances.bytes[i]);
    return text;
}

void blocks_list_in_hex(Text *out, const uint32_t *values, uint32_t count)
{
    enum { ROW = 6 };
    for (uint32_t i = 0; i < count; i++)
        text_print(out, "%s0x%08" PRIx32 "u,%s", i % ROW == 0 ? "        " : " ", values[i],
                   i % ROW == ROW - 1 || i == count - 1 ? "\n" : "");
}
