#include "gen/name.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "grammar/base.h"

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define DIGITS "0123456789"

bool name_is_valid(const char *name)
{
    const size_t size = strlen(name);
    return strspn(name, LETTERS) > 0 && strspn(name, LETTERS DIGITS "_") == size &&
           !strstr(name, "__") && name[size - 1] != '_';
}

char *name_from_path(const char *path)
{
    const char *base = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    const char *dot = strrchr(base, '.');
    const char *stop = dot && dot != base ? dot : base + strlen(base);

    char *stem = allocate(strlen(base) + 1, 1);
    size_t size = 0;
    for (const char *next = base; next < stop; next++) {
        if (!strchr(LETTERS DIGITS, *next))
            continue;
        if (size > 0 && !strchr(LETTERS DIGITS, next[-1]))
            stem[size++] = '_';
        stem[size++] = *next;
    }
    char *name = format(name_is_valid(stem) ? "%s" : size > 0 ? "lanes_%s" : "lanes%s", stem);
    free(stem);
    return name;
}

char *name_in_capitals(const char *name)
{
    char *capitals = format("%s", name);
    for (char *letter = capitals; *letter; letter++)
        *letter = (char)toupper((unsigned char)*letter);
    return capitals;
}
