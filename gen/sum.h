/* A value as a sum of multiples, in which like terms collect: 64*h + 65536*h - h is 65599*h. */
#ifndef SUM_H
#define SUM_H

#include "gen/builder.h"

/* A bound on the terms keeps each step's cost constant. */
enum { SUM_TERMS = 8 };

typedef struct {
    NodeId node;
    uint32_t factor; /* never 0 */
} Term;

typedef struct {
    Term terms[SUM_TERMS]; /* in the order of their nodes */
    uint32_t count;
    uint32_t constant;
    const Op *origin; /* the word that made it */
} Sum;

Sum sum_of_node(const Builder *builder, NodeId id);

/* Adds `factor` times `addend`. False, with nothing changed, if the terms would be too many. */
bool sum_add(Sum *sum, const Sum *addend, uint32_t factor);

/* The sum as nodes, in the form in which a person would write it. */
NodeId sum_build(const Sum *sum, Builder *builder);

#endif
