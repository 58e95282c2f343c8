/* Strings that grow, and figures for messages. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "grammar/support/support.h"

/* Makes room for `size` more bytes and a NUL, and returns where they go. */
static char *reserve(Text *text, size_t size)
{
    text->bytes = grow(text->bytes, text->size + size, &text->capacity, 1);
    return text->bytes + text->size;
}

void text_add(Text *text, const char *bytes, size_t size)
{
    memcpy(reserve(text, size), bytes, size);
    text->size += size;
    text->bytes[text->size] = '\0';
}

void text_vprint(Text *text, const char *pattern, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    char *end = reserve(text, 0);
    const size_t room = text->capacity - text->size;
    const size_t size = (size_t)vsnprintf(end, room, pattern, arguments);
    if (size >= room)
        vsnprintf(reserve(text, size), size + 1, pattern, again);
    va_end(again);
    text->size += size;
}

void text_print(Text *text, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    text_vprint(text, pattern, arguments);
    va_end(arguments);
}

void text_list(Text *text, const char *item, size_t index, size_t count, const char *conjunction)
{
    text_print(text, "%s%s", index == 0 ? "" : index + 1 < count ? ", " : conjunction, item);
}

void text_join(Text *text, Text *tail)
{
    text_add(text, "", 0);
    reserve(tail, text->size);
    memmove(tail->bytes + text->size, tail->bytes, tail->size);
    memcpy(tail->bytes, text->bytes, text->size);
    tail->size += text->size;
    tail->bytes[tail->size] = '\0';
    text_free(text);
    *text = *tail;
    *tail = (Text){0};
}

void text_free(Text *text)
{
    free(text->bytes);
}

char *vformat(const char *pattern, va_list arguments)
{
    Text text = {0};
    text_vprint(&text, pattern, arguments);
    return text.bytes;
}

char *format(const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    char *text = vformat(pattern, arguments);
    va_end(arguments);
    return text;
}

Grouped number_grouped(uint32_t value)
{
    char digits[sizeof "4294967295"];
    const int count = snprintf(digits, sizeof digits, "%" PRIu32, value);
    Grouped grouped = {""};
    char *end = grouped.text;
    for (int i = 0; i < count; i++) {
        if (i > 0 && (count - i) % 3 == 0)
            *end++ = ',';
        *end++ = digits[i];
    }
    return grouped;
}
