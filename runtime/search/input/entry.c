/* A line's hash is its longest number, but a small number is seldom a hash.
 *
 * Ids, years and the 32 of CRC-32 are small numbers, and so are the pieces of 95,994 or 3.86E9. The
 * manual's section on lists has the whole rule. */
#include "search/input/input.h"

enum {
    SMALL_LENGTH = 4, /* the most digits of a small number */
    FULL_LENGTH = 8,  /* numbers with 0x, or with this many digits or more, are equally long */
};

/* A word, read as a number. */
typedef struct {
    Word word;
    Numeral numeral;
    size_t length; /* 0 if it is no number */
} Number;

static Number number_of(Word word, bool is_hex)
{
    Number number = {word, numeral_of(word.text), .length = 0};
    const Notation notation = number.numeral.notation;
    if (notation == NOTATION_0X)
        number.length = FULL_LENGTH;
    else if (notation == NOTATION_DIGITS || (notation == NOTATION_LETTERS && is_hex))
        number.length = number.numeral.count < FULL_LENGTH ? number.numeral.count : FULL_LENGTH;
    return number;
}

static bool is_small(const Number *number)
{
    return number->length <= SMALL_LENGTH;
}

static bool number_counts(const Number *number)
{
    const Word *word = &number->word;
    const bool has_own_column = word->starts_column && word->ends_column;
    return number->length > 0 && (!is_small(number) || word->starts_line || has_own_column);
}

/* The first of them, if several are longest. Its length is 0 if no number counts. */
static Number longest_number(Piece line, Word first, bool is_hex)
{
    Number longest = {.length = 0};
    for (Word word = first; word.text.size > 0; word = word_after(line, &word)) {
        const Number number = number_of(word, is_hex);
        if (number_counts(&number) && number.length > longest.length)
            longest = number;
    }
    return longest;
}

static size_t count_digits(Piece text)
{
    size_t count = 0;
    for (size_t i = 0; i < text.size; i++)
        if (isdigit(text.bytes[i]))
            count++;
    return count;
}

static bool are_one_hash(const Number *a, const Number *b, bool is_hex)
{
    uint32_t first = 0, second = 0;
    return !numeral_parse(a->numeral, is_hex, &first) &&
           !numeral_parse(b->numeral, is_hex, &second) && first == second;
}

/* All that follows a word on its line. */
static const char *rest_after(const Word *word)
{
    return (const char *)word->text.bytes + word->text.size;
}

static bool is_rival(const Number *hash, const Number *other, bool is_hex)
{
    if (is_small(hash))
        return other->length > 0 || count_digits(other->word.text) > hash->length;
    return other->length == hash->length && !are_one_hash(hash, other, is_hex);
}

/* A word that leaves the hash in doubt. It is empty if there is none. */
static Piece rival_in_row(Piece line, Word first, const Number *hash, bool is_hex)
{
    for (Word word = first; word.text.size > 0; word = word_after(line, &word)) {
        const Number other = number_of(word, is_hex);
        if (word.text.bytes != hash->word.text.bytes && is_rival(hash, &other, is_hex))
            return word.text;
    }
    return (Piece){NULL, 0};
}

/* The same for HASH:PASSWORD. A password may be anything, but a longer number there is more likely
 * the hash, after an id. The digits of $HEX[...] are bytes. */
static Piece rival_in_password(Piece line, const Number *hash, bool is_hex)
{
    if (strncmp(rest_after(&hash->word), ":$HEX[", strlen(":$HEX[")) == 0)
        return (Piece){NULL, 0};
    for (Word word = hash->word; word.text.size > 0; word = word_after(line, &word))
        if (number_of(word, is_hex).length > hash->length)
            return word.text;
    return (Piece){NULL, 0};
}

Entry entry_of(Piece line, bool is_hex)
{
    const Word first = word_first(line);
    if (first.text.size == 0)
        return (Entry){ENTRY_BLANK, .line = line};
    const Number leader = number_of(first, is_hex);
    const bool has_password = leader.length > 0 && *rest_after(&first) == ':';
    const Number hash = has_password ? leader : longest_number(line, first, is_hex);
    if (hash.length == 0)
        return (Entry){ENTRY_NO_HASH, .line = line};

    Entry entry = {ENTRY_HASH, line, hash.numeral, .columns_before = hash.word.column,
                   .columns_after = word_columns_after(line, &hash.word)};
    entry.rival = has_password ? rival_in_password(line, &hash, is_hex)
                               : rival_in_row(line, first, &hash, is_hex);
    if (entry.rival.size > 0)
        entry.kind = is_small(&hash) ? ENTRY_SMALL : ENTRY_TIED;
    return entry;
}
