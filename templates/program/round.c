#define _FILE_OFFSET_BITS 64
//@if embed
#include <errno.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
//@else
#include "st2c_runtime.h"
//@end
//@include shared/hashing.c

static uint32_t initial = $initial; /* unless --initial gives another */

//@if faults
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

/* Ends the program. The index is that of the byte, among those that are being fed. */
static void report_fault(st2c_fault fault, size_t index)
{
    char input[32] = "the file";
    if (!file_path)
        snprintf(input, sizeof input, "%s %llu", lines_path ? "line" : "password", input_number);
    FAIL(1, "%s:%lu:%lu: error: %% by zero at byte %llu of %s\n", "$source",
         (unsigned long)fault.line, (unsigned long)fault.column, bytes_fed + index + 1, input);
}
//@end
