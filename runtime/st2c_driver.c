/* The driver, which is the same for every round. It reads the command line, hands each input to
 * hash_feed, and prints the hashes. It takes hash_feed and `initial` from the round above. */
#include <errno.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FAILED = 1, WRONG_USAGE = 2 }; /* exit statuses */

typedef enum { FROM_PASSWORDS, FROM_FILE, FROM_LINES } Origin;

static struct {
    Origin origin;
    const char *path; /* of the file or the lines */
    int path_count;
    char **passwords;
    int password_count;
    uint32_t initial;
    bool is_hex;
} options;

/* The password, line or file that is being hashed. */
static struct {
    unsigned long long number; /* from 1 */
    unsigned long long size;   /* the bytes that have been fed */
    uint32_t hash;             /* of those */
} input;

/* These follow main. */
static inline bool parse_number(const char *text, uint32_t *number);
static inline char **arguments_as_typed(char **argv);
static inline FILE *open_input(const char *path);

/* Ends the program with a message, which comes after the hashes so far. */
static void fail(int status, const char *format, ...)
{
    fflush(stdout);
    va_list values;
    va_start(values, format);
    vfprintf(stderr, format, values);
    va_end(values);
    exit(status);
}

/* On Windows, printf may report success after a failed write. The stream's flag is always right. */
static void check_output(void)
{
    if (ferror(stdout))
        fail(FAILED, "error: cannot write the output: %s\n", strerror(errno));
}

static void flush_output(void)
{
    fflush(stdout);
    check_output();
}

/* Hashing: an input is started, fed in any number of pieces, and then its hash is printed. */

static void start_input(void)
{
    input.number++;
    input.size = 0;
    input.hash = options.initial;
}

static void feed(const void *bytes, size_t size)
{
    input.hash = hash_feed(input.hash, bytes, size);
    input.size += size;
}

static void print_hash(void)
{
    printf(options.is_hex ? "%08lx\n" : "%lu\n", (unsigned long)input.hash);
    check_output();
}

static void hash_text(const char *text)
{
    start_input();
    feed(text, strlen(text));
    print_hash();
}

static void hash_passwords(void)
{
    for (int i = 0; i < options.password_count; i++)
        hash_text(options.passwords[i]);
}

static void fail_to_read(void)
{
    fail(FAILED, "error: cannot read '%s': %s\n", options.path, strerror(errno));
}

static FILE *open_path(void)
{
    FILE *file = open_input(options.path);
    if (!file)
        fail_to_read();
    return file;
}

static void hash_file(FILE *file)
{
    static uint8_t block[128 * 1024];
    start_input();
    while (!feof(file)) {
        const size_t size = fread(block, 1, sizeof block, file);
        if (ferror(file))
            fail_to_read();
        feed(block, size);
    }
    print_hash();
}

/* Lines: each ends in LF, CR, CR LF or CR CR LF, and may start with a byte-order mark. */

static int read_byte(FILE *file)
{
    const int byte = getc(file);
    if (byte == EOF && ferror(file))
        fail_to_read();
    return byte;
}

/* Takes the next byte only if it is the wanted one. */
static bool take_byte(FILE *file, int wanted)
{
    const int byte = read_byte(file);
    if (byte != wanted)
        ungetc(byte, file);
    return byte == wanted;
}

static void skip_byte_order_marks(FILE *file)
{
    static const uint8_t mark[] = {0xEF, 0xBB, 0xBF};
    size_t taken = 0;
    while (take_byte(file, mark[taken]))
        taken = (taken + 1) % sizeof mark;
    feed(mark, taken); /* bytes that only began like a mark are text */
}

/* Feeds the text of a line, and returns what has ended it: LF, CR or EOF. */
static int feed_line(FILE *file)
{
    skip_byte_order_marks(file);
    for (;;) {
        const int next = read_byte(file);
        if (next == '\n' || next == '\r' || next == EOF)
            return next;
        if (next == '\0')
            fail(FAILED, "%s:%llu: error: a NUL byte: the list may be in UTF-16, or compressed\n",
                 options.path, input.number);
        const uint8_t byte = (uint8_t)next;
        feed(&byte, 1);
    }
}

/* The CR that ended a line has been read. Each further CR ends an empty line, unless an LF follows
 * the last of them: CR CR LF is one line end. */
static void hash_empty_lines(FILE *file)
{
    unsigned long long count = 0;
    while (take_byte(file, '\r'))
        count++;
    if (take_byte(file, '\n') && count > 0)
        count--;
    for (; count > 0; count--)
        hash_text("");
}

static void hash_lines(FILE *file)
{
    int end = 0;
    while (end != EOF) {
        start_input();
        end = feed_line(file);
        if (end != EOF || input.size > 0)
            print_hash();
        if (end == '\r')
            hash_empty_lines(file);
    }
}

/* The command line. */

static void print_help_and_exit(void)
{
    fputs("Prints one hash a line: of each PASSWORD, or of 'eastersdev' if there is no input.\n"
          "Usage: PROGRAM [OPTION]... [[--] PASSWORD... | --file PATH | --lines PATH]\n"
          "  --file PATH    hash all the bytes of PATH; - is standard input\n"
          "  --lines PATH   hash each line of PATH, without its LF, CRLF or CR\n"
          "  --initial N    start from the hash N, decimal or 0x hexadecimal, perhaps negative\n"
          "  --hex          print eight hexadecimal digits\n"
          "  --help         print this help\n",
          stdout);
    flush_output();
    exit(0);
}

/* True if the argument is this option, alone or with "=" and a value. */
static bool names_option(const char *argument, const char *name)
{
    const size_t size = strcspn(argument, "=");
    return size == strlen(name) && strncmp(argument, name, size) == 0;
}

/* The value of the option argv[*index]. It follows an "=", or is the next argument. */
static const char *take_value(char **argv, int *index)
{
    const char *option = argv[*index];
    const char *equals = strchr(option, '=');
    if (equals)
        return equals + 1;
    *index += 1;
    if (!argv[*index])
        fail(WRONG_USAGE, "error: a value must follow '%s'\n", option);
    return argv[*index];
}

static void set_path(Origin origin, const char *path)
{
    options.origin = origin;
    options.path = path;
    options.path_count++;
}

static void set_initial(const char *text)
{
    if (!parse_number(text, &options.initial))
        fail(WRONG_USAGE,
             "error: --initial takes -2147483648 to 4294967295, in decimal or 0x hexadecimal, not "
             "'%s'\n",
             text);
}

static void take_option(char **argv, int *index)
{
    const char *option = argv[*index];
    if (names_option(option, "--file"))
        set_path(FROM_FILE, take_value(argv, index));
    else if (names_option(option, "--lines"))
        set_path(FROM_LINES, take_value(argv, index));
    else if (names_option(option, "--initial"))
        set_initial(take_value(argv, index));
    else if (strcmp(option, "--hex") == 0)
        options.is_hex = true;
    else if (strcmp(option, "--help") == 0)
        print_help_and_exit();
    else
        fail(WRONG_USAGE, "error: unknown option '%s'; see --help; a password may follow --\n",
             option);
}

static void read_arguments(char **argv)
{
    options.initial = initial;
    options.passwords = argv; /* they take the places of arguments that have been read */
    bool options_have_ended = false;
    for (int i = 1; argv[i]; i++) {
        const bool looks_like_option = argv[i][0] == '-' && argv[i][1] != '\0';
        if (options_have_ended || !looks_like_option)
            options.passwords[options.password_count++] = argv[i];
        else if (strcmp(argv[i], "--") == 0)
            options_have_ended = true;
        else
            take_option(argv, &i);
    }
    if (options.path_count > 1 || (options.path_count > 0 && options.password_count > 0))
        fail(WRONG_USAGE, "error: give passwords, one --file or one --lines, but not more\n");
}

int main(int argc, char **argv)
{
    (void)argc;
    read_arguments(arguments_as_typed(argv));
    if (options.origin == FROM_FILE)
        hash_file(open_path());
    else if (options.origin == FROM_LINES)
        hash_lines(open_path());
    else if (options.password_count > 0)
        hash_passwords();
    else
        hash_text("eastersdev");
    flush_output();
    return 0;
}

#include "common/number.h"
#include "common/platform.h"
