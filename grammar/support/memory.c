/* Memory, and giving up. */
#include <stdlib.h>

#include "grammar/support/support.h"

void fail(Status status, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    char *message = vformat(pattern, arguments);
    va_end(arguments);
    fputs("st2c: error: ", stderr);
    print_visibly(stderr, message, strlen(message));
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
