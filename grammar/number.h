/* Numbers as programs and options spell them: decimal, or hexadecimal after 0x. */
#ifndef NUMBER_H
#define NUMBER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define NUMBER_RANGE "0 to 4294967295"

static inline bool number_is_hex(const char *text, size_t size)
{
    return size > 2 && text[0] == '0' && (text[1] == 'x' || text[1] == 'X');
}

/* False unless all of the text is one number in the range. */
bool number_parse(const char *text, size_t size, uint32_t *value);

#endif
