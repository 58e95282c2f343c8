/* The driver: hashes passwords, a file or its lines. */

//@include shared/command.c

//@include program/print.c

//@if faults
//@include program/feed_checked.c
//@else
//@include shared/feed.c
//@end

static inline void finish_input(uint32_t hash)
{
    print_hash(hash);
    //@if faults
    input.finished++;
    input.bytes = 0;
    //@end
}

static void hash_password(const char *password, uint32_t initial)
{
    //@if faults
    input.kind = "password";
    //@end
    finish_input(hash_feed(initial, (const uint8_t *)password, strlen(password)));
}

static uint8_t block[1 << 17];

/* Fills the block after its first `held` bytes, and returns its size: less only at the end. */
static size_t read_block(FILE *file, const char *path, size_t held)
{
    flush_output();
    const size_t size = held + fread(block + held, 1, sizeof block - held, file);
    if (ferror(file))
        fail(FAILED, "cannot read", path, strerror(errno));
    return size;
}

static void hash_file(FILE *file, const char *path, uint32_t hash)
{
    while (!feof(file))
        hash = hash_feed(hash, block, read_block(file, path, 0));
    finish_input(hash);
}

//@include program/lines.c

static const char help[] =
    "Prints one hash a line: of each PASSWORD, or of 'eastersdev' if there is no input.\n"
    "Usage: PROGRAM [OPTION]... [--] [PASSWORD]...\n"
    "  --file PATH    hash all the bytes of PATH instead; - is standard input\n"
    "  --lines PATH   hash each line of PATH instead, without its LF or CRLF\n"
    "  --initial N    start from the hash N, in decimal or 0x hexadecimal\n"
    "  --hex          print eight hexadecimal digits\n"
    "  --help         print this help\n";

typedef struct {
    uint32_t initial;
    const char *file, *lines; /* the path after that option */
    int inputs;               /* how many paths were given */
    int passwords;            /* how many were given; they move to the start of argv */
} Request;

static Request parse_arguments(char **argv)
{
    Request request = {.initial = $initial};
    bool has_options = true;
    for (char **cursor = argv + 1; *cursor; cursor++) {
        const char *value = NULL;
        if (!has_options || (*cursor)[0] != '-' || (*cursor)[1] == '\0') {
            argv[request.passwords++] = *cursor;
        } else if (strcmp(*cursor, "--") == 0) {
            has_options = false;
        } else if (strcmp(*cursor, "--hex") == 0) {
            output.hex = true;
        } else if (strcmp(*cursor, "--help") == 0) {
            put(help, strlen(help));
            exit(0);
        } else if (take_option(&cursor, "--initial", &value)) {
            request.initial = number("--initial", value, 0, UINT32_MAX);
        } else if (take_option(&cursor, "--file", &request.file) ||
                   take_option(&cursor, "--lines", &request.lines)) {
            request.inputs++;
        } else {
            fail(WRONG_USAGE, "unknown option", *cursor, "see --help; a password may follow --");
        }
    }
    if (request.inputs + (request.passwords > 0) > 1)
        fail(WRONG_USAGE, "give passwords, one --file or one --lines, but not more", NULL, NULL);
    return request;
}

int main(int argc, char **argv)
{
    (void)argc;
    const Request request = parse_arguments(argv);
    const char *path = request.file ? request.file : request.lines;
    if (path) {
        FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
        if (!file)
            fail(FAILED, "cannot read", path, strerror(errno));
        (request.file ? hash_file : hash_lines)(file, path, request.initial);
        fclose(file);
    } else if (request.passwords == 0) {
        hash_password("eastersdev", request.initial);
    }
    for (int i = 0; i < request.passwords; i++)
        hash_password(argv[i], request.initial);
    flush_output();
    return 0;
}
