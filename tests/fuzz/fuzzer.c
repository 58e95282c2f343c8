/* libFuzzer's target: text to C, with options that follow from the text. Besides what the
 * sanitizers find, it stops if two ways to a program's result disagree. */
#include <assert.h>

#include "gen/generate.h"
#include "gen/reverse.h"
#include "gen/simplify.h"
#include "tests/evaluate.h"

static const Options modes[] = {
    {.level = LEVEL_UNSET},
    {.level = LEVEL_LITERAL, .trace = true},
    {.level = LEVEL_LITERAL, .interference = true},
    {.level = LEVEL_LITERAL, .interference = true, .trace = true},
    {.level = LEVEL_LITERAL, .emit = EMIT_HEADER},
    {.level = LEVEL_PLAIN},
    {.level = LEVEL_PLAIN, .emit = EMIT_HEADER},
    {.level = LEVEL_PLAIN, .emit = EMIT_DOT},
    {.level = LEVEL_OPTIMISED, .runtime = RUNTIME_INCLUDE},
    {.level = LEVEL_OPTIMISED, .interference = true},
    {.level = LEVEL_OPTIMISED, .emit = EMIT_HEADER},
    {.level = LEVEL_OPTIMISED, .emit = EMIT_SEARCH},
    {.level = LEVEL_OPTIMISED, .emit = EMIT_DOT},
};

static void compare_round(Graph *plain, uint32_t seed)
{
    Graph optimised = simplify(plain), inverse;
    const bool is_reversible = reverse(&optimised, &inverse);
    const uint32_t inputs[][2] = {{0, 0}, {1, 255}, {UINT32_MAX, 1}, {seed, seed >> 24}};
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        const uint64_t want = evaluate(plain, inputs[i][0], inputs[i][1]);
        assert(evaluate(&optimised, inputs[i][0], inputs[i][1]) == want);
        assert(!is_reversible || evaluate(&inverse, (uint32_t)want, inputs[i][1]) == inputs[i][0]);
    }
    graph_free(&inverse);
    graph_free(&optimised);
}

static void compare(const Program *program, uint32_t seed)
{
    Graph plain = graph_of_program(program);
    if (program->dialect == DIALECT_LANES) {
        compare_round(&plain, seed);
    } else {
        Fold fold = {0};
        fold_run(&fold, program);
        assert(fold_answer(&fold) == evaluate(&plain, 0, 0));
        fold_free(&fold);
    }
    graph_free(&plain);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static FILE *sink;
    if (!sink)
        sink = fopen("/dev/null", "w");
    uint32_t seed = 2166136261u;
    for (size_t i = 0; i < size; i++)
        seed = (seed ^ data[i]) * 16777619u;

    Options options = modes[seed % COUNT_OF(modes)];
    options.read = (ReadOptions){.has_dialect = (seed >> 8) % 8 == 0,
                                 .dialect = (seed >> 11) % DIALECT_COUNT,
                                 .tab_width = (uint32_t[]){0, 0, 4, UINT32_MAX}[(seed >> 12) % 4]};
    Source source = source_copy("", data, size);
    source.name = source.text + (size > 40 ? size - 40 : 0); /* names are users' text too */
    Diag diag = {&source, sink, .colour = seed >> 14 & 1, .mode = (seed >> 15) % 3};

    Translation translation;
    if (translation_read(&translation, &options, &diag)) {
        if (translation.program.dialect == DIALECT_LANES)
            options.interference = false;
        else if (options.emit != EMIT_DOT)
            options.emit = EMIT_PROGRAM;
        if (translation.program.count == translation.program.words)
            compare(&translation.program, seed);
        translation_prepare(&translation);
        generate(sink, &translation);
    }
    translation_free(&translation);
    source_free(&source);
    return 0;
}
