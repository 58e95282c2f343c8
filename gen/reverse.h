/* Runs a round backwards, which lets a search meet in the middle (templates/search_meet.c).
 *
 * A round can be undone for each byte if the hash takes one path to the result, and every step on
 * it adds, subtracts or xors a value that does not depend on the hash, or multiplies by an odd
 * constant. */
#ifndef REVERSE_H
#define REVERSE_H

#include "gen/graph.h"

/* Makes the graph from the hash after a round, and its byte, to the hash before it. False if the
 * optimised `round` is not of that form, or can fault. `inverse` must be freed either way. */
bool reverse(const Graph *round, Graph *inverse);

/* The number that, multiplied by this one, gives 1 in 32 bits. */
uint32_t reverse_reciprocal(uint32_t odd);

#endif
