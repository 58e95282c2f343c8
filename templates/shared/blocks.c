//@ gen/analysis/linear.c works out the factors.
/* The round is linear, so up to 256 rounds are a dot product of the bytes with the last of these
 * factors, in which no product waits for another. Each factor is low + 65536 * high, because vector
 * units multiply 16-bit numbers fastest; 256 such products cannot overflow an int32_t. */

/* The hash after 16 * chunks bytes, for 1 to 16 chunks. */
static ST2C_INLINE uint32_t $name_chunks(uint32_t hash, const uint8_t *bytes, size_t chunks)
{
    static const int16_t low[256] = {
        //@write low_halves
    };
    static const int16_t high[256] = {
        //@write high_halves
    };
    static const uint32_t hash_factors[16] = {
        //@write hash_factors
    };
    //@if has_constant
    static const uint32_t constants[16] = {
        //@write constants
    };
    //@end
    const int16_t *lows = low + (256 - 16 * chunks), *highs = high + (256 - 16 * chunks);
    int32_t low_sum = 0, high_sum = 0;
    ST2C_UNROLLED
    for (size_t i = 0; i < 16 * chunks; i++) {
        const int16_t byte = bytes[i];
        low_sum += (int32_t)byte * lows[i];
        high_sum += (int32_t)byte * highs[i];
    }
    hash = hash_factors[chunks - 1] * hash + (uint32_t)low_sum + ((uint32_t)high_sum << 16);
    //@if has_constant
    return hash + constants[chunks - 1];
    //@else
    return hash;
    //@end
}

static ST2C_INLINE uint32_t $name_blocks(uint32_t hash, const uint8_t *bytes, size_t count)
{
    for (; count > 0; count--, bytes += 256)
        hash = $name_chunks(hash, bytes, 16);
    return hash;
}

static inline ST2C_VECTOR_LOOPS uint32_t $name_blocks_portable(uint32_t hash, const uint8_t *bytes,
                                                               size_t count)
{
    return $name_blocks(hash, bytes, count);
}

static inline ST2C_VECTOR_LOOPS ST2C_AVX2 uint32_t $name_blocks_avx2(uint32_t hash,
                                                                     const uint8_t *bytes,
                                                                     size_t count)
{
    return $name_blocks(hash, bytes, count);
}

static inline ST2C_VECTOR_LOOPS ST2C_AVX512 uint32_t $name_blocks_avx512(uint32_t hash,
                                                                         const uint8_t *bytes,
                                                                         size_t count)
{
    return $name_blocks(hash, bytes, count);
}

/* The odd bytes go first, so that the products need not wait for them. */
static ST2C_NOINLINE ST2C_VECTOR_LOOPS uint32_t $name_feed_long(uint32_t hash, const uint8_t *bytes,
                                                                size_t size)
{
    for (size_t i = 0; i < size % 16; i++)
        hash = $name_step(hash, bytes[i]);
    if (size % 256 >= 16)
        hash = $name_chunks(hash, bytes + size % 16, size % 256 / 16);
    return size < 256 ? hash : ST2C_PICK($name_blocks)(hash, bytes + size % 256, size / 256);
}
