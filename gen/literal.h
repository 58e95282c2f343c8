/* Literal code: a line for each word, on arrays whose indices are the positions on the stacks. */
#ifndef LITERAL_H
#define LITERAL_H

#include "gen/code.h"

typedef struct {
    const Program *program;
    const bool *can_fault; /* for each operation of a round; NULL for a log */
    bool interference;     /* positions are then found at run time, in a ring */
    bool trace;
} Literal;

/* Writes the function PREFIX_suffix, after its parts if it is long. */
void literal_write(Code *code, const Literal *literal, const char *suffix);

#endif
