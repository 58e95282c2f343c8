/* Which options go together, by the table of kinds, and what they ask for of a program. */
#include <string.h>

#include "gen/command/command.h"

/* The options that do not go with everything. */
static const struct {
    const char *name;
    Takes option;
    Dialect dialect; /* the only one that it applies to; DIALECT_COUNT for both */
    bool excludes[LEVEL_COUNT];
    const char *reason; /* for that */
} limited[] = {
    {"--clock", TAKES_CLOCK, .dialect = DIALECT_LANES},
    {"--initial", TAKES_INITIAL, .dialect = DIALECT_LANES},
    {"--interference", TAKES_INTERFERENCE, DIALECT_LOG, .excludes[LEVEL_PLAIN] = true,
     .reason = "its data flow depends on the values"},
    {"--name", TAKES_NAME, .dialect = DIALECT_COUNT},
    {"--run", TAKES_RUN, .dialect = DIALECT_COUNT},
    {"--runtime", TAKES_RUNTIME, .dialect = DIALECT_COUNT},
    {"--ties", TAKES_TIES, .dialect = DIALECT_LANES},
    {"--trace", TAKES_TRACE, DIALECT_COUNT, {false, true, true}, "it shows every word"},
};

static const char *const dialect_phrases[DIALECT_COUNT] = {"a log", "lanes"};

static _Noreturn void fail_on_kind(const char *name, Takes option)
{
    size_t count = 0, listed = 0;
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        count += (kind_table[kind].takes & option) != 0;
    Text kinds = {0};
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        if (kind_table[kind].takes & option)
            text_list(&kinds, kind_table[kind].name, listed++, count, " or ");
    fail(STATUS_USAGE, "%s applies only to --emit=%s", name, kinds.bytes);
}

void request_check(const Options *options)
{
    const KindInfo *kind = &kind_table[options->request.kind];
    const Level level = options->request.level;
    for (size_t i = 0; i < COUNT_OF(limited); i++) {
        if (options->given & limited[i].option & ~kind->takes)
            fail_on_kind(limited[i].name, limited[i].option);
        if (options->given & limited[i].option && options->has_level && limited[i].excludes[level])
            fail(STATUS_USAGE, "%s excludes -O%d: %s", limited[i].name, level, limited[i].reason);
    }
    if (options->has_level && level < kind->least_level)
        fail(STATUS_USAGE, "--emit=%s excludes -O%d: its least level is -O%d", kind->name, level,
             kind->least_level);
}

static void check_dialect(const Options *options, Dialect dialect)
{
    const KindInfo *kind = &kind_table[options->request.kind];
    for (size_t i = 0; i < COUNT_OF(limited); i++) {
        const Dialect only = limited[i].dialect;
        if (options->given & limited[i].option && only != DIALECT_COUNT && only != dialect)
            fail(STATUS_USAGE, "%s applies only to %s, and this program is %s", limited[i].name,
                 dialect_phrases[only], dialect_phrases[dialect]);
    }
    if (dialect == DIALECT_LOG && !kind->takes_logs)
        fail(STATUS_USAGE, "--emit=%s applies only to lanes, and this program is a log",
             kind->name);
}

static Level default_level(const Options *options, const Program *program)
{
    const Level level = kind_table[options->request.kind].default_level;
    const bool is_unread = options->runs || program->count > LITERAL_WORD_LIMIT;
    return level == LEVEL_LITERAL && is_unread && !options->request.trace ? LEVEL_OPTIMISED : level;
}

/* The value of the option that `argument` points at, if that is the named one; or else NULL. */
static const char *value_of(char *const *argument, const char *name)
{
    const size_t size = strcspn(*argument, "=");
    if (size != strlen(name) || strncmp(*argument, name, size) != 0)
        return NULL;
    return (*argument)[size] ? *argument + size + 1 : argument[1];
}

/* The files that the ARGs of --run give a round's program or a search to read. */
typedef struct {
    bool has_any;
    const char *stdin_option; /* the option whose file is "-", or NULL */
} Files;

static Files files_among_arguments(const Options *options)
{
    const bool is_search = options->request.kind == KIND_SEARCH;
    const char *const names[] = {is_search ? "--hashes" : "--file",
                                 is_search ? "--words" : "--lines"};
    Files files = {false, NULL};
    for (char *const *next = options->arguments + 1; options->arguments[0] && *next; next++) {
        /* Passwords follow a "--", and may look like options. To a search it may be a prefix. */
        if (!is_search && strcmp(*next, "--") == 0)
            break;
        for (size_t i = 0; i < COUNT_OF(names); i++) {
            const char *path = value_of(next, names[i]);
            files.has_any = files.has_any || path;
            if (path && strcmp(path, "-") == 0)
                files.stdin_option = names[i];
        }
    }
    return files;
}

static void check_stdin(const Options *options)
{
    const char *option = files_among_arguments(options).stdin_option;
    if (option && options->spends_stdin)
        fail(STATUS_USAGE,
             "standard input has held the program, so '%s -' cannot read it too; save either the "
             "program or the data in a file",
             option);
}

/* A few passwords take less time to hash than tuned code takes to compile. */
static bool is_tuned(const Options *options, const Request *request, Dialect dialect)
{
    if (request->kind == KIND_PROGRAM && options->runs)
        return dialect == DIALECT_LANES && files_among_arguments(options).has_any;
    return request->level == LEVEL_OPTIMISED;
}

Request request_make(const Options *options, const Program *program)
{
    check_dialect(options, program->dialect);
    if (options->runs && program->dialect == DIALECT_LANES)
        check_stdin(options);
    Request request = options->request;
    if (!options->has_level)
        request.level = default_level(options, program);
    if (options->runs)
        request.runtime = RUNTIME_EMBED; /* the private folder holds no header */
    request.is_tuned = is_tuned(options, &request, program->dialect);
    return request;
}
