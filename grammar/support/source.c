/* A program's text, whole in memory. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "grammar/support/source.h"

enum { CHUNK = 1 << 16 };

static void fail_if_too_large(const char *name, uint64_t size)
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
        fail_if_too_large(source->name, size);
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
    fail_if_too_large(source->name, expected);
    for (size_t room = (size_t)expected + CHUNK; !feof(stream); room = source->size / 8 + CHUNK) {
        char *text = realloc(source->text, source->size + room + 1);
        if (!text)
            fail_without_memory(source, stream);
        source->text = text;
        source->size += fread(text + source->size, 1, room, stream);
        if (ferror(stream))
            fail(STATUS_FAILED, "cannot read %s: %s", source->name, strerror(errno));
        fail_if_too_large(source->name, source->size);
        text[source->size] = '\0';
    }
}

Source source_read(const char *path, uint32_t tab_width)
{
    Source source = {.name = path ? path : "<stdin>", .tab_width = tab_width};
    FILE *stream = path ? fopen(path, "rb") : stdin;
    if (!stream)
        fail(STATUS_FAILED, "cannot read %s: %s", path, strerror(errno));
    read_stream(&source, stream);
    if (path)
        fclose(stream);
    return source;
}

static uint32_t first_offset(const Source *source)
{
    return strncmp(source->text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
}

uint32_t source_line_start(const Source *source, uint32_t offset)
{
    const uint32_t first = first_offset(source);
    uint32_t start = offset;
    while (start > first && source->text[start - 1] != '\n' && source->text[start - 1] != '\r')
        start--;
    while (start < offset && source->text[start] == '\f')
        start++;
    return start;
}

/* A CR is part of a later line end in CR LF and in CR CR LF, as it is for the scanner. */
static bool is_last_of_line_end(const char *text)
{
    return text[0] == '\n' || (text[0] == '\r' && text[text[1] == '\r' ? 2 : 1] != '\n');
}

static uint32_t columns_taken(const Source *source, uint32_t offset, uint32_t column)
{
    const uint8_t byte = (uint8_t)source->text[offset];
    if (byte == '\t' && source->tab_width > 0)
        return source->tab_width - (column - 1) % source->tab_width;
    const bool continues_character =
        (byte & 0xC0) == 0x80 && offset > 0 && (uint8_t)source->text[offset - 1] >= 0x80;
    return continues_character || (byte == '\f' && column == 1) ? 0 : 1;
}

Place source_locate(const Source *source, Place known, uint32_t offset)
{
    Place place = known;
    if (known.line == 0 || known.offset > offset)
        place = (Place){first_offset(source), 1, 1};
    for (; place.offset < offset; place.offset++) {
        const uint64_t next =
            (uint64_t)place.column + columns_taken(source, place.offset, place.column);
        place.column = next < UINT32_MAX ? (uint32_t)next : UINT32_MAX;
        if (is_last_of_line_end(source->text + place.offset))
            place = (Place){place.offset, place.line + 1, 1};
    }
    return place;
}

void source_free(Source *source)
{
    free(source->text);
}
