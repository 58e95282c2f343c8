/* Affine forms, in which like terms collect: 64*h + 65536*h - h is 65599*h. */
#include "gen/analysis/passes.h"

Affine affine_of_node(const Graph *graph, NodeId id)
{
    const Node *node = &graph->nodes[id];
    if (node->kind == NODE_CONSTANT)
        return (Affine){.constant = node->value};
    return (Affine){.terms = {{id, 1}}, .count = 1};
}

/* Adds `factor` times `addend`. False if the terms would be too many. */
static bool add_multiple(Affine *form, const Affine *addend, uint32_t factor)
{
    Affine total = {.constant = form->constant + factor * addend->constant};
    for (uint32_t i = 0, j = 0; i < form->count || j < addend->count;) {
        const NodeId mine = i < form->count ? form->terms[i].node : UINT32_MAX;
        const NodeId theirs = j < addend->count ? addend->terms[j].node : UINT32_MAX;
        Term term = {mine < theirs ? mine : theirs, 0};
        if (term.node == mine)
            term.factor += form->terms[i++].factor;
        if (term.node == theirs)
            term.factor += factor * addend->terms[j++].factor;
        if (term.factor == 0)
            continue;
        if (total.count == AFFINE_TERMS)
            return false;
        total.terms[total.count++] = term;
    }
    *form = total;
    return true;
}

bool affine_apply(OpKind op, const Affine *a, const Affine *b, Affine *result)
{
    *result = op == OP_ADD || op == OP_SUB ? *a : (Affine){0};
    switch (op) {
    case OP_ADD: return add_multiple(result, b, 1);
    case OP_SUB: return add_multiple(result, b, UINT32_MAX);
    case OP_MUL:
        return a->count == 0 ? add_multiple(result, b, a->constant)
                             : b->count == 0 && add_multiple(result, a, b->constant);
    case OP_SHL: return b->count == 0 && add_multiple(result, a, evaluate_op(op, 1, b->constant));
    case OP_NOT: /* ~a is -1 - a */
        result->constant = UINT32_MAX;
        return add_multiple(result, a, UINT32_MAX);
    default: return false;
    }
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
    return builder_operation(builder, OP_MUL, builder_constant(builder, factor), node, origin);
}

/* Makes 31*a + 31*b into 31*(a + b). */
static void factor_out(Affine *form, Builder *builder)
{
    const uint32_t factor = form->terms[0].factor;
    for (uint32_t i = 1; i < form->count; i++)
        if (form->terms[i].factor != factor)
            return;
    for (uint32_t i = 1; i < form->count; i++)
        form->terms[0].node = builder_operation(builder, OP_ADD, form->terms[0].node,
                                                form->terms[i].node, form->origin);
    form->count = 1;
}

/* A shl or a not that has met no other term is written as it was. False for any other form. */
static bool build_as_written(const Affine *form, Builder *builder, NodeId *id)
{
    const OpKind word = form->origin && form->count == 1 ? form->origin->kind : OP_NONE;
    const Term term = form->terms[0];
    if (word == OP_NOT && term.factor == UINT32_MAX && form->constant == UINT32_MAX) {
        *id = builder_operation(builder, OP_NOT, term.node, term.node, form->origin);
        return true;
    }
    for (uint32_t count = 1; count < 32 && word == OP_SHL && form->constant == 0; count++) {
        if (term.factor == (uint32_t)1 << count) {
            *id = builder_operation(builder, OP_SHL, term.node, builder_constant(builder, count),
                                    form->origin);
            return true;
        }
    }
    return false;
}

/* Adds the positive terms, then takes away the negative ones. The constant comes last, unless
 * there is nothing else to take them from. */
NodeId affine_build(const Affine *form, Builder *builder)
{
    Affine rest = *form;
    if (rest.count > 1)
        factor_out(&rest, builder);
    NodeId total = 0;
    if (build_as_written(&rest, builder, &total))
        return total;
    bool has_total = false;
    for (const Term *term = rest.terms; term < rest.terms + rest.count; term++) {
        if (is_negative(term->factor))
            continue;
        const NodeId next = multiple(builder, term->factor, term->node, rest.origin);
        total = has_total ? builder_operation(builder, OP_ADD, total, next, rest.origin) : next;
        has_total = true;
    }
    if (!has_total) {
        total = builder_constant(builder, rest.constant);
        rest.constant = 0;
    }
    for (const Term *term = rest.terms; term < rest.terms + rest.count; term++)
        if (is_negative(term->factor))
            total = builder_operation(builder, OP_SUB, total,
                                      multiple(builder, 0u - term->factor, term->node, rest.origin),
                                      rest.origin);
    if (rest.constant == 0)
        return total;
    const bool subtracts = is_negative(rest.constant);
    const NodeId last = builder_constant(builder, subtracts ? 0u - rest.constant : rest.constant);
    return builder_operation(builder, subtracts ? OP_SUB : OP_ADD, total, last, rest.origin);
}
