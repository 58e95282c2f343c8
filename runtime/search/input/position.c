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

void position_free(Position *position)
{
    free(position->bytes);
    free(position->written);
    free(position->starts);
}

Position position_of_text(Piece text)
{
    Position position = position_open(1, text.size);
    position_add(&position, text);
    return position;
}

bool is_encoded(Piece text)
{
    const size_t start = strlen("$HEX[");
    if (text.size <= start || text.size % 2 != 0 || memcmp(text.bytes, "$HEX[", start) != 0)
        return false;
    for (size_t i = start; i < text.size - 1; i++)
        if (!isxdigit(text.bytes[i]))
            return false;
    return text.bytes[text.size - 1] == ']';
}

/* The bytes take the place of the text. */
static Piece decoded(char *text, size_t size)
{
    const char *digits = text + strlen("$HEX[");
    const size_t count = (size - strlen("$HEX[]")) / 2;
    for (size_t i = 0; i < count; i++)
        text[i] = (char)strtoul((char[]){digits[2 * i], digits[2 * i + 1], '\0'}, NULL, 16);
    return (Piece){(const uint8_t *)text, count};
}

/* The words close up where the list was read. Each line has a byte, and all but the last an end. */
Position position_of_lines(char *list)
{
    Position words = {.bytes = (uint8_t *)list,
                      .starts = resize(NULL, (strlen(list) / 2 + 2) * sizeof(uint32_t))};
    words.starts[0] = 0;
    for (const char *rest = list; *rest;) {
        const Piece line = lines_take(&rest);
        if (is_encoded(line))
            position_add(&words, decoded(list + (line.bytes - words.bytes), line.size));
        else if (line.size > 0)
            position_add(&words, line);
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
