/* Plain and optimised code: a graph as a function, with a name for each value that needs one. */
#ifndef STATEMENTS_H
#define STATEMENTS_H

#include "gen/code.h"
#include "gen/graph.h"

/* Writes the function PREFIX_suffix, after its parts if it is long. */
void statements_write(Code *code, const Graph *graph, const char *suffix);

#endif
