#include "gen/generate.h"

#include <inttypes.h>
#include <stdlib.h>

#include "gen/dot.h"
#include "gen/head.h"
#include "gen/linear.h"
#include "gen/literal.h"
#include "gen/name.h"
#include "gen/quote.h"
#include "gen/reverse.h"
#include "gen/sieve.h"
#include "gen/statements.h"
#include "gen/template.h"

/* A larger round is not worth a copy in each of a search's vector loops. */
enum { HOT_NODE_LIMIT = 500 };

typedef enum {
    TEXT_NAME,
    TEXT_CAPITALS,
    TEXT_GUARD,
    TEXT_SOURCE,
    TEXT_INITIAL,
    TEXT_HASH_FACTOR,
    TEXT_CONSTANT,
    TEXT_SPAN,
    TEXT_COUNT
} TextKind;

typedef struct {
    const Translation *translation;
    Code code;  /* the program, and its inverse */
    Code quick; /* what follows them for the sake of speed */
    bool has_blocks, has_inverse, has_sieve;
    Block block;
    Graph inverse;
    Sieve sieve;
    char *texts[TEXT_COUNT];
} Job;

static void write_head(FILE *out, void *context)
{
    const Job *job = context;
    head_write(out, job->translation);
}

static void paste_runtime(FILE *out, const Job *job, const Code *user)
{
    Binding sections[HELPER_COUNT];
    for (Helper helper = 0; helper < HELPER_COUNT; helper++)
        sections[helper] = (Binding){helper_names[helper], .holds = user->used[helper]};
    if (job->translation->options->runtime == RUNTIME_EMBED)
        template_fill(out, "st2c_runtime.h", &(Scope){sections, HELPER_COUNT, NULL});
}

static void write_runtime(FILE *out, void *context)
{
    const Job *job = context;
    paste_runtime(out, job, &job->code);
}

static void write_vector_runtime(FILE *out, void *context)
{
    const Job *job = context;
    paste_runtime(out, job, &job->quick);
}

static void write_program(FILE *out, void *context)
{
    Job *job = context;
    const Translation *translation = job->translation;
    const Literal literal = {&translation->program, translation->can_fault,
                             translation->options->interference, translation->options->trace};
    const char *suffix = job->code.is_round ? "step" : "answer";
    job->code.out = out;
    job->code.prefix = job->texts[TEXT_NAME];
    if (translation->level == LEVEL_LITERAL)
        literal_write(&job->code, &literal, suffix);
    else
        statements_write(&job->code, &translation->graph, suffix);
}

static void write_step(FILE *out, Code *code, const char *prefix, const Graph *graph)
{
    code->out = out;
    code->prefix = prefix;
    statements_write(code, graph, "step");
}

static void write_inverse(FILE *out, void *context)
{
    Job *job = context;
    write_step(out, &job->code, "undo", &job->inverse);
}

static void write_quick(FILE *out, void *context)
{
    Job *job = context;
    write_step(out, &job->quick, "quick", &job->translation->graph);
}

static void write_sieve(FILE *out, void *context)
{
    Job *job = context;
    write_step(out, &job->quick, "sieve", &job->sieve.value);
}

static void write_sieve_steps(FILE *out, void *context)
{
    const Job *job = context;
    fputs(job->sieve.steps, out);
}

static void write_picture(FILE *out, void *context)
{
    const Job *job = context;
    dot_write(out, &job->translation->graph, job->translation->program.dialect);
}

static void write_low_halves(FILE *out, void *context)
{
    const Job *job = context;
    linear_write_halves(out, &job->block, HALF_LOW);
}

static void write_high_halves(FILE *out, void *context)
{
    const Job *job = context;
    linear_write_halves(out, &job->block, HALF_HIGH);
}

static void write_lane_sizes(FILE *out, void *context)
{
    const Job *job = context;
    const Program *program = &job->translation->program;
    for (uint32_t lane = 0; lane < program->lane_count; lane++)
        fprintf(out, "    {.size = %" PRIu32 "},\n", program->lanes[lane].size);
}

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

static void make_texts(Job *job)
{
    const Translation *translation = job->translation;
    const bool is_dot = translation->options->emit == EMIT_DOT;
    char **texts = job->texts;
    texts[TEXT_NAME] = choose_name(translation);
    texts[TEXT_CAPITALS] = name_in_capitals(texts[TEXT_NAME]);
    texts[TEXT_GUARD] = format("ST2C_%s_%08" PRIX32, texts[TEXT_NAME], fingerprint(translation));
    texts[TEXT_SOURCE] = quote(translation->source_name, is_dot ? QUOTE_LABEL : QUOTE_STRING);
    texts[TEXT_INITIAL] = format("%" PRIu32 "u", translation->options->initial);
    texts[TEXT_HASH_FACTOR] = format("%" PRIu32 "u", job->block.hash_factor);
    texts[TEXT_CONSTANT] = format("%" PRIu32 "u", job->block.constant);
    texts[TEXT_SPAN] = format("%" PRIu32 "u", job->sieve.span);
}

/* Picks the tricks that suit the round, and rehearses the code to learn what it needs above it. */
static void plan(Job *job)
{
    const Translation *translation = job->translation;
    const Graph *graph = &translation->graph;
    const bool is_round = translation->program.dialect == DIALECT_LANES;
    const bool is_search = translation->options->emit == EMIT_SEARCH;
    const bool is_hot = is_search && graph->count <= HOT_NODE_LIMIT;
    job->has_inverse = is_search && reverse(graph, &job->inverse);
    job->has_sieve = is_hot && !job->has_inverse && sieve_find(graph, &job->sieve);
    job->has_blocks = is_round && !is_search && translation->level == LEVEL_OPTIMISED &&
                      linear_block(graph, &job->block);
    make_texts(job);
    job->code = (Code){
        .is_round = is_round, .can_fault = graph_can_fault(graph), .used[HELPER_TYPES] = true};
    job->quick = (Code){.is_round = true, .is_hot = is_hot, .used[HELPER_PICK] = true};
    write_program(NULL, job);
    if (job->has_inverse)
        write_inverse(NULL, job);
    if (job->quick.is_hot)
        write_quick(NULL, job);
}

static void fill(FILE *out, Job *job)
{
    static const char *const files[EMIT_COUNT] = {"program.c", "header.h", "search.c", "graph.dot"};
    const Options *options = job->translation->options;
    const Binding bindings[] = {
        {"name", .text = job->texts[TEXT_NAME]},
        {"NAME", .text = job->texts[TEXT_CAPITALS]},
        {"guard", .text = job->texts[TEXT_GUARD]},
        {"source", .text = job->texts[TEXT_SOURCE]},
        {"initial", .text = job->texts[TEXT_INITIAL]},
        {"factor", .text = job->texts[TEXT_HASH_FACTOR]},
        {"constant", .text = job->texts[TEXT_CONSTANT]},
        {"span", .text = job->texts[TEXT_SPAN]},
        {"round", .holds = job->code.is_round},
        {"faults", .holds = job->code.can_fault},
        {"embed", .holds = options->runtime == RUNTIME_EMBED},
        {"trace", .holds = options->trace},
        {"interference", .holds = options->interference},
        {"blocks", .holds = job->has_blocks},
        {"offset", .holds = job->block.constant != 0},
        {"inverse", .holds = job->has_inverse, .write = write_inverse},
        {"quick", .holds = job->quick.is_hot, .write = write_quick},
        {"sieve", .holds = job->has_sieve, .write = write_sieve},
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
    template_fill(out, files[options->emit], &(Scope){bindings, COUNT_OF(bindings), job});
}

void generate(FILE *out, const Translation *translation)
{
    Job job = {.translation = translation};
    plan(&job);
    fill(out, &job);
    for (TextKind kind = 0; kind < TEXT_COUNT; kind++)
        free(job.texts[kind]);
    graph_free(&job.inverse);
    sieve_free(&job.sieve);
}
