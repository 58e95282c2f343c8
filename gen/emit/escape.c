/* Users' text inside generated files, where it must stay text. */
#include <string.h>

#include "gen/emit/code.h"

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

static char *escape_byte(char *end, char before, char byte, Context context)
{
    if (context == IN_STRING && ((uint8_t)byte > 0x7F || byte == '?'))
        return end + snprintf(end, sizeof "\\000", "\\%03o", (uint8_t)byte);
    if (context == IN_LABEL && byte == '&')
        return stpcpy(end, "&amp;");
    if (context == IN_COMMENT ? is_active_pair(before, byte) : byte == '"' || byte == '\\')
        *end++ = '\\';
    *end++ = byte;
    return end;
}

char *escape(const char *text, Context context)
{
    const char *stop = text + strlen(text);
    char *escaped = allocate(TEXT_LIMIT + 1, MOST_PER_BYTE), *end = escaped;
    if (stop - text > TEXT_LIMIT) {
        text = stop - TEXT_LIMIT;
        end = stpcpy(end, "...");
    }
    for (char before = ' '; text < stop;) {
        const Character next = character_at(text, (size_t)(stop - text));
        for (const char *byte = next.shown; *byte; before = *byte++)
            end = escape_byte(end, before, *byte, context);
        text += next.size;
    }
    return escaped;
}
