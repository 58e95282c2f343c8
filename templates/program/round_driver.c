//@ The plain driver and the tuned one differ only in how they print hashes and read lines.
/* The driver: hashes passwords, a file or its lines. */
//@include shared/command.c

//@if faults
/* The input that is being hashed, for the message if the round takes % by zero. */
static struct {
    const char *kind; /* "password" or "line"; NULL for a whole file */
    unsigned long long finished, bytes;
} input;

//@end
static bool is_hex;
//@if tuned

//@include program/tuned_print.c
//@end

static inline void print_hash(uint32_t hash)
{
    //@if tuned
    buffer_hash(hash);
    //@else
    printf(is_hex ? "%08lx\n" : "%lu\n", (unsigned long)hash);
    //@end
    input.finished++; //@if faults
    input.bytes = 0;  //@if faults
}

//@if faults
//@include program/feed_checked.c
//@else
//@include shared/feed.c
//@end

//@if tuned
//@include program/tuned_lines.c
//@else
//@include program/plain_lines.c
//@end

static void hash_path(const char *path, bool by_line, uint32_t hash)
{
    //@if tuned
    //@else
    uint8_t block[1 << 15];
    //@end
#ifdef _WIN32
    _setmode(0, _O_BINARY);
#endif
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    input.kind = by_line ? "line" : NULL; //@if faults
    if (file && by_line)
        hash_lines(file, hash);
    while (file && !by_line && !feof(file) && !ferror(file))
        hash = hash_feed(hash, block, fread(block, 1, sizeof block, file));
    if (!file || ferror(file))
        fail(FAILED, "cannot read", path, strerror(errno));
    if (!by_line)
        print_hash(hash);
}

static const char help[] =
    "Prints one hash a line: of each PASSWORD, or of 'eastersdev' if there is no input.\n"
    "Usage: PROGRAM [OPTION]... [--] [PASSWORD]...\n"
    "  --file PATH    hash all the bytes of PATH instead; - is standard input\n"
    "  --lines PATH   hash each line of PATH instead, without its LF or CRLF\n"
    "  --initial N    start from the hash N, in decimal or 0x hexadecimal\n"
    "  --hex          print eight hexadecimal digits\n"
    "  --help         print this help\n";

int main(int argc, char **argv)
{
    uint32_t initial = $initial;
    const char *file = NULL, *lines = NULL, *value = NULL;
    int paths = 0, passwords = 0, dashes = 0; /* passwords move to the start of argv */
    for (char **cursor = argv + 1; cursor < argv + argc; cursor++) {
        if (dashes > 0 || (*cursor)[0] != '-' || (*cursor)[1] == '\0')
            argv[passwords++] = *cursor;
        else if (strcmp(*cursor, "--") == 0)
            dashes++;
        else if (strcmp(*cursor, "--hex") == 0)
            is_hex = true;
        else if (strcmp(*cursor, "--help") == 0)
            return put_and_flush(help);
        else if (take_option(&cursor, "--initial", &value))
            initial = number(value, 0, UINT32_MAX, "--initial takes 0 to 4294967295");
        else if (take_option(&cursor, "--file", &file) || take_option(&cursor, "--lines", &lines))
            paths++;
        else
            fail(WRONG_USAGE, "unknown option", *cursor, "see --help; a password may follow --");
    }
    if (paths + (passwords > 0) > 1)
        fail(WRONG_USAGE, "give passwords, one --file or one --lines, but not more", NULL, NULL);
    input.kind = "password"; //@if faults
    if (paths > 0)
        hash_path(file ? file : lines, !file, initial);
    else if (passwords == 0)
        print_hash(hash_feed(initial, (const uint8_t *)"eastersdev", strlen("eastersdev")));
    for (int i = 0; i < passwords; i++)
        print_hash(hash_feed(initial, (const uint8_t *)argv[i], strlen(argv[i])));
    flush_hashes(); //@if tuned
    return put_and_flush("");
}
