/* Proves that a round is linear over xor, and gives its matrix.
 *
 * Each value of the graph gets the matrix that makes it from the hash and the byte. An xor, a shift
 * or a rotation acts on each column alike. Any other operation needs a reason why it never joins
 * two unknown bits, by an `and` or by a carry. Without one, the round has no matrix. */
#include <stdlib.h>

#include "gen/analysis/passes.h"

/* The bits of the value that depend on the inputs. */
static uint32_t varying(const Matrix *value)
{
    uint32_t bits = 0;
    for (uint32_t i = 0; i < COLUMN_CONSTANT; i++)
        bits |= value->columns[i];
    return bits;
}

static uint32_t constant_of(const Matrix *value)
{
    return value->columns[COLUMN_CONSTANT];
}

/* The bits that may be 1. */
static uint32_t possible(const Matrix *value)
{
    return varying(value) | constant_of(value);
}

static Matrix on_each_column(OpKind op, Matrix value, uint32_t operand)
{
    for (uint32_t i = 0; i < COLUMN_COUNT; i++)
        value.columns[i] = evaluate_op(op, value.columns[i], operand);
    return value;
}

static Matrix xor_of(Matrix a, const Matrix *b)
{
    for (uint32_t i = 0; i < COLUMN_COUNT; i++)
        a.columns[i] ^= b->columns[i];
    return a;
}

static Matrix not_of(Matrix value)
{
    value.columns[COLUMN_CONSTANT] ^= UINT32_MAX;
    return value;
}

/* In each bit, one operand must be constant, or both must follow the same inputs. */
static bool and_of(const Matrix *a, const Matrix *b, Matrix *result)
{
    const Matrix difference = xor_of(*a, b);
    for (uint32_t i = 0; i < COLUMN_CONSTANT; i++)
        result->columns[i] =
            (a->columns[i] & (b->columns[i] ^ constant_of(b))) ^ (b->columns[i] & constant_of(a));
    result->columns[COLUMN_CONSTANT] = constant_of(a) & constant_of(b);
    return (varying(a) & varying(b) & varying(&difference)) == 0;
}

/* a + b is (a ^ b) + (2a & 2b). That is an xor if these two share no bit that could carry. */
static bool sum_of(const Matrix *a, const Matrix *b, Matrix *result)
{
    const Matrix twice_a = on_each_column(OP_SHL, *a, 1), twice_b = on_each_column(OP_SHL, *b, 1);
    const Matrix halves = xor_of(*a, b);
    Matrix carries;
    const bool has_carries = and_of(&twice_a, &twice_b, &carries);
    *result = xor_of(halves, &carries);
    return has_carries && (possible(&halves) & possible(&carries)) << 1 == 0;
}

/* A product by a constant is a sum of shifted copies, which must share no bit. */
static bool product_of(const Matrix *value, const Matrix *factor, Matrix *result)
{
    const uint32_t bits = possible(value);
    uint32_t taken = 0, shared = 0;
    for (uint32_t shift = 0; shift < 32; shift++) {
        const uint32_t copy = constant_of(factor) >> shift & 1 ? bits << shift : 0;
        shared |= taken & copy;
        taken |= copy;
    }
    *result = on_each_column(OP_MUL, *value, constant_of(factor));
    return varying(factor) == 0 && shared == 0;
}

/* If one unknown bit decides both operands, there are two cases, so any operation is linear in that
 * bit. Each input then either flips that bit, and with it the same bits of A and B, or does
 * nothing. */
static bool by_two_cases(OpKind op, const Matrix *a, const Matrix *b, Matrix *result)
{
    const uint32_t flips_a = varying(a), flips_b = varying(b);
    const uint32_t if_0 = evaluate_op(op, constant_of(a), constant_of(b));
    const uint32_t if_1 = evaluate_op(op, constant_of(a) ^ flips_a, constant_of(b) ^ flips_b);
    for (uint32_t i = 0; i < COLUMN_CONSTANT; i++) {
        const bool flips = a->columns[i] != 0 || b->columns[i] != 0;
        if (flips && (a->columns[i] != flips_a || b->columns[i] != flips_b))
            return false;
        result->columns[i] = flips ? if_0 ^ if_1 : 0;
    }
    result->columns[COLUMN_CONSTANT] = if_0;
    return true;
}

/* a | b is ~(~a & ~b), and a - b is ~(~a + b). */
static bool by_rule(OpKind op, const Matrix *a, const Matrix *b, Matrix *result)
{
    const Matrix not_a = not_of(*a), not_b = not_of(*b);
    bool holds = true;
    switch (op) {
    case OP_NOT: *result = not_a; return true;
    case OP_XOR: *result = xor_of(*a, b); return true;
    case OP_AND: return and_of(a, b, result);
    case OP_ADD: return sum_of(a, b, result);
    case OP_MUL: return product_of(a, b, result) || product_of(b, a, result);
    case OP_OR:
    case OP_SUB:
        holds = op == OP_OR ? and_of(&not_a, &not_b, result) : sum_of(&not_a, b, result);
        *result = not_of(*result);
        return holds;
    case OP_MOD: /* by a power of two */
        *result = on_each_column(OP_AND, *a, constant_of(b) - 1);
        return varying(b) == 0 && (constant_of(b) & (constant_of(b) - 1)) == 0;
    case OP_SHL:
    case OP_SHR:
    case OP_ROTL:
    case OP_ROTR: *result = on_each_column(op, *a, constant_of(b)); return varying(b) % 32 == 0;
    default: return false;
    }
}

static Matrix matrix_of_leaf(const Node *node)
{
    Matrix value = node->kind == NODE_HASH ? matrix_identity() : (Matrix){{0}};
    for (uint32_t bit = 0; bit < 8 && node->kind == NODE_BYTE; bit++)
        value.columns[COLUMN_BYTE + bit] = 1u << bit;
    value.columns[COLUMN_CONSTANT] = node->value;
    return value;
}

bool xor_find(const Graph *round, Matrix *matrix)
{
    uint32_t *uses = graph_count_uses(round);
    Matrix *values = allocate(round->count, sizeof(Matrix));
    bool is_linear = true;
    for (NodeId id = 0; id < round->count && is_linear; id++) {
        const Node *node = &round->nodes[id];
        const Matrix *a = &values[node->operands[0]], *b = &values[node->operands[1]];
        if (node->kind != NODE_OPERATION)
            values[id] = matrix_of_leaf(node);
        else if (uses[id] > 0)
            is_linear =
                by_two_cases(node->op, a, b, &values[id]) || by_rule(node->op, a, b, &values[id]);
    }
    *matrix = values[round->result];
    free(values);
    free(uses);
    return is_linear;
}
