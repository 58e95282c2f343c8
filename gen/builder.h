/* Builds a graph in which constants are folded, identities are applied and equal values are one. */
#ifndef BUILDER_H
#define BUILDER_H

#include "gen/graph.h"
#include "gen/range.h"

typedef struct {
    Range range;
    NodeId next; /* in the same bucket, plus 1; 0 ends the chain */
} Fact;

typedef struct {
    Graph graph;
    Fact *facts; /* one for each node */
    size_t fact_capacity;
    NodeId *buckets; /* chains of nodes that hash alike */
    uint32_t bucket_count;
} Builder;

Builder builder_open(uint32_t expected_nodes);

NodeId builder_input(Builder *builder, NodeKind kind);
NodeId builder_constant(Builder *builder, uint32_t value);
NodeId builder_binary(Builder *builder, OpKind op, NodeId a, NodeId b, const Op *origin);

bool builder_can_be_zero(const Builder *builder, NodeId id);

/* Frees all but the graph, which it returns. */
Graph builder_close(Builder *builder, NodeId result);

#endif
