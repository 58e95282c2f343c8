/* The optimiser: a round as a person would write it after working it out.
 *
 * Each value is kept as an affine form (affine.c) for as long as only +, - and constant factors
 * touch it. When another operation needs it, it becomes nodes, by value numbering (numbering.c). */
#include <stdlib.h>

#include "gen/analysis/passes.h"

/* Turns a form into one term, which later forms then share instead of computing it again. */
static NodeId materialise(Builder *builder, Affine *form)
{
    const NodeId id = affine_build(form, builder);
    *form = affine_of_node(&builder->graph, id);
    return id;
}

static Affine not_affine(Builder *builder, const Node *node, Affine *a, Affine *b, bool *can_fault)
{
    const Affine before[2] = {*a, *b};
    const NodeId left = materialise(builder, a), right = materialise(builder, b);
    const NodeId id = builder_operation(builder, node->op, left, right, node->origin);
    *can_fault = node->can_fault && builder->graph.nodes[right].bounds.low == 0;
    if (id == left || id == right) /* an identity: its terms can still collect */
        return before[id == right];
    return affine_of_node(&builder->graph, id);
}

static Affine form_of(Builder *builder, const Node *node, Affine *forms, bool *can_fault)
{
    if (node->kind == NODE_CONSTANT)
        return (Affine){.constant = node->value};
    if (node->kind != NODE_OPERATION)
        return affine_of_node(&builder->graph, builder_input(builder, node->kind));

    Affine *a = &forms[node->operands[0]], *b = &forms[node->operands[1]], result;
    while (!affine_apply(node->op, a, b, &result)) {
        if (node->op != OP_ADD && node->op != OP_SUB)
            return not_affine(builder, node, a, b, can_fault);
        materialise(builder, a->count > b->count ? a : b); /* they had too many terms */
    }
    return result;
}

Simplified simplify(const Graph *round)
{
    Builder builder = builder_open(round->count);
    uint32_t *uses = graph_count_uses(round);
    Affine *forms = allocate(round->count, sizeof(Affine));
    bool *can_fault = allocate(round->count, sizeof(bool));
    for (NodeId id = 0; id < round->count; id++) {
        const Node *node = &round->nodes[id];
        if (node_is_live(node, uses[id])) {
            forms[id] = form_of(&builder, node, forms, &can_fault[id]);
            forms[id].origin = node->origin;
        }
    }
    const NodeId result = materialise(&builder, &forms[round->result]);
    free(forms);
    free(uses);
    return (Simplified){builder_close(&builder, result), can_fault};
}
