/* Fills in the files of templates/ and runtime/, which the build embeds.
 *
 * In a template, $name stands for a text; a name is all the letters after the $. These take a line:
 *
 *     //@if name, //@else, //@end    keep lines, or not, by a condition; they nest
 *     //@include file                fills in another template
 *     //@write name                  calls a function that writes whole lines
 *     //@ remark                     is for readers of the template, and is dropped */
#ifndef TEMPLATE_H
#define TEMPLATE_H

#include <stdbool.h>
#include <stdio.h>

typedef struct {
    const char *name;
    const unsigned char *text; /* ends in a line end and a NUL */
} TemplateFile;

/* Made by gen/make/embed.sh. A NULL name ends it. */
extern const TemplateFile template_files[];

typedef struct {
    const char *name;
    const char *text;
    bool holds;
    void (*write)(FILE *out, void *context);
} Binding;

typedef struct {
    const Binding *bindings;
    size_t count;
    void *context; /* for the bindings' `write` */
} Scope;

void template_fill(FILE *out, const char *file, const Scope *scope);

#endif
