/* Writes the planned functions, then fills them into the template of the file. Each kind of file
 * binds the names that its own template uses. */
#include <inttypes.h>
#include <stdlib.h>

#include "gen/emit/code.h"

/* The sections of the runtime that the templates of vector loops use, and those for long input. */
#define LOOP_MACROS "ST2C_PICK ST2C_VECTOR_LOOPS"
#define LONG_MACROS LOOP_MACROS " ST2C_NOINLINE"

static void bind_made_text(Scope *scope, const char *name, char *text)
{
    bind_text(scope, name, "%s", text);
    free(text);
}

static Text program_function(const Plan *plan)
{
    const bool is_round = plan->program->dialect == DIALECT_LANES;
    const Code code = {plan, plan->prefix, is_round ? "step" : "answer",
                       is_round ? LANES_INPUTS : 0, .can_fault = plan->analysis->can_fault};
    return plan->request->level == LEVEL_LITERAL ? literal_function(code)
                                                 : statements_function(code, plan->graph);
}

/* The sections of the runtime that the code uses, and that no earlier code did. */
static Text runtime_for(const Plan *plan, Pasted *pasted, const char *code)
{
    Text text = {0};
    runtime_paste(&text, pasted, plan->request, code);
    return text;
}

static void bind_translation(Scope *scope, const Plan *plan, Pasted *pasted)
{
    const Text program = program_function(plan);
    bind_lines(scope, "runtime", runtime_for(plan, pasted, program.bytes));
    bind_lines(scope, "program", program);
    bind_text(scope, "initial", "%" PRIu32 "u", plan->request->initial);
    bind_condition(scope, "faults", plan->analysis->can_fault);
    bind_condition(scope, "embed", plan->request->runtime == RUNTIME_EMBED);
    bind_condition(scope, "include", plan->request->runtime == RUNTIME_INCLUDE);
}

static void bind_tables(Scope *scope, const Plan *plan)
{
    const Matrix *step = &plan->analysis->matrix;
    bind_condition(scope, "tabled", plan->has_table);
    bind_condition(scope, "computed", plan->computes_table);
    bind_lines(scope, "table", plan->has_table ? tables_function(plan->prefix, step) : (Text){0});
    bind_lines(scope, "computed_table",
               plan->computes_table ? tables_computed_function(plan->prefix, step) : (Text){0});
}

/* What a program and a header share: the translation, and its fast paths. */
static void bind_hashing(Scope *scope, const Plan *plan)
{
    Pasted pasted = 0;
    bind_translation(scope, plan, &pasted);
    bind_text(scope, "name", "%s", plan->prefix);
    bind_condition(scope, "round", plan->program->dialect == DIALECT_LANES);
    bind_condition(scope, "trace", plan->request->trace);
    bind_condition(scope, "interference", plan->request->interference);
    bind_tables(scope, plan);
    const bool has_long = plan->has_blocks || plan->folds;
    bind_condition(scope, "has_long", has_long);
    const char *macros = plan->folds ? LONG_MACROS " ST2C_TABLE" : LONG_MACROS;
    if (plan->has_table) /* the translation and its runtime are then for other targets */
        pasted = 0;
    bind_lines(scope, "loop_runtime", has_long ? runtime_for(plan, &pasted, macros) : (Text){0});
    bind_lines(scope, "long_input",
               plan->has_blocks ? blocks_functions(plan)
               : plan->folds    ? fold_functions(plan)
                                : (Text){0});
}

static Text lane_sizes(const Program *program)
{
    Text text = {0};
    for (uint32_t lane = 0; lane < program->lane_count; lane++)
        text_print(&text, "    {.size = %" PRIu32 "},\n", program->lanes[lane].size);
    return text;
}

static void bind_program(Scope *scope, const Plan *plan)
{
    bind_lines(scope, "lane_sizes", plan->request->trace ? lane_sizes(plan->program) : (Text){0});
    bind_made_text(scope, "source", escape(plan->program->source->name, IN_STRING));
    bind_hashing(scope, plan);
}

static void bind_header(Scope *scope, const Plan *plan)
{
    bind_made_text(scope, "NAME", name_in_capitals(plan->prefix));
    bind_made_text(scope, "guard", name_of_guard(plan));
    bind_hashing(scope, plan);
}

static Text inverse_function(const Plan *plan)
{
    const Analysis *round = plan->analysis;
    switch (round->reversal) {
    case REVERSAL_BY_GRAPH:
        return statements_function((Code){plan, "undo", "step", .inputs = LANES_INPUTS},
                                   &round->inverse);
    case REVERSAL_BY_MATRIX: return tables_function("undo", &round->inverse_matrix);
    case REVERSAL_NONE: break;
    }
    return (Text){0};
}

/* The functions that a search has beside the round, and the runtime that they and the loops use. */
static void bind_search_functions(Scope *scope, const Plan *plan, Pasted *pasted)
{
    const Sieve *sieve = &plan->analysis->sieve;
    Text inverse = inverse_function(plan), branchless = {0}, value = {0}, start = {0};
    if (plan->is_respelt)
        branchless = statements_function(
            (Code){plan, "branchless", "step", LANES_INPUTS, .is_vector = true}, plan->graph);
    if (plan->has_sieve) {
        value = statements_function((Code){plan, "sieve", "step", LANES_INPUTS, .is_vector = true},
                                    &sieve->value);
        start = statements_function((Code){plan, "sieve", "start", .inputs = 1}, &sieve->start);
    }
    Text runtime = runtime_for(plan, pasted, LOOP_MACROS " ST2C_FLATTEN");
    const Text functions[] = {inverse, branchless, value, start};
    for (size_t i = 0; i < COUNT_OF(functions); i++)
        if (functions[i].size > 0)
            runtime_paste(&runtime, pasted, plan->request, functions[i].bytes);
    bind_lines(scope, "loop_runtime", runtime);
    bind_lines(scope, "inverse", inverse);
    bind_lines(scope, "branchless", branchless);
    bind_lines(scope, "sieve", value);
    bind_lines(scope, "sieve_start", start);
}

static void bind_search(Scope *scope, const Plan *plan)
{
    const Analysis *round = plan->analysis;
    Pasted pasted = 0;
    bind_translation(scope, plan, &pasted);
    bind_search_functions(scope, plan, &pasted);
    bind_text(scope, "step", "%s_step", /* with which it hashes where it looks for no fault */
              plan->is_respelt   ? "branchless"
              : round->can_fault ? "unchecked"
                                 : "hash");
    bind_condition(scope, "reversible", round->reversal != REVERSAL_NONE);
    bind_condition(scope, "vectorised", plan->is_vectorised);
    bind_condition(scope, "too_long", !plan->is_vectorised);
    bind_condition(scope, "interleaved", plan->is_interleaved);
    bind_condition(scope, "unrolled", plan->is_unrolled);
    bind_condition(scope, "respelt", plan->is_respelt);
    bind_condition(scope, "prefilters", plan->prefilters);
    bind_condition(scope, "sieved", plan->has_sieve);
    bind_text(scope, "span", "%" PRIu32 "u", round->sieve.span);
    bind_text(scope, "bounds", "%" PRIu32 "u, %" PRIu32 "u, 0x%" PRIx32 "u, 0x%" PRIx32 "u",
              round->bounds.low, round->bounds.high, round->bounds.zeros, round->bounds.ones);
    bind_condition(scope, "ignores_hash", round->ignores_hash);
    bind_condition(scope, "ignores_byte", round->ignores_byte);
}

static void bind_picture(Scope *scope, const Plan *plan)
{
    bind_made_text(scope, "source", escape(plan->program->source->name, IN_LABEL));
    bind_lines(scope, "picture", picture_statements(plan));
}

Text emit(const Plan *plan)
{
    static void (*const bind[KIND_COUNT])(Scope *, const Plan *) = {[KIND_PROGRAM] = bind_program,
                                                                    [KIND_HEADER] = bind_header,
                                                                    [KIND_SEARCH] = bind_search,
                                                                    [KIND_DOT] = bind_picture};
    Scope scope = {0};
    bind_lines(&scope, "banner", banner_comment(plan));
    bind[plan->request->kind](&scope, plan);
    return template_fill(template_find(kind_table[plan->request->kind].template), scope);
}
