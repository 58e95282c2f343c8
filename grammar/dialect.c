/* Finds a program's dialect: the first word that only one dialect has decides, and a number means
 * lanes.
 *
 * A title must not decide, or the one error about it would become an error on every line below. A
 * line may be a title if it has an unknown word ("Day 1 - Signal Stack") or only numbers ("2024").
 * Such lines count only if no other decides: first their words, then their numbers. The choice can
 * change no answer, since each dialect refuses the words that only the other has. */
#include "grammar/reader.h"

static Evidence earlier(Evidence a, Evidence b)
{
    return a.at.size > 0 && (b.at.size == 0 || a.at.offset < b.at.offset) ? a : b;
}

Evidence dialect_detect(const Source *source)
{
    Evidence sure = {.dialect = DIALECT_LANES}, word = sure, number = sure;
    Scanner scanner;
    scanner_open(&scanner, source, DIALECT_LANES);
    for (Outline line; sure.at.size == 0 && outline_next(&scanner, &line);) {
        if (line.unknown == 0 && line.numbers < line.tokens)
            sure = earlier(earlier(line.word, line.number), sure);
        word = earlier(line.word, word);
        number = earlier(line.number, number);
    }
    scanner_close(&scanner);
    return sure.at.size > 0 ? sure : word.at.size > 0 ? word : number;
}
