//@ gen/analysis/distances.c works out the distances.
/* The hash after that many blocks of 1,024 bytes. The round is linear over xor, so a byte can be
 * made 0 and xored into the bytes at certain distances after it, and the hash stays the same. That
 * empties all blocks but the last, in a loop that compilers vectorise. */
static ST2C_INLINE uint32_t $name_fold(uint32_t hash, const uint8_t *bytes, size_t count)
{
    /* What an empty block makes of each bit of the hash. */
    static const uint32_t skipped[32] = {
        //@write skipped
    };
    uint8_t window[2 * 1024]; /* what was taken out of the block before, and out of this one */
    for (size_t i = 0; i < 1024; i++)
        window[i] = 0;
    for (; count > 0; count--, bytes += 1024) {
        const uint8_t taken = count > 1 ? 0xff : 0;
        ST2C_UNROLLED
        for (size_t i = 0; i < 1024; i++) {
            uint8_t sum = bytes[i];
            //@write earlier_bytes
            window[i] = sum;
            window[i + 1024] = sum & taken;
        }
        uint32_t next = $empty;
        for (uint32_t bit = 0; bit < 32; bit++)
            next ^= skipped[bit] & (0u - (hash >> bit & 1u));
        hash = taken ? next : hash;
    }
    for (size_t i = 0; i < 1024; i++)
        hash = $name_step(hash, window[i]);
    return hash;
}

static inline ST2C_VECTORISED ST2C_AVX2 uint32_t $name_fold_avx2(uint32_t hash,
                                                                 const uint8_t *bytes, size_t count)
{
    return $name_fold(hash, bytes, count);
}

static ST2C_APART ST2C_VECTORISED uint32_t $name_feed_long(uint32_t hash, const uint8_t *bytes,
                                                           size_t size)
{
    for (size_t i = 0; i < size % 1024; i++)
        hash = $name_step(hash, bytes[i]);
    return ST2C_RUNS("avx2", 256) ? $name_fold_avx2(hash, bytes + size % 1024, size / 1024)
                                  : $name_fold(hash, bytes + size % 1024, size / 1024);
}
