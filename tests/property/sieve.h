/* Follows a generated search whose main() has been renamed. Checks that the vector loops' round is
 * the real one, and that the sieve lets each of many inputs through to its own result. */
#undef main

#include "tests/random.h"

int main(void)
{
    query.letters = 1;
    for (uint32_t i = 0; i < 100000; i++) {
        const uint32_t edge = random_next() >> random_below(32);
        const uint32_t hash = i % 2 ? edge : ~edge, byte = random_below(256);
        query.alphabet[0] = byte;
        query.target = hash_step(hash, byte);
        if (quick_step(hash, byte) != query.target || !passes_sieve(&hash, 1))
            return 1;
    }
    return 0;
}
