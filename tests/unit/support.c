#include "support.h"

#include <stdlib.h>
#include <string.h>

#include "gen/generate.h"

void assert_text(const char *got, const char *want, bool is_part, const char *file, unsigned line)
{
    const bool holds = is_part ? strstr(got, want) != NULL : strcmp(got, want) == 0;
    if (!holds)
        printf("\n%s:%u: got\n%.2000s\nwant\n%s\n", file, line, got, want);
    CU_assertImplementation(holds, line, "the text above", file, "", CU_FALSE);
}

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
    static Options kept;
    free(result.messages);
    free(result.places);
    free(result.code);
    translation_free(&result.translation);
    kept = options;

    size_t written = 0;
    Source source = source_copy("in", text, size);
    Diag diag = {&source, open_memstream(&result.messages, &written), .mode = options.warnings};
    result.is_accepted = translation_read(&result.translation, &kept, &diag);
    fclose(diag.stream);
    result.places = places_in(result.messages);
    CU_ASSERT(memcmp(source.text, text, size) == 0);
    source_free(&source);

    FILE *out = open_memstream(&result.code, &written);
    if (result.is_accepted) {
        translation_prepare(&result.translation);
        generate(out, &result.translation);
    }
    fclose(out);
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

const char *words_of(const Result *result)
{
    static char text[1024];
    const Program *program = &result->translation.program;
    if (!result->is_accepted)
        return result->messages;
    FILE *out = fmemopen(text, sizeof text, "w");
    for (const Op *op = program->ops; op < program->ops + program->count; op++)
        fprintf(out, "%s%u:%u %s", op > program->ops ? ", " : "", op->at.line, op->at.column,
                op_spell(program->dialect, op).text);
    fclose(out);
    return text;
}
