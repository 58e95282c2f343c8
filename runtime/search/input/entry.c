/* A line's hash is its longest number, but the fewer digits that has, the less it is trusted.
 *
 * A number is small with up to four digits, short with five to seven, and full with more, or
 * with the mark 0x or h. Years, most ids and the 32 of CRC-32 are small, and so are the pieces of
 * 95,994 or 3.86E9. The manual's section on lists has the whole rule. */
#include "search/input/input.h"

enum {
    SMALL_LENGTH = 4, /* the most digits of a small number */
    FULL_LENGTH = 8, /* marked numbers, and those with this many digits or more, are equally long */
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
    if (word.is_fraction)
        number.numeral.notation = NOTATION_NONE;
    const Notation notation = number.numeral.notation;
    if (notation == NOTATION_MARKED)
        number.length = FULL_LENGTH;
    else if (notation == NOTATION_DIGITS || (notation == NOTATION_LETTERS && is_hex))
        number.length = number.numeral.count < FULL_LENGTH ? number.numeral.count : FULL_LENGTH;
    return number;
}

static bool is_small(const Number *number)
{
    return number->length <= SMALL_LENGTH;
}

static bool is_full(const Number *number)
{
    return number->length == FULL_LENGTH;
}

/* Which number is the hash. */

static bool number_counts(const Number *number)
{
    const Word *word = &number->word;
    const bool has_own_column = word->starts_column && word->ends_column;
    return number->length > 0 && (!is_small(number) || word->starts_line || has_own_column);
}

static bool is_likelier_hash(const Number *a, const Number *b)
{
    if (number_counts(a) != number_counts(b))
        return number_counts(a);
    return a->length > b->length;
}

/* One that counts, if any does. The first of them, if several are longest. */
static Number longest_number(Piece line, Word first, bool is_hex)
{
    Number longest = {.length = 0};
    for (Word word = first; word.text.size > 0; word = word_after(line, &word)) {
        const Number number = number_of(word, is_hex);
        if (is_likelier_hash(&number, &longest))
            longest = number;
    }
    return longest;
}

/* What doubt another word casts on it. */

static size_t count_digits(Piece text)
{
    size_t count = 0;
    for (size_t i = 0; i < text.size; i++)
        if (isdigit(text.bytes[i]))
            count++;
    return count;
}

/* All that follows a word on its line. */
static const char *rest_after(const Word *word)
{
    return (const char *)word->text.bytes + word->text.size;
}

/* True for eight hexadecimal digits that are no number, for want of --hex. */
static bool needs_hex(const Number *other)
{
    return other->length == 0 && other->numeral.notation == NOTATION_LETTERS &&
           other->numeral.count == FULL_LENGTH;
}

/* A rival is any other number, or a word with more digits than the hash, as in 1,hash_06745C07.
 * After a point as many digits are enough, since it may part the thousands of 108.289.031. */
static bool is_rival(const Number *hash, const Number *other)
{
    const size_t digits = count_digits(other->word.text);
    return other->length > 0 || digits > hash->length ||
           (other->word.is_fraction && digits == hash->length);
}

static Doubt doubt_in_row(const Number *hash, const Number *other)
{
    if (needs_hex(other)) /* beside a marked hash it is likely an address, and --hex no cure */
        return hash->numeral.notation == NOTATION_MARKED ? DOUBT_TIE : DOUBT_HEX;
    if (!number_counts(hash))
        return DOUBT_NONE;
    if (is_small(hash))
        return is_rival(hash, other) ? DOUBT_SMALL : DOUBT_NONE;
    if (other->length == hash->length)
        return DOUBT_TIE;
    return !is_full(hash) && is_rival(hash, other) ? DOUBT_SHORT : DOUBT_NONE;
}

/* The same for HASH:PASSWORD. A password may be anything, but a longer number there is more likely
 * the hash, after an id. One such as 0xec0e4e8e may be the hash after an address of any length.
 * The digits of $HEX[...] are bytes. */
static Doubt doubt_in_password(const Number *hash, const Number *other)
{
    if (other->numeral.notation == NOTATION_MARKED && other->numeral.count >= FULL_LENGTH)
        return DOUBT_TIE;
    if (is_full(hash) || strncmp(rest_after(&hash->word), ":$HEX[", strlen(":$HEX[")) == 0)
        return DOUBT_NONE;
    if (needs_hex(other))
        return DOUBT_HEX;
    if (other->length <= hash->length)
        return DOUBT_NONE;
    return is_small(hash) ? DOUBT_SMALL : DOUBT_TIE;
}

/* A repeat is a word that equals the hash. It casts no doubt, whichever base it is read in. */
typedef enum {
    REPEAT_NONE,
    REPEAT_SAME_BASE, /* as --hex says, or as its letters or its 0x show */
    REPEAT_OTHER_BASE,
} Repeat;

static Repeat repeat_of(const Number *hash, const Number *other, bool is_hex)
{
    uint32_t wanted = 0, value = 0;
    if (other->numeral.notation == NOTATION_NONE || !number_counts(hash) ||
        !numeral_value(hash->numeral, is_hex, &wanted))
        return REPEAT_NONE;
    if (numeral_value(other->numeral, is_hex, &value) && value == wanted)
        return REPEAT_SAME_BASE;
    if (numeral_value(other->numeral, !is_hex, &value) && value == wanted)
        return REPEAT_OTHER_BASE;
    return REPEAT_NONE;
}

static void weigh_word(Entry *entry, const Number *hash, const Number *other, Doubt doubt,
                       bool is_hex)
{
    const Repeat repeat = repeat_of(hash, other, is_hex);
    if (repeat == REPEAT_NONE && doubt > entry->doubt) {
        entry->doubt = doubt;
        entry->rival = other->word.text;
    }
    entry->is_repeated |= repeat != REPEAT_NONE;
    entry->needs_other_base |= repeat == REPEAT_OTHER_BASE && doubt > DOUBT_SHORT;
    entry->shares_column |= other->length > 0 && other->word.column == hash->word.column;
    entry->has_choice = entry->has_choice || count_digits(other->word.text) > 0;
}

Entry entry_of(Piece line, bool is_hex)
{
    const Word first = word_first(line);
    if (first.text.size == 0)
        return (Entry){ENTRY_BLANK, .line = line};
    const Number leader = number_of(first, is_hex);
    const bool has_password = leader.length > 0 && *rest_after(&first) == ':';
    const Number hash = has_password ? leader : longest_number(line, first, is_hex);

    Entry entry = {ENTRY_NO_HASH, line, hash.numeral, .is_full = is_full(&hash)};
    if (number_counts(&hash)) {
        entry.kind = ENTRY_HASH;
        entry.columns_before = hash.word.column;
        entry.columns_after = word_columns_after(line, &hash.word);
    }
    for (Word word = first; word.text.size > 0; word = word_after(line, &word)) {
        if (word.text.bytes == hash.word.text.bytes)
            continue;
        const Number other = number_of(word, is_hex);
        const Doubt doubt = (has_password ? doubt_in_password : doubt_in_row)(&hash, &other);
        weigh_word(&entry, &hash, &other, doubt, is_hex);
    }
    return entry;
}
