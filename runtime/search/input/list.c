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

/* Moves *list, and intake->line, to the first hash, or to a mistyped one just above it. */
static bool pass_over_heading(Intake *intake, Piece *list, Column column)
{
    Intake top = *intake, above = *intake;
    Piece title = {NULL, 0}, from_above = {NULL, 0};
    for (intake->line = 1; list->size > 0; intake->line++) {
        Piece rest = *list;
        const Piece line = take_line(&rest);
        const Field field = field_in(line, column.index);
        if (is_first_hash(&field, column, intake->query->is_hex))
            break;
        if (field_in(line, LAST_COLUMN).count > 0) {
            from_above = seems_mistyped(&field) ? *list : (Piece){NULL, 0};
            above.line = intake->line;
            if (!title.bytes) {
                title = without_bom(line);
                top.line = intake->line;
            }
        }
        *list = rest;
    }
    if (from_above.bytes) {
        *list = from_above;
        *intake = above;
    } else if (list->size == 0) {
        return refuse(intake->messages, "there is no hash in", intake->query->hashes,
                      "no column holds a number on most lines");
    } else if (title.bytes) {
        intake_start_message(&top, "warning: the heading ");
        print_quoted(top.messages, title);
        if (above.line > top.line)
            fprintf(top.messages, ", down to line %lu,", above.line);
        fputs(" is passed over\n", top.messages);
    }
    return true;
}

static bool add_line(const Intake *intake, Piece line, Column column)
{
    const Field field = field_in(line, column.index);
    if (field.text.size == 0)
        return field_in(line, LAST_COLUMN).count == 0 ||
               intake_refuse(intake, "bad line", line,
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
    if (!column_find(&column, &intake, list) || !pass_over_heading(&intake, &list, column))
        return false;
    for (; list.size > 0; intake.line++)
        if (!add_line(&intake, take_line(&list), column))
            return false;
    return true;
}
