/* Cuts a line of a list of hashes into words. Blanks and punctuation part the words, and some of
 * that punctuation also parts the columns. */
#include "search/input/input.h"

#define SEPARATORS ",;|=:\t"
#define NO_BREAK_SPACE "\xC2\xA0"

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* The size of the blank with which the text starts, or 0. */
static size_t blank_size(const char *text)
{
    if (*text == ' ' || *text == '\t' || *text == '\f')
        return 1;
    if (starts_with(text, NO_BREAK_SPACE))
        return strlen(NO_BREAK_SPACE);
    return starts_with(text, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
}

/* The size of the blank or the punctuation with which the text starts, or 0. Beyond ASCII that is
 * only the curly quotes, so that no dash is mistaken for a gap where it was a minus. */
static size_t gap_size(const char *text)
{
    const uint8_t *bytes = (const uint8_t *)text;
    if (bytes[0] < 0x80)
        return isalnum(bytes[0]) || bytes[0] == '_' ? 0 : 1;
    const bool is_curly_quote =
        bytes[0] == 0xE2 && bytes[1] == 0x80 && bytes[2] >= 0x98 && bytes[2] <= 0x9F;
    return is_curly_quote ? 3 : blank_size(text);
}

static const char *end_of_line(Piece line)
{
    return (const char *)line.bytes + line.size;
}

static bool starts_negative_number(const char *text)
{
    return text[0] == '-' && isdigit((uint8_t)text[1]);
}

static bool follows_decimal_point(Piece line, const char *text)
{
    return text - (const char *)line.bytes >= 2 && text[-1] == '.' && isdigit((uint8_t)text[-2]);
}

/* Moves word->next on to the next word, or to the end of the line. Two dashes start a comment in
 * Lua and SQL, so they are passed over together, and the second is no minus. */
static void pass_gap(Piece line, Word *word)
{
    while (word->next < end_of_line(line) && gap_size(word->next) > 0 &&
           !starts_negative_number(word->next)) {
        if (strchr(SEPARATORS, *word->next))
            word->next_column++;
        word->next += starts_with(word->next, "--") ? strlen("--") : gap_size(word->next);
    }
    word->ends_column = word->next_column > word->column || word->next == end_of_line(line);
}

/* C++ parts digits with apostrophes. Such a word stays whole, or else 0x0674 would pass for the
 * hash 0x0674'5c07. */
static const char *end_of_word(Piece line, const char *start)
{
    const char *end = starts_negative_number(start) ? start + 1 : start;
    const bool has_0x = starts_with_0x(end);
    while (end < end_of_line(line) &&
           (gap_size(end) == 0 || (has_0x && *end == '\'' && isxdigit((uint8_t)end[1]))))
        end++;
    return end;
}

Word word_after(Piece line, const Word *word)
{
    const char *start = word->next, *end = end_of_word(line, start);
    Word next = {.text = {(const uint8_t *)start, (size_t)(end - start)},
                 .column = word->next_column,
                 .starts_column = word->ends_column,
                 .is_fraction = follows_decimal_point(line, start),
                 .next = end,
                 .next_column = word->next_column};
    if (*end == '-') /* a hyphen, as in CRC-32, is no minus */
        next.next++;
    pass_gap(line, &next);
    return next;
}

Word word_first(Piece line)
{
    const char *start = (const char *)line.bytes;
    while (blank_size(start) > 0)
        start += blank_size(start);
    if (starts_with(start, "#") || starts_with(start, "//"))
        return (Word){.text.size = 0};
    Word margin = {.next = (const char *)line.bytes};
    pass_gap(line, &margin);
    Word first = word_after(line, &margin);
    first.starts_line = margin.next == start;
    first.starts_column = true;
    return first;
}

bool word_is_followed_by(const Word *word, const char *text)
{
    return starts_with((const char *)word->text.bytes + word->text.size, text);
}

Numeral word_numeral(const Word *word)
{
    const bool may_be_number = word->text.size > 0 && !word->is_fraction;
    return may_be_number ? numeral_of(word->text)
                         : (Numeral){word->text, .notation = NOTATION_NONE};
}

size_t word_columns_after(Piece line, const Word *word)
{
    size_t count = word->next_column - word->column;
    for (const char *next = word->next; next < end_of_line(line); next++)
        if (strchr(SEPARATORS, *next))
            count++;
    return count;
}

size_t count_digits(Piece text)
{
    size_t count = 0;
    for (size_t i = 0; i < text.size; i++)
        if (isdigit(text.bytes[i]))
            count++;
    return count;
}
