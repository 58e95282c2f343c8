//@ What a round's program hands to the driver. st2c pastes it without the lines that end in a
//@ condition, unless --runtime=include is given.
#ifndef ST2C_DRIVER_H //@if include
#define ST2C_DRIVER_H //@if include
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h> //@if include

typedef struct {
    const char *source;    /* NULL unless the round has taken % by zero */
    uint32_t line, column; /* of that % */
    size_t index;          /* of the byte */
} st2c_stop;

/* All that the driver knows of a round. One that can take % by zero has the second feed. */
typedef struct {
    uint32_t initial;
    uint32_t (*feed)(uint32_t hash, const uint8_t *bytes, size_t size);
    uint32_t (*checked_feed)(uint32_t hash, const uint8_t *bytes, size_t size, st2c_stop *stop);
    bool *shows_hex; /* where the driver tells a trace of --hex; or NULL */
} st2c_round;

int st2c_drive(int argc, char **argv, st2c_round round);
#endif //@if include
