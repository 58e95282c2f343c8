/* The optimiser: a round as a person would write it after working it out. */
#ifndef SIMPLIFY_H
#define SIMPLIFY_H

#include "gen/graph.h"

/* Returns the simpler graph. In `round` itself it clears can_fault wherever it proves the divisor
 * is not zero, so that all levels agree on which % need a check. */
Graph simplify(Graph *round);

#endif
