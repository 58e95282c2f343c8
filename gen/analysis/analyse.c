/* The analyses, in order. */
#include <stdlib.h>

#include "gen/analysis/passes.h"

static Graph plain_graph(const Program *program)
{
    Graph written = graph_of_program(program);
    const Graph plain = idioms_recognise(&written);
    graph_free(&written);
    return plain;
}

static Analysis analyse_log(const Program *log, Level level, bool interference)
{
    Analysis analysis = {0};
    if (level == LEVEL_PLAIN)
        analysis.plain = plain_graph(log);
    if (level == LEVEL_OPTIMISED)
        graph_add(&analysis.optimised, node_constant(evaluate_log(log, interference)));
    return analysis;
}

/* Keeps only the checks for a zero divisor that the optimiser could not rule out. */
static void keep_checks(Analysis *analysis, const Program *round, const bool *can_fault)
{
    analysis->faulting = allocate(round->count, sizeof(bool));
    for (NodeId id = 0; id < analysis->plain.count; id++) {
        Node *node = &analysis->plain.nodes[id];
        node->can_fault = can_fault[id];
        if (node->can_fault)
            analysis->can_fault = analysis->faulting[node->origin - round->ops] = true;
    }
}

static bool ignores(const Graph *round, NodeKind input)
{
    bool *depends = graph_dependents(round, input);
    const bool is_ignored = !depends[round->result];
    free(depends);
    return is_ignored;
}

static void find_facts(Analysis *analysis, const Graph *expanded)
{
    analysis->bounds = expanded->nodes[expanded->result].bounds;
    analysis->ignores_hash = ignores(expanded, NODE_HASH);
    analysis->ignores_byte = ignores(expanded, NODE_BYTE);
    analysis->is_linear = !analysis->can_fault && linear_find(expanded, &analysis->linear);
    /* Multiplying out may cancel a sum that overlaps, but may also make one. */
    analysis->is_xor_linear =
        !analysis->can_fault &&
        (xor_find(&analysis->plain, &analysis->matrix) || xor_find(expanded, &analysis->matrix));
}

static Reversal find_reversal(Analysis *analysis, const Graph *expanded, const Graph *shared)
{
    if (inverse_find(expanded, &analysis->inverse) || inverse_find(shared, &analysis->inverse))
        return REVERSAL_BY_GRAPH;
    if (analysis->is_xor_linear && matrix_invert(&analysis->matrix, &analysis->inverse_matrix))
        return REVERSAL_BY_MATRIX;
    return REVERSAL_NONE;
}

/* The first, if they are equally short. */
static const Graph *shorter(const Graph *a, const Graph *b)
{
    return graph_count_operations(b) < graph_count_operations(a) ? b : a;
}

static Analysis analyse_round(const Program *round)
{
    Analysis analysis = {.plain = plain_graph(round)};
    Simplified expanded = simplify(&analysis.plain, STRATEGY_EXPAND);
    keep_checks(&analysis, round, expanded.can_fault);
    find_facts(&analysis, &expanded.graph);

    Simplified shared = simplify(&analysis.plain, STRATEGY_SHARE);
    analysis.optimised =
        graph_copy(shorter(shorter(&expanded.graph, &shared.graph), &analysis.plain));
    idioms_mark_hexadecimal(&analysis.optimised);
    if (!analysis.can_fault)
        analysis.reversal = find_reversal(&analysis, &expanded.graph, &shared.graph);
    analysis.has_sieve =
        analysis.reversal == REVERSAL_NONE && sieve_find(&analysis.optimised, &analysis.sieve);
    simplified_free(&expanded);
    simplified_free(&shared);
    return analysis;
}

Analysis analyse(const Program *program, Level level, bool interference)
{
    return program->dialect == DIALECT_LOG ? analyse_log(program, level, interference)
                                           : analyse_round(program);
}

void analysis_free(Analysis *analysis)
{
    graph_free(&analysis->plain);
    graph_free(&analysis->optimised);
    free(analysis->faulting);
    graph_free(&analysis->inverse);
    graph_free(&analysis->sieve.value);
    graph_free(&analysis->sieve.start);
}
