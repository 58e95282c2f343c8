/* Pieces of text, and the lines of a list. */
#include "search.h"

Piece piece_of(const char *text)
{
    return (Piece){(const uint8_t *)text, strlen(text)};
}

Piece piece_after(Piece piece, size_t skipped)
{
    return (Piece){piece.bytes + skipped, piece.size - skipped};
}

bool starts_with_one_of(Piece text, const char *bytes)
{
    return text.size > 0 && text.bytes[0] != '\0' && strchr(bytes, text.bytes[0]);
}

bool refuse(FILE *messages, const char *message, const char *subject, const char *reason)
{
    print_error(messages, message, subject, reason);
    return false;
}

/* Where files have been joined, a mark may start any line. */
Piece take_line(Piece *list)
{
    while (mark_size(list->bytes, list->size) > 0)
        *list = piece_after(*list, mark_size(list->bytes, list->size));
    Piece line = {list->bytes, 0};
    while (line.size < list->size && line.bytes[line.size] != '\n' && line.bytes[line.size] != '\r')
        line.size++;
    *list = piece_after(*list, line.size);
    if (list->size > 0 && list->bytes[0] == '\r')
        *list = piece_after(*list, 1);
    if (list->size > 0 && list->bytes[0] == '\n')
        *list = piece_after(*list, 1);
    return line;
}

uint8_t in_case(uint8_t byte, Case letter_case)
{
    if (letter_case == CASE_LOWER && byte >= 'A' && byte <= 'Z')
        return (uint8_t)(byte - 'A' + 'a');
    if (letter_case == CASE_UPPER && byte >= 'a' && byte <= 'z')
        return (uint8_t)(byte - 'a' + 'A');
    return byte;
}
