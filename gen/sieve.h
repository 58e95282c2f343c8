/* A round that cannot be undone can often be undone in part. If it ends by adding a remainder by
 * 251, the value before that lies within 251 of the result, and a search can rule out nearly every
 * candidate without computing that remainder (templates/search_sieve.c).
 *
 * This follows the result back through such steps, to a value for which
 *
 *     value - start <= span, in 32 bits,
 *
 * whenever the round gives the target. Only `start` depends on the target. */
#ifndef SIEVE_H
#define SIEVE_H

#include "gen/graph.h"

typedef struct {
    Graph value; /* from the hash and the byte; it has no faults */
    uint32_t span;
    char *steps; /* C statements that turn `start` from the target into what it must be */
} Sieve;

/* False if no step of the optimised round can be left out. `sieve` must be freed either way. */
bool sieve_find(const Graph *round, Sieve *sieve);

void sieve_free(Sieve *sieve);

#endif
