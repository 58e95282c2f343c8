/* Users' bytes as characters that are safe to show. The C library decodes UTF-8 only in a locale
 * that a system may lack, and st2c must write the same bytes on all of them. */
#include <inttypes.h>
#include <string.h>

#include "grammar/support/support.h"

typedef struct {
    uint32_t first, last;
} Range;

/* Controls, direction marks, line separators and the others that act but do not show. */
static const Range invisible[] = {
    {0x0000, 0x001F}, {0x007F, 0x009F}, {0x061C, 0x061C}, {0x200B, 0x200F},   {0x2028, 0x202E},
    {0x2060, 0x206F}, {0xFEFF, 0xFEFF}, {0xFFF0, 0xFFFB}, {0xE0000, 0xE007F}, {0xFFFE, 0xFFFF}};

/* The common blocks of each, which is enough to put a caret under a word. */
static const Range combining[] = {{0x0300, 0x036F}, {0x20D0, 0x20FF}, {0xFE00, 0xFE0F}};
static const Range wide[] = {{0x1100, 0x115F},  {0x2E80, 0xA4CF}, {0xAC00, 0xD7A3},
                             {0xF900, 0xFAFF},  {0xFF00, 0xFF60}, {0x1F300, 0x1FAFF},
                             {0x20000, 0x3FFFD}};

static bool is_among(uint32_t code, const Range *ranges, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (code >= ranges[i].first && code <= ranges[i].last)
            return true;
    return false;
}

static Character decode(const uint8_t *bytes, size_t room)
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

Character character_at(const char *text, size_t size)
{
    Character next = decode((const uint8_t *)text, size);
    if (next.is_utf8 && !is_among(next.code, invisible, COUNT_OF(invisible))) {
        memcpy(next.shown, text, next.size);
        next.width = is_among(next.code, wide, COUNT_OF(wide))             ? 2
                     : is_among(next.code, combining, COUNT_OF(combining)) ? 0
                                                                           : 1;
    } else {
        next.width =
            (uint32_t)snprintf(next.shown, sizeof next.shown,
                               next.size == 1 ? "\\x%02" PRIx32 : "<U+%04" PRIX32 ">", next.code);
    }
    return next;
}

void print_visibly(FILE *stream, const char *text)
{
    for (const char *end = text + strlen(text); text < end;) {
        const Character next = character_at(text, (size_t)(end - text));
        fputs(next.shown, stream);
        text += next.size;
    }
}
