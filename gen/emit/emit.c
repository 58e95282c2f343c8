/* Writes the planned functions, then fills them into the template of the file. */
#include <inttypes.h>

#include "gen/emit/code.h"
#include "gen/emit/template.h"

/* The functions that a file may have. The runtime's sections that they use go above each group. */
typedef enum {
    FUNCTION_PROGRAM,
    FUNCTION_INVERSE,
    FUNCTION_BRANCHLESS, /* from here on, they are for vector loops */
    FUNCTION_SIEVE,
    FUNCTION_SIEVE_START,
    FUNCTION_COUNT
} Function;

static const Text nothing;

static Text program_function(const Plan *plan)
{
    const bool is_round = plan->program->dialect == DIALECT_LANES;
    const Code code = {plan, plan->prefix, is_round ? "step" : "answer",
                       is_round ? LANES_INPUTS : 0, .can_fault = plan->analysis->can_fault};
    return plan->request->level == LEVEL_LITERAL ? literal_function(code)
                                                 : statements_function(code, plan->graph);
}

static void write_functions(const Plan *plan, Text *functions)
{
    const Analysis *analysis = plan->analysis;
    if (plan->request->kind != KIND_DOT)
        functions[FUNCTION_PROGRAM] = program_function(plan);
    if (plan->has_inverse && analysis->inverse.count == 0)
        functions[FUNCTION_INVERSE] = tables_function("undo", &analysis->inverse_matrix);
    else if (plan->has_inverse)
        functions[FUNCTION_INVERSE] = statements_function(
            (Code){plan, "undo", "step", .inputs = LANES_INPUTS}, &analysis->inverse);
    if (plan->is_respelt)
        functions[FUNCTION_BRANCHLESS] = statements_function(
            (Code){plan, "branchless", "step", LANES_INPUTS, .is_vector = true}, plan->graph);
    if (plan->has_sieve) {
        functions[FUNCTION_SIEVE] = statements_function(
            (Code){plan, "sieve", "step", LANES_INPUTS, .is_vector = true}, &analysis->sieve.value);
        functions[FUNCTION_SIEVE_START] = statements_function(
            (Code){plan, "sieve", "start", .inputs = 1}, &analysis->sieve.start);
    }
}

static Text runtime_for(const Plan *plan, const Text *functions, Function from, Function to)
{
    Binding bindings[] = {bind_condition("scalar", from < FUNCTION_BRANCHLESS),
                          bind_condition("loops", from >= FUNCTION_BRANCHLESS),
                          bind_condition("search", plan->request->kind == KIND_SEARCH),
                          bind_condition("include", false),
                          bind_condition("guards", plan->request->kind == KIND_HEADER),
                          bind_condition("standalone", plan->request->kind != KIND_HEADER)};
    if (plan->request->runtime != RUNTIME_EMBED)
        return nothing;
    return template_fill(template_find("st2c_runtime.h"),
                         (Scope){bindings, COUNT_OF(bindings), functions + from, to - from});
}

static Text lane_sizes(const Program *program)
{
    Text text = {0};
    for (uint32_t lane = 0; lane < program->lane_count; lane++)
        text_print(&text, "    {.size = %" PRIu32 "},\n", program->lanes[lane].size);
    return text;
}

static char *constant(uint32_t value)
{
    return format("%" PRIu32 "u", value);
}

/* The function with which a search hashes where it does not look for a fault. */
static const char *search_step(const Plan *plan)
{
    if (plan->is_respelt)
        return "branchless_step";
    return plan->analysis->can_fault ? "unchecked_step" : "hash_step";
}

Text emit(const Plan *plan)
{
    const Request *request = plan->request;
    const Analysis *analysis = plan->analysis;
    const bool is_dot = request->kind == KIND_DOT, is_header = request->kind == KIND_HEADER;
    const Linear linear = analysis->linear;
    Text functions[FUNCTION_COUNT] = {0};
    write_functions(plan, functions);
    const Matrix empty_block = matrix_repeat(&analysis->matrix, plan->folds ? FOLD_BYTES : 0);
    Text skipped = {0};
    blocks_list_in_hex(&skipped, empty_block.columns, 32);

    Binding bindings[] = {
        /* for any file */
        bind_lines("banner", banner_comment(plan)),
        bind_text("source", escape(plan->program->source->name, is_dot ? IN_LABEL : IN_STRING)),
        bind_text("name", format("%s", plan->prefix)),
        bind_text("initial", constant(request->initial)),
        bind_condition("round", plan->program->dialect == DIALECT_LANES),
        bind_condition("faults", analysis->can_fault),
        bind_condition("embed", request->runtime == RUNTIME_EMBED),
        bind_condition("include", request->runtime == RUNTIME_INCLUDE),
        bind_condition("standalone", !is_header),
        bind_lines("runtime", runtime_for(plan, functions, 0, FUNCTION_BRANCHLESS)),
        bind_lines("loop_runtime",
                   runtime_for(plan, functions, FUNCTION_BRANCHLESS, FUNCTION_COUNT)),
        bind_lines("program", functions[FUNCTION_PROGRAM]),
        /* for a program */
        bind_text("feed", format("%s", analysis->can_fault ? "checked_feed" : "feed")),
        bind_condition("trace", request->trace),
        bind_condition("interference", request->interference),
        bind_lines("lane_sizes", request->trace ? lane_sizes(plan->program) : nothing),
        /* for a header */
        bind_text("NAME", name_in_capitals(plan->prefix)),
        bind_text("guard", is_header ? name_of_guard(plan) : format("%s", "")),
        /* for a linear round */
        bind_condition("has_long", plan->has_blocks || plan->folds),
        bind_text("long", format("%d", plan->folds ? 2 * FOLD_BYTES : CHUNK_BYTES)),
        bind_condition("blocks", plan->has_blocks),
        bind_lines("low_halves", plan->has_blocks ? blocks_halves(linear, HALF_LOW) : nothing),
        bind_lines("high_halves", plan->has_blocks ? blocks_halves(linear, HALF_HIGH) : nothing),
        bind_lines("hash_factors",
                   plan->has_blocks ? blocks_chunks(linear, CHUNK_HASH_FACTOR) : nothing),
        bind_condition("has_constant", linear.constant != 0),
        bind_lines("constants", plan->has_blocks ? blocks_chunks(linear, CHUNK_CONSTANT) : nothing),
        /* for a round that is linear over xor */
        bind_condition("tabled", plan->has_table),
        bind_lines("table",
                   plan->has_table ? tables_function(plan->prefix, &analysis->matrix) : nothing),
        bind_condition("folds", plan->folds),
        bind_lines("earlier_bytes",
                   plan->folds ? blocks_earlier_bytes(&analysis->matrix) : nothing),
        bind_lines("skipped", skipped),
        bind_text("empty", format("0x%08" PRIx32 "u", empty_block.columns[COLUMN_CONSTANT])),
        /* for a search */
        bind_text("step", format("%s", search_step(plan))),
        bind_condition("reversible", plan->has_inverse),
        bind_lines("inverse", functions[FUNCTION_INVERSE]),
        bind_condition("vectorised", plan->is_vectorised),
        bind_condition("too_long", !plan->is_vectorised),
        bind_condition("interleaved", plan->is_interleaved),
        bind_condition("unrolled", plan->is_unrolled),
        bind_condition("respelt", plan->is_respelt),
        bind_lines("branchless", functions[FUNCTION_BRANCHLESS]),
        bind_condition("prefilters", plan->prefilters),
        bind_condition("sieved", plan->has_sieve),
        bind_lines("sieve", functions[FUNCTION_SIEVE]),
        bind_lines("sieve_start", functions[FUNCTION_SIEVE_START]),
        bind_text("span", constant(analysis->sieve.span)),
        bind_text("low", constant(analysis->bounds.low)),
        bind_text("high", constant(analysis->bounds.high)),
        bind_text("zeros", format("0x%" PRIx32 "u", analysis->bounds.zeros)),
        bind_text("ones", format("0x%" PRIx32 "u", analysis->bounds.ones)),
        bind_condition("ignores_hash", analysis->ignores_hash),
        bind_condition("ignores_byte", analysis->ignores_byte),
        /* for a picture */
        bind_lines("picture", is_dot ? picture_statements(plan) : nothing),
    };
    return template_fill(template_find(kind_table[request->kind].template),
                         (Scope){bindings, .count = COUNT_OF(bindings)});
}
