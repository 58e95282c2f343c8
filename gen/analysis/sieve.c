/* A round that cannot be undone can often be undone in part. If it ends by adding a remainder by
 * 251, the value before that lies within 251 of the result, and a search can rule out nearly every
 * candidate without computing that remainder (templates/search/loops.c).
 *
 * This is interval analysis run backwards. It follows the result back through such nodes, and
 * keeps true that, whenever the round gives the target,
 *
 *     value - start <= span, in 32 bits.
 *
 * At first the value is the round's result, the start is the target, and the span is 0. */
#include "gen/analysis/passes.h"

/* A span may cover one in 2^13 of a value's range: few enough that most vectors have no hit. The
 * limit on nodes keeps the start, which a search computes often, cheap. */
enum { SELECTIVITY_BITS = 13, NODE_LIMIT = 16 };

static uint32_t width(Bounds bounds)
{
    return bounds.high - bounds.low;
}

/* Moves the start back over `value op constant`. */
static bool undo_on_start(Sieve *sieve, OpKind op, uint32_t constant, const Op *origin)
{
    const Node node = node_operation(op, 0, 0, origin);
    return inverse_undo(&sieve->start, &node, 0, graph_add(&sieve->start, node_constant(constant)));
}

/* A node whose other operand lies in `side` moves the value by a bounded amount:
 *
 *     x + s = r  puts x in  r - high  ...  r - low
 *     x - s = r  puts x in  r + low   ...  r + high
 *     x ^ s = r  puts x in  r - high  ...  r + high, since it adds some bits of s and takes others
 *
 * An `or` is an xor with part of s. In s - x the interval would turn round, so that is left. */
static bool pass_bounded(Sieve *sieve, const Node *node, Bounds side, uint32_t kept)
{
    const bool is_bitwise = node->op == OP_XOR || node->op == OP_OR;
    const bool subtracts = node->op == OP_SUB && kept == 0;
    const uint64_t growth = is_bitwise ? 2 * (uint64_t)side.high : width(side);
    const uint32_t room =
        width(sieve->value.nodes[node->operands[kept]].bounds) >> SELECTIVITY_BITS;
    if (!(is_bitwise || subtracts || node->op == OP_ADD) ||
        (growth > 0 && sieve->span + growth > room))
        return false;
    sieve->span += (uint32_t)growth;
    return undo_on_start(sieve, subtracts ? OP_SUB : OP_ADD, subtracts ? side.low : side.high,
                         node->origin);
}

/* Moves the value back over its last node, toward the operand with the wider bounds. While the
 * span is 0 the value is known exactly, and a node with a constant is simply undone. */
static bool pass(Sieve *sieve)
{
    const Node *nodes = sieve->value.nodes, *node = &nodes[sieve->value.result];
    if (node_arity(node) < 2)
        return false;
    const uint32_t kept =
        width(nodes[node->operands[0]].bounds) < width(nodes[node->operands[1]].bounds);
    const Bounds side = nodes[node->operands[1 - kept]].bounds;
    const bool is_exact = sieve->span == 0 && width(side) == 0 && op_table[node->op].commutes;
    if (!(is_exact && undo_on_start(sieve, node->op, side.low, node->origin)) &&
        !pass_bounded(sieve, node, side, kept))
        return false;
    sieve->value.result = node->operands[kept];
    return true;
}

/* x % d is t only if x - t is a multiple of d. For an odd d, multiplying by its inverse takes
 * those multiples, and nothing else, to the numbers up to UINT32_MAX / d. */
static void pass_remainder(Sieve *sieve)
{
    Graph *graph = &sieve->value;
    const Node node = graph->nodes[graph->result];
    const Bounds divisor = graph->nodes[node.operands[1]].bounds;
    if (node.op != OP_MOD || sieve->span > 0 || width(divisor) > 0 || divisor.low % 2 == 0)
        return;
    const NodeId factor = graph_add(graph, node_constant(inverse_of_odd(divisor.low)));
    graph->result = graph_add(graph, node_operation(OP_MUL, factor, node.operands[0], node.origin));
    sieve->span = UINT32_MAX / divisor.low;
    undo_on_start(sieve, OP_MUL, divisor.low, node.origin);
}

bool sieve_find(const Graph *round, Sieve *sieve)
{
    *sieve = (Sieve){.value = graph_copy(round)};
    for (NodeId id = 0; id < round->count; id++)
        sieve->value.nodes[id].can_fault = false;
    graph_add(&sieve->start, (Node){.kind = NODE_HASH});
    for (uint32_t nodes = 0; nodes < NODE_LIMIT && pass(sieve); nodes++)
        continue;
    pass_remainder(sieve);
    return sieve->value.result != round->result;
}
