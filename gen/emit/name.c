/* A header's names. The prefix must make identifiers that neither C nor C++ reserves, so an
 * underscore stands only between letters or digits. */
#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "gen/emit/code.h"

bool name_is_valid(const char *name)
{
    const size_t size = strlen(name);
    return strspn(name, LETTERS) > 0 && strspn(name, LETTERS DIGITS "_") == size &&
           !strstr(name, "__") && name[size - 1] != '_';
}

const char *name_of_file(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *name_from_path(const char *path)
{
    const char *base = name_of_file(path);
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

/* Each bit reaches every bit of the result. The factor is 2^64 over the golden ratio. */
static uint64_t stir(uint64_t value)
{
    for (uint32_t i = 0; i < 3; i++)
        value = (value ^ value >> 32) * UINT64_C(0x9E3779B97F4A7C15);
    return value ^ value >> 32;
}

char *name_of_guard(const Plan *plan)
{
    const Program *program = plan->program;
    uint64_t print = stir(plan->request->initial + UINT64_C(1));
    for (const Op *op = program->ops; op < program->ops + program->count; op++)
        print = stir(print ^ ((uint64_t)op->value << 32 | (uint32_t)op->lane << 8 | op->kind));
    return format("ST2C_%s_%016" PRIX64, plan->prefix, print);
}
