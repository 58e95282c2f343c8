/* Fills in the files of templates/ and runtime/, which the build embeds.
 *
 * In a template, $name stands for a text; a name is all the letters after the $. These take a line:
 *
 *     //@if name, //@else, //@end    keep lines, or not, by a condition; they nest
 *     //@include file                fills in another template
 *     //@paste file                  copies ordinary C, but no #include "..." and no repeated one
 *     //@write name                  stands for whole lines, which only one place may use
 *     //@ remark                     is for readers of the template, and is dropped
 *
 * An "if" after a line's text is a condition on that line alone.
 *
 * Dropped lines are checked too, so any use of a template finds every mistake in it. */
#ifndef TEMPLATE_H
#define TEMPLATE_H

#include "grammar/support/support.h"

typedef struct {
    const char *name;          /* its path below templates/; for any other file, its name alone */
    const unsigned char *text; /* a NUL follows it */
    size_t size;
} Template;

/* Made by gen/make/embed.sh. A NULL name ends it. */
extern const Template templates[];

typedef enum { BOUND_TEXT, BOUND_CONDITION, BOUND_LINES } BindingKind;

typedef struct {
    const char *name;
    char *text; /* for $name */
    Text lines; /* for "write" */
    BindingKind kind;
    bool holds; /* for "if" */
    bool is_written;
} Binding;

/* What a template's names stand for. It starts zeroed. */
typedef struct {
    Binding *bindings;
    size_t count, capacity;
} Scope;

void bind_text(Scope *scope, const char *name, const char *pattern, ...) PRINTF_LIKE(3, 4);
void bind_condition(Scope *scope, const char *name, bool holds);

/* The scope takes the lines over. */
void bind_lines(Scope *scope, const char *name, Text lines);

const Template *template_find(const char *name);

/* Frees the scope. */
Text template_fill(const Template *template, Scope scope);

#endif
