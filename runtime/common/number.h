#ifndef ST2C_NUMBER_H
#define ST2C_NUMBER_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* False unless the text is a number of 32 bits: decimal or 0x hexadecimal, and perhaps negative. */
static inline bool parse_number(const char *text, uint32_t *number)
{
    const char *digits = text[0] == '-' ? text + 1 : text;
    const bool is_hex = digits[0] == '0' && (digits[1] == 'x' || digits[1] == 'X');
    if (is_hex)
        digits += strlen("0x");
    const size_t count = strspn(digits, is_hex ? "0123456789abcdefABCDEF" : "0123456789");
    if (count == 0 || digits[count] != '\0')
        return false;
    const long long value = strtoll(text, NULL, is_hex ? 16 : 10);
    *number = (uint32_t)value;
    return value >= INT32_MIN && value <= UINT32_MAX;
}

#endif
