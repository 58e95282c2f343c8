/* Errors, warnings and notes. */
#include "search/base/base.h"

#include "common/character.h"

#include <stdarg.h>

ATTRIBUTES(format(printf, 2, 0))
static void say(const char *kind, const char *pattern, va_list values)
{
    char message[8192];
    vsnprintf(message, sizeof message, pattern, values);
    fprintf(stderr, "%s: ", kind);
    print_visibly(stderr, message, strlen(message));
    fputc('\n', stderr);
}

void fail(Failure status, const char *pattern, ...)
{
    va_list values;
    va_start(values, pattern);
    say("error", pattern, values);
    va_end(values);
    exit((int)status);
}

void warn(const char *pattern, ...)
{
    va_list values;
    va_start(values, pattern);
    say("warning", pattern, values);
    va_end(values);
}

void note(const char *pattern, ...)
{
    va_list values;
    va_start(values, pattern);
    say("note", pattern, values);
    va_end(values);
}

const char *name_of_list(const char *path)
{
    return strcmp(path, "-") == 0 ? "<stdin>" : path;
}

void say_place(const char *path, unsigned long line)
{
    const char *name = name_of_list(path);
    print_visibly(stderr, name, strlen(name));
    fprintf(stderr, ":%lu: ", line);
}

static Excerpt quote(Piece text, size_t most)
{
    Excerpt excerpt;
    snprintf(excerpt.text, sizeof excerpt.text, "'%.*s%s'",
             (int)(text.size < most ? text.size : most), (const char *)text.bytes,
             text.size > most ? "..." : "");
    return excerpt;
}

Excerpt excerpt_of(Piece text)
{
    return quote(text, TEXT_SHOWN);
}

Excerpt excerpt_of_refused(Piece line)
{
    return quote(line, LINE_SHOWN);
}
