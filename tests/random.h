/* Seeded random numbers for the tests and the benchmark: the same on every machine. */
#ifndef RANDOM_H
#define RANDOM_H

#include <stdint.h>

static uint64_t random_state;

/* Knuth's MMIX generator, with its high half stirred. */
static inline uint32_t random_next(void)
{
    random_state = random_state * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)((random_state ^ random_state >> 22) * 0x9E3779B97F4A7C15u >> 32);
}

static inline unsigned random_below(unsigned limit)
{
    return random_next() % limit;
}

#endif
