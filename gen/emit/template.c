#include "gen/emit/template.h"

#include <stdlib.h>
#include <string.h>

enum { NESTING_LIMIT = 8, NAME_LIMIT = 64 };

/* One template while it is filled in. */
typedef struct {
    Text *out;
    const Scope *scope;
    const char *name;
    uint32_t line;
    uint32_t depth; /* of the open conditions */
    struct {
        bool keeps, has_else;
    } open[NESTING_LIMIT + 1]; /* the first stands for the whole template */
} Filler;

static _Noreturn void fail_at(const Filler *filler, const char *problem, const char *word)
{
    fail(STATUS_FAILED, "this build's template %s, line %u: %s '%s'", filler->name,
         (unsigned)filler->line, problem, word);
}

const Template *template_find(const char *name)
{
    for (const Template *next = templates; next->name; next++)
        if (strcmp(next->name, name) == 0)
            return next;
    fail(STATUS_FAILED, "this build has no template '%s'", name);
}

static void add_binding(Scope *scope, Binding binding)
{
    scope->bindings = grow(scope->bindings, scope->count, &scope->capacity, sizeof(Binding));
    scope->bindings[scope->count++] = binding;
}

void bind_text(Scope *scope, const char *name, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    add_binding(scope, (Binding){name, .kind = BOUND_TEXT, .text = vformat(pattern, arguments)});
    va_end(arguments);
}

void bind_condition(Scope *scope, const char *name, bool holds)
{
    add_binding(scope, (Binding){name, .kind = BOUND_CONDITION, .holds = holds});
}

void bind_lines(Scope *scope, const char *name, Text lines)
{
    add_binding(scope, (Binding){name, .kind = BOUND_LINES, .lines = lines});
}

static Binding *find_binding(const Filler *filler, const char *name, BindingKind kind)
{
    static const char *const lacks[] = {"there is no text", "there is no condition",
                                        "there are no lines"};
    for (size_t i = 0; i < filler->scope->count; i++)
        if (filler->scope->bindings[i].kind == kind &&
            strcmp(filler->scope->bindings[i].name, name) == 0)
            return &filler->scope->bindings[i];
    fail_at(filler, lacks[kind], name);
}

static bool is_keeping(const Filler *filler)
{
    return filler->open[filler->depth].keeps;
}

static void fill_text(const Filler *filler, const char *text)
{
    for (;;) {
        const size_t size = strcspn(text, "$");
        text_add(filler->out, text, is_keeping(filler) ? size : 0);
        if (text[size] != '$')
            break;
        char name[NAME_LIMIT] = "";
        sscanf(text + size + 1, "%63[a-zA-Z]", name);
        const char *value = find_binding(filler, name, BOUND_TEXT)->text;
        text_add(filler->out, value, is_keeping(filler) ? strlen(value) : 0);
        text += size + 1 + strlen(name);
    }
    text_add(filler->out, "\n", is_keeping(filler) ? 1 : 0);
}

static void open_condition(Filler *filler, bool holds)
{
    if (filler->depth == NESTING_LIMIT)
        fail_at(filler, "too deep a nest of", "if");
    const bool keeps = is_keeping(filler) && holds;
    filler->open[++filler->depth].keeps = keeps;
    filler->open[filler->depth].has_else = false;
}

static void turn_condition(Filler *filler)
{
    if (filler->depth == 0 || filler->open[filler->depth].has_else)
        fail_at(filler, "stray", "else");
    filler->open[filler->depth].keeps =
        filler->open[filler->depth - 1].keeps && !is_keeping(filler);
    filler->open[filler->depth].has_else = true;
}

static void write_lines(const Filler *filler, Binding *binding)
{
    if (!is_keeping(filler))
        return;
    if (binding->is_written)
        fail_at(filler, "a second write of", binding->name);
    binding->is_written = true;
    text_join(filler->out, &binding->lines);
}

/* The project's own headers are pasted too, and a second blank line in a row adds nothing. */
static bool is_needless(const Text *out, const char *line)
{
    if (strncmp(line, "#include ", strlen("#include ")) == 0)
        return strchr(line, '"') || (out->bytes && strstr(out->bytes, line));
    return *line == '\n' && out->size >= 2 && strcmp(out->bytes + out->size - 2, "\n\n") == 0;
}

static void paste(const Filler *filler, const Template *file)
{
    for (const char *text = (const char *)file->text; *text && is_keeping(filler);) {
        char *line = format("%.*s\n", (int)strcspn(text, "\n"), text);
        text += strlen(line);
        if (!is_needless(filler->out, line))
            text_add(filler->out, line, strlen(line));
        free(line);
    }
}

static void fill_line(Filler *filler, char *line)
{
    char *condition = strstr(line, "//@");
    if (condition && strncmp(condition, "//@if ", 6) != 0)
        fail_at(filler, "misplaced directive", condition);
    open_condition(filler,
                   !condition || find_binding(filler, condition + 6, BOUND_CONDITION)->holds);
    while (condition && condition[-1] == ' ')
        condition--;
    if (condition)
        *condition = '\0';
    fill_text(filler, line);
    filler->depth--;
}

static void fill(Text *out, const Template *template, const Scope *scope, bool keeps);

/* NOLINTBEGIN(misc-no-recursion): as deep as the templates include each other */
static void obey(Filler *filler, char *directive)
{
    char *rest = strchr(directive, ' ');
    if (strncmp(directive, "if ", 3) == 0)
        open_condition(filler, find_binding(filler, rest + 1, BOUND_CONDITION)->holds);
    else if (strcmp(directive, "else") == 0)
        turn_condition(filler);
    else if (strcmp(directive, "end") == 0 && filler->depth > 0)
        filler->depth--;
    else if (strncmp(directive, "include ", 8) == 0)
        fill(filler->out, template_find(rest + 1), filler->scope, is_keeping(filler));
    else if (strncmp(directive, "paste ", 6) == 0)
        paste(filler, template_find(rest + 1));
    else if (strncmp(directive, "write ", 6) == 0)
        write_lines(filler, find_binding(filler, rest + 1, BOUND_LINES));
    else if (*directive != '\0' && *directive != ' ')
        fail_at(filler, "unknown or stray directive", directive);
}

static void fill(Text *out, const Template *template, const Scope *scope, bool keeps)
{
    Filler filler = {out, scope, template->name, .open[0].keeps = keeps};
    char *text = format("%s", (const char *)template->text);
    for (char *line = text, *end = NULL; (end = strchr(line, '\n')) != NULL; line = end + 1) {
        char *start = line + strspn(line, " ");
        *end = '\0';
        filler.line++;
        if (strncmp(start, "//@", 3) == 0)
            obey(&filler, start + 3);
        else
            fill_line(&filler, line);
    }
    free(text);
    if (filler.depth > 0)
        fail_at(&filler, "a condition has no", "end");
}
/* NOLINTEND(misc-no-recursion) */

Text template_fill(const Template *template, Scope scope)
{
    Text out = {0};
    fill(&out, template, &scope, true);
    for (size_t i = 0; i < scope.count; i++) {
        free(scope.bindings[i].text);
        text_free(&scope.bindings[i].lines);
    }
    free(scope.bindings);
    return out;
}
