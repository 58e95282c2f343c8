#include "gen/template.h"

#include <stdint.h>
#include <string.h>

#include "grammar/base.h"

enum { NAME_LIMIT = 32 };

static const char *find_file(const char *name)
{
    for (const TemplateFile *file = template_files; file->name; file++)
        if (strcmp(file->name, name) == 0)
            return (const char *)file->text;
    fail(STATUS_FAILED, "this build has no template '%s'", name);
}

static const Binding *find_binding(const Scope *scope, const char *name)
{
    for (size_t i = 0; i < scope->count; i++)
        if (strcmp(scope->bindings[i].name, name) == 0)
            return &scope->bindings[i];
    fail(STATUS_FAILED, "this build's templates use the unknown name '%s'", name);
}

static void fill_line(FILE *out, const char *line, const Scope *scope)
{
    for (;;) {
        const size_t size = strcspn(line, "$\n");
        fwrite(line, 1, size, out);
        line += size;
        if (*line != '$')
            break;
        char name[NAME_LIMIT] = "";
        line++;
        for (size_t i = 0; i < NAME_LIMIT - 1 && (*line | 0x20) >= 'a' && (*line | 0x20) <= 'z';
             i++)
            name[i] = *line++;
        fputs(find_binding(scope, name)->text, out);
    }
    fputc('\n', out);
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the templates include each other */
void template_fill(FILE *out, const char *file, const Scope *scope)
{
    uint32_t dropped = 0; /* a bit for each open "if", innermost lowest: set if it drops lines */
    for (const char *line = find_file(file); *line; line = strchr(line, '\n') + 1) {
        const char *start = line + strspn(line, " ");
        if (strncmp(start, "//@", 3) != 0) {
            if (!dropped)
                fill_line(out, line, scope);
            continue;
        }
        char command[NAME_LIMIT] = "", name[NAME_LIMIT] = "";
        sscanf(start, "//@%31[a-z]%*[ ]%31s", command, name);
        if (strcmp(command, "if") == 0)
            dropped = dropped << 1 | !find_binding(scope, name)->holds;
        else if (strcmp(command, "else") == 0)
            dropped ^= 1;
        else if (strcmp(command, "end") == 0)
            dropped >>= 1;
        else if (strcmp(command, "include") == 0 && !dropped)
            template_fill(out, name, scope);
        else if (strcmp(command, "write") == 0 && !dropped)
            find_binding(scope, name)->write(out, scope->context);
    }
}
