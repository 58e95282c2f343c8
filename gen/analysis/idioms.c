/* Idiom recognition, for plain code: a stack machine's way to say a thing becomes C's. The
 * arithmetic stays unfolded.
 *
 *     x >> (32 - 38) | (x << 38) & 4294967295    is    st2c_rotl(x, 6) */
#include <stdlib.h>

#include "gen/analysis/passes.h"

static const Node *operand(const Graph *graph, const Node *node, uint32_t index)
{
    return &graph->nodes[node->operands[index]];
}

static bool is_number(const Node *node, uint32_t value)
{
    return node->kind == NODE_CONSTANT && node->value == value;
}

/* A count that is a number, or one operation on numbers, becomes what it is modulo 32. A longer one
 * is left: in a log every value is a constant, and the arithmetic would vanish. */
static NodeId settled_count(Graph *graph, NodeId id)
{
    const Node *count = &graph->nodes[id];
    uint32_t value = count->value;
    if (count->kind != NODE_CONSTANT) {
        const Node *a = operand(graph, count, 0), *b = operand(graph, count, 1);
        if (count->kind != NODE_OPERATION || count->can_fault || a->kind != NODE_CONSTANT ||
            b->kind != NODE_CONSTANT)
            return id;
        value = evaluate_op(count->op, a->value, b->value);
    }
    return graph_add(graph, node_constant(value % 32));
}

/* A count is taken modulo 32, so `31 and` changes nothing of it. */
static const Node *unmasked(const Graph *graph, const Node *count)
{
    return count->op == OP_AND && is_number(operand(graph, count, 1), 31) ? operand(graph, count, 0)
                                                                          : count;
}

/* True if `rest` is 32 - count, modulo 32. */
static bool is_rest_of(const Graph *graph, const Node *rest, const Node *count)
{
    if (count->kind == NODE_CONSTANT)
        return is_number(rest, (32 - count->value) % 32);
    const Node *whole = operand(graph, rest, 0);
    return rest->op == OP_SUB && (is_number(whole, 32) || is_number(whole, 0)) &&
           unmasked(graph, operand(graph, rest, 1)) == count;
}

/* Two shifts of one value, whose counts add up to 32, share no bit: |, ^ and + all join them. Two
 * by 0 share every bit, and only | gives the value back. */
static bool is_rotation(const Graph *graph, OpKind join, const Node *left, const Node *right)
{
    if (left->op != OP_SHL || right->op != OP_SHR)
        return false;
    const Node *value = operand(graph, left, 0), *other = operand(graph, right, 0);
    const Node *up = unmasked(graph, operand(graph, left, 1));
    const Node *down = unmasked(graph, operand(graph, right, 1));
    const bool is_not_zero = up->kind == NODE_CONSTANT && up->value % 32 != 0;
    return (value == other || (value->kind == NODE_CONSTANT && is_number(other, value->value))) &&
           (is_rest_of(graph, down, up) || is_rest_of(graph, up, down)) &&
           (join == OP_OR || (is_not_zero && (join == OP_XOR || join == OP_ADD)));
}

/* The node's operands are already in the graph. */
static NodeId add_operation(Graph *graph, Node node)
{
    if (op_table[node.op].b == B_COUNT)
        node.operands[1] = settled_count(graph, node.operands[1]);
    for (uint32_t i = 0; i < 2; i++) {
        const Node *one = operand(graph, &node, i), *other = operand(graph, &node, 1 - i);
        if (node.op == OP_AND && is_number(other, UINT32_MAX))
            return node.operands[i];
        if (is_rotation(graph, node.op, one, other))
            return graph_add(
                graph, node_operation(OP_ROTL, one->operands[0], one->operands[1], node.origin));
    }
    return graph_add(graph, node);
}

/* A factor of a single bit is a mask too, as a CRC's polynomial is. Otherwise a small constant
 * stays as it was written, since its reader knows it by that. */
void idioms_mark_hexadecimal(Graph *graph)
{
    enum { SMALL = 9999 };
    uint32_t *uses = graph_count_uses(graph);
    for (NodeId id = 0; id < graph->count; id++) {
        const Node *node = &graph->nodes[id];
        for (uint32_t i = 0; i < node_arity(node) && node_is_live(node, uses[id]); i++) {
            const uint32_t value = operand(graph, node, i)->value;
            const Bounds other = operand(graph, node, 1 - i)->bounds;
            if ((op_table[node->op].is_bitwise && value > SMALL) ||
                (node->op == OP_MUL && other.low == 0 && other.high == 1 && value > 9))
                graph->nodes[node->operands[i]].is_hex = true;
        }
    }
    free(uses);
}

Graph idioms_recognise(const Graph *graph)
{
    Graph plain = {allocate(graph->count, sizeof(Node)), .capacity = graph->count};
    NodeId *renamed = allocate(graph->count, sizeof(NodeId));
    for (NodeId id = 0; id < graph->count; id++) {
        Node node = graph->nodes[id];
        for (uint32_t i = 0; i < 2; i++)
            node.operands[i] = renamed[node.operands[i]];
        renamed[id] =
            node.kind == NODE_OPERATION ? add_operation(&plain, node) : graph_add(&plain, node);
    }
    plain.result = renamed[graph->result];
    free(renamed);
    idioms_mark_hexadecimal(&plain);
    return plain;
}
