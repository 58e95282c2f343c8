//@ --emit=search
//@write banner
#define _GNU_SOURCE 1 /* POSIX, also under -std=c99, and which cores may be used */
#define _FILE_OFFSET_BITS 64
#include "st2c_runtime.h" //@if include
#include <stdint.h>       //@if embed
//@write runtime

//@write program
//@write loop_runtime
//@if reversible

/* The round backwards: from the hash after it, and its byte, to the hash before it. */
//@write inverse
//@end
//@if respelt

/* The round as the vector loops take it, with each % in a form that they can compute. */
//@write branchless
//@else
//@if faults

/* The round where a % by zero just gives 0. Each match is checked for one afterwards. */
static uint32_t unchecked_step(uint32_t hash, uint32_t byte)
{
    st2c_fault fault = {0, 0};
    return hash_step(hash, byte, &fault);
}
//@end
//@end
//@if sieved

//@ gen/analysis/sieve.c works this out.
/* A sieve. The round's last operations change a value only in limited ways, so it can give a hash
 * only if sieve_step - sieve_start(that hash) is at most $span. That is cheaper to test. */
//@write sieve

//@write sieve_start
//@end

//@paste st2c_search.h

static bool feed_text(uint32_t *hash, const uint8_t *bytes, size_t size)
{
    uint32_t next = *hash;
    //@if faults
    st2c_fault fault = {0, 0};
    for (size_t i = 0; i < size; i++)
        next = hash_step(next, bytes[i], &fault);
    *hash = next;
    return fault.line == 0;
    //@else
    for (size_t i = 0; i < size; i++)
        next = hash_step(next, bytes[i]);
    *hash = next;
    return true;
    //@end
}
//@if reversible

static void undo_byte(uint32_t *hashes, uint32_t count, uint32_t byte)
{
    for (uint32_t i = 0; i < count; i++)
        hashes[i] = undo_step(hashes[i], byte);
}
//@end

//@include search/loops.c

int main(int argc, char **argv)
{
    //@ gen/analysis/bounds.c works out the bounds.
    const Round round = {
        .initial = $initial,
        .bounds = {$bounds},
        .ignores_hash = true, //@if ignores_hash
        .ignores_byte = true, //@if ignores_byte
        .can_fault = true,    //@if faults
        .feed = feed_text,
        .undo = undo_byte,         //@if reversible
        .loops = ST2C_PICK(loops), //@if vectorised
        .loops = loops_portable,   //@if too_long
    };
    (void)argc;
    return search_main(&round, argv);
}

/* The rest is the same for every round. With ST2C_LINKED defined, it is linked instead. */
#ifndef ST2C_LINKED

//@paste st2c_search.c

#endif
