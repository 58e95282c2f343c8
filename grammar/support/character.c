/* Users' bytes as characters that are safe to show. */
#include <inttypes.h>
#include <locale.h>
#include <string.h>
#include <wchar.h>

#include "grammar/support/support.h"

/* Direction marks, line separators and the other characters that act but do not show. */
static bool is_invisible(uint32_t code)
{
    return code == 0x061C || (code >= 0x200B && code <= 0x200F) ||
           (code >= 0x2028 && code <= 0x202E) || (code >= 0x2060 && code <= 0x206F) ||
           code == 0xFEFF;
}

static Character decode(const char *text, size_t size)
{
    const uint8_t first = (uint8_t)text[0];
    if (first < 0x80)
        return (Character){.code = first, .is_utf8 = true, .size = 1};

    /* Not the user's locale, on which the generated code must not depend. */
    setlocale(LC_CTYPE, "C.UTF-8");
    wchar_t wide = 0;
    const size_t used = mbrtowc(&wide, text, size, &(mbstate_t){0});
    if (used > 4)
        return (Character){.code = first, .size = 1};
    return (Character){.code = (uint32_t)wide, .is_utf8 = true, .size = used};
}

Character character_at(const char *text, size_t size)
{
    Character next = decode(text, size);
    int width = next.is_utf8 && next.code != 0 ? wcwidth((wchar_t)next.code) : -1;
    if (width >= 0 && !is_invisible(next.code))
        memcpy(next.shown, text, next.size);
    else if (next.size == 1)
        width = snprintf(next.shown, sizeof next.shown, "\\x%02" PRIx32, next.code);
    else
        width = snprintf(next.shown, sizeof next.shown, "<U+%04" PRIX32 ">", next.code);
    next.width = (uint32_t)width;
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
