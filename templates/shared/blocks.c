//@ gen/analysis/linear.c works out the factors.
//@write vector_runtime

/* The round is linear, so 256 rounds are a dot product of the bytes with fixed factors, in which
 * no step waits for another. Each factor is low + 65536 * high, because vector units multiply
 * 16-bit numbers fastest; 256 such products cannot overflow an int32_t. */

#include <stddef.h>

static ST2C_INLINE uint32_t $name_blocks(uint32_t hash, const uint8_t *bytes, size_t count)
{
    static const int16_t low[256] = {
        //@write low_halves
    };
    static const int16_t high[256] = {
        //@write high_halves
    };
    for (; count > 0; count--, bytes += 256) {
        int32_t low_sum = 0, high_sum = 0;
        for (size_t i = 0; i < 256; i++) {
            const int16_t byte = bytes[i];
            low_sum += (int32_t)byte * low[i];
            high_sum += (int32_t)byte * high[i];
        }
        hash = $factor * hash + (uint32_t)low_sum + ((uint32_t)high_sum << 16);
        //@if constant
        hash += $constant;
        //@end
    }
    return hash;
}

static inline uint32_t $name_blocks_portable(uint32_t hash, const uint8_t *bytes, size_t count)
{
    return $name_blocks(hash, bytes, count);
}

static inline ST2C_AVX2 uint32_t $name_blocks_avx2(uint32_t hash, const uint8_t *bytes,
                                                   size_t count)
{
    return $name_blocks(hash, bytes, count);
}

static inline ST2C_AVX512 uint32_t $name_blocks_avx512(uint32_t hash, const uint8_t *bytes,
                                                       size_t count)
{
    return $name_blocks(hash, bytes, count);
}
