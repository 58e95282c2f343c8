/* Writes a node of a graph as a C expression. */
#ifndef EXPRESSION_H
#define EXPRESSION_H

#include "gen/code.h"
#include "gen/graph.h"

/* How the expressions that use a node refer to it. */
typedef enum {
    HOME_INLINE, /* by writing it out */
    HOME_LOCAL,  /* as t1, t2, ... */
    HOME_KEPT,   /* as kept[0], kept[1], ..., which all parts of a long function share */
} HomeKind;

typedef struct {
    HomeKind kind;
    uint32_t number;
} Home;

/* True if the operand, when written out, stands inside the brackets of a call or its own. */
bool expression_nests(const Graph *graph, const Node *node, uint32_t operand);

/* Writes the node out, whatever its home. `homes` has one for each node. */
void expression_write(Code *code, const Graph *graph, const Home *homes, NodeId id);

/* Refers to the node, as its home says. */
void expression_refer(Code *code, const Graph *graph, const Home *homes, NodeId id);

#endif
