/* Takes the hashes out of a list, once their column is known. */
#include "search/input/input.h"

/* The line's field in that column. Its text is empty if there is none. */
static Field field_in(Piece line, uint32_t column)
{
    Field field = field_before(line);
    while (field_next(&field))
        if (field.column == column)
            return field;
    return column == LAST_COLUMN ? field : field_before(line);
}

static bool is_empty(Piece line)
{
    Field field = field_before(line);
    return !field_next(&field);
}

/* Among long hashes, a word of the letters a to f belongs to a title. */
static bool is_first_hash(const Field *field, Column column, bool is_hex)
{
    bool has_digit = false;
    for (size_t i = 0; i < field->text.size; i++)
        has_digit |= isdigit(field->text.bytes[i]) != 0;
    if (field->text.size == 0 || field->numeral.highest == NO_DIGIT)
        return false;
    return field->numeral.digits.size >= 8 || (has_digit && field->numeral.highest < 10) ||
           field->numeral.has_0x || (is_hex && (has_digit || !column.has_long));
}

/* Half of it is digits, or it is as long as a hash and has just one wrong letter. */
static bool seems_mistyped(const Field *field)
{
    const Piece text = field->numeral.digits;
    size_t digits = 0, hex_digits = 0;
    for (size_t i = 0; i < text.size; i++) {
        digits += isdigit(text.bytes[i]) != 0;
        hex_digits += isxdigit(text.bytes[i]) != 0;
    }
    return field->numeral.has_0x || (text.size >= 8 && hex_digits + 1 >= text.size) ||
           (text.size > 0 && isxdigit(text.bytes[0]) && 2 * digits >= text.size);
}

/* A row of a table that has a hash, but not in the column of the others. */
static bool seems_shifted(Piece line)
{
    Field field = field_before(line);
    bool has_hash = false;
    while (field_next(&field))
        has_hash |= field.numeral.highest != NO_DIGIT && field.numeral.digits.size >= 8;
    return has_hash && field.cells > 0;
}

static void warn_of_heading(Intake intake, Piece heading)
{
    const unsigned long last = intake.line - 1;
    Piece line = take_line(&heading);
    for (intake.line = 1; is_empty(line) && heading.size > 0; intake.line++)
        line = take_line(&heading);
    if (is_empty(line))
        return;
    intake_start_message(&intake, "warning: the heading ");
    print_quoted(intake.messages, without_bom(line));
    if (last > intake.line)
        fprintf(intake.messages, ", down to line %lu,", last);
    fputs(" is passed over\n", intake.messages);
}

/* Moves *list and intake->line past the title and the heading. They end before the first hash, and
 * before any lines just above it that seem meant to hold one. */
static void pass_over_heading(Intake *intake, Piece *list, Column column)
{
    const Piece whole = *list;
    Piece rest = whole;
    intake->line = 1;
    for (unsigned long next = 2; rest.size > 0; next++) {
        const Piece line = take_line(&rest);
        const Field field = field_in(line, column.index);
        if (is_first_hash(&field, column, intake->query->is_hex))
            break;
        if (!is_empty(line) && !seems_mistyped(&field) && !seems_shifted(line)) {
            *list = rest;
            intake->line = next;
        }
    }
    warn_of_heading(*intake, (Piece){whole.bytes, whole.size - list->size});
}

static bool add_line(const Intake *intake, Piece line, Column column)
{
    const Field field = field_in(line, column.index);
    if (field.text.size == 0)
        return intake_refuse(intake, "bad line", line,
                             "it has nothing in the column of the hashes");
    if (column.also != column.index) {
        const Field other = field_in(line, column.also);
        if (other.text.size > 0 && other.text.bytes != field.text.bytes &&
            column_counts(&other, intake->query->is_hex))
            return intake_refuse(intake, "bad line", line,
                                 "its hash might be in either of two columns");
    }
    return intake_add(intake, field.text);
}

bool list_add_hashes(Targets *targets, const Query *query, Piece list, FILE *messages)
{
    Intake intake = {targets, query, messages, 0};
    Column column;
    if (!column_find(&column, &intake, list))
        return false;
    pass_over_heading(&intake, &list, column);
    bool has_hash = false;
    for (; list.size > 0; intake.line++) {
        const Piece line = take_line(&list);
        if (is_empty(line))
            continue;
        if (!add_line(&intake, line, column))
            return false;
        has_hash = true;
    }
    return has_hash || refuse(messages, "there is no hash in", query->hashes,
                              "no column holds a number on most lines; after a colon, and with "
                              "--hex, a later column needs eight digits or 0x");
}
