//@ gen/emit/distances.c works out the distances.
//@include shared/slices.c

/* A byte can be made 0 and xored into the bytes at these distances after it, and the hash stays the
 * same. This is a byte with all that has been moved onto its place. */
static ST2C_INLINE uint8_t $name_gather(uint8_t byte, const uint8_t *place)
{
    //@write moves
    return byte;
}

/* The hash after that many blocks of $size bytes. Each but the last is emptied into the next, in a
 * loop that compilers vectorise, and the hash skips it in one step. */
static ST2C_INLINE uint32_t $name_fold(uint32_t hash, const uint8_t *bytes, size_t count)
{
    static const uint32_t skip[4][256] = {
        //@write block_tables
    };
    /* What has been moved out of the block before, and out of this one. No distance is longer than
     * a block, so once byte i is done, before[i] is free for what the next block will need. */
    uint8_t moved[2 * $size], *const before = moved, *const current = moved + $size;
    for (size_t i = 0; i < $size; i++)
        before[i] = 0;
    for (; count > 1; count--, bytes += $size) {
        ST2C_UNROLLED
        for (size_t i = 0; i < $size; i++)
            before[i] = current[i] = $name_gather(bytes[i], current + i);
        hash = $name_look_up(skip, hash) ^ $block;
    }
    /* Nothing is moved out of the last block, which is hashed as it then stands. */
    for (size_t i = 0; i < $size; i++) {
        before[i] = $name_gather(bytes[i], current + i);
        current[i] = 0;
    }
    return $name_slices(hash, before, $size);
}

static inline ST2C_VECTOR_LOOPS ST2C_AVX2 uint32_t $name_fold_avx2(uint32_t hash,
                                                                   const uint8_t *bytes,
                                                                   size_t count)
{
    return $name_fold(hash, bytes, count);
}

static ST2C_NOINLINE ST2C_VECTOR_LOOPS uint32_t $name_folded(uint32_t hash, const uint8_t *bytes,
                                                             size_t count)
{
    return ST2C_RUNS("avx2", 256) ? $name_fold_avx2(hash, bytes, count)
                                  : $name_fold(hash, bytes, count);
}

static inline uint32_t $name_feed_long(uint32_t hash, const uint8_t *bytes, size_t size)
{
    const size_t odd = size % $size, count = size / $size;
    return count < 2 ? $name_slices(hash, bytes, size)
                     : $name_folded($name_slices(hash, bytes, odd), bytes + odd, count);
}
