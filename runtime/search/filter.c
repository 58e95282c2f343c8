/* The table's Bloom filter on a batch of hashes, compiled for each instruction set. */
#include "search.h"

#include "../st2c_runtime.h"

static ST2C_INLINE uint32_t filter_many(uint8_t *restrict places, const uint32_t *restrict hashes,
                                        const Table *table)
{
    const Bucket *buckets = table->buckets;
    const uint32_t shift = table->shift;
    uint32_t slots[BATCH], marks[BATCH], count = 0;
    for (size_t i = 0; i < BATCH; i++) {
        slots[i] = scrambled(hashes[i]) >> shift;
        marks[i] = marks_of(hashes[i]);
    }
    /* For AVX-512, gcc would make slow mask instructions of (marks & ~bucket) == 0. */
    ST2C_UNROLLED
    for (size_t i = 0; i < BATCH; i++)
        if (ST2C_RARELY((marks[i] & buckets[slots[i]].marks) == marks[i]))
            places[count++] = (uint8_t)i;
    return count;
}

/* One entry needs no look-up. */
static ST2C_INLINE uint32_t filter_one(uint8_t *restrict places, const uint32_t *restrict hashes,
                                       uint32_t start)
{
    uint32_t found = 0, count = 0;
    for (size_t i = 0; i < BATCH; i++)
        found |= hashes[i] == start ? UINT32_MAX : 0;
    for (size_t i = 0; found != 0 && i < BATCH; i++)
        if (hashes[i] == start)
            places[count++] = (uint8_t)i;
    return count;
}

static ST2C_INLINE uint32_t filter_any(uint8_t *restrict places, const uint32_t *restrict hashes,
                                       const Table *table)
{
    return table->count == 1 ? filter_one(places, hashes, table->starts[0])
                             : filter_many(places, hashes, table);
}

static ST2C_VECTORISED ST2C_FLATTEN uint32_t filter_portable(uint8_t *restrict places,
                                                             const uint32_t *restrict hashes,
                                                             const Table *table)
{
    return filter_any(places, hashes, table);
}

static ST2C_VECTORISED ST2C_FLATTEN ST2C_AVX2 uint32_t filter_avx2(uint8_t *restrict places,
                                                                   const uint32_t *restrict hashes,
                                                                   const Table *table)
{
    return filter_any(places, hashes, table);
}

static ST2C_VECTORISED ST2C_FLATTEN ST2C_AVX512 uint32_t
filter_avx512(uint8_t *restrict places, const uint32_t *restrict hashes, const Table *table)
{
    return filter_any(places, hashes, table);
}

Filter *filter_pick(InstructionSet instructions)
{
    static Filter *const filters[] = {
        [ISA_PORTABLE] = filter_portable, [ISA_AVX2] = filter_avx2, [ISA_AVX512] = filter_avx512};
    return filters[instructions];
}
