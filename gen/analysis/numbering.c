/* Value numbering: a hash table makes equal values one node. Constants are folded and algebraic
 * identities applied on the way in. */
#include <stdlib.h>

#include "gen/analysis/passes.h"

static const NodeId no_node = UINT32_MAX;

Builder builder_open(uint32_t expected_nodes)
{
    const uint32_t count = 2 * expected_nodes + 1;
    return (Builder){.buckets = allocate(count, sizeof(NodeId)), .bucket_count = count};
}

static bool is_same(const Node *a, const Node *b)
{
    const bool straight = a->operands[0] == b->operands[0] && a->operands[1] == b->operands[1];
    const bool crossed = a->operands[0] == b->operands[1] && a->operands[1] == b->operands[0];
    return a->kind == b->kind && a->op == b->op && a->value == b->value && a->is_hex == b->is_hex &&
           a->can_fault == b->can_fault && (straight || (crossed && op_table[a->op].commutes));
}

/* The order of the operands does not change the bucket. */
static NodeId *bucket_of(const Builder *builder, const Node *node)
{
    const uint64_t a = node->operands[0], b = node->operands[1];
    const uint64_t key = (a < b ? a << 32 | b : b << 32 | a) * OP_COUNT + node->op + node->value;
    return &builder->buckets[(key * UINT64_C(0x9E3779B97F4A7C15) >> 32) % builder->bucket_count];
}

static NodeId intern(Builder *builder, Node node)
{
    const Bounds bounds = bounds_of(&builder->graph, &node);
    if (node.kind == NODE_OPERATION && !node.can_fault && bounds.low == bounds.high)
        node = node_constant(bounds.low);
    NodeId *bucket = bucket_of(builder, &node);
    for (NodeId link = *bucket; link != 0; link = builder->links[link - 1])
        if (is_same(&builder->graph.nodes[link - 1], &node))
            return link - 1;

    const NodeId id = graph_add(&builder->graph, node);
    builder->links = grow(builder->links, id, &builder->link_capacity, sizeof(NodeId));
    builder->links[id] = *bucket;
    *bucket = id + 1;
    return id;
}

NodeId builder_input(Builder *builder, NodeKind kind)
{
    return intern(builder, (Node){.kind = kind});
}

NodeId builder_constant(Builder *builder, uint32_t value)
{
    return intern(builder, node_constant(value));
}

static bool is_constant(const Builder *builder, NodeId id)
{
    return builder->graph.nodes[id].kind == NODE_CONSTANT;
}

static NodeId with_mask(Builder *builder, OpKind op, NodeId a, uint32_t mask, const Op *origin)
{
    const Node inner = builder->graph.nodes[a];
    if (inner.op == op && is_constant(builder, inner.operands[1])) {
        mask = evaluate_op(op, builder->graph.nodes[inner.operands[1]].value, mask);
        a = inner.operands[0];
    }
    if (op == OP_AND ? (mask | builder->graph.nodes[a].bounds.zeros) == UINT32_MAX : mask == 0)
        return a;
    if (op != OP_XOR && mask == (op == OP_AND ? 0 : UINT32_MAX))
        return builder_constant(builder, mask);
    const NodeId b = intern(builder, (Node){.kind = NODE_CONSTANT, .value = mask, .is_hex = true});
    return intern(builder, node_operation(op, a, b, origin));
}

/* If `outer` is `x ^ repeated`, in either order, then x. */
static NodeId without_xor(const Builder *builder, NodeId outer, NodeId repeated)
{
    const Node *node = &builder->graph.nodes[outer];
    for (uint32_t i = 0; i < 2 && node->op == OP_XOR; i++)
        if (node->operands[i] == repeated)
            return node->operands[1 - i];
    return no_node;
}

static NodeId bitwise(Builder *builder, OpKind op, NodeId a, NodeId b, const Op *origin)
{
    if (is_constant(builder, a))
        return with_mask(builder, op, b, builder->graph.nodes[a].value, origin);
    if (is_constant(builder, b))
        return with_mask(builder, op, a, builder->graph.nodes[b].value, origin);
    if (a == b)
        return op == OP_XOR ? builder_constant(builder, 0) : a;
    NodeId rest = op == OP_XOR ? without_xor(builder, a, b) : no_node;
    if (op == OP_XOR && rest == no_node)
        rest = without_xor(builder, b, a);
    return rest != no_node ? rest : intern(builder, node_operation(op, a, b, origin));
}

static NodeId safe_remainder(Builder *builder, NodeId a, NodeId b, const Op *origin)
{
    const uint32_t least = builder->graph.nodes[b].bounds.low;
    if (builder->graph.nodes[a].bounds.high < least)
        return a;
    if (a == b)
        return builder_constant(builder, 0);
    if (is_constant(builder, b) && (least & (least - 1)) == 0)
        return with_mask(builder, OP_AND, a, least - 1, origin);
    return intern(builder, node_operation(OP_MOD, a, b, origin));
}

static NodeId with_count(Builder *builder, OpKind op, NodeId a, uint32_t count, const Op *origin)
{
    if (count == 0)
        return a;
    return intern(builder, node_operation(op, a, builder_constant(builder, count), origin));
}

NodeId builder_add(Builder *builder, Node operation)
{
    if (operation.can_fault)
        return intern(builder, operation);
    return builder_operation(builder, operation.op, operation.operands[0], operation.operands[1],
                             operation.origin);
}

NodeId builder_operation(Builder *builder, OpKind op, NodeId a, NodeId b, const Op *origin)
{
    if (is_constant(builder, a) && is_constant(builder, b))
        return builder_constant(
            builder, evaluate_op(op, builder->graph.nodes[a].value, builder->graph.nodes[b].value));
    if (op_table[op].b == B_COUNT && is_constant(builder, b))
        return with_count(builder, op, a, builder->graph.nodes[b].value % 32, origin);
    if (op == OP_MOD)
        return safe_remainder(builder, a, b, origin);
    if (op == OP_AND || op == OP_OR || op == OP_XOR)
        return bitwise(builder, op, a, b, origin);
    return intern(builder, node_operation(op, a, b, origin));
}

Graph builder_close(Builder *builder, NodeId result)
{
    free(builder->links);
    free(builder->buckets);
    builder->graph.result = result;
    return builder->graph;
}
