/* Stands in for the search library, to check a generated Round. Prints its instruction set. Then
 * checks that its vector loops agree with its plain code, and that its sieve loses nothing. */
#include <stdio.h>

#include "st2c_search.h"
#include "tests/random.h"

static uint32_t any_hash(void)
{
    const uint32_t edge = random_next() >> random_below(32);
    return random_below(2) ? edge : ~edge;
}

static bool agrees(const Round *round)
{
    uint32_t from[BATCH], to[BATCH];
    uint8_t bytes[BATCH], passes[BATCH];
    for (size_t i = 0; i < BATCH; i++) {
        from[i] = any_hash();
        bytes[i] = (uint8_t)random_below(256);
    }
    round->loops.step(to, from, bytes);
    for (size_t i = 0; i < BATCH; i++) {
        uint32_t hash = from[i];
        round->feed(&hash, &bytes[i], 1);
        if (hash != to[i])
            return false;
        if (round->loops.prefilter &&
            !(round->loops.prefilter(passes, from, &bytes[i], 1, hash) && passes[i]))
            return false;
    }
    return true;
}

int search_main(const Round *round, char **argv)
{
    static const char *const names[] = {"portable", "avx2", "avx512"};
    (void)argv;
    puts(names[round->loops.instructions]);
    for (int batch = 0; batch < 300; batch++)
        if (!agrees(round))
            return 1;
    return 0;
}
