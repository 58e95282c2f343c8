/* The table's Bloom filter on a batch of hashes, compiled for each instruction set. */
#include "search/engine/engine.h"

#include "st2c_runtime.h"

static ST2C_INLINE uint32_t filter_many(uint8_t *restrict slots, const uint32_t *restrict hashes,
                                        const Table *table)
{
    const Bucket *buckets = table->buckets;
    const uint32_t shift = table->shift;
    uint32_t indices[BATCH], bloom[BATCH], count = 0;
    for (size_t i = 0; i < BATCH; i++) {
        indices[i] = scrambled(hashes[i]) >> shift;
        bloom[i] = bloom_bits(hashes[i]);
    }
    /* For AVX-512, gcc would make slow mask instructions of (bloom & ~bucket) == 0. */
    ST2C_UNROLLED
    for (size_t i = 0; i < BATCH; i++)
        if (ST2C_RARELY((bloom[i] & buckets[indices[i]].bloom) == bloom[i]))
            slots[count++] = (uint8_t)i;
    return count;
}

/* One entry needs no look-up. */
static ST2C_INLINE uint32_t filter_one(uint8_t *restrict slots, const uint32_t *restrict hashes,
                                       uint32_t start)
{
    uint32_t found = 0, count = 0;
    for (size_t i = 0; i < BATCH; i++)
        found |= hashes[i] == start ? UINT32_MAX : 0;
    for (size_t i = 0; found != 0 && i < BATCH; i++)
        if (hashes[i] == start)
            slots[count++] = (uint8_t)i;
    return count;
}

static ST2C_INLINE uint32_t filter_any(uint8_t *restrict slots, const uint32_t *restrict hashes,
                                       const Table *table)
{
    return table->count == 1 ? filter_one(slots, hashes, table->starts[0])
                             : filter_many(slots, hashes, table);
}

static ST2C_VECTOR_LOOPS ST2C_FLATTEN uint32_t filter_portable(uint8_t *restrict slots,
                                                               const uint32_t *restrict hashes,
                                                               const Table *table)
{
    return filter_any(slots, hashes, table);
}

static ST2C_VECTOR_LOOPS ST2C_FLATTEN ST2C_AVX2 uint32_t
filter_avx2(uint8_t *restrict slots, const uint32_t *restrict hashes, const Table *table)
{
    return filter_any(slots, hashes, table);
}

static ST2C_VECTOR_LOOPS ST2C_FLATTEN ST2C_AVX512 uint32_t
filter_avx512(uint8_t *restrict slots, const uint32_t *restrict hashes, const Table *table)
{
    return filter_any(slots, hashes, table);
}

Filter *filter_pick(InstructionSet instructions)
{
    static Filter *const filters[] = {
        [ISA_PORTABLE] = filter_portable, [ISA_AVX2] = filter_avx2, [ISA_AVX512] = filter_avx512};
    return filters[instructions];
}
