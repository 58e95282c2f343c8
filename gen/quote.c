#include "gen/quote.h"

#include <stdio.h>
#include <string.h>

#include "grammar/base.h"
#include "grammar/text.h"

enum {
    TEXT_LIMIT = 1000, /* bytes; each shows as at most 4 */
    MOST_PER_BYTE = 20 /* and each of those is escaped as at most 5 */
};

/* Comments would end, start or hold a trigraph at these pairs. */
static bool is_active_pair(char before, char byte)
{
    return (before == '*' && byte == '/') || (before == '/' && byte == '*') ||
           (before == '?' && byte == '?');
}

static char *escape(char *end, char before, char byte, Quoting quoting)
{
    if (quoting == QUOTE_STRING && ((uint8_t)byte > 0x7F || byte == '?'))
        return end + snprintf(end, sizeof "\\000", "\\%03o", (uint8_t)byte);
    if (quoting == QUOTE_LABEL && byte == '&')
        return stpcpy(end, "&amp;");
    if (quoting == QUOTE_COMMENT ? is_active_pair(before, byte) : byte == '"' || byte == '\\')
        *end++ = '\\';
    *end++ = byte;
    return end;
}

char *quote(const char *text, Quoting quoting)
{
    const char *stop = text + strlen(text);
    char *quoted = allocate(TEXT_LIMIT + 1, MOST_PER_BYTE), *end = quoted;
    if (stop - text > TEXT_LIMIT) {
        text = stop - TEXT_LIMIT;
        end = stpcpy(end, "...");
    }
    for (char before = ' '; text < stop;) {
        const Character next = text_character(text, (size_t)(stop - text));
        for (const char *byte = next.shown; *byte; before = *byte++)
            end = escape(end, before, *byte, quoting);
        text += next.size;
    }
    return quoted;
}
