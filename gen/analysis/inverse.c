/* Inverses: runs a round backwards, which lets a search meet in the middle.
 *
 * A round can be undone for each byte if the hash takes one path to the result, and every step on
 * it adds, subtracts or xors a value that does not depend on the hash, or multiplies by an odd
 * constant. */
#include <stdlib.h>

#include "gen/analysis/passes.h"

/* Newton's method: an odd number is its own inverse in 3 bits, and each step doubles the bits. */
uint32_t inverse_of_odd(uint32_t odd)
{
    uint32_t inverse = odd;
    for (uint32_t bits = 3; bits < 32; bits *= 2)
        inverse *= 2 - odd * inverse;
    return inverse;
}

bool inverse_undo(Graph *graph, const Node *step, uint32_t unknown, NodeId other)
{
    const NodeId known = graph->result;
    const Node factor = graph->nodes[other];
    Node node = node_operation(step->op, known, other, step->origin);
    if (step->op == OP_ADD)
        node.op = OP_SUB;
    else if (step->op == OP_SUB && unknown == 0)
        node.op = OP_ADD;
    else if (step->op == OP_SUB)
        node = node_operation(OP_SUB, other, known, step->origin);
    else if (step->op == OP_MUL && factor.kind == NODE_CONSTANT && factor.value % 2 == 1)
        node = node_operation(OP_MUL, graph_add(graph, node_constant(inverse_of_odd(factor.value))),
                              known, step->origin);
    else if (step->op != OP_XOR)
        return false;
    graph->result = graph_add(graph, node);
    return true;
}

/* The inverse starts as a copy, so that it can use what the round computes from the byte. */
bool inverse_find(const Graph *round, Graph *inverse)
{
    bool *has_hash = graph_dependents(round, NODE_HASH);
    *inverse = graph_copy(round);
    for (NodeId id = 0; id < round->count; id++)
        if (round->nodes[id].kind == NODE_HASH)
            inverse->result = id;

    bool holds = has_hash[round->result];
    for (const Node *step = &round->nodes[round->result]; holds && step->kind != NODE_HASH;) {
        const uint32_t on_path = has_hash[step->operands[1]];
        const NodeId other = step->operands[1 - on_path];
        holds = !has_hash[other] && inverse_undo(inverse, step, on_path, other);
        step = &round->nodes[step->operands[on_path]];
    }
    free(has_hash);
    if (!holds) {
        graph_free(inverse);
        *inverse = (Graph){0};
    }
    return holds;
}
