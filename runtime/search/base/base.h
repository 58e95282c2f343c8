/* What every part of the search needs: the round, memory, text and the operating system.
 *
 * In the whole search, a function that takes `messages` says there why it returns false. Only a
 * lack of memory and a failed write end the process. All its files are also joined into one, so no
 * two may share a static name. */
#ifndef ST2C_BASE_H
#define ST2C_BASE_H

#define _GNU_SOURCE 1 /* POSIX, also under -std=c99, and which cores may be used */
#define _FILE_OFFSET_BITS 64

#include "common/command.h"
#include "common/contents.h"
#include "common/lines.h"
#include "st2c_search.h"

#include <ctype.h>

static inline double lesser(double a, double b)
{
    return a < b ? a : b;
}

static inline double greater(double a, double b)
{
    return a > b ? a : b;
}

static inline bool feed_piece(const Round *round, uint32_t *hash, Piece text)
{
    return round->feed(hash, text.bytes, text.size);
}

static inline bool starts_with_one_of(Piece text, const char *bytes)
{
    return text.size > 0 && text.bytes[0] != '\0' && strchr(bytes, text.bytes[0]);
}

enum { NO_DIGIT = 16 };

static inline uint32_t digit_value(uint8_t digit)
{
    return (uint32_t)(isdigit(digit)    ? digit - '0'
                      : isxdigit(digit) ? tolower(digit) - 'a' + 10
                                        : NO_DIGIT);
}

typedef enum { CASE_AS_WRITTEN, CASE_LOWER, CASE_UPPER } Case;

/* Only ASCII letters change, since the search sets no locale. */
static inline uint8_t in_case(uint8_t byte, Case wanted)
{
    return (uint8_t)(wanted == CASE_LOWER   ? tolower(byte)
                     : wanted == CASE_UPPER ? toupper(byte)
                                            : byte);
}

/* system.c */

/* Like realloc and calloc, but they exit if there is not the memory. */
void *resize(void *memory, size_t size);
void *zeroed(size_t count, size_t size);

/* Like resize(NULL, size), for a block that is read at random. */
void *allocate_large(size_t size);

uint32_t usable_cores(void);
double seconds_now(void);
bool is_terminal(FILE *stream);

/* The path "-" is standard input. Nothing is left to free if this fails. */
bool read_list(Contents *list, const char *path, FILE *messages);

#endif
