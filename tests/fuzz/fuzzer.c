/* libFuzzer's target: text to C, with options that follow from the text. Besides what the
 * sanitizers find, it stops if two ways to a program's result disagree. */
#include <assert.h>
#include <string.h>

#include "gen/command/command.h"
#include "tests/evaluate.h"

static const Request modes[] = {
    {.level = LEVEL_LITERAL},
    {.level = LEVEL_LITERAL, .trace = true},
    {.level = LEVEL_LITERAL, .interference = true},
    {.level = LEVEL_LITERAL, .interference = true, .trace = true},
    {.level = LEVEL_LITERAL, .kind = KIND_HEADER},
    {.level = LEVEL_PLAIN},
    {.level = LEVEL_PLAIN, .kind = KIND_HEADER},
    {.level = LEVEL_PLAIN, .kind = KIND_DOT},
    {.level = LEVEL_OPTIMISED, .runtime = RUNTIME_INCLUDE},
    {.level = LEVEL_OPTIMISED, .interference = true},
    {.level = LEVEL_OPTIMISED, .kind = KIND_HEADER},
    {.level = LEVEL_OPTIMISED, .kind = KIND_SEARCH},
    {.level = LEVEL_OPTIMISED, .kind = KIND_DOT},
};

static void compare_round(const Analysis *round, uint32_t seed)
{
    const uint32_t inputs[][2] = {{0, 0}, {1, 255}, {UINT32_MAX, 1}, {seed, seed >> 24}};
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        const uint32_t hash = inputs[i][0], byte = inputs[i][1];
        const uint64_t want = evaluate(&round->plain, hash, byte);
        const Linear linear = round->linear;
        assert(evaluate(&round->optimised, hash, byte) == want);
        assert(round->reversal == REVERSAL_NONE ||
               evaluate_inverse(round, (uint32_t)want, byte) == hash);
        assert(!round->is_xor_linear || evaluate_matrix(&round->matrix, hash, byte) == want);
        assert(!round->is_linear ||
               linear.hash_factor * hash + linear.byte_factor * byte + linear.constant == want);
    }
}

static void compare_log(const Program *log)
{
    Analysis plain = analyse(log, LEVEL_PLAIN, false),
             folded = analyse(log, LEVEL_OPTIMISED, false);
    assert(evaluate(&plain.plain, 0, 0) == evaluate(&folded.optimised, 0, 0));
    analysis_free(&folded);
    analysis_free(&plain);
}

static void translate(const Program *program, const Diag *diag, uint32_t seed)
{
    Request request = modes[seed % COUNT_OF(modes)];
    if (program->dialect == DIALECT_LANES)
        request.interference = false;
    else if (!kind_table[request.kind].takes_logs)
        request.kind = KIND_PROGRAM;
    request.is_tuned = request.level == LEVEL_OPTIMISED;
    Analysis analysis = analyse(program, request.level, request.interference);
    if (program->dialect == DIALECT_LANES)
        compare_round(&analysis, seed);
    else
        compare_log(program);
    Plan plan = plan_make(&request, program, &analysis);
    describe(&(Options){.verbose = true}, &plan, diag);
    Text text = emit(&plan);
    text_free(&text);
    plan_free(&plan);
    analysis_free(&analysis);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static FILE *sink;
    if (!sink)
        sink = fopen("/dev/null", "w");
    uint32_t seed = 2166136261u;
    for (size_t i = 0; i < size; i++)
        seed = (seed ^ data[i]) * 16777619u;

    const Reading reading = {.has_dialect = (seed >> 8) % 8 == 0,
                             .dialect = (seed >> 11) % DIALECT_COUNT,
                             .clock = (seed >> 20) % CLOCK_COUNT,
                             .ties = (seed >> 21) % TIES_COUNT};
    Source source = {"", memcpy(allocate(size + 1, 1), data, size), size,
                     (uint32_t[]){0, 0, 4, UINT32_MAX}[(seed >> 12) % 4]};
    source.name = source.text + (size > 40 ? size - 40 : 0); /* names are users' text too */
    Diag diag = {&source, sink, .colour = seed >> 14 & 1, .mode = (seed >> 15) % 3};
    Program program = program_check(&reading, &diag);
    if (diag.errors == 0)
        translate(&program, &diag, seed);
    program_free(&program);
    source_free(&source);
    return 0;
}
