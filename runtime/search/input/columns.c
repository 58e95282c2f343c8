/* Finds the column of a list's hashes: the one that holds a number on most of the lines that have
 * any. A line's last field is a column too, since names before it may have any number of words. */
#include "search/input/input.h"

typedef struct {
    size_t lines;      /* on which the column holds a number */
    size_t long_lines; /* of those, where it has a hash's usual length */
    size_t last_lines; /* and where it is the last field */
    bool contends;     /* it may be the column of the hashes */
    Field first;       /* of those numbers */
    unsigned long first_line;
} Tally;

static bool is_long(Numeral numeral, bool is_hex)
{
    const bool is_long_decimal = !is_hex && numeral.highest < 10 && numeral.digits.size > 8;
    return numeral.highest != NO_DIGIT &&
           (numeral.has_0x || numeral.digits.size == 8 || is_long_decimal);
}

/* After a colon a short number may well be a password, and in hexadecimal a name, such as Face. */
bool column_counts(const Field *field, bool is_hex)
{
    if (field->count > 1 && (field->follows_colon || is_hex))
        return is_long(field->numeral, is_hex);
    return field->numeral.highest < (is_hex ? NO_DIGIT : 10) || is_long(field->numeral, is_hex);
}

static void count_number(Tally *tally, const Field *field, const Intake *intake)
{
    if (tally->lines++ == 0) {
        tally->first = *field;
        tally->first_line = intake->line;
    }
    tally->long_lines += is_long(field->numeral, intake->query->is_hex);
}

/* Counts the lines that have a number, too. */
static bool count_numbers(Tally *tallies, size_t *numbered, Intake *intake, Piece list)
{
    for (intake->line = 1; list.size > 0; intake->line++) {
        Field field = field_before(take_line(&list));
        bool has_number = false, counts = false;
        while (field_next(&field)) {
            counts = column_counts(&field, intake->query->is_hex);
            if (counts)
                count_number(&tallies[field.column], &field, intake);
            has_number |= counts;
        }
        if (field.is_unclosed)
            return intake_refuse(intake, "bad field", field.text,
                                 "its quote is not closed on this line");
        if (counts) {
            count_number(&tallies[LAST_COLUMN], &field, intake);
            tallies[field.column].last_lines++;
        }
        *numbered += has_number;
    }
    return true;
}

/* Returns how many contend. Where those that hold most have only short numbers, they may be an
 * index beside hashes that few lines have, so a column with a long number contends too. */
static uint32_t find_contenders(Tally *tallies, size_t numbered)
{
    size_t only_last = tallies[LAST_COLUMN].lines;
    bool has_long = false;
    for (uint32_t i = 0; i <= LAST_COLUMN; i++) {
        tallies[i].contends = 2 * (i < LAST_COLUMN ? tallies[i].lines : only_last) > numbered;
        only_last -= tallies[i].contends ? tallies[i].last_lines : 0;
        has_long |= tallies[i].contends && tallies[i].long_lines > 0;
    }
    uint32_t count = 0;
    for (uint32_t i = 0; i <= LAST_COLUMN; i++) {
        if (!has_long && i < LAST_COLUMN && !tallies[i].first.in_password)
            tallies[i].contends |= tallies[i].long_lines > 0;
        count += tallies[i].contends;
    }
    return count;
}

/* The command goes by the separator next to the column's first number. */
static void print_command(FILE *messages, const Field *field, bool is_last)
{
    const Piece before = {field->line.bytes, (size_t)(field->text.bytes - field->line.bytes)};
    size_t at = before.size;
    while (at > 0 && before.bytes[at - 1] == ' ')
        at--;
    const Piece next_to = at > 0 ? piece_after(before, at - 1) : field->rest;
    const int separator = starts_with_one_of(next_to, CELL_ENDS ":") ? next_to.bytes[0] : ' ';
    unsigned long number = 1;
    for (size_t i = 0; i < before.size; i++)
        number += before.bytes[i] == separator &&
                  (separator != ' ' || (i > 0 && before.bytes[i - 1] != ' '));
    if (is_last)
        fprintf(messages,
                separator == '\t' ? "awk '{ print $NF }'\n" : "awk -F '%c' '{ print $NF }'\n",
                separator);
    else if (separator == ' ')
        fprintf(messages, "awk '{ print $%lu }'\n", number);
    else if (separator == '\t')
        fprintf(messages, "cut -f %lu\n", number);
    else
        fprintf(messages, "cut -d '%c' -f %lu\n", separator, number);
}

static void print_column(FILE *messages, const Tally *tallies, const Tally *tally)
{
    if (tally == &tallies[LAST_COLUMN])
        fputs("the last column ", messages);
    else
        fprintf(messages, "column %lu ", (unsigned long)tally->first.count);
    print_quoted(messages, tally->first.text);
}

static void say_ambiguous(Intake *intake, const Tally *tallies, const Tally *likeliest,
                          uint32_t count)
{
    intake->line = likeliest->first_line;
    intake_start_message(intake, "error: the hashes might be in ");
    for (const Tally *tally = tallies; count > 0; tally++) {
        if (!tally->contends)
            continue;
        print_column(intake->messages, tallies, tally);
        count--;
        fputs(count > 1 ? ", " : count == 1 ? " or " : "\n", intake->messages);
    }
    fputs("note: give their column alone; this command keeps ", intake->messages);
    print_column(intake->messages, tallies, likeliest);
    fputs(": ", intake->messages);
    print_command(intake->messages, &likeliest->first, likeliest == &tallies[LAST_COLUMN]);
}

/* A later column is often the last one too. The last is then taken if it serves more lines, not
 * counting a title that ends in a number. */
static Column settle(const Tally *tallies, uint32_t index)
{
    const Tally *own = &tallies[index], *last = &tallies[LAST_COLUMN];
    const Column alone = {index, index, own->long_lines > 0};
    if (index == 0 || 2 * own->last_lines <= own->lines)
        return alone;
    const bool has_title =
        last->first_line < own->first_line &&
        (!is_long(last->first.numeral, false) || (last->first.cells == 0 && own->first.cells > 0));
    if (last->lines > own->lines + has_title)
        return (Column){LAST_COLUMN, index, alone.has_long};
    return own->first.words > 1 ? (Column){index, LAST_COLUMN, alone.has_long} : alone;
}

bool column_find(Column *column, Intake *intake, Piece list)
{
    Tally *tallies = zeroed(LAST_COLUMN + 1, sizeof(Tally));
    size_t numbered = 0;
    const bool is_read = count_numbers(tallies, &numbered, intake, list);
    const uint32_t count = is_read ? find_contenders(tallies, numbered) : 0;
    uint32_t likeliest = 0;
    for (uint32_t i = 0; i <= LAST_COLUMN; i++)
        if (tallies[i].contends && (!tallies[likeliest].contends ||
                                    tallies[i].long_lines >= tallies[likeliest].long_lines))
            likeliest = i;
    if (count > 1)
        say_ambiguous(intake, tallies, &tallies[likeliest], count);
    *column = settle(tallies, likeliest);
    free(tallies);
    return is_read && count <= 1;
}
