/* What goes into a generated file besides the program: its names, and the tricks that suit it. */
#ifndef PLAN_H
#define PLAN_H

#include "gen/code.h"
#include "gen/linear.h"
#include "gen/sieve.h"
#include "gen/translation.h"

typedef enum {
    TEXT_NAME,
    TEXT_CAPITALS,
    TEXT_GUARD,
    TEXT_SOURCE,
    TEXT_INITIAL,
    TEXT_HASH_FACTOR,
    TEXT_CONSTANT,
    TEXT_SPAN,
    TEXT_COUNT
} TextKind;

typedef struct {
    const Translation *translation;
    Code code;  /* the program, and its inverse */
    Code quick; /* what follows them for the sake of speed */
    bool has_blocks, has_inverse, has_sieve;
    Block block;
    Graph inverse;
    Sieve sieve;
    char *texts[TEXT_COUNT];
} Plan;

Plan plan_make(const Translation *translation);

void plan_free(Plan *plan);

#endif
