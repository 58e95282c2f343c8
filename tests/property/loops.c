/* Follows a generated search whose main() has been renamed. Checks that the sieve and the vector
 * loop let each of many inputs through to its own result. */
#undef main

#include "tests/random.h"

int main(void)
{
    for (uint32_t i = 0; i < 20000; i++) {
        const uint32_t edge = random_next() >> random_below(32);
        const uint32_t hashes[BLOCK] = {i % 2 ? edge : ~edge};
        const uint8_t byte = (uint8_t)random_below(256);
        uint8_t sieved[BLOCK], tried[BLOCK];
        const uint32_t target = hash_step(hashes[0], byte);
        sieve_letters(sieved, hashes, (Piece){&byte, 1}, target);
        try_letters(tried, hashes, (Piece){&byte, 1}, target);
        if (!sieved[0] || !tried[0] || hash_piece(hashes[0], (Piece){&byte, 1}) != target)
            return 1;
    }
    return 0;
}
