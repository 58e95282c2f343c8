/* Some tables give each hash twice, in hexadecimal and in decimal, as in f5fd1c,16121116. The
 * longer number is taken for the hash, and the other is its counterpart. The pair shows which base
 * the hash is in, so it may overrule --hex. */
#include "search/input/input.h"

static Base other_base(Base base)
{
    return base == BASE_HEX ? BASE_DECIMAL : BASE_HEX;
}

Word counterpart_of(Piece line, Piece hash, int64_t value, Base base)
{
    if (value == NO_VALUE)
        return (Word){.text.size = 0};
    Word word = word_first(line);
    for (; word.text.size > 0; word = word_after(line, &word))
        if (word.text.bytes != hash.bytes && numeral_value(word_numeral(&word), base) == value)
            break;
    return word;
}

/* Small numbers agree by chance, and so do padded ones, as in the output 00000010:a of --hex. Zeros
 * in front lend weight only to a hexadecimal of up to eight digits, where they are usual. */
static bool may_be_chance(Numeral hash, Base base)
{
    const bool zeros_count = base == BASE_HEX && hash.count <= FULL_LENGTH;
    return hash.count - (zeros_count ? 0 : strspn(hash.digits, "0")) <= SMALL_LENGTH;
}

void settle_base(Entry *entry)
{
    const Base other = other_base(entry->base);
    entry->is_twice =
        counterpart_of(entry->line, entry->hash.word, entry->value, other).text.size > 0;
    if (entry->is_twice)
        return;
    const int64_t value = numeral_value(entry->hash, other);
    if (counterpart_of(entry->line, entry->hash.word, value, entry->base).text.size == 0)
        return;
    if (value != entry->value && may_be_chance(entry->hash, other))
        entry->doubt = DOUBT_CHANCE;
    entry->is_twice = true;
    entry->base = other;
    entry->value = value;
}

bool names_both_bases(const Entry *line, const Entry *row)
{
    return entry_may_be_word(line) && row->is_twice;
}
