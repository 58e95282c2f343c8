/* A program's data flow: its arithmetic without its stacks. */
#ifndef GRAPH_H
#define GRAPH_H

#include "grammar/program.h"

typedef uint32_t NodeId;

typedef enum { NODE_CONSTANT, NODE_HASH, NODE_BYTE, NODE_OPERATION } NodeKind;

typedef struct {
    NodeKind kind;
    OpKind op;          /* of an operation: OP_NOT, or a binary one */
    NodeId operands[2]; /* A and B */
    uint32_t value;     /* of a constant */
    bool is_hex;        /* a constant that is best read in hexadecimal */
    bool can_fault;     /* a % whose divisor may be zero: kept even if its value is unused */
    const Op *origin;   /* the word that it comes from, if one */
} Node;

/* Nodes stand in the order of execution, so operands come first and no pass needs recursion. */
typedef struct {
    Node *nodes;
    uint32_t count;
    size_t capacity;
    NodeId result;
} Graph;

/* Runs the program on stacks of nodes. Every % is taken to be one that can fault. */
Graph graph_of_program(const Program *program);

NodeId graph_add(Graph *graph, Node node);

/* For each node, how often the result and the faults depend on it directly. The caller frees it. */
uint32_t *graph_count_uses(const Graph *graph);

bool graph_can_fault(const Graph *graph);

void graph_free(Graph *graph);

static inline uint32_t node_arity(const Node *node)
{
    return node->kind == NODE_OPERATION ? op_table[node->op].needs : 0;
}

static inline bool node_is_live(const Node *node, uint32_t uses)
{
    return uses > 0 || node->can_fault;
}

static inline Node node_constant(uint32_t value)
{
    return (Node){.kind = NODE_CONSTANT, .value = value};
}

static inline Node node_operation(OpKind op, NodeId a, NodeId b, const Op *origin)
{
    return (Node){.kind = NODE_OPERATION, .op = op, .operands = {a, b}, .origin = origin};
}

#endif
