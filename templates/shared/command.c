//@ What the round's driver and the search share: messages, options and checked output.
#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
//@if tuned
#else
#include <unistd.h>
//@end
#endif

enum { FAILED = 1, WRONG_USAGE = 2 };

//@if tuned
#ifdef __GNUC__
static void fail(int, const char *, const char *, const char *) __attribute__((noreturn));
#endif

//@end
/* Prints "error: message 'subject': reason", without the parts that are NULL, and exits. */
static void fail(int status, const char *message, const char *subject, const char *reason)
{
    fprintf(stderr, "error: %s%s", message, subject ? " '" : "");
    for (const char *next = subject; next && *next; next++)
        fprintf(stderr, *next >= ' ' && *next <= '~' ? "%c" : "\\x%02x", (unsigned char)*next);
    fprintf(stderr, "%s%s%s\n", subject ? "'" : "", reason ? ": " : "", reason ? reason : "");
    exit(status);
}

static int put_and_flush(const char *text)
{
    if (fputs(text, stdout) < 0 || fflush(stdout) != 0 || ferror(stdout))
        fail(FAILED, "cannot write the output", NULL, strerror(errno));
    return 0;
}

/* True if the argument at *cursor is this option, as "--name VALUE" or "--name=VALUE". */
static bool take_option(char ***cursor, const char *name, const char **value)
{
    const size_t size = strcspn(**cursor, "=");
    if (size != strlen(name) || strncmp(**cursor, name, size) != 0)
        return false;
    if ((*value = (**cursor)[size] == '=' ? **cursor + size + 1 : *++*cursor) == NULL)
        fail(WRONG_USAGE, "a value must follow", name, NULL);
    return true;
}

static uint32_t number(const char *text, uint32_t least, uint32_t most, const char *rule)
{
    char *end = NULL;
    const unsigned long long value = strtoull(text, &end, strpbrk(text, "xX") ? 16 : 10);
    if (*text < '0' || *text > '9' || *end != '\0' || value < least || value > most)
        fail(WRONG_USAGE, "bad number", text, rule);
    return (uint32_t)value;
}

static size_t byte_order_mark_size(const uint8_t *list, size_t size)
{
    if (size >= 2 && (memcmp(list, "\xFF\xFE", 2) == 0 || memcmp(list, "\xFE\xFF", 2) == 0))
        fputs("warning: this list seems to be UTF-16; save it as UTF-8\n", stderr);
    return size >= 3 && memcmp(list, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
}
