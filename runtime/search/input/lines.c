/* A list, of words or of hashes, is text: it holds no NUL. Its lines end in LF, CR, CR LF or
 * CR CR LF, and any of them may start with a byte-order mark, since files get joined. */
#include "search/input/input.h"

#include "common/contents.h"

Piece lines_take(const char **rest)
{
    const char *start = *rest;
    while (strncmp(start, BYTE_ORDER_MARK, 3) == 0)
        start += 3;
    const char *end = start + strcspn(start, "\r\n");
    *rest = end + (strncmp(end, "\r\r\n", 3) == 0 ? 3
                   : strncmp(end, "\r\n", 2) == 0 ? 2
                                                  : *end != 0);
    return (Piece){(const uint8_t *)start, (size_t)(end - start)};
}

/* The line on which the text ends. */
static unsigned long last_line(const char *text)
{
    unsigned long line = 1;
    while (text[strcspn(text, "\r\n")] != '\0') {
        lines_take(&text);
        line++;
    }
    return line;
}

char *lines_read(const char *path)
{
    Contents list = {NULL, 0};
    FILE *stream = open_input(path);
    const char *problem = stream ? read_stream(&list, stream) : strerror(errno);
    if (!stream || problem)
        fail(FAILED, "cannot read '%s': %s", name_of_list(path), problem);
    fclose(stream);
    char *text = resize(list.bytes, list.size + 1);
    if (strlen(text) < list.size) {
        say_place(path, last_line(text));
        fail(FAILED, "a NUL byte: the list may be in UTF-16, or compressed");
    }
    return text;
}
