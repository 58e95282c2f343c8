/* The command line. */

static const char help[] =
    "Prints the first password that has the hash: shortest first, then in the letters' order.\n"
    "For several hashes it prints HASH:PASSWORD lines.\n"
    "Usage: PROGRAM [OPTION]... [HASH]...\n"
    "  --prefix TEXT      the known start of the password\n"
    "  --suffix TEXT      its known end\n"
    "  --charset SET      the letters between them, as in a-z?d_ (default: 0-9a-zA-Z)\n"
    "  --alphabet CHARS   the same as bytes, each written out\n"
    "  --min-length N     of those letters; default 1\n"
    "  --max-length N     default 8, at most 64\n"
    "  --mask MASK        their shape instead, as in ?u?l?l-?d?d\n"
    "  --words FILE       the words for ?w, one a line; the default mask is then ?w\n"
    "  --hashes FILE      more hashes, one a line; for one of the two files, - is standard input\n"
    "  --hex              read and print hashes in hexadecimal\n"
    "  --all              print every match, in order\n"
    "  --threads N        default: one for each core that may be used\n"
    "  --initial N        start from the hash N\n"
    "  --help             print this help\n"
    "Classes: ?l a-z, ?u A-Z, ?d 0-9, ?h 0-9a-f, ?H 0-9A-F, ?s space and punctuation,\n"
    "?a ?l?u?d?s, ?? a question mark; and in a mask, ?1 one of the letters and ?w a word.\n"
    "Numbers are decimal or 0x hexadecimal. Unless every hash is matched, the exit status is 1.\n";

static uint32_t usable_cores(void)
{
#if defined(_WIN32)
    const long cores = pthread_num_processors_np();
#else
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
#endif
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        cores = CPU_COUNT(&allowed);
#endif
    return cores > 0 ? (uint32_t)cores : 1;
}

static void refuse_if(bool is_wrong, const char *message)
{
    if (is_wrong)
        fail(WRONG_USAGE, message, NULL, NULL);
}

static bool take_length(char ***cursor, const char *name, uint32_t *length)
{
    const char *value = NULL;
    if (!take_option(cursor, name, &value))
        return false;
    *length = number(value, 0, MAX_CLASSES, "a length is 0 to 64");
    query.has_length = true;
    return true;
}

/* A second file would silently drop the first. */
static bool take_file(char ***cursor, const char *name, const char **path)
{
    const bool had_one = *path != NULL, is_taken = take_option(cursor, name, path);
    if (is_taken && had_one)
        fail(WRONG_USAGE, "only one file may be given with", name, NULL);
    return is_taken;
}

static void take_search_option(char ***cursor)
{
    const char *value = NULL;
    if (strcmp(**cursor, "--help") == 0)
        exit(put_and_flush(help));
    else if (strcmp(**cursor, "--all") == 0)
        query.all = true;
    else if (strcmp(**cursor, "--hex") == 0)
        query.is_hex = true;
    else if (take_option(cursor, "--threads", &value))
        query.threads = number(value, 1, UINT32_MAX, "--threads takes 1 to 4294967295");
    else if (take_option(cursor, "--initial", &value))
        query.initial = number(value, 0, UINT32_MAX, "--initial takes 0 to 4294967295");
    else if (!take_option(cursor, "--prefix", &query.prefix) &&
             !take_option(cursor, "--suffix", &query.suffix) &&
             !take_option(cursor, "--charset", &query.charset) &&
             !take_option(cursor, "--alphabet", &query.alphabet) &&
             !take_option(cursor, "--mask", &query.mask) &&
             !take_length(cursor, "--min-length", &query.min_length) &&
             !take_length(cursor, "--max-length", &query.max_length) &&
             !take_file(cursor, "--words", &query.words) &&
             !take_file(cursor, "--hashes", &query.hashes))
        fail(WRONG_USAGE, "unknown option", **cursor, "see --help");
}

static void check_together(void)
{
    refuse_if(query.operands == 0 && !query.hashes, "no HASH to search for; see --help");
    refuse_if(query.charset && query.alphabet, "--charset excludes --alphabet");
    refuse_if(query.has_length && (query.mask || query.words),
              "--mask and --words exclude --min-length and --max-length");
    refuse_if(query.min_length > query.max_length,
              "--min-length is above --max-length (by default 1 and 8)");
    refuse_if(query.words && query.hashes && strcmp(query.words, "-") == 0 &&
                  strcmp(query.hashes, "-") == 0,
              "only one of --words and --hashes can read standard input");
}

static void parse_arguments(int argc, char **argv)
{
    bool has_options = true;
    query.threads = usable_cores();
    for (char **cursor = argv + 1; cursor < argv + argc; cursor++) {
        const char *argument = *cursor;
        if (has_options && strcmp(argument, "--") == 0)
            has_options = false;
        else if (has_options && argument[0] == '-' && (argument[1] < '0' || argument[1] > '9'))
            take_search_option(&cursor);
        else
            argv[query.operands++] = *cursor;
    }
    check_together();
    if (query.threads > MAX_THREADS)
        query.threads = MAX_THREADS;
    if (query.words && !query.mask)
        query.mask = "?w";
    if (query.mask)
        query.max_length = query.min_length; /* there is one row */
}
