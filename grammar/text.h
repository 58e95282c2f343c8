/* Shows users' bytes as text that can neither steer a terminal nor hide or reorder its neighbours.
 */
#ifndef TEXT_H
#define TEXT_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef struct {
    uint32_t code; /* the code point, or the byte if it is not UTF-8 */
    bool is_utf8;
    size_t size;    /* in the input, in bytes */
    char shown[16]; /* the character itself, or an escape such as \x1b or <U+202E> */
    uint32_t width; /* of `shown`, in terminal columns */
} Character;

/* The first character of `text`, which holds `size` bytes, at least one. */
Character text_character(const char *text, size_t size);

void text_show(FILE *stream, const char *text);

#endif
