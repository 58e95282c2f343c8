/* Where the generated text goes. A regular file is replaced whole or not at all. */
#ifndef OUTPUT_H
#define OUTPUT_H

#include <stdio.h>

typedef struct {
    FILE *stream;
    const char *name;      /* for messages */
    const char *temporary; /* what the stream writes, if not the output itself */
    char *target;          /* what that then replaces */
} Output;

/* Fails if writing `output` would replace `input`. NULL is the standard stream. */
void output_check(const char *output, const char *input);

/* Standard output if `path` is NULL. All three fail if they cannot do their job. */
Output output_open(const char *path);
Output output_open_in_place(const char *path);
void output_close(Output *output);

#endif
