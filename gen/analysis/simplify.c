/* The optimiser: a round as a person would write it after working it out.
 *
 * Each value is kept as an affine form (affine.c) for as long as only affine operations touch it.
 * When another operation needs it, it becomes nodes, by value numbering (numbering.c). */
#include <stdlib.h>

#include "gen/analysis/passes.h"

typedef struct {
    Builder builder;
    Strategy strategy;
    Affine *forms; /* for each node of the round */
} Simplifier;

/* Turns a form into one term, which later forms then share instead of computing it again. */
static NodeId materialise(Builder *builder, Affine *form)
{
    const NodeId id = affine_build(form, builder);
    *form = affine_of_node(&builder->graph, id);
    return id;
}

static Affine not_affine(Simplifier *simplifier, Node node, Affine *a, Affine *b, bool *can_fault)
{
    Builder *builder = &simplifier->builder;
    const Affine before[2] = {*a, *b};
    node.operands[0] = materialise(builder, a);
    node.operands[1] = materialise(builder, b);
    if (simplifier->strategy == STRATEGY_EXPAND)
        node.can_fault = node.can_fault && builder->graph.nodes[node.operands[1]].bounds.low == 0;
    *can_fault = node.can_fault;
    const NodeId id = builder_add(builder, node);
    if (id == node.operands[0] || id == node.operands[1]) /* an identity: terms can still collect */
        return before[id == node.operands[1]];
    return affine_of_node(&builder->graph, id);
}

static Affine form_of(Simplifier *simplifier, const Node *node, bool *can_fault)
{
    Builder *builder = &simplifier->builder;
    if (node->kind == NODE_CONSTANT)
        return (Affine){.constant = node->value};
    if (node->kind != NODE_OPERATION)
        return affine_of_node(&builder->graph, builder_input(builder, node->kind));

    Affine *a = &simplifier->forms[node->operands[0]], *b = &simplifier->forms[node->operands[1]];
    Affine *larger = a->count > b->count ? a : b, result;
    const bool is_sum = node->op == OP_ADD || node->op == OP_SUB;
    if (simplifier->strategy == STRATEGY_SHARE && !is_sum && larger->count > 1)
        materialise(builder, larger);
    while (!affine_apply(node->op, a, b, &result)) {
        if (!is_sum)
            return not_affine(simplifier, *node, a, b, can_fault);
        materialise(builder, a->count > b->count ? a : b); /* they had too many terms */
    }
    return result;
}

Simplified simplify(const Graph *round, Strategy strategy)
{
    Simplifier simplifier = {builder_open(round->count), strategy,
                             allocate(round->count, sizeof(Affine))};
    uint32_t *uses = graph_count_uses(round);
    bool *can_fault = allocate(round->count, sizeof(bool));
    for (NodeId id = 0; id < round->count; id++) {
        const Node *node = &round->nodes[id];
        if (!node_is_live(node, uses[id]))
            continue;
        Affine *form = &simplifier.forms[id];
        *form = form_of(&simplifier, node, &can_fault[id]);
        form->origin = node->origin;
        if (strategy == STRATEGY_SHARE && uses[id] > 1 && form->count > 0)
            materialise(&simplifier.builder, form);
    }
    const NodeId result = materialise(&simplifier.builder, &simplifier.forms[round->result]);
    free(simplifier.forms);
    free(uses);
    return (Simplified){builder_close(&simplifier.builder, result), can_fault};
}

void simplified_free(Simplified *simplified)
{
    graph_free(&simplified->graph);
    free(simplified->can_fault);
}
