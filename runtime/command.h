/* Options and messages, in ISO C. A round's driver and a search both use these. */
#ifndef ST2C_COMMAND_H
#define ST2C_COMMAND_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FAILED = 1, WRONG_USAGE = 2 };

/* Shows all but printable ASCII as \xNN, so that the text cannot steer a terminal. */
static inline void print_visibly(FILE *stream, const char *text, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        const unsigned char byte = (unsigned char)text[i];
        fprintf(stream, byte >= ' ' && byte <= '~' ? "%c" : "\\x%02x", byte);
    }
}

/* Prints "error: message 'subject': reason", without the parts that are NULL. */
static inline void print_error(FILE *stream, const char *message, const char *subject,
                               const char *reason)
{
    fprintf(stream, "error: %s", message);
    if (subject) {
        fputs(" '", stream);
        print_visibly(stream, subject, strlen(subject));
        fputc('\'', stream);
    }
    if (reason)
        fprintf(stream, ": %s", reason);
    fputc('\n', stream);
}

/* True if the argument is "--name" or "--name=VALUE". */
static inline bool is_option(const char *argument, const char *name)
{
    const size_t size = strlen(name);
    return strncmp(argument, name, size) == 0 && (argument[size] == '\0' || argument[size] == '=');
}

/* The value of the option argv[*index]: what follows its "=", or else the next argument, to which
 * *index then moves. NULL if there is neither. */
static inline const char *option_value(char *const *argv, int *index)
{
    const char *equals = strchr(argv[*index], '=');
    if (equals)
        return equals + 1;
    *index += 1;
    return argv[*index];
}

/* False unless the text is a number of 32 bits: decimal, or hexadecimal after 0x. */
static inline bool parse_number(const char *text, uint32_t *number)
{
    char *end = NULL;
    const unsigned long long value = strtoull(text, &end, strpbrk(text, "xX") ? 16 : 10);
    *number = (uint32_t)value;
    return text[0] >= '0' && text[0] <= '9' && *end == '\0' && value <= UINT32_MAX;
}

/* The size of the UTF-8 byte-order mark with which the text starts; 0 if it has none. */
static inline size_t mark_size(const uint8_t *text, size_t size)
{
    return size >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
}

static inline void warn_of_utf16(FILE *stream, const uint8_t *list, size_t size)
{
    if (size >= 2 && (memcmp(list, "\xFF\xFE", 2) == 0 || memcmp(list, "\xFE\xFF", 2) == 0))
        fputs("warning: this list seems to be UTF-16; save it as UTF-8\n", stream);
}

#endif
