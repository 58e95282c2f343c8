/* A line's hash is its longest number, but the fewer digits that has, the less it is trusted.
 *
 * A number is small with up to four digits, short with five to seven, and full with more, or with
 * the mark 0x or h. Years, most ids and the 32 of CRC-32 are small, and so are the pieces of 95,994
 * or 3.86E9. The manual's section on lists has the whole rule. */
#include "search/input/input.h"

/* A word, read as a number. */
typedef struct {
    Word word;
    Numeral numeral;
    size_t length; /* 0 if it is no number */
} Number;

static Number number_of(Word word, bool is_hex)
{
    Number number = {word, word_numeral(&word), .length = 0};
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

/* Without --hex, the longest number of 000ffa 4090 is too small to count, so its counterpart is
 * taken. */
static Number hash_in_row(Piece line, Word first, bool is_hex)
{
    const Number longest = longest_number(line, first, is_hex);
    if (number_counts(&longest))
        return longest;
    const int64_t value = numeral_value(longest.numeral, BASE_DECIMAL);
    const Number counterpart =
        number_of(counterpart_of(line, longest.word.text, value, BASE_HEX), true);
    return is_small(&counterpart) ? longest : counterpart;
}

/* What doubt another word casts on it. */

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
    if (needs_hex(other)) /* beside a marked hash, --hex would be no cure */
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
 * the hash, after an id. One such as 0x726774c may be the hash after an address. But c4c3DA7H is
 * short enough for a default search to print it, and that output must read back. */
static Doubt doubt_in_password(const Number *hash, const Number *other)
{
    enum { FEWEST_CHARACTERS = 9 };
    if (other->numeral.notation == NOTATION_MARKED && other->word.text.size >= FEWEST_CHARACTERS)
        return DOUBT_TIE;
    if (is_full(hash))
        return DOUBT_NONE;
    if (needs_hex(other))
        return DOUBT_HEX;
    if (other->length <= hash->length)
        return DOUBT_NONE;
    return is_small(hash) ? DOUBT_SMALL : DOUBT_TIE;
}

static bool equals_hash(const Entry *entry, Numeral other)
{
    return entry->value != NO_VALUE && (numeral_value(other, BASE_DECIMAL) == entry->value ||
                                        numeral_value(other, BASE_HEX) == entry->value);
}

/* Keeps the gravest doubt. A word that equals the hash casts none, whichever base it is read in. */
static void weigh_word(Entry *entry, const Number *other, Doubt doubt)
{
    if (doubt > entry->doubt && !equals_hash(entry, other->numeral)) {
        entry->doubt = doubt;
        entry->rival = other->word.text;
    }
}

/* The whole line. */

Entry entry_of(Piece line, bool is_hex)
{
    const Word first = word_first(line);
    if (first.text.size == 0)
        return (Entry){ENTRY_BLANK, .line = line};
    const Number leader = number_of(first, is_hex);
    const bool has_password = leader.length > 0 && word_is_followed_by(&first, ":");
    const Number hash = has_password ? leader : hash_in_row(line, first, is_hex);

    Entry entry = {ENTRY_NO_HASH, line, hash.numeral, .value = NO_VALUE, .is_full = is_full(&hash)};
    if (number_counts(&hash)) {
        entry.kind = ENTRY_HASH;
        entry.base = numeral_base(hash.numeral, is_hex);
        entry.value = numeral_value(hash.numeral, entry.base);
        entry.columns_before = hash.word.column;
        entry.columns_after = word_columns_after(line, &hash.word);
        if (has_password && word_is_followed_by(&first, ":$HEX["))
            return entry; /* the password's digits are bytes */
        settle_base(&entry);
    }
    for (Word word = first; word.text.size > 0; word = word_after(line, &word)) {
        if (word.text.bytes == hash.word.text.bytes)
            continue;
        const Number other = number_of(word, is_hex);
        weigh_word(&entry, &other,
                   (has_password ? doubt_in_password : doubt_in_row)(&hash, &other));
    }
    return entry;
}

const char *entry_problem(const Entry *entry, bool is_hex)
{
    return entry->is_twice ? NULL : numeral_problem(entry->hash, is_hex);
}

bool entry_may_be_word(const Entry *entry)
{
    return count_digits(entry->hash.word) == 0 && !entry->is_full && !entry->is_twice;
}
