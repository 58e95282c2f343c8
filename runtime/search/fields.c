/* A line of a list of hashes, as spreadsheets, C headers and other crackers leave it. */
#include "search.h"

/* The size of the blank with which the text starts, or 0. The marks that editors leave count too.
 */
static size_t blank_size(Piece text)
{
    if (text.size >= 2 && memcmp(text.bytes, "\xC2\xA0", 2) == 0)
        return 2;
    if (starts_with_one_of(text, " \t\f\x1A"))
        return 1;
    return mark_size(text.bytes, text.size);
}

static size_t separator_size(Piece text)
{
    return starts_with_one_of(text, ":,;") ? 1 : blank_size(text);
}

Piece fields_of(Piece line)
{
    const uint8_t *comment = memchr(line.bytes, '#', line.size);
    if (comment)
        line.size = (size_t)(comment - line.bytes);
    while (blank_size(line) > 0)
        line = piece_after(line, blank_size(line));
    Piece rest = line;
    while (separator_size(rest) > 0)
        rest = piece_after(rest, separator_size(rest));
    return rest.size > 0 ? line : rest;
}

Piece fields_take(Piece *fields)
{
    Piece field = {fields->bytes, 0};
    while (field.size < fields->size && separator_size(piece_after(*fields, field.size)) == 0)
        field.size++;
    *fields = piece_after(*fields, field.size);
    while (separator_size(*fields) > 0)
        *fields =
            piece_after(*fields, fields->bytes[0] == ':' ? fields->size : separator_size(*fields));
    return field;
}
