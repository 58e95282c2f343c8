/* Prints what a generated header makes of the samples, as `reference samples` does. */
#include <stdbool.h>
#include <stdio.h>

#include "samples.h"

static inline void show(const char *name, bool (*update)(uint32_t *, const void *, size_t))
{
    for (size_t sample = 0; sample < sample_count(); sample++) {
        uint8_t bytes[SAMPLE_LIMIT] = {0};
        for (size_t i = 0; i < sample_sizes[sample]; i++)
            bytes[i] = sample_byte(sample, i);
        uint32_t hash = (uint32_t)sample * 0x9E3779B9u;
        if (update(&hash, bytes, sample_sizes[sample]))
            printf("%s %u\n", name, hash);
        else
            printf("%s fault\n", name);
    }
}
