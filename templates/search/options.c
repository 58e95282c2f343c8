static const char help[] =
    "Prints the first password that has the hash: shortest first, then in the alphabet's order.\n"
    "Usage: PROGRAM [OPTION]... HASH\n"
    "  --alphabet CHARS   the bytes to try, each written out (default: 0-9, a-z, A-Z)\n"
    "  --min-length N     default 1\n"
    "  --max-length N     default 8, at most 64\n"
    "  --all              print every match, in order\n"
    "  --threads N        default: all cores\n"
    "  --initial N        start from the hash N\n"
    "  --help             print this help\n"
    "Numbers are decimal or 0x hexadecimal. With no match, the exit status is 1.\n";

static void set_alphabet(const char *letters)
{
    query.letters = 0;
    for (const char *letter = letters; *letter; letter++)
        if (strchr(letters, *letter) == letter)
            query.alphabet[query.letters++] = (uint8_t)*letter;
    if (query.letters == 0)
        fail(WRONG_USAGE, "the alphabet is empty", NULL, NULL);
}

static void set_target(const char *text)
{
    const unsigned long long magnitude = text[0] == '-' ? parse_number(text + 1) : 0;
    if (magnitude > 0 && magnitude <= 1ull << 31) {
        char reason[64];
        snprintf(reason, sizeof reason, "as an unsigned value it is %llu",
                 (1ull << 32) - magnitude);
        fail(WRONG_USAGE, "negative HASH", text, reason);
    }
    query.target = number("HASH", text, 0, UINT32_MAX);
}

static void take_search_option(char ***cursor)
{
    const char *value = NULL;
    if (strcmp(**cursor, "--help") == 0) {
        put(help, strlen(help));
        exit(0);
    }
    if (strcmp(**cursor, "--all") == 0)
        query.all = true;
    else if (take_option(cursor, "--alphabet", &value))
        set_alphabet(value);
    else if (take_option(cursor, "--min-length", &value))
        query.min_length = number("--min-length", value, 0, MAX_LENGTH);
    else if (take_option(cursor, "--max-length", &value))
        query.max_length = number("--max-length", value, 0, MAX_LENGTH);
    else if (take_option(cursor, "--threads", &value))
        query.threads = number("--threads", value, 1, UINT32_MAX);
    else if (take_option(cursor, "--initial", &value))
        query.initial = number("--initial", value, 0, UINT32_MAX);
    else
        fail(WRONG_USAGE, "unknown option", **cursor, "see --help");
}

static void parse_arguments(char **argv)
{
    const long cores = sysconf(_SC_NPROCESSORS_ONLN);
    query.threads = cores > 0 ? (uint32_t)cores : 1;
    set_alphabet("0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");

    bool has_options = true, has_target = false;
    for (char **cursor = argv + 1; *cursor; cursor++) {
        const char *argument = *cursor;
        if (has_options && strcmp(argument, "--") == 0) {
            has_options = false;
        } else if (has_options && argument[0] == '-' && (argument[1] < '0' || argument[1] > '9')) {
            take_search_option(&cursor);
        } else if (has_target) {
            fail(WRONG_USAGE, "extra argument", argument, "give one HASH");
        } else {
            set_target(argument);
            has_target = true;
        }
    }
    if (!has_target)
        fail(WRONG_USAGE, "no HASH to search for; see --help", NULL, NULL);
    if (query.min_length > query.max_length)
        fail(WRONG_USAGE, "--min-length is above --max-length (by default 1 and 8)", NULL, NULL);
    if (query.threads > MAX_THREADS)
        query.threads = MAX_THREADS;
}
