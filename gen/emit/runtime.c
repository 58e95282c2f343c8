/* Pastes sections of runtime/st2c_runtime.h, whose head says how they are named. */
#include <ctype.h>
#include <stdlib.h>

#include "gen/emit/code.h"

#define SECTION_START "\n\n#ifndef ST2C_"

typedef struct {
    char name[32];
    char *guarded, *bare; /* its lines, with the guard and without */
} Section;

static const char *next_line(const char *text)
{
    return strchr(text, '\n') + 1;
}

/* The section runs from its #ifndef up to `end`. */
static Section section_at(const char *start, const char *end)
{
    Section section = {.guarded = format("\n%.*s", (int)(end - start), start)};
    const char *body = next_line(start);
    if (sscanf(start, "#ifndef ST2C_HAS_%26s", stpcpy(section.name, "st2c_")) == 1) {
        for (char *letter = section.name; *letter; letter++)
            *letter = (char)tolower((unsigned char)*letter);
        body = next_line(body); /* past the #define of its guard */
    } else {
        sscanf(start, "#ifndef %31s", section.name);
    }
    section.bare = format("\n%.*s", (int)(end - strlen("#endif\n") - body), body);
    return section;
}

/* NOLINTNEXTLINE(misc-no-recursion): each section is pasted once, after those that it uses */
void runtime_paste(Text *out, Pasted *pasted, const Request *request, const char *code)
{
    const char *header = (const char *)template_find("st2c_runtime.h")->text;
    const char *next = request->runtime == RUNTIME_EMBED ? strstr(header, SECTION_START) : NULL;
    for (Pasted bit = 1; next; bit <<= 1) {
        const char *start = next + 2;
        next = strstr(start, SECTION_START);
        const Section section = section_at(start, next ? next + 1 : strchr(start, '\0'));
        if (!(*pasted & bit) && strstr(code, section.name)) {
            *pasted |= bit;
            runtime_paste(out, pasted, request, section.bare);
            text_print(out, "%s", request->kind == KIND_HEADER ? section.guarded : section.bare);
        }
        free(section.guarded);
        free(section.bare);
    }
}
