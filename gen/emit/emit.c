/* Writes the planned functions, then fills them into the template of the file. */
#include <inttypes.h>

#include "gen/emit/code.h"
#include "gen/emit/template.h"

/* The functions that a file may have. The runtime's sections that they use go above each group. */
typedef enum {
    FUNCTION_PROGRAM,
    FUNCTION_INVERSE,
    FUNCTION_VECTOR, /* from here on, they are for vector loops */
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
    if (plan->has_inverse)
        functions[FUNCTION_INVERSE] = statements_function(
            (Code){plan, "undo", "step", .inputs = LANES_INPUTS}, &analysis->inverse);
    if (plan->has_vector_round)
        functions[FUNCTION_VECTOR] = statements_function(
            (Code){plan, "vector", "step", LANES_INPUTS, .is_vector = true}, plan->graph);
    if (plan->has_sieve) {
        functions[FUNCTION_SIEVE] = statements_function(
            (Code){plan, "sieve", "step", LANES_INPUTS, .is_vector = true}, &analysis->sieve.value);
        functions[FUNCTION_SIEVE_START] = statements_function(
            (Code){plan, "sieve", "start", .inputs = 1}, &analysis->sieve.start);
    }
}

static Text runtime_for(const Plan *plan, const Text *functions, Function from, Function to)
{
    Binding bindings[] = {{"scalar", .holds = from < FUNCTION_VECTOR},
                          {"vector", .holds = from >= FUNCTION_VECTOR},
                          {"search", .holds = plan->request->kind == KIND_SEARCH},
                          {"guards", .holds = plan->request->kind == KIND_HEADER},
                          {"standalone", .holds = plan->request->kind != KIND_HEADER}};
    if (plan->request->runtime != RUNTIME_EMBED)
        return nothing;
    return template_fill(template_find("runtime/st2c_runtime.h"),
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
    if (plan->has_vector_round)
        return "vector_step";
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

    Binding bindings[] = {
        /* for any file */
        {"banner", .lines = banner_comment(plan)},
        {"source", .text = escape(plan->program->source->name, is_dot ? IN_LABEL : IN_STRING)},
        {"name", .text = format("%s", plan->prefix)},
        {"initial", .text = constant(request->initial)},
        {"round", .holds = plan->program->dialect == DIALECT_LANES},
        {"faults", .holds = analysis->can_fault},
        {"embed", .holds = request->runtime == RUNTIME_EMBED},
        {"standalone", .holds = !is_header},
        {"runtime", .lines = runtime_for(plan, functions, 0, FUNCTION_VECTOR)},
        {"vector_runtime", .lines = runtime_for(plan, functions, FUNCTION_VECTOR, FUNCTION_COUNT)},
        {"program", .lines = functions[FUNCTION_PROGRAM]},
        /* for a program */
        {"tuned", .holds = request->is_tuned},
        {"trace", .holds = request->trace},
        {"interference", .holds = request->interference},
        {"lane_sizes", .lines = request->trace ? lane_sizes(plan->program) : nothing},
        /* for a header */
        {"NAME", .text = name_in_capitals(plan->prefix)},
        {"guard", .text = is_header ? name_of_guard(plan) : NULL},
        {"fingerprint", .text = is_header ? name_fingerprint(plan) : NULL},
        /* for a linear round */
        {"blocks", .holds = plan->has_blocks},
        {"low_halves", .lines = plan->has_blocks ? blocks_halves(linear, HALF_LOW) : nothing},
        {"high_halves", .lines = plan->has_blocks ? blocks_halves(linear, HALF_HIGH) : nothing},
        {"hash_factors",
         .lines = plan->has_blocks ? blocks_steps(linear, STEP_HASH_FACTOR) : nothing},
        {"constants", .holds = linear.constant != 0,
         .lines = plan->has_blocks ? blocks_steps(linear, STEP_CONSTANT) : nothing},
        /* for a search */
        {"step", .text = format("%s", search_step(plan))},
        {"inverse", .holds = plan->has_inverse, .lines = functions[FUNCTION_INVERSE]},
        {"vectorised", .holds = plan->is_vectorised},
        {"interleaved", .holds = plan->is_interleaved},
        {"unrolled", .holds = plan->is_unrolled},
        {"vector", .holds = plan->has_vector_round, .lines = functions[FUNCTION_VECTOR]},
        {"sieve", .holds = plan->has_sieve, .lines = functions[FUNCTION_SIEVE]},
        {"sieve_start", .lines = functions[FUNCTION_SIEVE_START]},
        {"span", .text = constant(analysis->sieve.span)},
        {"low", .text = constant(analysis->bounds.low)},
        {"high", .text = constant(analysis->bounds.high)},
        {"zeros", .text = format("0x%" PRIx32 "u", analysis->bounds.zeros)},
        {"ones", .text = format("0x%" PRIx32 "u", analysis->bounds.ones)},
        {"ignores_hash", .holds = analysis->ignores_hash},
        {"ignores_byte", .holds = analysis->ignores_byte},
        /* for a picture */
        {"picture", .lines = is_dot ? picture_statements(plan) : nothing},
    };
    return template_fill(template_find(kind_table[request->kind].template),
                         (Scope){bindings, .count = COUNT_OF(bindings)});
}
