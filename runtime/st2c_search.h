/* All that the search knows of a round. st2c writes a Round, and a main() that passes it on. */
#ifndef ST2C_SEARCH_H
#define ST2C_SEARCH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The vector loops take this many hashes at a time. */
enum { BATCH = 64 };

typedef enum { ISA_PORTABLE, ISA_AVX2, ISA_AVX512 } InstructionSet;

/* The round on a batch of hashes. Here a % by zero just gives 0. */
typedef struct {
    InstructionSet instructions;

    /* Follows each hash with its own byte. */
    void (*step)(uint32_t *restrict to, const uint32_t *restrict from,
                 const uint8_t *restrict bytes);

    /* Sets passes[i] at least where one of the letters leads from hashes[i] to the target. False if
     * it sets none. It may be NULL. */
    bool (*prefilter)(uint8_t *restrict passes, const uint32_t *restrict hashes,
                      const uint8_t *letters, size_t count, uint32_t target);
} Loops;

typedef struct {
    uint32_t initial;
    struct {
        uint32_t low, high;   /* every result lies between these */
        uint32_t zeros, ones; /* and has these bits so */
    } bounds;
    bool ignores_hash, ignores_byte, can_fault;

    /* Follows the hash with the bytes. False if the round takes % by zero, which gives 0. */
    bool (*feed)(uint32_t *hash, const uint8_t *bytes, size_t size);

    /* Turns each hash into the one from which the byte leads to it. NULL if st2c found no way. */
    void (*undo)(uint32_t *hashes, uint32_t count, uint32_t byte);

    Loops loops;
} Round;

/* Returns the exit status. */
int search_main(const Round *round, char **argv);

#endif
