/* A header's names. The prefix must make identifiers that neither C nor C++ reserves, so an
 * underscore stands only between letters or digits. */
#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "gen/emit/code.h"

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

/* It holds a fingerprint, so that two rounds with one name clash instead of hiding each other. */
char *name_of_guard(const Plan *plan)
{
    const Program *program = plan->program;
    uint32_t print = plan->request->initial;
    for (const Op *op = program->ops; op < program->ops + program->count; op++)
        print = ((print * 16777619u ^ op->value) * 16777619u ^ op->lane) * 16777619u ^ op->kind;
    return format("ST2C_%s_%08" PRIX32, plan->prefix, print);
}
