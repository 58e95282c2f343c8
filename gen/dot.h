/* A graph as a picture, in Graphviz's language. */
#ifndef DOT_H
#define DOT_H

#include "gen/graph.h"

void dot_write(FILE *out, const Graph *graph, Dialect dialect);

#endif
