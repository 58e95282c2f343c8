/* The command line. */
#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "gen/command/command.h"
#include "gen/emit/template.h"

typedef enum {
    OPTION_CLOCK = 256,
    OPTION_EMIT,
    OPTION_INITIAL,
    OPTION_INTERFERENCE,
    OPTION_NAME,
    OPTION_RUNTIME,
    OPTION_TAB_WIDTH,
    OPTION_TIES,
    OPTION_TRACE,
    OPTION_VERSION,
} OptionCode;

static const char short_options[] = "+:ho:O::rvwW:x:";

static const struct option long_options[] = {
    {"clock", required_argument, NULL, OPTION_CLOCK},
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
    {"ties", required_argument, NULL, OPTION_TIES},
    {"trace", no_argument, NULL, OPTION_TRACE},
    {"verbose", no_argument, NULL, 'v'},
    {"version", no_argument, NULL, OPTION_VERSION},
    {NULL, 0, NULL, 0},
};

static const char *const clock_names[CLOCK_COUNT] = {"start", "end"};
static const char *const ties_names[TIES_COUNT] = {"top", "bottom"};
static const char *const runtime_names[RUNTIME_COUNT] = {"embed", "include"};
static const char *const level_names[LEVEL_COUNT] = {"0", "1", "2"};

static uint32_t choice(const char *option, const char *value, const char *const *names,
                       size_t count)
{
    for (uint32_t i = 0; i < count; i++)
        if (strcmp(value, names[i]) == 0)
            return i;
    Text list = {0};
    for (size_t i = 0; i < count; i++)
        text_list(&list, names[i], i, count, " or ");
    fail(STATUS_USAGE, "%s takes %s, not '%s'", option, list.bytes, value);
}

static Kind kind_named(const char *value)
{
    const char *names[KIND_COUNT];
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        names[kind] = kind_table[kind].name;
    return choice("--emit", value, names, KIND_COUNT);
}

static uint32_t tab_width(const char *text)
{
    uint32_t value = 0;
    if (!parse_unsigned(text, &value) || value == 0)
        fail(STATUS_USAGE, "--tab-width takes a number from 1 to 4294967295, not '%s'", text);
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

static _Noreturn void print_and_exit(const char *name)
{
    Scope scope = {0};
    bind_text(&scope, "version", ST2C_VERSION);
    bind_text(&scope, "literal", "%s", number_grouped(LITERAL_WORD_LIMIT).text);
    Text text = template_fill(template_find(name), scope);
    output_write(NULL, &text);
    text_free(&text);
    exit(STATUS_OK);
}

/* `rest` holds the option, and then the arguments that are yet to be read. */
static _Noreturn void fail_on_option(const Options *options, int code, char *const *rest)
{
    const char *argument = *rest;
    bool runs = options->runs;
    for (; *rest; rest++)
        runs = runs || strcmp(*rest, "--run") == 0 || strcmp(*rest, "-r") == 0;
    if (code == ':')
        fail(STATUS_USAGE, "%s needs a value; see st2c --help", argument);
    if (optopt != 0 && strncmp(argument, "--", 2) == 0)
        fail(STATUS_USAGE, "%.*s takes no value", (int)strcspn(argument, "="), argument);
    fail(STATUS_USAGE, "unknown option '%s'; %s", argument,
         runs ? "the program's own options go after --, as in st2c --run FILE -- --help"
              : "see st2c --help");
}

static void take_option(Options *options, int code, const char *value)
{
    Request *request = &options->request;
    switch (code) {
    case 'h': print_and_exit("command/help.txt");
    case OPTION_VERSION: print_and_exit("command/version.txt");
    case 'o': options->output = value; break;
    case 'r':
        options->runs = true;
        options->given |= TAKES_RUN;
        break;
    case 'v': options->verbose = true; break;
    case 'w': options->warnings = WARNINGS_HIDDEN; break;
    case 'W':
        choice("-W", value, (const char *const[]){"error"}, 1);
        if (options->warnings != WARNINGS_HIDDEN)
            options->warnings = WARNINGS_REFUSE;
        break;
    case 'O':
        request->level = choice("-O", value ? value : "2", level_names, LEVEL_COUNT);
        options->has_level = true;
        break;
    case 'x':
        options->reading.dialect = choice("--dialect", value, dialect_names, DIALECT_COUNT);
        options->reading.has_dialect = true;
        break;
    case OPTION_CLOCK:
        options->reading.clock = choice("--clock", value, clock_names, CLOCK_COUNT);
        options->given |= TAKES_CLOCK;
        break;
    case OPTION_TIES:
        options->reading.ties = choice("--ties", value, ties_names, TIES_COUNT);
        options->given |= TAKES_TIES;
        break;
    case OPTION_INITIAL:
        if (!parse_number(value, &request->initial))
            fail(
                STATUS_USAGE,
                "--initial takes -2147483648 to 4294967295, in decimal or 0x hexadecimal, not '%s'",
                value);
        options->given |= TAKES_INITIAL;
        break;
    case OPTION_RUNTIME:
        request->runtime = choice("--runtime", value, runtime_names, RUNTIME_COUNT);
        options->given |= TAKES_RUNTIME;
        break;
    case OPTION_EMIT: request->kind = kind_named(value); break;
    case OPTION_INTERFERENCE:
        request->interference = true;
        options->given |= TAKES_INTERFERENCE;
        break;
    case OPTION_NAME:
        request->name = prefix(value);
        options->given |= TAKES_NAME;
        break;
    case OPTION_TAB_WIDTH: options->tab_width = tab_width(value); break;
    case OPTION_TRACE:
        request->trace = true;
        options->given |= TAKES_TRACE;
        break;
    default: abort();
    }
}

static void check_files(const Options *options)
{
    if (options->output && !*options->output)
        fail(STATUS_USAGE, "--output needs a file's name");
    if (options->runs && options->output)
        fail(STATUS_USAGE, "--run keeps no file, so it excludes --output");
    if (!options->runs && options->arguments[0] && options->arguments[1])
        fail(STATUS_USAGE, "extra argument '%s': st2c reads one file, and only --run takes more",
             options->arguments[1]);
}

static const char *path_or_null(const char *path)
{
    return path && strcmp(path, "-") != 0 ? path : NULL;
}

Options options_parse(int argc, char **argv)
{
    Options options = {.arguments = argv};
    size_t operands = 0;
    /* C libraries differ on operands among options, so getopt_long is given only the options. */
    while (optind < argc && strcmp(argv[optind], "--") != 0) {
        char **rest = argv + optind;
        if (rest[0][0] != '-' || rest[0][1] == '\0') {
            options.arguments[operands++] = argv[optind++];
            continue;
        }
        const int code = getopt_long(argc, argv, short_options, long_options, NULL);
        if (code == '?' || code == ':')
            fail_on_option(&options, code, rest);
        take_option(&options, code, optarg);
    }
    for (int i = optind + 1; i < argc; i++)
        options.arguments[operands++] = argv[i];
    options.arguments[operands] = NULL;

    request_check(&options);
    check_files(&options);
    options.input = path_or_null(options.arguments[0]);
    options.spends_stdin = options.runs && (!options.input || names_stdin(options.input));
    options.output = path_or_null(options.output);
    output_check(options.output, options.input);
    return options;
}
