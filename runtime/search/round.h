/* All that the search knows of a round. st2c writes a Round, and a main() that passes it on. */
#ifndef ST2C_ROUND_H
#define ST2C_ROUND_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const uint8_t *bytes;
    size_t size;
} Piece;

/* The vector loops take this many hashes at a time. */
enum { BATCH = 64 };

typedef enum { ISA_PORTABLE, ISA_AVX2, ISA_AVX512 } InstructionSet;

/* The round on a batch of hashes. Here a % by zero just gives 0. */
typedef struct {
    InstructionSet instructions;

    /* Follows each hash with its own byte. */
    void (*step)(uint32_t *restrict to, const uint32_t *restrict from,
                 const uint8_t *restrict bytes);

    /* Marks at least the hashes from which one of the letters leads to the target. False if it
     * marks none. It may be NULL. */
    bool (*aim)(uint8_t *restrict marks, const uint32_t *restrict hashes, Piece letters,
                uint32_t target);
} Loops;

typedef struct {
    uint32_t initial;
    struct {
        uint32_t low, high;   /* every result lies between these */
        uint32_t zeros, ones; /* and has these bits so */
    } bounds;
    bool ignores_hash, ignores_byte, can_fault;

    /* Follows the hash with the text. False if the round takes % by zero, which gives 0. */
    bool (*feed)(uint32_t *hash, Piece text);

    /* Turns each hash into the one from which the byte leads to it. NULL if st2c found no way. */
    void (*undo)(uint32_t *hashes, uint32_t count, uint32_t byte);

    Loops loops;
} Round;

/* Returns the exit status. */
int search_main(const Round *round, int argc, char **argv);

#endif
