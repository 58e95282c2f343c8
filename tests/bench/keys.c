/* Usage: keys SIZE BYTES
 * Hashes keys of SIZE bytes, BYTES in all, and prints the sum of the hashes. With -DROUND_HEADER it
 * uses round_hash() from that header, and otherwise sdbm, or with -DROR13 that, coded by hand. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include "tests/random.h"

#ifdef ROUND_HEADER
#include ROUND_HEADER
#else
static inline uint32_t round_hash(const void *data, size_t size)
{
    uint32_t hash = 0;
    for (size_t i = 0; i < size; i++)
#ifdef ROR13
        hash = (hash >> 13 | hash << 19) + ((const uint8_t *)data)[i];
#else
        hash = ((const uint8_t *)data)[i] + (hash << 6) + (hash << 16) - hash;
#endif
    return hash;
}
#endif

int main(int argc, char **argv)
{
    enum { LONGEST = 1 << 16, STARTS = 1 << 12 };
    static uint8_t bytes[LONGEST + STARTS];
    const size_t size = argc == 3 ? strtoul(argv[1], NULL, 10) : 0;
    if (size == 0 || size > LONGEST)
        return 2;
    for (size_t i = 0; i < sizeof bytes; i++)
        bytes[i] = (uint8_t)random_next();
    const size_t count = strtoul(argv[2], NULL, 10) / size;
    uint32_t sum = 0;
    for (size_t key = 0; key < count; key++)
        sum += round_hash(bytes + key * 61 % STARTS, size);
    return printf("%u\n", sum) < 0;
}
