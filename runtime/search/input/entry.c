/* A line of a list of hashes. Its hash is its longest number, and a number is a whole word. */
#include "search/input/input.h"

/* The size of the blank with which the text starts, or 0. */
static size_t blank_size(const char *text)
{
    return strncmp(text, "\xC2\xA0", 2) == 0 ? 2 /* a no-break space */
           : strncmp(text, BYTE_ORDER_MARK, 3) == 0
               ? 3
               : *text == ' ' || *text == '\t' || *text == '\f';
}

/* The size of the blank or the punctuation with which the text starts, or 0. Beyond ASCII that is
 * only the curly quotes, so that no dash is mistaken for a gap where it was a minus. */
static size_t gap_size(const char *text)
{
    const uint8_t *bytes = (const uint8_t *)text;
    if (bytes[0] < 0x80)
        return !isalnum(bytes[0]) && bytes[0] != '_';
    const bool is_quote = bytes[0] == 0xE2 && bytes[1] == 0x80 && (bytes[2] & 0xF8) == 0x98;
    return is_quote ? 3 : blank_size(text);
}

typedef struct {
    const char *next, *end;
    size_t separators;  /* that have been passed */
    Piece word, before; /* the latest two; empty until there is one */
} Words;

/* A word takes the minus before it, unless that joins it to the word before. */
static bool next_word(Words *words)
{
    const char *gap = words->next, *start = gap;
    for (; start < words->end && gap_size(start) > 0; start += gap_size(start))
        words->separators += strchr(",;|=:\t", *start) != NULL;
    for (words->next = start; words->next < words->end && gap_size(words->next) == 0;)
        words->next++;
    const bool has_word = words->next > start;
    if (start > gap + (words->word.size > 0) && start[-1] == '-' && isdigit((uint8_t)*start))
        start--;
    words->before = words->word;
    words->word = (Piece){(const uint8_t *)start, (size_t)(words->next - start)};
    return has_word;
}

/* As the 5 and the 09 in 3.5E+09. */
static bool continues_number(const Words *words)
{
    const Piece before = words->before;
    return before.size > 0 && isdigit(before.bytes[before.bytes[0] == '-']) &&
           before.bytes + before.size + 1 == words->word.bytes &&
           strchr(".+", before.bytes[before.size]);
}

/* 0 if it is no number. */
static size_t length_of(Numeral numeral, bool is_hex)
{
    if (numeral.notation == NOTATION_NONE || (numeral.notation == NOTATION_LETTERS && !is_hex))
        return 0;
    return numeral.notation == NOTATION_0X || numeral.count > FULL_LENGTH ? FULL_LENGTH
                                                                          : numeral.count;
}

/* As e4460934, which would be a hash under --hex, and can hardly be a name. */
static bool lacks_hex_option(Numeral numeral)
{
    return numeral.notation == NOTATION_LETTERS && numeral.count == FULL_LENGTH &&
           strcspn(numeral.digits, DIGITS) < FULL_LENGTH;
}

static bool is_comment(const char *text)
{
    while (blank_size(text) > 0)
        text += blank_size(text);
    return text[0] == '#' || (text[0] == '/' && text[1] == '/');
}

Entry entry_of(Piece line, bool is_hex)
{
    const char *text = (const char *)line.bytes;
    Words words = {.next = text, .end = is_comment(text) ? text : text + line.size};
    Entry entry = {.line = line};
    bool in_password = false;
    while (next_word(&words)) {
        const Numeral numeral = numeral_of(words.word);
        const size_t length = length_of(numeral, is_hex);
        const bool is_first = words.before.size == 0;
        if (is_first)
            entry.first_word = words.word;
        if (length > entry.length && !in_password) {
            entry.hash = numeral;
            entry.length = length;
            entry.rival.size = 0;
            entry.is_fraction = continues_number(&words);
            entry.column = (Column){words.separators, 0, is_first};
        } else if (length > 0 && length >= entry.length + in_password) {
            entry.rival = words.word;
        } else if (length == 0 && !in_password && lacks_hex_option(numeral)) {
            entry.hexadecimal = words.word;
        }
        in_password |= is_first && length > 0 && *words.next == ':';
        if (in_password && strncmp(words.next, ":$HEX[", 6) == 0)
            break; /* those digits are bytes */
    }
    entry.column.after = words.separators - entry.column.before;
    return entry;
}
