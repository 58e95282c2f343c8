/* A checked program, and the way to one from text: all that gen/ needs of the front end. */
#ifndef PROGRAM_H
#define PROGRAM_H

#include "grammar/diag.h"
#include "grammar/ops.h"

enum {
    LOG_DEPTH_LIMIT = 1 << 24,
    LANES_WORD_LIMIT = 100000,
    LANES_INPUTS = 2, /* lane 0 starts with the hash and the byte */
};

typedef struct {
    uint32_t size;  /* the most values that it ever holds */
    uint32_t depth; /* the values that it holds after the operations checked so far */
} Lane;

/* No operation lacks a value or a lane to move it to. A round ends with a value on lane 0. */
typedef struct {
    Dialect dialect;
    Op *ops; /* in the order of execution */
    size_t count;
    size_t words; /* `count`, and those that were drained */
    Lane *lanes;  /* a log has one */
    uint32_t lane_count;
} Program;

typedef struct {
    bool has_dialect; /* if not, the text decides */
    Dialect dialect;
    uint32_t tab_width; /* 0 if it is not known */

    /* Optional, so that a long log need not be stored: whenever the list grows past `batch`
     * operations, all of them checked, it is shown to `drain` and emptied. */
    void (*drain)(void *context, const Program *program);
    void *context;
    size_t batch;
} ReadOptions;

/* Reads diag->source. False if it is refused; `program` must be freed either way. */
bool program_read(Program *program, const ReadOptions *options, Diag *diag);

void program_free(Program *program);

#endif
