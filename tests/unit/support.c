#include "support.h"

#include <stdlib.h>
#include <string.h>

static char *places_in(const char *messages)
{
    char *places = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&places, &size);
    const char *comma = "";
    for (const char *line = messages; *line; line = strchr(line, '\n') + 1) {
        char place[32], label[16];
        if (sscanf(line, "in:%31[0-9:] %15[a-z]", place, label) == 2 &&
            strcmp(label, "note") != 0) {
            fprintf(out, "%s%.*s %s", comma, (int)strlen(place) - 1, place, label);
            comma = ", ";
        }
    }
    fclose(out);
    return places;
}

const Result *translate_bytes(const char *text, size_t size, Options options)
{
    static Result result;
    free(result.messages);
    free(result.places);
    free(result.code);
    analysis_free(&result.analysis);
    program_free(&result.program);
    source_free(&result.source);
    result = (Result){
        .source = {"in", memcpy(allocate(size + 1, 1), text, size), size, options.tab_width}};

    size_t written = 0;
    Diag diag = {&result.source, open_memstream(&result.messages, &written),
                 .mode = options.warnings};
    result.program = program_check(&options.reading, &diag);
    result.is_accepted = diag.errors == 0;
    CU_ASSERT(memcmp(result.source.text, text, size) == 0);
    if (result.is_accepted) {
        const Request request = request_make(&options, &result.program);
        result.analysis = analyse(&result.program, request.level, request.interference);
        Plan plan = plan_make(&request, &result.program, &result.analysis);
        describe(&options, &plan, &diag);
        result.code = emit(&plan).bytes;
        plan_free(&plan);
    } else {
        result.code = format("%s", "");
    }
    fclose(diag.stream);
    result.places = places_in(result.messages);
    return &result;
}

const Result *translate_with(const char *text, Options options)
{
    return translate_bytes(text, strlen(text), options);
}

const Result *translate(const char *text)
{
    return translate_with(text, (Options){0});
}

const Analysis *analysed(const char *text)
{
    return &translate_with(text, (Options){.request.kind = KIND_DOT})->analysis;
}

const char *words_of(const Result *result)
{
    static char text[1024];
    const Program *program = &result->program;
    if (!result->is_accepted)
        return result->messages;
    FILE *out = fmemopen(text, sizeof text, "w");
    Place *places = program_places(program);
    for (size_t i = 0; i < program->count; i++)
        fprintf(out, "%s%u:%u %s", i > 0 ? ", " : "", places[i].line, places[i].column,
                op_spell(program->dialect, &program->ops[i]).text);
    free(places);
    fclose(out);
    return text;
}
