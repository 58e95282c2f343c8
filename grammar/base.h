/* What every stage needs: memory, formatted strings, and a way to give up.
 *
 * Ownership, everywhere in st2c: a struct that a function fills is the caller's, who passes it to
 * the matching *_free; a `char *` result is the caller's to free; a const pointer is borrowed. */
#ifndef BASE_H
#define BASE_H

#include <stdarg.h>
#include <stddef.h>

#ifdef __GNUC__
#define PRINTF_LIKE(format, first) __attribute__((__format__(__printf__, format, first)))
#define COLD __attribute__((cold, noinline)) /* keeps a rare path out of a hot function */
#else
#define PRINTF_LIKE(format, first)
#define COLD
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

typedef enum { STATUS_OK = 0, STATUS_FAILED = 1, STATUS_USAGE = 2 } Status;

/* Prints one line on standard error, with any control bytes in it escaped, and exits. */
_Noreturn void fail(Status status, const char *pattern, ...) PRINTF_LIKE(2, 3);

/* These never return NULL: they fail instead. `allocate` zeroes the memory. */
void *allocate(size_t count, size_t size);
void *reallocate(void *items, size_t count, size_t size);

/* Makes room for items[count] in an array that starts as NULL, with a *capacity of 0. */
void *grow(void *items, size_t count, size_t *capacity, size_t size);

char *format(const char *pattern, ...) PRINTF_LIKE(1, 2);
char *vformat(const char *pattern, va_list arguments) PRINTF_LIKE(1, 0);

#endif
