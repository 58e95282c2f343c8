/* What every stage needs: memory, strings, numbers, characters, and a way to give up.
 *
 * Ownership, everywhere in st2c: a struct that a function returns is the caller's, who passes it
 * to the matching *_free; so is an array or a `char *`, for free(); a const pointer is borrowed. */
#ifndef SUPPORT_H
#define SUPPORT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include "runtime/common/character.h"
#include "runtime/common/number.h"

#ifdef __GNUC__
#define PRINTF_LIKE(format, first) __attribute__((__format__(__printf__, format, first)))
#else
#define PRINTF_LIKE(format, first)
#endif

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define DIGITS "0123456789"
#define NUMBER_RANGE "0 to 4294967295"

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* memory.c */

typedef enum { STATUS_OK = 0, STATUS_FAILED = 1, STATUS_USAGE = 2 } Status;

/* Prints one line on standard error, with any control bytes in it escaped, and exits. */
_Noreturn void fail(Status status, const char *pattern, ...) PRINTF_LIKE(2, 3);

/* These never return NULL: they fail instead. `allocate` zeroes the memory. */
void *allocate(size_t count, size_t size);
void *reallocate(void *items, size_t count, size_t size);

/* Makes room for items[count] in an array that starts as NULL, with a *capacity of 0. */
void *grow(void *items, size_t count, size_t *capacity, size_t size);

/* text.c */

/* A string that grows. It starts zeroed; once anything has been added, a NUL follows the bytes. */
typedef struct {
    char *bytes;
    size_t size, capacity;
} Text;

void text_add(Text *text, const char *bytes, size_t size);
void text_print(Text *text, const char *pattern, ...) PRINTF_LIKE(2, 3);
void text_vprint(Text *text, const char *pattern, va_list arguments) PRINTF_LIKE(2, 0);

/* Adds item `index` of `count` to a list such as "a, b or c". */
void text_list(Text *text, const char *item, size_t index, size_t count, const char *conjunction);

/* Moves `tail` to the end of `text`, without ever holding two copies of it. */
void text_join(Text *text, Text *tail);

void text_free(Text *text);

char *format(const char *pattern, ...) PRINTF_LIKE(1, 2);
char *vformat(const char *pattern, va_list arguments) PRINTF_LIKE(1, 0);

static inline const char *plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

/* False unless the text is a number in NUMBER_RANGE. */
static inline bool parse_unsigned(const char *text, uint32_t *number)
{
    return text[0] != '-' && parse_number(text, number);
}

typedef struct {
    char text[sizeof "4,294,967,295"];
} Grouped;

/* A figure for a message, such as 100,000. */
Grouped number_grouped(uint32_t value);

#endif
