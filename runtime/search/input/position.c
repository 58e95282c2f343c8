/* The choices of one position. */
#include "search/input/input.h"

Piece choice_as_written(const Position *position, uint32_t index)
{
    const Piece choice = choice_of(position, index);
    return position->written ? (Piece){position->written + position->starts[index], choice.size}
                             : choice;
}

Position position_open(size_t count, size_t size)
{
    Position position = {.bytes = resize(NULL, size),
                         .starts = resize(NULL, (count + 1) * sizeof(uint32_t))};
    position.starts[0] = 0;
    return position;
}

void position_add(Position *position, Piece choice)
{
    const uint32_t start = position->starts[position->count], size = (uint32_t)choice.size;
    memmove(position->bytes + start, choice.bytes, size);
    if (position->count == 0 || size < position->shortest)
        position->shortest = size;
    if (size > position->longest)
        position->longest = size;
    position->count++;
    position->starts[position->count] = start + size;
}

Position position_of_text(Piece text)
{
    Position position = position_open(1, text.size);
    position_add(&position, text);
    return position;
}

/* $HEX[70613a7373] is the word pa:ss, as in hashcat. It is decoded where it lies, at `bytes`. */
static Piece decoded(Piece line, uint8_t *bytes)
{
    const Piece digits = without_prefix(line, "$HEX[");
    if (digits.size == line.size || digits.size % 2 == 0 || digits.bytes[digits.size - 1] != ']')
        return line;
    for (size_t i = 0; i < digits.size - 1; i++)
        if (!isxdigit(digits.bytes[i]))
            return line;
    for (size_t i = 0; i < digits.size / 2; i++)
        bytes[i] =
            (uint8_t)(digit_value(digits.bytes[2 * i]) << 4 | digit_value(digits.bytes[2 * i + 1]));
    return (Piece){bytes, digits.size / 2};
}

/* The words close up where the list was read. Each has a byte, and all but the last a line end. */
Position position_of_lines(Contents list)
{
    Position words = position_open(list.size / 2 + 1, 0);
    free(words.bytes);
    words.bytes = list.bytes;
    for (Piece rest = {list.bytes, list.size}; rest.size > 0;) {
        const Piece line = without_bom(take_line(&rest));
        const Piece word = decoded(line, list.bytes + (line.bytes - list.bytes));
        if (word.size > 0)
            position_add(&words, word);
    }
    words.bytes = resize(words.bytes, words.starts[words.count]);
    words.starts = resize(words.starts, (words.count + 1) * sizeof(uint32_t));
    return words;
}

void position_set_case(Position *position, Case letter_case)
{
    if (letter_case == CASE_AS_WRITTEN)
        return;
    const size_t size = position->starts[position->count];
    position->written = position->bytes;
    position->bytes = resize(NULL, size);
    for (size_t i = 0; i < size; i++)
        position->bytes[i] = in_case(position->written[i], letter_case);
}

double position_mean_size(const Position *position)
{
    return (double)position->starts[position->count] / position->count;
}

void position_free(Position *position)
{
    free(position->bytes);
    free(position->written);
    free(position->starts);
}
