/* Inverses: runs a round backwards, which lets a search meet in the middle.
 *
 * A round can be undone for each byte if the hash takes one path to the result, and each operation
 * on it is one of these: it adds, subtracts or xors a value that does not depend on the hash, or
 * rotates by one; it multiplies by an odd constant; it is `not`; or it is a xorshift, such as
 * x ^ x >> 15, which is the only place where the path may fork. */
#include <stdlib.h>

#include "gen/analysis/passes.h"

/* Newton's method: an odd number is its own inverse in 3 bits, and each turn doubles the bits. */
uint32_t inverse_of_odd(uint32_t odd)
{
    uint32_t inverse = odd;
    for (uint32_t bits = 3; bits < 32; bits *= 2)
        inverse *= 2 - odd * inverse;
    return inverse;
}

/* The operation that takes `a op b` and b back to a; or OP_NONE. */
static OpKind opposite_of(OpKind op)
{
    switch (op) {
    case OP_ADD: return OP_SUB;
    case OP_SUB: return OP_ADD;
    case OP_XOR: return OP_XOR;
    case OP_NOT: return OP_NOT;
    case OP_ROTL: return OP_ROTR;
    case OP_ROTR: return OP_ROTL;
    default: return OP_NONE;
    }
}

bool inverse_undo(Graph *graph, const Node *node, uint32_t unknown, NodeId other)
{
    const NodeId known = graph->result;
    const Node factor = graph->nodes[other];
    Node undoing = node_operation(opposite_of(node->op), known, other, node->origin);
    if (node->op == OP_MUL && factor.kind == NODE_CONSTANT && factor.value % 2 == 1)
        undoing =
            node_operation(OP_MUL, graph_add(graph, node_constant(inverse_of_odd(factor.value))),
                           known, node->origin);
    else if (node->op == OP_SUB && unknown == 1)
        undoing = node_operation(OP_SUB, other, known, node->origin);
    else if (undoing.op == OP_NONE || (unknown == 1 && !op_table[node->op].commutes))
        return false;
    graph->result = graph_add(graph, undoing);
    return true;
}

/* If the node shifts `value` by a constant, the count; otherwise 0. */
static uint32_t count_of_shift(const Graph *graph, const Node *node, NodeId value)
{
    const Node *count = &graph->nodes[node->operands[1]];
    const bool is_shift = node->op == OP_SHL || node->op == OP_SHR;
    return is_shift && node->operands[0] == value && count->kind == NODE_CONSTANT
               ? count->value % 32
               : 0;
}

/* Xoring x ^ x >> n with itself shifted by n leaves x ^ x >> 2n, and so on, until the second term
 * is shifted out. Returns x, or NULL if the node is no xorshift. */
static const Node *undo_xorshift(Graph *inverse, const Graph *round, const Node *node)
{
    for (uint32_t i = 0; i < 2 && node->op == OP_XOR; i++) {
        const Node *shift = &round->nodes[node->operands[1 - i]];
        const uint32_t first = count_of_shift(round, shift, node->operands[i]);
        if (first == 0)
            continue;
        for (uint32_t count = first; count < 32; count *= 2) {
            const NodeId known = inverse->result, by = graph_add(inverse, node_constant(count));
            const NodeId shifted =
                graph_add(inverse, node_operation(shift->op, known, by, shift->origin));
            inverse->result =
                graph_add(inverse, node_operation(OP_XOR, known, shifted, node->origin));
        }
        return &round->nodes[node->operands[i]];
    }
    return NULL;
}

/* Returns the node before this one on the hash's path, or NULL if there is no way back to it. */
static const Node *undo(Graph *inverse, const Graph *round, const bool *has_hash, const Node *node)
{
    const NodeId *operands = node->operands;
    if (node_arity(node) == 2 && has_hash[operands[0]] && has_hash[operands[1]])
        return undo_xorshift(inverse, round, node);
    const uint32_t on_path = has_hash[operands[0]] ? 0 : 1;
    const NodeId other = node_arity(node) == 2 ? operands[1 - on_path] : inverse->result;
    return inverse_undo(inverse, node, on_path, other) ? &round->nodes[operands[on_path]] : NULL;
}

/* The inverse starts as a copy, so that it can use what the round computes from the byte. */
bool inverse_find(const Graph *round, Graph *inverse)
{
    bool *has_hash = graph_dependents(round, NODE_HASH);
    Graph graph = graph_copy(round);
    for (NodeId id = 0; id < round->count; id++)
        if (round->nodes[id].kind == NODE_HASH)
            graph.result = id;

    const Node *node = has_hash[round->result] ? &round->nodes[round->result] : NULL;
    while (node && node->kind != NODE_HASH)
        node = undo(&graph, round, has_hash, node);
    free(has_hash);
    if (node)
        *inverse = graph;
    else
        graph_free(&graph);
    return node != NULL;
}
