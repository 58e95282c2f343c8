#include "gen/sum.h"

Sum sum_of_node(const Builder *builder, NodeId id)
{
    const Node *node = &builder->graph.nodes[id];
    if (node->kind == NODE_CONSTANT)
        return (Sum){.constant = node->value};
    return (Sum){.terms = {{id, 1}}, .count = 1};
}

bool sum_add(Sum *sum, const Sum *addend, uint32_t factor)
{
    Sum total = {.constant = sum->constant + factor * addend->constant};
    for (uint32_t i = 0, j = 0; i < sum->count || j < addend->count;) {
        const NodeId mine = i < sum->count ? sum->terms[i].node : UINT32_MAX;
        const NodeId theirs = j < addend->count ? addend->terms[j].node : UINT32_MAX;
        Term term = {mine < theirs ? mine : theirs, 0};
        if (term.node == mine)
            term.factor += sum->terms[i++].factor;
        if (term.node == theirs)
            term.factor += factor * addend->terms[j++].factor;
        if (term.factor == 0)
            continue;
        if (total.count == SUM_TERMS)
            return false;
        total.terms[total.count++] = term;
    }
    *sum = total;
    return true;
}

/* 4294967295 reads best as -1, but a large multiplier such as 2654435761 as itself. */
static bool is_negative(uint32_t value)
{
    return value > 0xFF000000;
}

static NodeId multiple(Builder *builder, uint32_t factor, NodeId node, const Op *origin)
{
    if (factor == 1)
        return node;
    return builder_binary(builder, OP_MUL, builder_constant(builder, factor), node, origin);
}

/* Makes 31*a + 31*b into 31*(a + b). */
static void factor_out(Sum *sum, Builder *builder)
{
    const uint32_t factor = sum->terms[0].factor;
    for (uint32_t i = 1; i < sum->count; i++)
        if (sum->terms[i].factor != factor)
            return;
    for (uint32_t i = 1; i < sum->count; i++)
        sum->terms[0].node =
            builder_binary(builder, OP_ADD, sum->terms[0].node, sum->terms[i].node, sum->origin);
    sum->count = 1;
}

/* Adds the positive terms, then takes away the negative ones. The constant comes last, unless
 * there is nothing else to take them from. */
NodeId sum_build(const Sum *sum, Builder *builder)
{
    Sum rest = *sum;
    if (rest.count > 1)
        factor_out(&rest, builder);
    NodeId total = 0;
    bool has_total = false;
    for (const Term *term = rest.terms; term < rest.terms + rest.count; term++) {
        if (is_negative(term->factor))
            continue;
        const NodeId next = multiple(builder, term->factor, term->node, rest.origin);
        total = has_total ? builder_binary(builder, OP_ADD, total, next, rest.origin) : next;
        has_total = true;
    }
    if (!has_total) {
        total = builder_constant(builder, rest.constant);
        rest.constant = 0;
    }
    for (const Term *term = rest.terms; term < rest.terms + rest.count; term++)
        if (is_negative(term->factor))
            total = builder_binary(builder, OP_SUB, total,
                                   multiple(builder, 0u - term->factor, term->node, rest.origin),
                                   rest.origin);
    if (rest.constant == 0)
        return total;
    const bool subtracts = is_negative(rest.constant);
    const NodeId last = builder_constant(builder, subtracts ? 0u - rest.constant : rest.constant);
    return builder_binary(builder, subtracts ? OP_SUB : OP_ADD, total, last, rest.origin);
}
