/* Compares a header's paths for long input with the same round's literal code. */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

typedef bool Update(uint32_t *hash, const void *data, size_t size);

/* That is every size up to past the third block of a round that is linear over xor. Each starts at
 * another alignment, ends with its memory, and is hashed both whole and in two pieces. */
static inline void compare_sizes(const char *name, Update *fast, Update *literal)
{
    enum { LONGEST = 2000 };
    uint8_t bytes[LONGEST + 1];
    uint32_t want = 0x9E3779B9u;
    for (size_t size = 0; size <= LONGEST; size++) {
        uint8_t *memory = malloc(1 + size % 31 + size), *start = memory + 1 + size % 31;
        for (size_t i = 0; i < size; i++)
            start[i] = bytes[i];
        uint32_t whole = 0x9E3779B9u, pieces = whole;
        const size_t cut = size * 7919 % 701 % (size + 1);
        if (!fast(&whole, start, size) || !fast(&pieces, start, cut) ||
            !fast(&pieces, start + cut, size - cut) || whole != want || pieces != want)
            printf("%s differs at %zu bytes\n", name, size);
        free(memory);
        bytes[size] = (uint8_t)((size + 1) * (size + 1) * 2654435761u >> 13);
        literal(&want, &bytes[size], 1);
    }
}
