#include "gen/reverse.h"

#include <stdlib.h>

/* Newton's method modulo 2^32: an odd number is its own inverse in 3 bits, and a step doubles that.
 */
uint32_t reverse_reciprocal(uint32_t odd)
{
    uint32_t inverse = odd;
    for (uint32_t bits = 3; bits < 32; bits *= 2)
        inverse *= 2 - odd * inverse;
    return inverse;
}

/* Given the step's value as the inverse's result so far, makes that its operand on the path. */
static bool undo(Graph *inverse, const Node *step, uint32_t on_path)
{
    const NodeId known = inverse->result, other = step->operands[1 - on_path];
    const Node factor = inverse->nodes[other];
    Node node = node_operation(step->op, known, other, step->origin);
    if (step->op == OP_ADD)
        node.op = OP_SUB;
    else if (step->op == OP_SUB && on_path == 0)
        node.op = OP_ADD;
    else if (step->op == OP_SUB)
        node = node_operation(OP_SUB, other, known, step->origin);
    else if (step->op == OP_MUL && factor.kind == NODE_CONSTANT && factor.value % 2 == 1)
        node = node_operation(OP_MUL,
                              graph_add(inverse, node_constant(reverse_reciprocal(factor.value))),
                              known, step->origin);
    else if (step->op != OP_XOR)
        return false;
    inverse->result = graph_add(inverse, node);
    return true;
}

/* The inverse starts as a copy, so that it can use what the round computes from the byte. */
bool reverse(const Graph *round, Graph *inverse)
{
    bool *has_hash = allocate(round->count, sizeof(bool));
    *inverse = (Graph){0};
    for (NodeId id = 0; id < round->count; id++) {
        const Node *node = &round->nodes[id];
        graph_add(inverse, *node);
        has_hash[id] = node->kind == NODE_HASH;
        if (has_hash[id])
            inverse->result = id;
        for (uint32_t i = 0; i < node_arity(node); i++)
            has_hash[id] = has_hash[id] || has_hash[node->operands[i]];
    }

    bool holds = has_hash[round->result] && !graph_can_fault(round);
    for (const Node *step = &round->nodes[round->result]; holds && step->kind != NODE_HASH;) {
        const uint32_t on_path = has_hash[step->operands[1]];
        holds = !has_hash[step->operands[1 - on_path]] && undo(inverse, step, on_path);
        step = &round->nodes[step->operands[on_path]];
    }
    free(has_hash);
    return holds;
}
