/* Chooses what goes into a file. */
#include <stdlib.h>

#include "gen/emit/code.h"

/* gcc's time grows faster than the size of a vector loop, and reaches minutes. These limits on a
 * round's cost keep a search to a few seconds. A division counts as many operations. */
enum { UNROLLED_COST = 90, INTERLEAVED_COST = 180, VECTORISED_COST = 400, DIVISION_COST = 12 };
_Static_assert((int)VECTORISED_COST < (int)WHOLE_STATEMENTS,
               "a vector loop cannot call the parts of a long round");

static uint32_t cost_of(const Graph *graph)
{
    uint32_t *uses = graph_count_uses(graph), cost = 0;
    for (NodeId id = 0; id < graph->count && cost <= VECTORISED_COST; id++) {
        const Node *node = &graph->nodes[id];
        if (node->kind != NODE_OPERATION || !node_is_live(node, uses[id]))
            continue;
        if (op_table[node->op].b != B_DIVISOR)
            cost++;
        else
            cost += op_table[node->op].vector_helper ? DIVISION_COST : VECTORISED_COST + 1;
    }
    free(uses);
    return cost;
}

static bool differs_in_vectors(const Graph *graph)
{
    uint32_t *uses = graph_count_uses(graph);
    bool differs = false;
    for (NodeId id = 0; id < graph->count; id++) {
        const Node *node = &graph->nodes[id], *b = &graph->nodes[node->operands[1]];
        if (op_table[node->op].b == B_DIVISOR && node_is_live(node, uses[id]) &&
            helper_for_vector_division(node->op, b))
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
    const bool is_for_hashing =
        is_optimised && (request->kind == KIND_PROGRAM || request->kind == KIND_HEADER);
    const bool suits_blocks =
        is_for_hashing && request->is_tuned && !analysis->ignores_hash && !analysis->ignores_byte;
    plan.has_blocks = suits_blocks && analysis->is_linear;
    plan.folds = suits_blocks && analysis->is_xor_linear && !plan.has_blocks;
    plan.has_table = is_for_hashing && analysis->is_xor_linear &&
                     tables_cost(&analysis->matrix) < cost_of(plan.graph);
    plan.computes_table =
        plan.has_table && tables_are_worth_computing(&analysis->matrix, cost_of(plan.graph));
    const uint32_t cost = is_search ? cost_of(plan.graph) : UINT32_MAX;
    plan.is_vectorised = cost <= VECTORISED_COST;
    plan.is_unrolled = cost <= UNROLLED_COST;
    plan.is_interleaved = cost <= INTERLEAVED_COST;
    plan.is_respelt = plan.is_vectorised && differs_in_vectors(plan.graph);
    plan.has_sieve = plan.is_vectorised && analysis->has_sieve;
    plan.prefilters = plan.has_sieve || (plan.is_unrolled && analysis->reversal == REVERSAL_NONE);
    return plan;
}

void plan_free(Plan *plan)
{
    free(plan->places);
    free(plan->prefix);
}
