/* Usage: keys SIZE BYTES
 * Hashes keys of SIZE bytes, BYTES in all, and prints the sum of the hashes. With -DROUND_HEADER it
 * uses round_hash() from that header, and otherwise sdbm coded by hand. -DROR13, -DROTATED and
 * -DCRC32 pick another hash by hand, and -DZLIB and -DLIBDEFLATE those libraries' CRC-32. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include "tests/random.h"

#ifdef ROUND_HEADER
#include ROUND_HEADER
#elif defined ZLIB
#include <zlib.h>
#define round_hash(data, size) (uint32_t) crc32(0, data, (unsigned)(size))
#elif defined LIBDEFLATE
#include <libdeflate.h>
#define round_hash(data, size) libdeflate_crc32(0, data, size)
#elif defined CRC32
#include "tests/bench/crc32.h"

static inline uint32_t round_hash(const void *data, size_t size)
{
    uint32_t hash = UINT32_MAX;
    for (size_t i = 0; i < size; i++)
        hash = crc_step(hash, ((const uint8_t *)data)[i]);
    return ~hash;
}
#else
static inline uint32_t round_hash(const void *data, size_t size)
{
    uint32_t hash = 0;
    for (size_t i = 0; i < size; i++)
#ifdef ROR13
        hash = (hash >> 13 | hash << 19) + ((const uint8_t *)data)[i];
#elif defined ROTATED
        hash = (hash << 7 | hash >> 25) ^ ((const uint8_t *)data)[i];
#else
        hash = ((const uint8_t *)data)[i] + (hash << 6) + (hash << 16) - hash;
#endif
    return hash;
}
#endif

int main(int argc, char **argv)
{
    enum { LONGEST = 1 << 20, STARTS = 1 << 12 };
    static uint8_t bytes[LONGEST + STARTS];
    const size_t size = argc == 3 ? strtoul(argv[1], NULL, 10) : 0;
    if (size == 0 || size > LONGEST)
        return 2;
#ifdef CRC32
    crc_prepare();
#endif
    for (size_t i = 0; i < size + STARTS; i++)
        bytes[i] = (uint8_t)random_next();
    const size_t count = strtoul(argv[2], NULL, 10) / size;
    uint32_t sum = 0;
    for (size_t key = 0; key < count; key++)
        sum += round_hash(bytes + key * 61 % STARTS, size);
    return printf("%u\n", sum) < 0;
}
