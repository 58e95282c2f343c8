#include "grammar/base.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include "grammar/text.h"

void fail(Status status, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    char *message = vformat(pattern, arguments);
    va_end(arguments);
    fputs("st2c: error: ", stderr);
    text_show(stderr, message);
    fputc('\n', stderr);
    free(message);
    exit((int)status);
}

static void *required(void *memory)
{
    if (!memory) {
        fputs("st2c: error: out of memory\n", stderr);
        exit(STATUS_FAILED);
    }
    return memory;
}

void *allocate(size_t count, size_t size)
{
    return required(calloc(count ? count : 1, size));
}

void *reallocate(void *items, size_t count, size_t size)
{
    return required(count <= SIZE_MAX / size ? realloc(items, (count ? count : 1) * size) : NULL);
}

void *grow(void *items, size_t count, size_t *capacity, size_t size)
{
    if (count < *capacity)
        return items;
    *capacity = count + count / 4 + 16;
    return reallocate(items, *capacity, size);
}

char *vformat(const char *pattern, va_list arguments)
{
    va_list copy;
    va_copy(copy, arguments);
    const size_t size = (size_t)vsnprintf(NULL, 0, pattern, copy) + 1;
    va_end(copy);
    char *text = allocate(size, 1);
    vsnprintf(text, size, pattern, arguments);
    return text;
}

char *format(const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    char *text = vformat(pattern, arguments);
    va_end(arguments);
    return text;
}
