/* Evaluates at translation time. A log has no input, so running it leaves only its answer. */
#ifndef FOLD_H
#define FOLD_H

#include "grammar/program.h"

#define ST2C_NOINLINE inline /* here each helper is called in one place */
#include "runtime/st2c_runtime.h"

/* A unary operation ignores b. A remainder by zero is 0, as in the generated code. */
uint32_t fold_op(OpKind kind, uint32_t a, uint32_t b);

/* Starts zeroed, but for `interference`. */
typedef struct {
    bool interference;
    st2c_ring stack; /* without interference it never turns, and is a plain array */
    uint32_t depth;
} Fold;

/* Runs the operations in the log's list, after those of any earlier call. */
void fold_run(Fold *fold, const Program *log);

uint32_t fold_answer(const Fold *fold);

void fold_free(Fold *fold);

#endif
