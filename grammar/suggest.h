/* Guesses what an unknown word was meant to be. */
#ifndef SUGGEST_H
#define SUGGEST_H

#include "grammar/ops.h"

/* An operation that the dialect has, or OP_NONE. */
OpKind suggest(Dialect dialect, const char *word);

/* True if the word is two of the dialect's with no blank between them, as in `push5` or `31*`. */
bool suggest_is_joined(Dialect dialect, const char *word);

#endif
