/* The fields of a line of a list of hashes, as spreadsheets, C sources and other crackers leave it.
 *
 * Commas, semicolons, tabs, bars and equals signs part a line into cells. Blanks and colons part a
 * cell into words, each of which is a field. A field's column is its cell and its word, so a name
 * of several words does not shift the cells after it. */
#include "search/input/input.h"

/* A no-break space, a form feed, a Ctrl-Z and a byte-order mark are blanks too. */
static Piece without_blank(Piece text)
{
    return starts_with_one_of(text, " \f\x1A") ? piece_after(text, 1)
                                               : without_prefix(without_bom(text), "\xC2\xA0");
}

static bool starts_with_separator(Piece text)
{
    return starts_with_one_of(text, CELL_ENDS ":") || without_blank(text).size < text.size;
}

/* What follows the first field and a colon may be any password, as in the search's own output. */
static void skip_separators(Field *field)
{
    while (starts_with_separator(field->rest)) {
        const Piece rest = field->rest;
        const bool is_indent = rest.bytes[0] == '\t' && field->count == 0;
        if (rest.bytes[0] == ':') {
            field->in_password |= field->count == 1 && field->has_met_number;
            field->follows_colon = true;
        } else if (starts_with_one_of(rest, CELL_ENDS) && !is_indent) {
            field->count += field->words == 0; /* the cell was empty */
            field->cells++;
            field->words = 0;
            field->follows_colon = field->in_password;
        }
        field->rest = rest.bytes[0] < 0x80 ? piece_after(rest, 1) : without_blank(rest);
    }
}

/* A # is part of a name in a cell that others surround, in "Item #3", and in "#tag" before any
 * number. */
static bool starts_comment(const Field *field)
{
    if (field->rest.bytes[0] != '#')
        return false;
    const Piece after = piece_after(field->rest, 1);
    for (size_t i = 0; i < after.size && field->cells > 0; i++)
        if (starts_with_one_of(piece_after(after, i), ",;\t"))
            return false;
    return field->count == 0 || starts_with_one_of(after, " \t") ||
           (field->has_met_number && !starts_with_one_of(after, "0123456789"));
}

/* A quote that is doubled, as in a spreadsheet's "5"" disk", closes and opens again. */
static size_t field_size(Piece text, bool heeds_quotes, bool *is_closed)
{
    const bool is_quoted = heeds_quotes && starts_with_one_of(text, "\"'");
    size_t size = 0;
    for (*is_closed = true; size < text.size; size++) {
        const bool ends_number =
            size > 0 && text.bytes[size] == '#' && isdigit(text.bytes[size - 1]);
        if (*is_closed && (ends_number || starts_with_separator(piece_after(text, size))))
            break;
        if (is_quoted && text.bytes[size] == text.bytes[0])
            *is_closed = !*is_closed;
    }
    return size;
}

Field field_before(Piece line)
{
    return (Field){.line = line, .rest = line};
}

bool field_next(Field *field)
{
    Field next = *field;
    skip_separators(&next);
    if (next.rest.size == 0 || starts_comment(&next))
        return false;
    bool is_closed = true;
    next.text = (Piece){next.rest.bytes, field_size(next.rest, true, &is_closed)};
    if (!is_closed && (next.in_password || next.text.bytes[0] == '\'')) /* such as 'tis */
        next.text.size = field_size(next.rest, false, &is_closed);
    next.is_unclosed = !is_closed;
    next.rest = piece_after(next.rest, next.text.size);
    next.column = (next.cells < MAX_CELLS ? next.cells : MAX_CELLS - 1) * MAX_WORDS +
                  (next.words < MAX_WORDS ? next.words : MAX_WORDS - 1);
    next.count++;
    next.words++;
    next.numeral = numeral_of(next.text);
    next.has_met_number |= next.numeral.highest != NO_DIGIT;
    *field = next;
    return true;
}
