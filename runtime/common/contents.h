/* A whole file in memory: a program for st2c, or a list for a search. */
#ifndef ST2C_CONTENTS_H
#define ST2C_CONTENTS_H

#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
    uint8_t *bytes; /* a NUL follows them */
    size_t size;
} Contents;

/* Returns what went wrong, or NULL. The bytes are for free() either way. */
static inline const char *read_stream(Contents *contents, FILE *stream)
{
    enum { LIMIT = 256 << 20, CHUNK = 1 << 16 };
    static const char too_large[] = "it passes the limit of 256 MiB";
    *contents = (Contents){NULL, 0};
    struct stat status;
    const int is_sized = fstat(fileno(stream), &status) == 0 && S_ISREG(status.st_mode);
    if (is_sized && status.st_size > LIMIT)
        return too_large;
    size_t room = (is_sized ? (size_t)status.st_size : 0) + CHUNK;
    do {
        uint8_t *bytes = realloc(contents->bytes, contents->size + room + 1);
        if (!bytes)
            return "out of memory";
        contents->bytes = bytes;
        contents->size += fread(bytes + contents->size, 1, room, stream);
        bytes[contents->size] = '\0';
        room = contents->size / 8 + CHUNK;
    } while (!feof(stream) && !ferror(stream) && contents->size <= LIMIT);
    return ferror(stream) ? strerror(errno) : contents->size > LIMIT ? too_large : NULL;
}

#endif
