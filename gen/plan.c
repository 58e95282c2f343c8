#include "gen/plan.h"

#include <inttypes.h>
#include <stdlib.h>

#include "gen/name.h"
#include "gen/quote.h"
#include "gen/reverse.h"

/* A larger round is not worth a copy in each of a search's vector loops. */
enum { HOT_NODE_LIMIT = 500 };

/* Part of a header's guard, so that two rounds with one name clash instead of hiding each other. */
static uint32_t fingerprint(const Translation *translation)
{
    const Program *program = &translation->program;
    uint32_t print = translation->options->initial;
    for (const Op *op = program->ops; op < program->ops + program->count; op++)
        print = ((print * 16777619u ^ op->value) * 16777619u ^ op->lane) * 16777619u ^ op->kind;
    return print;
}

static char *choose_name(const Translation *translation)
{
    const Options *options = translation->options;
    if (options->emit != EMIT_HEADER)
        return format("%s", translation->program.dialect == DIALECT_LOG ? "log" : "hash");
    return options->name ? format("%s", options->name) : name_from_path(translation->source_name);
}

static void make_texts(Plan *plan)
{
    const Translation *translation = plan->translation;
    const bool is_dot = translation->options->emit == EMIT_DOT;
    char **texts = plan->texts;
    texts[TEXT_NAME] = choose_name(translation);
    texts[TEXT_CAPITALS] = name_in_capitals(texts[TEXT_NAME]);
    texts[TEXT_GUARD] = format("ST2C_%s_%08" PRIX32, texts[TEXT_NAME], fingerprint(translation));
    texts[TEXT_SOURCE] = quote(translation->source_name, is_dot ? QUOTE_LABEL : QUOTE_STRING);
    texts[TEXT_INITIAL] = format("%" PRIu32 "u", translation->options->initial);
    texts[TEXT_HASH_FACTOR] = format("%" PRIu32 "u", plan->block.hash_factor);
    texts[TEXT_CONSTANT] = format("%" PRIu32 "u", plan->block.constant);
    texts[TEXT_SPAN] = format("%" PRIu32 "u", plan->sieve.span);
}

Plan plan_make(const Translation *translation)
{
    const Graph *graph = &translation->graph;
    const bool is_round = translation->program.dialect == DIALECT_LANES;
    const bool is_search = translation->options->emit == EMIT_SEARCH;
    const bool is_hot = is_search && graph->count <= HOT_NODE_LIMIT;
    Plan plan = {
        .translation = translation,
        .code = {.is_round = is_round,
                 .can_fault = graph_can_fault(graph),
                 .used[HELPER_TYPES] = true},
        .quick = {.is_round = true, .is_hot = is_hot, .used[HELPER_PICK] = true},
    };
    plan.has_inverse = is_search && reverse(graph, &plan.inverse);
    plan.has_sieve = is_hot && !plan.has_inverse && sieve_find(graph, &plan.sieve);
    plan.has_blocks = is_round && !is_search && translation->level == LEVEL_OPTIMISED &&
                      linear_block(graph, &plan.block);
    make_texts(&plan);
    return plan;
}

void plan_free(Plan *plan)
{
    for (TextKind kind = 0; kind < TEXT_COUNT; kind++)
        free(plan->texts[kind]);
    graph_free(&plan->inverse);
    sieve_free(&plan->sieve);
}
