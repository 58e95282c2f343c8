/* Interval analysis. It proves that a divisor is not zero, or that a remainder changes nothing. */
#include "gen/analysis/passes.h"

static const Bounds anything = {0, UINT32_MAX};

static uint32_t smaller(uint32_t a, uint32_t b)
{
    return a < b ? a : b;
}

/* The value with every bit below its highest set. */
static uint32_t filled(uint32_t value)
{
    for (uint32_t shift = 1; shift < 32; shift *= 2)
        value |= value >> shift;
    return value;
}

/* Exact bounds still hold in 32 bits if both ends wrap the same number of times. */
static Bounds wrapped(uint64_t low, uint64_t high)
{
    return low >> 32 == high >> 32 ? (Bounds){(uint32_t)low, (uint32_t)high} : anything;
}

static Bounds bounds_of_operation(OpKind op, Bounds a, Bounds b)
{
    const bool differ = a.high < b.low || b.high < a.low;
    switch (op) {
    case OP_ADD: return wrapped((uint64_t)a.low + b.low, (uint64_t)a.high + b.high);
    case OP_SUB: return wrapped((uint64_t)a.low - b.high, (uint64_t)a.high - b.low);
    case OP_MUL: return wrapped((uint64_t)a.low * b.low, (uint64_t)a.high * b.high);
    case OP_MOD: return (Bounds){0, smaller(a.high, b.high - 1)};
    case OP_AND: return (Bounds){0, smaller(a.high, b.high)};
    case OP_OR: return (Bounds){a.low > b.low ? a.low : b.low, filled(a.high | b.high)};
    case OP_XOR: return (Bounds){differ ? 1 : 0, filled(a.high | b.high)};
    default: return anything;
    }
}

Bounds bounds_of(const Graph *graph, const Node *node)
{
    switch (node->kind) {
    case NODE_CONSTANT: return (Bounds){node->value, node->value};
    case NODE_BYTE: return (Bounds){0, UINT8_MAX};
    case NODE_OPERATION:
        return bounds_of_operation(node->op, graph->nodes[node->operands[0]].bounds,
                                   graph->nodes[node->operands[1]].bounds);
    case NODE_HASH: break;
    }
    return anything;
}
