/* What is asked for, the plan of a file that gives it, and that file's text. */
#ifndef EMIT_H
#define EMIT_H

#include "gen/analysis/analysis.h"

/* kinds.c */

typedef enum { KIND_PROGRAM, KIND_HEADER, KIND_SEARCH, KIND_DOT, KIND_COUNT } Kind;

/* The options that some kinds of output do not take. */
typedef enum {
    TAKES_INITIAL = 1,
    TAKES_INTERFERENCE = 2,
    TAKES_NAME = 4,
    TAKES_RUN = 8,
    TAKES_RUNTIME = 16,
    TAKES_TRACE = 32,
    TAKES_CLOCK = 64,
    TAKES_TIES = 128,
} Takes;

typedef struct {
    const char *name; /* after --emit= */
    const char *template;
    bool takes_logs;
    Level least_level, default_level;
    uint32_t takes; /* a set of Takes */
} KindInfo;

extern const KindInfo kind_table[KIND_COUNT];

/* plan.c */

typedef enum { RUNTIME_EMBED, RUNTIME_INCLUDE, RUNTIME_COUNT } Runtime;

typedef struct {
    Kind kind;
    Level level;
    Runtime runtime;
    const char *name; /* of a header; NULL if it comes from the source's */
    uint32_t initial;
    bool interference, trace;
    bool is_tuned; /* the file is for much input, and for cc -O2 */
} Request;

/* The choices that make a file of a program: its names, and the fast paths that suit it. */
typedef struct {
    const Request *request;
    const Program *program;
    const Analysis *analysis;
    const Graph *graph;     /* what to write, unless the level is literal */
    Place *places;          /* of each operation; NULL for a log that is only its answer */
    char *prefix;           /* of the functions' names */
    bool has_table;         /* in place of the step's arithmetic */
    bool computes_table;    /* by conditional xors, on a 16-bit target */
    bool has_blocks, folds; /* long input: as a dot product, or by xors */
    bool has_sieve;
    bool is_vectorised;  /* the round is copied into a search's vector loops */
    bool is_interleaved; /* four times into each */
    bool is_unrolled;    /* or even eight times */
    bool is_respelt;     /* they need its divisions in another form */
    bool prefilters;     /* a loop of its own tests the last letter against one hash */
} Plan;

Plan plan_make(const Request *request, const Program *program, const Analysis *analysis);

void plan_free(Plan *plan);

static inline Place plan_place(const Plan *plan, const Op *op)
{
    return plan->places[op - plan->program->ops];
}

/* emit.c */

Text emit(const Plan *plan);

/* name.c: the prefix of a header's names */

bool name_is_valid(const char *name);

/* The path without its folder. */
const char *name_of_file(const char *path);

#endif
