//@ What the round's driver and the search share: messages, options and checked output.
#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FAILED = 1, WRONG_USAGE = 2 };

/* Prints "error: message 'subject': reason", without the parts that are NULL, and exits. */
static void fail(int status, const char *message, const char *subject, const char *reason)
{
    fprintf(stderr, "error: %s%s", message, subject ? " '" : "");
    for (const char *next = subject; next && *next; next++) {
        const unsigned byte = (unsigned char)*next;
        fprintf(stderr, byte >= ' ' && byte <= '~' ? "%c" : "\\x%02x", byte);
    }
    fprintf(stderr, "%s%s%s\n", subject ? "'" : "", reason ? ": " : "", reason ? reason : "");
    exit(status);
}

static void put(const void *text, size_t size)
{
    if (fwrite(text, 1, size, stdout) != size || fflush(stdout) != 0)
        fail(FAILED, "cannot write the output", NULL, strerror(errno));
}

/* True if the argument at *cursor is this option, as "--name VALUE" or "--name=VALUE". */
static bool take_option(char ***cursor, const char *name, const char **value)
{
    const char *argument = **cursor;
    const size_t size = strlen(name);
    if (strncmp(argument, name, size) != 0 || (argument[size] != '\0' && argument[size] != '='))
        return false;
    *value = argument[size] == '=' ? argument + size + 1 : *++*cursor;
    if (!*value)
        fail(WRONG_USAGE, "a value must follow", name, NULL);
    return true;
}

/* Decimal, or hexadecimal after 0x. If it is neither, the result is above UINT32_MAX. */
static unsigned long long parse_number(const char *text)
{
    const bool is_hex = text[0] == '0' && (text[1] == 'x' || text[1] == 'X');
    const char *digits = is_hex ? text + 2 : text;
    if (!*digits || digits[strspn(digits, is_hex ? "0123456789abcdefABCDEF" : "0123456789")])
        return UINT32_MAX + 1ull;
    return strtoull(digits, NULL, is_hex ? 16 : 10);
}

static uint32_t number(const char *what, const char *text, uint32_t least, uint32_t most)
{
    const unsigned long long value = parse_number(text);
    if (value < least || value > most) {
        char message[96];
        snprintf(message, sizeof message, "%s must be a number from %lu to %lu, not", what,
                 (unsigned long)least, (unsigned long)most);
        fail(WRONG_USAGE, message, text, NULL);
    }
    return (uint32_t)value;
}
