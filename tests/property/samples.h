/* The inputs on which a round's header and the reference are compared. */
#ifndef SAMPLES_H
#define SAMPLES_H

#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

/* Every length around the edges of the first steps and blocks. */
static const size_t sample_sizes[] = {0,    1,    2,    3,    9,    15,   16,   17,  32,  47,  48,
                                      64,   80,   96,   112,  130,  144,  160,  176, 200, 208, 224,
                                      254,  255,  256,  257,  258,  511,  512,  513, 767, 768, 1100,
                                      1279, 1280, 1281, 2559, 2560, 2561, 4096, 6500};
enum { SHORT_SAMPLES = 33, SAMPLE_LIMIT = 6500 };

/* The long ones count only with LONG_SAMPLES in the environment. */
static inline size_t sample_count(void)
{
    return getenv("LONG_SAMPLES") ? sizeof sample_sizes / sizeof sample_sizes[0] : SHORT_SAMPLES;
}

/* Short samples hold no NUL, so that rounds that divide by the byte have results too. */
static inline uint8_t sample_byte(size_t sample, size_t i)
{
    return sample % 5 == 2 ? 255 : (uint8_t)(97 + sample + i * 167 + i / 256);
}

#endif
