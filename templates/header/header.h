//@ --emit=header. It must stay valid C99 and C++, freestanding, and right where int has 16 bits.
//@write banner
#ifndef $guard
#define $guard

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define $NAME_INITIAL $initial

//@if faults
static inline bool $name_feed(uint32_t *hash, const uint8_t *bytes, size_t size);

/* Feeds size bytes to *hash. False if the round takes % by zero; *hash is then unchanged. */
static inline bool $name_update(uint32_t *hash, const void *data, size_t size)
{
    return $name_feed(hash, (const uint8_t *)data, size);
}
//@else
static inline uint32_t $name_step(uint32_t hash, uint32_t byte);
static inline uint32_t $name_feed(uint32_t hash, const uint8_t *bytes, size_t size);

/* The hash of size bytes, from $NAME_INITIAL. */
static inline uint32_t $name_hash(const void *data, size_t size)
{
    return $name_feed($NAME_INITIAL, (const uint8_t *)data, size);
}

/* Feeds size bytes to *hash. Always true, since no divisor in this round can be zero. */
static inline bool $name_update(uint32_t *hash, const void *data, size_t size)
{
    *hash = $name_feed(*hash, (const uint8_t *)data, size);
    return true;
}

/* The hash after one more byte. */
static inline uint32_t $name_round(uint32_t hash, uint8_t byte)
{
    return $name_step(hash, byte);
}
//@end

/* All that follows is internal. */
#include "st2c_runtime.h" //@if include
//@include shared/hashing.c

//@if faults
static inline bool $name_feed(uint32_t *hash, const uint8_t *bytes, size_t size)
{
    st2c_fault fault = {0, 0};
    uint32_t next = *hash;
    for (size_t i = 0; i < size; i++) {
        next = $name_step(next, bytes[i], &fault);
        if (fault.line != 0)
            return false;
    }
    *hash = next;
    return true;
}
//@else
//@include shared/feed.c
//@end

#endif
