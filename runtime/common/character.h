/* Users' bytes as characters that neither steer a terminal nor hide each other. The C library
 * decodes UTF-8 only in a locale that a system may lack. */
#ifndef ST2C_CHARACTER_H
#define ST2C_CHARACTER_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    uint32_t code; /* the code point, or the byte if it is not UTF-8 */
    bool is_utf8;
    size_t size;    /* in the input, in bytes */
    char shown[16]; /* the character itself, or an escape such as \x1b or <U+202E> */
} Character;

static inline Character decode_utf8(const uint8_t *bytes, size_t room)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000}; /* by size */
    const Character byte = {.code = bytes[0], .is_utf8 = bytes[0] < 0x80, .size = 1};
    const size_t size = bytes[0] >= 0xF0 ? 4 : bytes[0] >= 0xE0 ? 3 : 2;
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4 || size > room)
        return byte;
    uint32_t code = bytes[0] & 0x7Fu >> size;
    for (size_t i = 1; i < size; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return byte;
        code = code << 6 | (bytes[i] & 0x3Fu);
    }
    const bool is_valid = code >= least[size] && code <= 0x10FFFF && code >> 11 != 0xD800 >> 11;
    return is_valid ? (Character){.code = code, .is_utf8 = true, .size = size} : byte;
}

/* Controls, direction marks, line separators and the others that act but do not show. */
static inline bool is_invisible(uint32_t code)
{
    static const uint32_t ranges[][2] = {
        {0x0000, 0x001F}, {0x007F, 0x009F}, {0x061C, 0x061C}, {0x200B, 0x200F}, {0x2028, 0x202E},
        {0x2060, 0x206F}, {0xFEFF, 0xFEFF}, {0xFFF0, 0xFFFB}, {0xFFFE, 0xFFFF}, {0xE0000, 0xE007F}};
    for (size_t i = 0; i < sizeof ranges / sizeof ranges[0]; i++)
        if (code >= ranges[i][0] && code <= ranges[i][1])
            return true;
    return false;
}

/* The first character of `text`, which holds `size` bytes, at least one. */
static inline Character character_at(const char *text, size_t size)
{
    Character next = decode_utf8((const uint8_t *)text, size);
    if (next.is_utf8 && !is_invisible(next.code))
        memcpy(next.shown, text, next.size);
    else
        snprintf(next.shown, sizeof next.shown, next.size == 1 ? "\\x%02lx" : "<U+%04lX>",
                 (unsigned long)next.code);
    return next;
}

static inline void print_visibly(FILE *stream, const char *text, size_t size)
{
    for (size_t done = 0; done < size;) {
        const Character next = character_at(text + done, size - done);
        fputs(next.shown, stream);
        done += next.size;
    }
}

#endif
