/* The passes that analyse.c calls, and the tools that they share. */
#ifndef PASSES_H
#define PASSES_H

#include "gen/analysis/analysis.h"

/* graph.c */

/* Runs the program on stacks of nodes. Every division is taken to be one that can fault. */
Graph graph_of_program(const Program *program);

/* Works out the node's bounds, too. */
NodeId graph_add(Graph *graph, Node node);

/* For each node, whether its value depends on that input. */
bool *graph_dependents(const Graph *graph, NodeKind input);

Graph graph_copy(const Graph *graph);
void graph_free(Graph *graph);

static inline Node node_constant(uint32_t value)
{
    return (Node){.kind = NODE_CONSTANT, .value = value};
}

static inline Node node_operation(OpKind op, NodeId a, NodeId b, const Op *origin)
{
    return (Node){.kind = NODE_OPERATION, .op = op, .operands = {a, b}, .origin = origin};
}

/* evaluate.c */

/* A unary operation ignores b. One that faults gives 0, as in the generated code. */
uint32_t evaluate_op(OpKind kind, uint32_t a, uint32_t b);

uint32_t evaluate_log(const Program *log, bool interference);

/* bounds.c. The node's operands, if it has any, are in the graph. */
Bounds bounds_of(const Graph *graph, const Node *node);

/* idioms.c */

Graph idioms_recognise(const Graph *graph);
void idioms_mark_hexadecimal(Graph *graph);

/* numbering.c */

/* A graph in which constants are folded, identities are applied and equal values are one node. */
typedef struct {
    Graph graph;
    NodeId *buckets; /* for each: the first of the nodes that hash to it, plus 1; or 0 */
    NodeId *links;   /* for each node: the next in its bucket, likewise */
    size_t link_capacity;
    uint32_t bucket_count;
} Builder;

Builder builder_open(uint32_t expected_nodes);

NodeId builder_input(Builder *builder, NodeKind kind);
NodeId builder_constant(Builder *builder, uint32_t value);

/* Both add an operation. With the second, it cannot fault. */
NodeId builder_add(Builder *builder, Node operation);
NodeId builder_operation(Builder *builder, OpKind op, NodeId a, NodeId b, const Op *origin);

/* Frees all but the graph, which it returns. */
Graph builder_close(Builder *builder, NodeId result);

/* affine.c */

/* A bound on the terms keeps each node's cost constant. */
enum { AFFINE_TERMS = 8 };

typedef struct {
    NodeId node;
    uint32_t factor; /* never 0 */
} Term;

/* A constant plus a sum of multiples of nodes. */
typedef struct {
    Term terms[AFFINE_TERMS]; /* in the order of their nodes */
    uint32_t count;
    uint32_t constant;
    const Op *origin; /* the word that made it */
} Affine;

Affine affine_of_node(const Graph *graph, NodeId id);

/* Makes *result `a op b`. False if that is not affine, or would have too many terms. */
bool affine_apply(OpKind op, const Affine *a, const Affine *b, Affine *result);

/* The form as nodes, as a person would write it. */
NodeId affine_build(const Affine *form, Builder *builder);

/* simplify.c */

typedef struct {
    Graph graph;
    bool *can_fault; /* for each node of the round as it was given */
} Simplified;

typedef enum {
    /* Multiplies everything out, so that all like terms collect. That proves the most, and drops
     * the checks that it can, but may compute a sum more than once. */
    STRATEGY_EXPAND,
    /* Keeps whole what is used twice, and a sum that is multiplied. It keeps every check. */
    STRATEGY_SHARE,
} Strategy;

Simplified simplify(const Graph *round, Strategy strategy);
void simplified_free(Simplified *simplified);

/* Each of these takes a round, and is false if its technique does not apply. Only
 * a sieve must be freed even then. */
bool linear_find(const Graph *round, Linear *linear);
bool xor_find(const Graph *round, Matrix *matrix);
bool inverse_find(const Graph *round, Graph *inverse);
bool sieve_find(const Graph *round, Sieve *sieve);

/* matrix.c */

/* The hash itself. */
Matrix matrix_identity(void);

/* False if the round loses a bit of the hash. */
bool matrix_invert(const Matrix *round, Matrix *inverse);

/* inverse.c */

/* The graph's result is the value of `node`, one of whose operands is `other` in that graph. Makes
 * the result the node's operand number `unknown` instead. False if the node cannot be undone. */
bool inverse_undo(Graph *graph, const Node *node, uint32_t unknown, NodeId other);

/* The number that, multiplied by this one, gives 1 in 32 bits. */
uint32_t inverse_of_odd(uint32_t odd);

#endif
