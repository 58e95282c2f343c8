/* The command line. */
#include "search/input/input.h"

enum { DEFAULT_MIN_LENGTH = 1, DEFAULT_MAX_LENGTH = 8 };

void query_print_help(FILE *stream)
{
    fprintf(
        stream,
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
        "Numbers are decimal or 0x hexadecimal. Unless every hash is matched, the exit status is "
        "1.\n",
        DEFAULT_MIN_LENGTH, DEFAULT_MAX_LENGTH, MAX_CLASSES);
}

static bool take_number(const Arguments *arguments, uint32_t *number, uint32_t least, uint32_t most)
{
    const char *text = NULL;
    if (!take_text(arguments, &text))
        return false;
    if (text[0] != '-' && parse_number(text, number) && *number >= least && *number <= most)
        return true;
    char rule[64];
    snprintf(rule, sizeof rule, "%s takes %lu to %lu", arguments->name, (unsigned long)least,
             (unsigned long)most);
    return refuse(arguments->messages, "bad number", text, rule);
}

static bool take_length(const Arguments *arguments, Query *query, uint32_t *length)
{
    query->has_length = true;
    return take_number(arguments, length, 0, MAX_CLASSES);
}

/* A second file would silently drop the first. */
static bool take_path(const Arguments *arguments, const char **path)
{
    if (*path)
        return refuse(arguments->messages, "only one file may be given with", arguments->name,
                      NULL);
    return take_text(arguments, path);
}

static bool take_set(const Arguments *arguments, const char **set)
{
    if (*set)
        fprintf(arguments->messages, "warning: %s is given again; only the last counts\n",
                arguments->name);
    return take_text(arguments, set);
}

static bool take_case(const Arguments *arguments, Case *letter_case)
{
    const char *name = NULL;
    if (!take_text(arguments, &name))
        return false;
    *letter_case = strcmp(name, "lower") == 0   ? CASE_LOWER
                   : strcmp(name, "upper") == 0 ? CASE_UPPER
                                                : CASE_AS_WRITTEN;
    return *letter_case != CASE_AS_WRITTEN ||
           refuse(arguments->messages, "bad case", name, "--case takes lower or upper");
}

static bool take_flag(Query *query, const char *argument)
{
    const struct {
        const char *name;
        bool *is_given;
    } flags[] = {
        {"--all", &query->wants_all},   {"--help", &query->wants_help}, {"--hex", &query->is_hex},
        {"--left", &query->wants_left}, {"--nul", &query->has_nul},
    };
    for (size_t i = 0; i < sizeof flags / sizeof flags[0]; i++) {
        if (strcmp(argument, flags[i].name) == 0) {
            *flags[i].is_given = true;
            return true;
        }
    }
    return false;
}

static bool take_option(Query *query, Arguments *arguments)
{
    if (meets(arguments, "--prefix"))
        return take_text(arguments, &query->prefix);
    if (meets(arguments, "--suffix"))
        return take_text(arguments, &query->suffix);
    if (meets(arguments, "--charset"))
        return take_set(arguments, &query->charset);
    if (meets(arguments, "--alphabet"))
        return take_set(arguments, &query->alphabet);
    if (meets(arguments, "--min-length"))
        return take_length(arguments, query, &query->min_length);
    if (meets(arguments, "--max-length"))
        return take_length(arguments, query, &query->max_length);
    if (meets(arguments, "--mask"))
        return take_text(arguments, &query->masks[query->mask_count++]);
    if (meets(arguments, "--words"))
        return take_text(arguments, &query->word_lists[query->word_list_count++]);
    if (meets(arguments, "--hashes"))
        return take_path(arguments, &query->hashes);
    if (meets(arguments, "--case"))
        return take_case(arguments, &query->letter_case);
    if (meets(arguments, "--threads"))
        return take_number(arguments, &query->threads, 1, UINT32_MAX);
    if (meets(arguments, "--initial"))
        return take_initial(arguments, &query->initial);
    const char *argument = arguments->argv[arguments->index];
    return take_flag(query, argument) ||
           refuse(arguments->messages, "unknown option", argument, "see --help");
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

static bool check_together(const Query *query, FILE *messages)
{
    const char *problem = NULL;
    if (query->operand_count == 0 && !query->hashes)
        problem = "no HASH to search for; see --help";
    else if (query->charset && query->alphabet)
        problem = "--charset excludes --alphabet";
    else if (query->has_length && query->mask_count > 0)
        problem = "--mask and --words exclude --min-length and --max-length";
    else if (readers_of_standard_input(query) > 1)
        problem = "only one file of --words and --hashes can be standard input";
    if (problem)
        return refuse(messages, problem, NULL, NULL);
    if (query->min_length > query->max_length)
        fprintf(messages, "error: --min-length is above --max-length (by default %d and %d)\n",
                DEFAULT_MIN_LENGTH, DEFAULT_MAX_LENGTH);
    return query->min_length <= query->max_length;
}

/* A hash may be negative. */
static bool looks_like_option(const char *argument)
{
    return argument[0] == '-' && (argument[1] < '0' || argument[1] > '9');
}

bool query_parse(Query *query, uint32_t initial, int argc, char *const *argv, FILE *messages)
{
    *query = (Query){.prefix = "",
                     .suffix = "",
                     .masks = resize(NULL, (size_t)argc * sizeof(const char *)),
                     .word_lists = resize(NULL, (size_t)argc * sizeof(const char *)),
                     .operands = resize(NULL, (size_t)argc * sizeof(const char *)),
                     .initial = initial,
                     .min_length = DEFAULT_MIN_LENGTH,
                     .max_length = DEFAULT_MAX_LENGTH,
                     .threads = usable_cores()};
    Arguments arguments = {.argv = argv, .messages = messages};
    bool has_options = true;
    for (arguments.index = 1; arguments.index < argc && !query->wants_help; arguments.index++) {
        const char *argument = argv[arguments.index];
        if (!has_options || !looks_like_option(argument))
            query->operands[query->operand_count++] = argument;
        else if (strcmp(argument, "--") == 0)
            has_options = false;
        else if (!take_option(query, &arguments))
            return false;
    }
    if (query->threads > MAX_THREADS)
        query->threads = MAX_THREADS;
    if (query->word_list_count > 0 && query->mask_count == 0)
        query->masks[query->mask_count++] = default_mask(query->word_list_count);
    return query->wants_help || check_together(query, messages);
}

bool query_has_many_hashes(const Query *query)
{
    return query->hashes || query->operand_count > 1 || query->wants_left;
}

void query_free(Query *query)
{
    free(query->masks);
    free(query->word_lists);
    free(query->operands);
}
