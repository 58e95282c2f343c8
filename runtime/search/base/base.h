/* What every part of the search needs: the round, memory, text and the operating system.
 *
 * Any error ends the process, so nothing is passed up, and what lasts as long as the search is not
 * freed. All its files are also joined into one, so no two may share a static name. */
#ifndef ST2C_BASE_H
#define ST2C_BASE_H

#define _GNU_SOURCE 1 /* POSIX, also under -std=c99, and which cores may be used */
#define _FILE_OFFSET_BITS 64

#include "common/platform.h"
#include "st2c_search.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

static inline double lesser(double a, double b)
{
    return a < b ? a : b;
}

static inline double greater(double a, double b)
{
    return a > b ? a : b;
}

typedef struct {
    const uint8_t *bytes;
    size_t size;
} Piece;

static inline Piece piece_of(const char *text)
{
    return (Piece){(const uint8_t *)text, strlen(text)};
}

static inline bool feed_piece(const Round *round, uint32_t *hash, Piece text)
{
    return round->feed(hash, text.bytes, text.size);
}

typedef enum { CASE_AS_WRITTEN, CASE_LOWER, CASE_UPPER } Case;

/* Only ASCII letters change, since the search sets no locale. */
static inline uint8_t in_case(uint8_t byte, Case wanted)
{
    return (uint8_t)(wanted == CASE_LOWER   ? tolower(byte)
                     : wanted == CASE_UPPER ? toupper(byte)
                                            : byte);
}

/* message.c: lines on standard error, in which users' text cannot steer a terminal */

#ifdef __GNUC__
#define ATTRIBUTES(...) __attribute__((__VA_ARGS__))
#else
#define ATTRIBUTES(...)
#endif

typedef enum { FAILED = 1, WRONG_USAGE = 2 } Failure; /* exit statuses */

void fail(Failure status, const char *pattern, ...) ATTRIBUTES(noreturn, format(printf, 2, 3));
void warn(const char *pattern, ...) ATTRIBUTES(format(printf, 1, 2));
void note(const char *pattern, ...) ATTRIBUTES(format(printf, 1, 2));

/* What messages call a list: its path, or <stdin>. */
const char *name_of_list(const char *path);

/* Starts the next message with a line of a list. */
void say_place(const char *path, unsigned long line);

enum { TEXT_SHOWN = 40, LINE_SHOWN = 200 }; /* the most bytes */

typedef struct {
    char text[LINE_SHOWN + sizeof "'...'"];
} Excerpt;

/* The text in quotes, cut short if it is long. A refused line gets more room, since the cause may
 * follow a long name. */
Excerpt excerpt_of(Piece text);
Excerpt excerpt_of_refused(Piece line);

/* system.c */

/* Like realloc and calloc, but they exit if there is not the memory. */
void *resize(void *memory, size_t size);
void *zeroed(size_t count, size_t size);

/* Like resize(NULL, size), for a block that is read at random. */
void *allocate_large(size_t size);

uint32_t usable_cores(void);
double seconds_now(void);
void sleep_until(double seconds);
bool is_terminal(FILE *stream);

#endif
