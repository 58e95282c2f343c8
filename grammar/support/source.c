/* A program's text, whole in memory. */
#include "grammar/support/source.h"

#include "runtime/common/contents.h"

Source source_read(const char *path, uint32_t tab_width)
{
    const char *name = path ? path : "<stdin>";
    FILE *stream = path ? fopen(path, "rb") : stdin;
    Contents contents = {NULL, 0};
    const char *problem = stream ? read_stream(&contents, stream) : strerror(errno);
    if (problem) {
        free(contents.bytes);
        fail(STATUS_FAILED, "cannot read %s: %s", name, problem);
    }
    if (path)
        fclose(stream);
    return (Source){name, (char *)contents.bytes, contents.size, tab_width};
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
