/* The command line. */
#include "search/input/input.h"

#include "common/number.h"

enum { DEFAULT_MIN_LENGTH = 1, DEFAULT_MAX_LENGTH = 8 };

void query_print_help(void)
{
    printf(
        "Prints the first password that has the hash: shortest first, then in the letters' order.\n"
        "For several hashes it prints HASH:PASSWORD lines.\n"
        "Usage: PROGRAM [OPTION]... [HASH]...\n"
        "  --prefix TEXT      the known start of the password\n"
        "  --suffix TEXT      its known end\n"
        "  --charset SET      the letters between them, as in a-z?d_ (default: 0-9a-zA-Z)\n"
        "  --alphabet CHARS   the same as bytes, each written out\n"
        "  --min-length N     of those letters; default %d\n"
        "  --max-length N     default %d, at most %d\n"
        "  --mask MASK        their shape instead, as in ?u?l?l-?d?d; several are tried in order\n"
        "  --words FILE       the words for ?w, one a line; a second file serves the second ?w\n"
        "  --hashes FILE      more hashes, one a line, in one column; one of the files may be -\n"
        "  --case lower|upper hash each candidate in that case, but print it as it was written\n"
        "  --nul              hash a NUL byte after each candidate\n"
        "  --hex              read and print hashes in hexadecimal\n"
        "  --all              print every match, in order\n"
        "  --left             after the matches, print each hash that has none\n"
        "  --threads N        default: one for each core that may be used\n"
        "  --initial N        start from the hash N\n"
        "  --help             print this help\n"
        "Classes: ?l a-z, ?u A-Z, ?d 0-9, ?h 0-9a-f, ?H 0-9A-F, ?s space and punctuation,\n"
        "?a ?l?u?d?s, ?? a question mark; and in a mask, ?1 one of the letters and ?w a word.\n"
        "Numbers are decimal or 0x hexadecimal. A hash may be negative, or spelt as in "
        "0EC0E4E8Eh.\n"
        "Unless every hash is matched, the exit status is 1.\n",
        DEFAULT_MIN_LENGTH, DEFAULT_MAX_LENGTH, MAX_CLASSES);
}

/* The arguments while they are read. */
typedef struct {
    char *const *argv;
    int index;
    const char *name, *value; /* of the latest option that has a value */
} Arguments;

/* True if the current argument is this option. Its value follows an "=", or comes next. */
static bool meets(Arguments *arguments, const char *name)
{
    const char *argument = arguments->argv[arguments->index];
    const size_t size = strcspn(argument, "=");
    if (size != strlen(name) || strncmp(argument, name, size) != 0)
        return false;
    arguments->name = name;
    arguments->value = argument[size] ? argument + size + 1 : arguments->argv[++arguments->index];
    if (!arguments->value)
        fail(WRONG_USAGE, "a value must follow '%s'", name);
    return true;
}

static uint32_t take_number(const Arguments *arguments, int32_t least, uint32_t most)
{
    uint32_t number = 0;
    const bool is_negative = arguments->value[0] == '-';
    if (!parse_number(arguments->value, &number) ||
        (is_negative ? least >= 0 : (int64_t)number < least || number > most))
        fail(WRONG_USAGE, "%s takes %ld to %lu, in decimal or 0x hexadecimal, not '%s'",
             arguments->name, (long)least, (unsigned long)most, arguments->value);
    return number;
}

static uint32_t take_length(const Arguments *arguments, Query *query)
{
    query->has_length = true;
    return take_number(arguments, 0, MAX_CLASSES);
}

/* A second file would silently drop the first. */
static const char *take_path(const Arguments *arguments, const char *earlier)
{
    if (earlier)
        fail(WRONG_USAGE, "only one file may be given with '%s'", arguments->name);
    return arguments->value;
}

static const char *take_set(const Arguments *arguments, const char *earlier)
{
    if (earlier)
        warn("%s is given again; only the last counts", arguments->name);
    return arguments->value;
}

static Case case_named(const char *name)
{
    if (strcmp(name, "lower") != 0 && strcmp(name, "upper") != 0)
        fail(WRONG_USAGE, "--case takes lower or upper, not '%s'", name);
    return strcmp(name, "lower") == 0 ? CASE_LOWER : CASE_UPPER;
}

static void take_flag(Query *query, const char *name)
{
    const struct {
        const char *name;
        bool *is_given;
    } flags[] = {
        {"--all", &query->wants_all},   {"--help", &query->wants_help}, {"--hex", &query->is_hex},
        {"--left", &query->wants_left}, {"--nul", &query->has_nul},
    };
    for (size_t i = 0; i < sizeof flags / sizeof flags[0]; i++) {
        if (strcmp(name, flags[i].name) == 0) {
            *flags[i].is_given = true;
            return;
        }
    }
    fail(WRONG_USAGE, "unknown option '%s': see --help", name);
}

static void take_option(Query *query, Arguments *arguments)
{
    if (meets(arguments, "--prefix"))
        query->prefix = arguments->value;
    else if (meets(arguments, "--suffix"))
        query->suffix = arguments->value;
    else if (meets(arguments, "--charset"))
        query->charset = take_set(arguments, query->charset);
    else if (meets(arguments, "--alphabet"))
        query->alphabet = take_set(arguments, query->alphabet);
    else if (meets(arguments, "--min-length"))
        query->min_length = take_length(arguments, query);
    else if (meets(arguments, "--max-length"))
        query->max_length = take_length(arguments, query);
    else if (meets(arguments, "--mask"))
        query->masks[query->mask_count++] = arguments->value;
    else if (meets(arguments, "--words"))
        query->word_lists[query->word_list_count++] = arguments->value;
    else if (meets(arguments, "--hashes"))
        query->hashes = take_path(arguments, query->hashes);
    else if (meets(arguments, "--case"))
        query->letter_case = case_named(arguments->value);
    else if (meets(arguments, "--threads"))
        query->threads = take_number(arguments, 1, UINT32_MAX);
    else if (meets(arguments, "--initial"))
        query->initial = take_number(arguments, INT32_MIN, UINT32_MAX);
    else
        take_flag(query, arguments->argv[arguments->index]);
}

static uint32_t readers_of_standard_input(const Query *query)
{
    uint32_t count = query->hashes && strcmp(query->hashes, "-") == 0;
    for (uint32_t i = 0; i < query->word_list_count; i++)
        count += strcmp(query->word_lists[i], "-") == 0;
    return count;
}

/* A ?w for each list. */
static const char *default_mask(uint32_t lists)
{
    static char mask[2 * MAX_CLASSES + 1];
    for (size_t i = 0; i < sizeof mask - 1; i++)
        mask[i] = "?w"[i % 2];
    return mask + (lists < MAX_CLASSES ? 2 * (MAX_CLASSES - lists) : 0);
}

static void check_together(const Query *query)
{
    if (query->operand_count == 0 && !query->hashes)
        fail(WRONG_USAGE, "no HASH to search for; see --help");
    if (query->charset && query->alphabet)
        fail(WRONG_USAGE, "--charset excludes --alphabet");
    if (query->has_length && query->mask_count > 0)
        fail(WRONG_USAGE, "--mask and --words exclude --min-length and --max-length");
    if (readers_of_standard_input(query) > 1)
        fail(WRONG_USAGE, "only one file of --words and --hashes can be standard input");
    if (query->min_length > query->max_length)
        fail(WRONG_USAGE, "--min-length is above --max-length (by default %d and %d)",
             DEFAULT_MIN_LENGTH, DEFAULT_MAX_LENGTH);
}

/* A hash may be negative. */
static bool looks_like_option(const char *argument)
{
    return argument[0] == '-' && (argument[1] < '0' || argument[1] > '9');
}

Query query_parse(uint32_t initial, char *const *argv)
{
    int argc = 0;
    while (argv[argc])
        argc++;
    Query query = {.prefix = "",
                   .suffix = "",
                   .masks = resize(NULL, (size_t)argc * sizeof(const char *)),
                   .word_lists = resize(NULL, (size_t)argc * sizeof(const char *)),
                   .operands = resize(NULL, (size_t)argc * sizeof(const char *)),
                   .initial = initial,
                   .min_length = DEFAULT_MIN_LENGTH,
                   .max_length = DEFAULT_MAX_LENGTH,
                   .threads = usable_cores()};
    Arguments arguments = {.argv = argv};
    bool has_options = true;
    for (arguments.index = 1; arguments.index < argc && !query.wants_help; arguments.index++) {
        const char *argument = argv[arguments.index];
        if (!has_options || !looks_like_option(argument))
            query.operands[query.operand_count++] = argument;
        else if (strcmp(argument, "--") == 0)
            has_options = false;
        else
            take_option(&query, &arguments);
    }
    if (query.threads > MAX_THREADS)
        query.threads = MAX_THREADS;
    if (query.word_list_count > 0 && query.mask_count == 0)
        query.masks[query.mask_count++] = default_mask(query.word_list_count);
    if (!query.wants_help)
        check_together(&query);
    return query;
}

bool query_has_many_hashes(const Query *query)
{
    return query->hashes || query->operand_count > 1 || query->wants_left;
}
