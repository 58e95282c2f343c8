/* Each node's value is kept as a Sum for as long as only +, - and constant factors touch it, and
 * becomes nodes when another operation needs it. */
#include "gen/simplify.h"

#include <stdlib.h>

#include "gen/sum.h"

/* Turns a sum into one term, which later sums then share instead of computing it again. */
static NodeId settle(Builder *builder, Sum *sum)
{
    const NodeId id = sum_build(sum, builder);
    *sum = sum_of_node(builder, id);
    return id;
}

static Sum added(Builder *builder, Sum *a, Sum *b, uint32_t factor)
{
    Sum total = *a;
    while (!sum_add(&total, b, factor)) {
        settle(builder, a->count > b->count ? a : b);
        total = *a;
    }
    return total;
}

static Sum scaled(const Sum *sum, uint32_t factor)
{
    Sum total = {0};
    sum_add(&total, sum, factor);
    return total;
}

static Sum not_linear(Builder *builder, Node *node, Sum *a, Sum *b)
{
    const Sum before[2] = {*a, *b};
    const NodeId left = settle(builder, a), right = settle(builder, b);
    node->can_fault = node->op == OP_MOD && builder_can_be_zero(builder, right);
    const NodeId id = builder_binary(builder, node->op, left, right, node->origin);
    if (id == left || id == right) /* an identity: its terms can still collect */
        return before[id == right];
    return sum_of_node(builder, id);
}

static Sum evaluate(Builder *builder, Node *node, Sum *sums)
{
    if (node->kind == NODE_CONSTANT)
        return (Sum){.constant = node->value};
    if (node->kind != NODE_OPERATION)
        return sum_of_node(builder, builder_input(builder, node->kind));

    Sum *a = &sums[node->operands[0]], *b = &sums[node->operands[1]];
    if (node->op == OP_ADD || node->op == OP_SUB)
        return added(builder, a, b, node->op == OP_ADD ? 1 : UINT32_MAX);
    if (node->op == OP_MUL && a->count == 0)
        return scaled(b, a->constant);
    if (node->op == OP_MUL && b->count == 0)
        return scaled(a, b->constant);
    return not_linear(builder, node, a, b);
}

Graph simplify(Graph *round)
{
    Builder builder = builder_open(round->count);
    uint32_t *uses = graph_count_uses(round);
    Sum *sums = allocate(round->count, sizeof(Sum));
    for (NodeId id = 0; id < round->count; id++) {
        Node *node = &round->nodes[id];
        if (node_is_live(node, uses[id])) {
            sums[id] = evaluate(&builder, node, sums);
            sums[id].origin = node->origin;
        }
    }
    const NodeId result = settle(&builder, &sums[round->result]);
    free(sums);
    free(uses);
    return builder_close(&builder, result);
}
