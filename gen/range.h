/* Bounds on a value. They prove that a divisor is not zero, or that a remainder changes nothing. */
#ifndef RANGE_H
#define RANGE_H

#include "gen/graph.h"

typedef struct {
    uint32_t low, high; /* both included */
} Range;

/* The range of a node, given those of its operands if it has any. */
Range range_of(const Node *node, Range a, Range b);

#endif
