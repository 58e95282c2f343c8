/* A program's text, whole in memory, and places in it. */
#ifndef SOURCE_H
#define SOURCE_H

#include <stddef.h>
#include <stdint.h>

enum {
    SOURCE_LIMIT = 256 << 20,
    SOURCE_PADDING = 2, /* flex scans in place if two NULs follow the text */
};

typedef struct {
    const char *name; /* the path as the user gave it, or <stdin> */
    char *text;       /* any bytes, then the padding */
    size_t size;
} Source;

typedef struct {
    uint32_t offset, size; /* in bytes */
    uint32_t line, column; /* from 1 */
} Span;

/* Reads the file, or standard input if `path` is NULL. Fails if it cannot. */
Source source_read(const char *path);

/* A source that holds a copy of `text`. */
Source source_copy(const char *name, const void *text, size_t size);

/* Where the line that holds `offset` starts. A byte-order mark is no part of a line. */
uint32_t source_line_start(const Source *source, uint32_t offset);

void source_free(Source *source);

#endif
