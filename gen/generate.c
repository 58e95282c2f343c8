#include "gen/generate.h"

#include <inttypes.h>

#include "gen/dot.h"
#include "gen/head.h"
#include "gen/literal.h"
#include "gen/plan.h"
#include "gen/statements.h"
#include "gen/template.h"

static void write_head(FILE *out, void *context)
{
    const Plan *plan = context;
    head_write(out, plan->translation);
}

static void paste_runtime(FILE *out, const Plan *plan, const Code *user)
{
    Binding sections[HELPER_COUNT];
    for (Helper helper = 0; helper < HELPER_COUNT; helper++)
        sections[helper] = (Binding){helper_names[helper], .holds = user->used[helper]};
    if (plan->translation->options->runtime == RUNTIME_EMBED)
        template_fill(out, "st2c_runtime.h", &(Scope){sections, HELPER_COUNT, NULL});
}

static void write_runtime(FILE *out, void *context)
{
    const Plan *plan = context;
    paste_runtime(out, plan, &plan->code);
}

static void write_vector_runtime(FILE *out, void *context)
{
    const Plan *plan = context;
    paste_runtime(out, plan, &plan->quick);
}

static void write_program(FILE *out, void *context)
{
    Plan *plan = context;
    const Translation *translation = plan->translation;
    const Literal literal = {&translation->program, translation->can_fault,
                             translation->options->interference, translation->options->trace};
    const char *suffix = plan->code.is_round ? "step" : "answer";
    plan->code.out = out;
    plan->code.prefix = plan->texts[TEXT_NAME];
    if (translation->level == LEVEL_LITERAL)
        literal_write(&plan->code, &literal, suffix);
    else
        statements_write(&plan->code, &translation->graph, suffix);
}

static void write_step(FILE *out, Code *code, const char *prefix, const Graph *graph)
{
    code->out = out;
    code->prefix = prefix;
    statements_write(code, graph, "step");
}

static void write_inverse(FILE *out, void *context)
{
    Plan *plan = context;
    write_step(out, &plan->code, "undo", &plan->inverse);
}

static void write_quick(FILE *out, void *context)
{
    Plan *plan = context;
    write_step(out, &plan->quick, "quick", &plan->translation->graph);
}

static void write_sieve(FILE *out, void *context)
{
    Plan *plan = context;
    write_step(out, &plan->quick, "sieve", &plan->sieve.value);
}

static void write_sieve_steps(FILE *out, void *context)
{
    const Plan *plan = context;
    fputs(plan->sieve.steps, out);
}

static void write_picture(FILE *out, void *context)
{
    const Plan *plan = context;
    dot_write(out, &plan->translation->graph, plan->translation->program.dialect);
}

static void write_low_halves(FILE *out, void *context)
{
    const Plan *plan = context;
    linear_write_halves(out, &plan->block, HALF_LOW);
}

static void write_high_halves(FILE *out, void *context)
{
    const Plan *plan = context;
    linear_write_halves(out, &plan->block, HALF_HIGH);
}

static void write_lane_sizes(FILE *out, void *context)
{
    const Plan *plan = context;
    const Program *program = &plan->translation->program;
    for (uint32_t lane = 0; lane < program->lane_count; lane++)
        fprintf(out, "    {.size = %" PRIu32 "},\n", program->lanes[lane].size);
}

static void fill(FILE *out, Plan *plan)
{
    static const char *const files[EMIT_COUNT] = {"program.c", "header.h", "search.c", "graph.dot"};
    const Options *options = plan->translation->options;
    const Binding bindings[] = {
        {"name", .text = plan->texts[TEXT_NAME]},
        {"NAME", .text = plan->texts[TEXT_CAPITALS]},
        {"guard", .text = plan->texts[TEXT_GUARD]},
        {"source", .text = plan->texts[TEXT_SOURCE]},
        {"initial", .text = plan->texts[TEXT_INITIAL]},
        {"factor", .text = plan->texts[TEXT_HASH_FACTOR]},
        {"constant", .text = plan->texts[TEXT_CONSTANT]},
        {"span", .text = plan->texts[TEXT_SPAN]},
        {"round", .holds = plan->code.is_round},
        {"faults", .holds = plan->code.can_fault},
        {"embed", .holds = options->runtime == RUNTIME_EMBED},
        {"trace", .holds = options->trace},
        {"interference", .holds = options->interference},
        {"blocks", .holds = plan->has_blocks},
        {"offset", .holds = plan->block.constant != 0},
        {"inverse", .holds = plan->has_inverse, .write = write_inverse},
        {"quick", .holds = plan->quick.is_hot, .write = write_quick},
        {"sieve", .holds = plan->has_sieve, .write = write_sieve},
        {"sieve_steps", .write = write_sieve_steps},
        {"runtime", .write = write_runtime},
        {"vector_runtime", .write = write_vector_runtime},
        {"head", .write = write_head},
        {"program", .write = write_program},
        {"picture", .write = write_picture},
        {"low_halves", .write = write_low_halves},
        {"high_halves", .write = write_high_halves},
        {"lane_sizes", .write = write_lane_sizes},
    };
    template_fill(out, files[options->emit], &(Scope){bindings, COUNT_OF(bindings), plan});
}

void generate(FILE *out, const Translation *translation)
{
    Plan plan = plan_make(translation);

    /* A rehearsal, to learn which sections of the runtime must stand above the code. */
    write_program(NULL, &plan);
    if (plan.has_inverse)
        write_inverse(NULL, &plan);
    if (plan.quick.is_hot)
        write_quick(NULL, &plan);

    fill(out, &plan);
    plan_free(&plan);
}
