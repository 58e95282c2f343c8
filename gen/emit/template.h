/* Fills in the files of templates/ and runtime/, which the build embeds.
 *
 * In a template, $name stands for a text; a name is all the letters after the $. These take a line:
 *
 *     //@if name, //@else, //@end    keep lines, or not, by a condition; they nest
 *     //@section word...             like "if": keeps lines if the code holds one of the words
 *     //@include file                fills in another template
 *     //@paste file                  copies ordinary C, without its #include "..." lines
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

static inline Binding bind_text(const char *name, char *text)
{
    return (Binding){name, .kind = BOUND_TEXT, .text = text};
}

static inline Binding bind_condition(const char *name, bool holds)
{
    return (Binding){name, .kind = BOUND_CONDITION, .holds = holds};
}

static inline Binding bind_lines(const char *name, Text lines)
{
    return (Binding){name, .kind = BOUND_LINES, .lines = lines};
}

typedef struct {
    Binding *bindings;
    size_t count;
    const Text *code; /* for "section" */
    size_t code_count;
} Scope;

const Template *template_find(const char *name);

/* Frees the bindings' texts and lines. */
Text template_fill(const Template *template, Scope scope);

#endif
