#ifndef ST2C_NUMBER_H
#define ST2C_NUMBER_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* False unless the text is a number of 32 bits: decimal, perhaps negative, or 0x hexadecimal. */
static inline bool parse_number(const char *text, uint32_t *number)
{
    char *end = NULL;
    const long long value = strtoll(text, &end, text[0] == '0' && strpbrk(text, "xX") ? 16 : 10);
    *number = (uint32_t)value;
    return strspn(text, "-0123456789") > 0 && !*end && value >= INT32_MIN && value <= UINT32_MAX;
}

#endif
