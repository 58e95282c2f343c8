#define _FILE_OFFSET_BITS 64
//@if embed
#include <errno.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
//@else
#include "st2c_runtime.h"
//@end
//@include shared/hashing.c

static const uint32_t initial = $initial; /* unless --initial gives another */

//@if faults
/* Ends the program where bytes[index] has taken % by zero. It follows the driver. */
static void report_fault(st2c_fault fault, size_t index);

static uint32_t hash_feed(uint32_t hash, const uint8_t *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        st2c_fault fault = {0, 0};
        hash = hash_step(hash, bytes[i], &fault);
        if (fault.line != 0)
            report_fault(fault, i);
    }
    return hash;
}
//@else
//@include shared/feed.c
//@end

//@if embed
//@paste st2c_driver.c
//@else
/* The driver, which is the same for every round. */
#include "st2c_driver.c"
//@end
//@if faults

/* This round can take % by zero. The message names the word in the source, and the input's byte. */
static void report_fault(st2c_fault fault, size_t index)
{
    const char *source = "$source";
    const unsigned long line = fault.line, column = fault.column;
    const unsigned long long byte = input.size + index + 1;

    char name[32] = "the file";
    if (options.origin == FROM_LINES)
        snprintf(name, sizeof name, "line %llu", input.number);
    else if (options.origin == FROM_PASSWORDS)
        snprintf(name, sizeof name, "password %llu", input.number);
    fail(FAILED, "%s:%lu:%lu: error: %% by zero at byte %llu of %s\n", source, line, column, byte,
         name);
}
//@end
