/* Chooses what goes into a file. */
#include <stdlib.h>

#include "gen/emit/code.h"

/* gcc's time grows faster than the size of a vector loop, and reaches minutes. These limits on a
 * round's weight keep a search to a few seconds. A division weighs as many operations. */
enum {
    UNROLLED_WEIGHT = 90,
    INTERLEAVED_WEIGHT = 180,
    VECTORISED_WEIGHT = 400,
    DIVISION_WEIGHT = 12
};
_Static_assert((int)VECTORISED_WEIGHT < (int)WHOLE_STATEMENTS,
               "a vector loop cannot call the parts of a long round");

static uint32_t weight_of(const Graph *graph)
{
    uint32_t *uses = graph_count_uses(graph), weight = 0;
    for (NodeId id = 0; id < graph->count && weight <= VECTORISED_WEIGHT; id++) {
        const Node *node = &graph->nodes[id];
        if (node->kind != NODE_OPERATION || !node_is_live(node, uses[id]))
            continue;
        if (op_table[node->op].b != B_DIVISOR)
            weight++;
        else
            weight += op_table[node->op].vector_helper ? DIVISION_WEIGHT : VECTORISED_WEIGHT + 1;
    }
    free(uses);
    return weight;
}

static bool differs_in_vectors(const Graph *graph)
{
    const Code scalar = {0}, vector = {.is_vector = true};
    uint32_t *uses = graph_count_uses(graph);
    bool differs = false;
    for (NodeId id = 0; id < graph->count; id++) {
        const Node *node = &graph->nodes[id], *b = &graph->nodes[node->operands[1]];
        if (node_is_live(node, uses[id]) && code_helper(&scalar, node->op, node->can_fault, b) !=
                                                code_helper(&vector, node->op, node->can_fault, b))
            differs = true;
    }
    free(uses);
    return differs;
}

static char *choose_prefix(const Request *request, const Program *program)
{
    if (request->kind != KIND_HEADER)
        return format("%s", program->dialect == DIALECT_LOG ? "log" : "hash");
    return request->name ? format("%s", request->name) : name_from_path(program->source->name);
}

Plan plan_make(const Request *request, const Program *program, const Analysis *analysis)
{
    const bool is_optimised = request->level == LEVEL_OPTIMISED;
    const bool is_search = request->kind == KIND_SEARCH;
    Plan plan = {request, program, analysis, .prefix = choose_prefix(request, program)};
    plan.graph = is_optimised ? &analysis->optimised : &analysis->plain;
    if (program->dialect == DIALECT_LANES || !is_optimised)
        plan.places = program_places(program);
    plan.has_blocks = !is_search && is_optimised && request->is_tuned && analysis->is_linear &&
                      analysis->linear.hash_factor != 0 && analysis->linear.byte_factor != 0;
    plan.has_inverse = is_search && analysis->is_reversible;
    const uint32_t weight = is_search ? weight_of(plan.graph) : UINT32_MAX;
    plan.is_vectorised = weight <= VECTORISED_WEIGHT;
    plan.is_unrolled = weight <= UNROLLED_WEIGHT;
    plan.is_interleaved = weight <= INTERLEAVED_WEIGHT;
    plan.is_respelt = plan.is_vectorised && differs_in_vectors(plan.graph);
    plan.aims = plan.is_vectorised && !plan.has_inverse;
    plan.has_sieve = plan.aims && analysis->has_sieve;
    return plan;
}

void plan_free(Plan *plan)
{
    free(plan->places);
    free(plan->prefix);
}
