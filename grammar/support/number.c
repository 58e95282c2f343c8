/* Numbers as programs, options and messages spell them. */
#include <inttypes.h>

#include "grammar/support/support.h"

/* 16 for what is no digit. */
static uint32_t digit_value(char digit)
{
    if (digit >= '0' && digit <= '9')
        return (uint32_t)(digit - '0');
    const int lower = digit | 0x20;
    return lower >= 'a' && lower <= 'f' ? (uint32_t)(lower - 'a' + 10) : 16;
}

bool number_parse(const char *text, size_t size, uint32_t *value)
{
    const uint32_t base = number_is_hex(text, size) ? 16 : 10;
    uint64_t total = 0;
    for (size_t i = base == 16 ? 2 : 0; i < size; i++) {
        const uint32_t digit = digit_value(text[i]);
        total = total * base + digit;
        if (digit >= base || total > UINT32_MAX)
            return false;
    }
    *value = (uint32_t)total;
    return size > 0;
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
