/* The driver, which is the same for every round. It takes `initial` and hash_feed from above. */
#include "common/number.h"
#include "common/platform.h"

#include <errno.h>

#define FAIL(status, ...) (fflush(stdout), fprintf(stderr, __VA_ARGS__), exit(status))

static const char help[] =
    "Prints one hash a line: of each PASSWORD, or of 'eastersdev' if there is no input.\n"
    "Usage: PROGRAM [OPTION]... [[--] PASSWORD... | --file PATH | --lines PATH]\n"
    "  --file PATH    hash all the bytes of PATH; - is standard input\n"
    "  --lines PATH   hash each line of PATH, without its LF, CRLF or CR\n"
    "  --initial N    start from the hash N, which may be negative or 0x hexadecimal\n"
    "  --hex          print eight hexadecimal digits\n"
    "  --help         print this help\n";

static const char *file_path, *lines_path;
static bool is_hex, wants_help;
static uint32_t hash_so_far;
static unsigned long long input_number = 1, bytes_fed; /* of the current password, line or file */

static void check_written(int result)
{
    if (result < 0)
        FAIL(1, "error: cannot write the output: %s\n", strerror(errno));
}

static void feed(const void *bytes, size_t size)
{
    hash_so_far = hash_feed(bytes_fed > 0 ? hash_so_far : initial, bytes, size);
    bytes_fed += size;
}

/* Feeds the input's last bytes, and prints its hash. */
static void finish(const void *bytes, size_t size)
{
    feed(bytes, size);
    check_written(printf(is_hex ? "%08lx\n" : "%lu\n", (unsigned long)hash_so_far));
    input_number++;
    bytes_fed = 0;
}

/* A line ends in LF, CR, CR LF or CR CR LF. It is fed three bytes at a time, so that a byte-order
 * mark at its start can be left out. */
static void hash_lines(FILE *file)
{
    uint8_t held[3];
    size_t count = 0, returns = 0; /* the bytes in `held`, and the CRs just before this byte */
    for (int byte = 0; (byte = getc(file)) != EOF; returns = byte == '\r' ? returns + 1 : 0) {
        const bool is_text = byte != '\r' && byte != '\n';
        if (byte == '\0')
            FAIL(1, "%s:%llu: error: a NUL byte: the list may be in UTF-16, or compressed\n",
                 lines_path, input_number);
        if ((returns == 0 && !is_text) || (returns >= 2 && byte != '\n')) {
            finish(held, count);
            count = 0;
        }
        if (is_text)
            held[count++] = (uint8_t)byte;
        if (count == 3 && (bytes_fed > 0 || memcmp(held, "\xEF\xBB\xBF", 3) != 0))
            feed(held, 3);
        count %= 3;
    }
    if (!ferror(file) && (count > 0 || bytes_fed > 0 || returns >= 2))
        finish(held, count);
}

static void hash_file(const char *path)
{
    static uint8_t block[1 << 17];
    FILE *file = open_input(path);
    if (file && lines_path)
        hash_lines(file);
    while (file && file_path && !feof(file) && !ferror(file))
        feed(block, fread(block, 1, sizeof block, file));
    if (!file || ferror(file))
        FAIL(1, "error: cannot read '%s': %s\n", path, strerror(errno));
    if (file_path)
        finish("", 0);
}

/* True if argv[*i] is this option. Its value follows an "=", or is the next argument. */
static bool take_value(const char *name, char **argv, int *i, const char **value)
{
    const size_t size = strcspn(argv[*i], "=");
    if (size != strlen(name) || strncmp(argv[*i], name, size) != 0)
        return false;
    *value = argv[*i][size] == '=' ? argv[*i] + size + 1 : argv[++*i];
    if (!*value)
        FAIL(2, "error: a value must follow '%s'\n", name);
    return true;
}

int main(int argc, char **argv)
{
    take_arguments_as_typed(&argc, &argv);
    int passwords = 0, files = 0; /* the passwords move to the start of argv */
    for (int i = 1; i < argc && !wants_help; i++) {
        const char *number = NULL;
        if (argv[i][0] != '-' || argv[i][1] == '\0')
            argv[passwords++] = argv[i];
        else if (strcmp(argv[i], "--") == 0)
            while (++i < argc)
                argv[passwords++] = argv[i];
        else if (strcmp(argv[i], "--hex") == 0)
            is_hex = true;
        else if (strcmp(argv[i], "--help") == 0)
            wants_help = true;
        else if (take_value("--file", argv, &i, &file_path) ||
                 take_value("--lines", argv, &i, &lines_path))
            files++;
        else if (!take_value("--initial", argv, &i, &number))
            FAIL(2, "error: unknown option '%s'; see --help; a password may follow --\n", argv[i]);
        else if (!parse_number(number, &initial))
            FAIL(2, "error: --initial takes -2147483648 to 4294967295, not '%s'\n", number);
    }
    if (wants_help)
        check_written(fputs(help, stdout));
    else if (files + (passwords > 0) > 1)
        FAIL(2, "error: give passwords, one --file or one --lines, but not more\n");
    else if (files > 0)
        hash_file(file_path ? file_path : lines_path);
    else if (passwords == 0)
        finish("eastersdev", strlen("eastersdev"));
    for (int i = 0; i < passwords && !wants_help; i++)
        finish(argv[i], strlen(argv[i]));
    check_written(fflush(stdout));
    return 0;
}
