/* The driver: hashes passwords, a file or its lines. */

//@paste runtime/command.h

#include <errno.h>
#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
//@if tuned
#else
#include <unistd.h>
//@end
#endif

static void fail(int status, const char *message, const char *subject, const char *reason)
{
    print_error(stderr, message, subject, reason);
    exit(status);
}

//@if faults
/* The input that is being hashed, for the message if the round takes % by zero. */
static struct {
    const char *kind; /* "password" or "line"; NULL for a whole file */
    unsigned long long finished, bytes;
} input;

//@end
//@include program/print.c

//@if faults
//@include program/feed_checked.c
//@else
//@include shared/feed.c
//@end

//@include program/lines.c

static void hash_whole(FILE *file, uint32_t hash)
{
    while (!feof(file) && !ferror(file))
        hash = hash_feed(hash, buffer, fread(buffer, 1, sizeof buffer, file));
    if (!ferror(file))
        print_hash(hash);
}

static void hash_path(const char *path, bool by_line, uint32_t initial)
{
#ifdef _WIN32
    _setmode(0, _O_BINARY);
#endif
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    input.kind = by_line ? "line" : NULL; //@if faults
    if (file && by_line)
        hash_lines(file, initial);
    else if (file)
        hash_whole(file, initial);
    if (!file || ferror(file))
        fail(FAILED, "cannot read", path, strerror(errno));
}

static void hash_password(const char *password, uint32_t initial)
{
    input.kind = "password"; //@if faults
    print_hash(hash_feed(initial, (const uint8_t *)password, strlen(password)));
}

typedef struct {
    uint32_t initial;
    const char *path; /* of --file or --lines; or NULL */
    bool by_line;
    int path_count;
    int password_count; /* the passwords move to the start of argv */
} Options;

static void print_help(void)
{
    fputs("Prints one hash a line: of each PASSWORD, or of 'eastersdev' if there is no input.\n"
          "Usage: PROGRAM [OPTION]... [--] [PASSWORD]...\n"
          "  --file PATH    hash all the bytes of PATH instead; - is standard input\n"
          "  --lines PATH   hash each line of PATH instead, without its LF or CRLF\n"
          "  --initial N    start from the hash N, in decimal or 0x hexadecimal\n"
          "  --hex          print eight hexadecimal digits\n"
          "  --help         print this help\n",
          stdout);
    flush_hashes();
}

static const char *required_value(char **argv, int *index)
{
    const char *option = argv[*index];
    const char *value = option_value(argv, index);
    if (!value)
        fail(WRONG_USAGE, "a value must follow", option, NULL);
    return value;
}

static void take_option(Options *options, char **argv, int *index)
{
    const char *option = argv[*index];
    if (strcmp(option, "--help") == 0) {
        print_help();
        exit(0);
    } else if (strcmp(option, "--hex") == 0) {
        is_hex = true;
    } else if (is_option(option, "--initial")) {
        const char *value = required_value(argv, index);
        if (!parse_number(value, &options->initial))
            fail(WRONG_USAGE, "bad number", value, "--initial takes 0 to 4294967295");
    } else if (is_option(option, "--file") || is_option(option, "--lines")) {
        options->path = required_value(argv, index);
        options->by_line = is_option(option, "--lines");
        options->path_count++;
    } else {
        fail(WRONG_USAGE, "unknown option", option, "see --help; a password may follow --");
    }
}

static Options parse_arguments(int argc, char **argv)
{
    Options options = {.initial = $initial};
    bool has_options = true;
    for (int i = 1; i < argc; i++) {
        if (!has_options || argv[i][0] != '-' || argv[i][1] == '\0')
            argv[options.password_count++] = argv[i];
        else if (strcmp(argv[i], "--") == 0)
            has_options = false;
        else
            take_option(&options, argv, &i);
    }
    if (options.path_count + (options.password_count > 0) > 1)
        fail(WRONG_USAGE, "give passwords, one --file or one --lines, but not more", NULL, NULL);
    return options;
}

int main(int argc, char **argv)
{
    const Options options = parse_arguments(argc, argv);
    if (options.path)
        hash_path(options.path, options.by_line, options.initial);
    else if (options.password_count == 0)
        hash_password("eastersdev", options.initial);
    for (int i = 0; i < options.password_count; i++)
        hash_password(argv[i], options.initial);
    flush_hashes();
    return 0;
}
