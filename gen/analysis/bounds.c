/* Intervals and known bits: two abstract domains, worked out together so that each tightens the
 * other. They prove that a divisor is not zero, that a remainder changes nothing, and that a round
 * cannot give a hash. A division by zero counts as 0, as it does in the generated code. */
#include "gen/analysis/passes.h"

static const Bounds anything = {0, UINT32_MAX, 0, 0};

static uint32_t smaller(uint32_t a, uint32_t b)
{
    return a < b ? a : b;
}

static uint32_t larger(uint32_t a, uint32_t b)
{
    return a > b ? a : b;
}

uint32_t bounds_fill(uint32_t value)
{
    for (uint32_t shift = 1; shift < 32; shift *= 2)
        value |= value >> shift;
    return value;
}

/* The value's ones below its lowest zero. */
static uint32_t low_ones(uint32_t value)
{
    return value & ~(value + 1);
}

static uint32_t known(Bounds bounds)
{
    return bounds.zeros | bounds.ones;
}

/* Exact bounds still hold in 32 bits if both ends wrap the same number of times. */
static Bounds wrapped(uint64_t low, uint64_t high)
{
    return low >> 32 == high >> 32 ? (Bounds){(uint32_t)low, (uint32_t)high, 0, 0} : anything;
}

static Bounds interval_of(OpKind op, Bounds a, Bounds b)
{
    const bool differ = a.high < b.low || b.high < a.low;
    switch (op) {
    case OP_ADD: return wrapped((uint64_t)a.low + b.low, (uint64_t)a.high + b.high);
    case OP_SUB: return wrapped((uint64_t)a.low - b.high, (uint64_t)a.high - b.low);
    case OP_MUL: return wrapped((uint64_t)a.low * b.low, (uint64_t)a.high * b.high);
    case OP_MOD: return wrapped(0, smaller(a.high, b.high - 1));
    case OP_AND: return wrapped(0, smaller(a.high, b.high));
    case OP_OR: return wrapped(larger(a.low, b.low), UINT32_MAX);
    case OP_NOT: return wrapped(~a.high, ~a.low);
    case OP_XOR: return wrapped(differ ? 1 : 0, UINT32_MAX);
    default: return anything;
    }
}

static Bounds bits(uint32_t mask, uint32_t value)
{
    return (Bounds){0, UINT32_MAX, mask & ~value, mask & value};
}

/* A bit of a sum is known if it is in both operands, and its carry is the same whether the unknown
 * bits are all 0 or all 1. */
static Bounds bits_of_sum(Bounds a, Bounds b, uint32_t carry)
{
    const uint32_t least = a.ones + b.ones + carry, most = ~a.zeros + ~b.zeros + carry;
    return bits(known(a) & known(b) & ~(least ^ most), least);
}

/* Each operand's unknown part is a multiple of a power of two, and so is what it adds to the
 * product: that power times the one in the other operand. */
static Bounds bits_of_product(Bounds a, Bounds b)
{
    const uint32_t from_a = (low_ones(known(a)) + 1) * (low_ones(b.zeros) + 1);
    const uint32_t from_b = (low_ones(known(b)) + 1) * (low_ones(a.zeros) + 1);
    return bits((from_a - 1) & (from_b - 1), a.ones * b.ones);
}

/* A remainder by a multiple of 2^k keeps the lowest k bits. */
static Bounds bits_of(OpKind op, Bounds a, Bounds b)
{
    switch (op) {
    case OP_ADD: return bits_of_sum(a, b, 0);
    case OP_SUB: return bits_of_sum(a, bits(known(b), b.zeros), 1);
    case OP_MUL: return bits_of_product(a, b);
    case OP_MOD: return bits(low_ones(b.zeros) & (b.low > 0 ? known(a) : a.zeros), a.ones);
    case OP_AND: return bits(a.zeros | b.zeros | (a.ones & b.ones), a.ones & b.ones);
    case OP_OR: return bits(a.ones | b.ones | (a.zeros & b.zeros), a.ones | b.ones);
    case OP_NOT: return bits(known(a), a.zeros);
    case OP_XOR: return bits(known(a) & known(b), a.ones ^ b.ones);
    default: return anything;
    }
}

/* The known bits limit the interval, and the leading bits that its ends share are known. */
static Bounds meet(Bounds interval, Bounds by_bit)
{
    const uint32_t low = larger(interval.low, by_bit.ones);
    const uint32_t high = smaller(interval.high, ~by_bit.zeros);
    const uint32_t shared = ~bounds_fill(low ^ high);
    return (Bounds){low, high, by_bit.zeros | (shared & ~low), by_bit.ones | (shared & low)};
}

/* A shift or a rotation moves the known bits as it moves the value's. */
static Bounds moved(OpKind op, Bounds a, uint32_t count)
{
    const Bounds interval = op == OP_SHL
                                ? wrapped((uint64_t)a.low << count, (uint64_t)a.high << count)
                            : op == OP_SHR ? wrapped(a.low >> count, a.high >> count)
                                           : anything;
    const uint32_t zeros = ~evaluate_op(op, ~a.zeros, count), ones = evaluate_op(op, a.ones, count);
    return meet(interval, bits(zeros | ones, ones));
}

/* What holds under every count that b may be. */
static Bounds moved_by_any(OpKind op, Bounds a, Bounds b)
{
    Bounds all = {UINT32_MAX, 0, UINT32_MAX, UINT32_MAX};
    for (uint32_t count = 0; count < 32; count++) {
        if ((count & known(b)) != b.ones % 32)
            continue;
        const Bounds one = moved(op, a, count);
        all = (Bounds){smaller(all.low, one.low), larger(all.high, one.high), all.zeros & one.zeros,
                       all.ones & one.ones};
    }
    return all;
}

Bounds bounds_of(const Graph *graph, const Node *node)
{
    switch (node->kind) {
    case NODE_CONSTANT: return meet(wrapped(node->value, node->value), anything);
    case NODE_BYTE: return meet(wrapped(0, UINT8_MAX), anything);
    case NODE_HASH: return anything;
    case NODE_OPERATION: break;
    }
    const Bounds a = graph->nodes[node->operands[0]].bounds;
    const Bounds b = graph->nodes[node->operands[1]].bounds;
    if (op_table[node->op].b == B_COUNT)
        return moved_by_any(node->op, a, b);
    return meet(interval_of(node->op, a, b), bits_of(node->op, a, b));
}
