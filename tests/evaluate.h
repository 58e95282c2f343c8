/* Evaluates a graph, with arithmetic of its own, so that tests can compare two graphs. */
#ifndef EVALUATE_H
#define EVALUATE_H

#include <stdlib.h>

#include "gen/analysis/analysis.h"

static inline uint32_t evaluate_operation(OpKind op, uint32_t a, uint32_t b)
{
    switch (op) {
    case OP_NOT: return ~a;
    case OP_ADD: return a + b;
    case OP_SUB: return a - b;
    case OP_MUL: return a * b;
    case OP_MOD: return b != 0 ? a % b : 0;
    case OP_AND: return a & b;
    case OP_OR: return a | b;
    case OP_XOR: return a ^ b;
    case OP_SHL: return a << b % 32;
    case OP_SHR: return a >> b % 32;
    case OP_ROTL: return (uint32_t)(a * 0x100000001u << b % 32 >> 32);
    case OP_ROTR: return (uint32_t)(a * 0x100000001u >> b % 32);
    default: abort();
    }
}

/* The result; or, after a % by zero, the address of its word plus 2^32. */
static inline uint64_t evaluate(const Graph *graph, uint32_t hash, uint32_t byte)
{
    uint32_t *values = allocate(graph->count, sizeof(uint32_t));
    uint64_t fault = 0;
    for (NodeId id = 0; id < graph->count; id++) {
        const Node *node = &graph->nodes[id];
        const uint32_t a = values[node->operands[0]], b = values[node->operands[1]];
        if (node->op == OP_MOD && b == 0 && !node->can_fault)
            abort(); /* it was wrongly proved safe */
        if (node->op == OP_MOD && b == 0 && fault == 0)
            fault = (1ull << 32) + (uintptr_t)node->origin;
        values[id] = node->kind == NODE_OPERATION ? evaluate_operation(node->op, a, b)
                     : node->kind == NODE_HASH    ? hash
                     : node->kind == NODE_BYTE    ? byte
                                                  : node->value;
        if (values[id] < node->bounds.low || values[id] > node->bounds.high ||
            (values[id] & node->bounds.zeros) != 0 || (~values[id] & node->bounds.ones) != 0)
            abort(); /* its bounds are wrong */
    }
    const uint64_t result = fault != 0 ? fault : values[graph->result];
    free(values);
    return result;
}

static inline uint32_t evaluate_matrix(const Matrix *matrix, uint32_t hash, uint32_t byte)
{
    const uint64_t inputs = hash | (uint64_t)byte << 32 | 1ull << 40;
    uint32_t value = 0;
    for (int i = 0; i <= 40; i++)
        value ^= inputs >> i & 1 ? matrix->columns[i] : 0;
    return value;
}

/* The round must be reversible. */
static inline uint64_t evaluate_inverse(const Analysis *round, uint32_t hash, uint32_t byte)
{
    return round->reversal == REVERSAL_BY_GRAPH
               ? evaluate(&round->inverse, hash, byte)
               : evaluate_matrix(&round->inverse_matrix, hash, byte);
}

#endif
