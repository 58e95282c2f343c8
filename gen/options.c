#include "gen/options.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

#include "gen/name.h"
#include "gen/output.h"
#include "gen/template.h"
#include "grammar/number.h"

typedef enum {
    OPTION_OPERAND = 1, /* getopt's code for what is no option */
    OPTION_EMIT = 256,
    OPTION_INITIAL,
    OPTION_INTERFERENCE,
    OPTION_NAME,
    OPTION_RUNTIME,
    OPTION_TAB_WIDTH,
    OPTION_TRACE,
    OPTION_VERSION,
} OptionCode;

static const char short_options[] = "-:ho:O::rvwW:x:";

static const struct option long_options[] = {
    {"dialect", required_argument, NULL, 'x'},
    {"emit", required_argument, NULL, OPTION_EMIT},
    {"help", no_argument, NULL, 'h'},
    {"initial", required_argument, NULL, OPTION_INITIAL},
    {"interference", no_argument, NULL, OPTION_INTERFERENCE},
    {"name", required_argument, NULL, OPTION_NAME},
    {"output", required_argument, NULL, 'o'},
    {"run", no_argument, NULL, 'r'},
    {"runtime", required_argument, NULL, OPTION_RUNTIME},
    {"tab-width", required_argument, NULL, OPTION_TAB_WIDTH},
    {"trace", no_argument, NULL, OPTION_TRACE},
    {"verbose", no_argument, NULL, 'v'},
    {"version", no_argument, NULL, OPTION_VERSION},
    {NULL, 0, NULL, 0},
};

static const char *const emit_names[EMIT_COUNT] = {"program", "header", "search", "dot"};
static const char *const runtime_names[RUNTIME_COUNT] = {"embed", "include"};
static const char *const level_names[] = {"0", "1", "2"};

static uint32_t choice(const char *option, const char *value, const char *const *names,
                       size_t count)
{
    char list[64] = "", *end = list;
    for (uint32_t i = 0; i < count; i++) {
        if (strcmp(value, names[i]) == 0)
            return i;
        end = stpcpy(stpcpy(end, i == 0 ? "" : i + 1 < count ? ", " : " or "), names[i]);
    }
    fail(STATUS_USAGE, "%s takes %s, not '%s'", option, list, value);
}

static uint32_t number(const char *option, const char *text, uint32_t least)
{
    uint32_t value = 0;
    if (!number_parse(text, strlen(text), &value) || value < least)
        fail(STATUS_USAGE, "%s takes a number from %u to 4294967295, not '%s'", option,
             (unsigned)least, text);
    return value;
}

static const char *prefix(const char *name)
{
    if (!name_is_valid(name))
        fail(
            STATUS_USAGE,
            "--name takes a letter, then letters and digits with single '_' between them, not '%s'",
            name);
    return name;
}

static _Noreturn void print_and_exit(const char *template)
{
    const Binding version = {"version", .text = ST2C_VERSION};
    Output output = output_open(NULL);
    template_fill(output.stream, template, &(Scope){.bindings = &version, .count = 1});
    output_close(&output);
    exit(STATUS_OK);
}

static _Noreturn void fail_on_option(int code, const char *argument)
{
    if (code == ':')
        fail(STATUS_USAGE, "%s needs a value; see st2c --help", argument);
    if (optopt != 0 && strncmp(argument, "--", 2) == 0)
        fail(STATUS_USAGE, "%.*s takes no value", (int)strcspn(argument, "="), argument);
    fail(STATUS_USAGE, "unknown option '%s'; see st2c --help", argument);
}

static void take_option(Options *options, int code, const char *value)
{
    switch (code) {
    case 'h': print_and_exit("help.txt");
    case OPTION_VERSION: print_and_exit("version.txt");
    case 'o': options->output = value; break;
    case 'r': options->run = true; break;
    case 'v': options->verbose = true; break;
    case 'w': options->warnings = WARNINGS_HIDDEN; break;
    case 'W':
        choice("-W", value, (const char *const[]){"error"}, 1);
        if (options->warnings != WARNINGS_HIDDEN)
            options->warnings = WARNINGS_REFUSE;
        break;
    case 'O':
        options->level = LEVEL_LITERAL + choice("-O", value ? value : "2", level_names, 3);
        break;
    case 'x':
        options->read.dialect = choice("--dialect", value, dialect_names, DIALECT_COUNT);
        options->read.has_dialect = true;
        break;
    case OPTION_INITIAL:
        options->initial = number("--initial", value, 0);
        options->has_initial = true;
        break;
    case OPTION_RUNTIME:
        options->runtime = choice("--runtime", value, runtime_names, RUNTIME_COUNT);
        options->has_runtime = true;
        break;
    case OPTION_EMIT: options->emit = choice("--emit", value, emit_names, EMIT_COUNT); break;
    case OPTION_INTERFERENCE: options->interference = true; break;
    case OPTION_NAME: options->name = prefix(value); break;
    case OPTION_TAB_WIDTH: options->read.tab_width = number("--tab-width", value, 1); break;
    case OPTION_TRACE: options->trace = true; break;
    default: abort();
    }
}

static void refuse_if(bool is_wrong, const char *message)
{
    if (is_wrong)
        fail(STATUS_USAGE, "%s", message);
}

static void check_together(const Options *options)
{
    const Level level = options->level;
    const Emit emit = options->emit;
    refuse_if(options->output && !*options->output, "--output needs a file's name");
    refuse_if(options->trace && level > LEVEL_LITERAL,
              "--trace shows every word, so it excludes -O1 and -O2");
    refuse_if(options->trace && emit != EMIT_PROGRAM, "--trace applies only to --emit=program");
    refuse_if(options->interference && (level == LEVEL_PLAIN || emit == EMIT_DOT),
              "--interference excludes -O1 and --emit=dot: its data flow depends on the values");
    refuse_if(emit == EMIT_SEARCH && (level == LEVEL_LITERAL || level == LEVEL_PLAIN),
              "--emit=search is always optimised, so it excludes -O0 and -O1");
    refuse_if(emit == EMIT_DOT && level == LEVEL_LITERAL,
              "--emit=dot draws no stacks, so it excludes -O0");
    refuse_if(emit == EMIT_DOT && (options->has_initial || options->has_runtime),
              "--initial and --runtime do not apply to --emit=dot");
    refuse_if(options->name && emit != EMIT_HEADER, "--name applies only to --emit=header");
    refuse_if(options->run && (emit == EMIT_HEADER || emit == EMIT_DOT),
              "--run needs a program or a search, so it excludes --emit=header and --emit=dot");
    refuse_if(options->run && options->output, "--run keeps no file, so it excludes --output");
    if (!options->run && options->arguments[0] && options->arguments[1])
        fail(STATUS_USAGE, "extra argument '%s': st2c reads one file, and only --run takes more",
             options->arguments[1]);
}

static Level default_level(const Options *options)
{
    if (options->trace)
        return LEVEL_LITERAL;
    if (options->emit == EMIT_DOT)
        return LEVEL_PLAIN;
    return options->run || options->emit != EMIT_PROGRAM ? LEVEL_OPTIMISED : LEVEL_UNSET;
}

static const char *path_or_null(const char *path)
{
    return path && strcmp(path, "-") != 0 ? path : NULL;
}

Options options_parse(int argc, char **argv)
{
    Options options = {.arguments = argv};
    size_t operands = 0;
    for (int code = 0, at = optind;
         (code = getopt_long(argc, argv, short_options, long_options, NULL)) != -1; at = optind) {
        if (code == '?' || code == ':')
            fail_on_option(code, argv[at]);
        if (code == OPTION_OPERAND)
            options.arguments[operands++] = optarg;
        else
            take_option(&options, code, optarg);
    }
    while (optind < argc)
        options.arguments[operands++] = argv[optind++];
    options.arguments[operands] = NULL;

    check_together(&options);
    options.input = path_or_null(options.arguments[0]);
    options.output = path_or_null(options.output);
    if (options.level == LEVEL_UNSET)
        options.level = default_level(&options);
    if (options.run)
        options.runtime = RUNTIME_EMBED; /* the private folder holds no header */
    return options;
}

void options_check_dialect(const Options *options, Dialect dialect)
{
    const bool is_log = dialect == DIALECT_LOG;
    refuse_if(!is_log && options->interference,
              "--interference applies only to a log, and this program is in the lanes dialect");
    refuse_if(is_log && options->has_initial,
              "--initial applies only to the lanes dialect, and this program is a log");
    if (is_log && (options->emit == EMIT_HEADER || options->emit == EMIT_SEARCH))
        fail(STATUS_USAGE, "--emit=%s applies only to the lanes dialect, and this program is a log",
             emit_names[options->emit]);
}
