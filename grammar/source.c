#include "grammar/source.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "grammar/base.h"

enum { CHUNK = 1 << 16 };

static void check_size(const char *name, uint64_t size)
{
    if (size > SOURCE_LIMIT)
        fail(STATUS_FAILED, "%s is larger than the limit of %d MiB", name, SOURCE_LIMIT >> 20);
}

/* A pipe's size is known only at its end, so read on: the limit may be the real cause. */
static _Noreturn void fail_without_memory(const Source *source, FILE *stream)
{
    char chunk[CHUNK];
    for (uint64_t size = source->size; !feof(stream) && !ferror(stream);) {
        size += fread(chunk, 1, sizeof chunk, stream);
        check_size(source->name, size);
    }
    fail(STATUS_FAILED, "out of memory while reading %s", source->name);
}

static uint64_t expected_size(FILE *stream)
{
    struct stat status;
    const int known = fstat(fileno(stream), &status) == 0 && S_ISREG(status.st_mode);
    return known ? (uint64_t)status.st_size : 0;
}

static void read_stream(Source *source, FILE *stream)
{
    const uint64_t expected = expected_size(stream);
    check_size(source->name, expected);
    for (size_t room = (size_t)expected + CHUNK; !feof(stream); room = source->size / 8 + CHUNK) {
        char *text = realloc(source->text, source->size + room + SOURCE_PADDING);
        if (!text)
            fail_without_memory(source, stream);
        source->text = text;
        source->size += fread(text + source->size, 1, room, stream);
        if (ferror(stream))
            fail(STATUS_FAILED, "cannot read %s: %s", source->name, strerror(errno));
        check_size(source->name, source->size);
        memset(text + source->size, 0, SOURCE_PADDING);
    }
}

Source source_read(const char *path)
{
    Source source = {.name = path ? path : "<stdin>"};
    FILE *stream = path ? fopen(path, "rb") : stdin;
    if (!stream)
        fail(STATUS_FAILED, "cannot read %s: %s", path, strerror(errno));
    read_stream(&source, stream);
    if (path)
        fclose(stream);
    return source;
}

Source source_copy(const char *name, const void *text, size_t size)
{
    return (Source){name, memcpy(allocate(size + SOURCE_PADDING, 1), text, size), size};
}

uint32_t source_line_start(const Source *source, uint32_t offset)
{
    const uint32_t first = strncmp(source->text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    while (offset > first && source->text[offset - 1] != '\n' && source->text[offset - 1] != '\r')
        offset--;
    return offset;
}

void source_free(Source *source)
{
    free(source->text);
}
