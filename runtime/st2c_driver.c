/* The driver, in ISO C: hashes passwords, a file or its lines. With ST2C_LINKED defined, a copy
 * that was compiled before is linked instead. */
#ifndef ST2C_LINKED
#define _FILE_OFFSET_BITS 64

#include "st2c_driver.h"
#include "common/command.h"
#include "common/lines.h"

typedef struct {
    st2c_round round;
    const char *path; /* of --file or --lines; or NULL */
    bool by_line, is_hex, wants_help;
    int path_count, password_count; /* the passwords move to the start of argv */

    uint32_t hash;                    /* of the current password, line or file so far */
    unsigned long long fed, finished; /* its bytes so far, and the inputs before it */
    uint32_t typed_left;              /* bytes that may yet be typed */
    size_t waiting;                   /* bytes of `output` */
} Driver;

static char output[1 << 16];
static uint8_t input[1 << 17];

/* Each function that returns false has said why. */

static bool pass_on_output(Driver *driver)
{
    fwrite(output, 1, driver->waiting, stdout);
    driver->waiting = 0;
    return !ferror(stdout) || flush_output(stdout);
}

/* Hashes are spelt here, since printf would take longer than hashing a word. */
static size_t spell_hex(char *text, uint32_t value)
{
    for (size_t i = 8; i-- > 0; value >>= 4)
        text[i] = "0123456789abcdef"[value & 15];
    return 8;
}

/* It always spells ten digits, in two halves, so that no step waits for the length. */
static size_t spell_decimal(char *text, uint32_t value)
{
    char digits[20] = "";
    uint32_t high = value / 100000, low = value % 100000;
    for (size_t i = 5; i-- > 0; high /= 10, low /= 10) {
        digits[i] = (char)('0' + high % 10);
        digits[i + 5] = (char)('0' + low % 10);
    }
    size_t zeros = value < 1000000000;
    while (zeros < 9 && digits[zeros] == '0')
        zeros++;
    memcpy(text, digits + zeros, 10);
    return 10 - zeros;
}

static bool finish_input(Driver *driver)
{
    char *text = output + driver->waiting;
    const size_t size =
        driver->is_hex ? spell_hex(text, driver->hash) : spell_decimal(text, driver->hash);
    text[size] = '\n';
    driver->waiting += size + 1;
    driver->hash = driver->round.initial;
    driver->fed = 0;
    driver->finished++;
    return driver->waiting + sizeof "4294967295" <= sizeof output || pass_on_output(driver);
}

static void report_stop(Driver *driver, st2c_stop stop)
{
    if (pass_on_output(driver))
        flush_output(stdout);
    fprintf(stderr, "%s:%lu:%lu: error: %% by zero at byte %llu of ", stop.source,
            (unsigned long)stop.line, (unsigned long)stop.column, driver->fed + stop.index + 1);
    if (driver->path && !driver->by_line)
        fputs("the file\n", stderr);
    else
        fprintf(stderr, "%s %llu\n", driver->path ? "line" : "password", driver->finished + 1);
}

static inline bool feed_input(Driver *driver, Piece text)
{
    st2c_stop stop = {0};
    driver->hash = driver->round.feed
                       ? driver->round.feed(driver->hash, text.bytes, text.size)
                       : driver->round.checked_feed(driver->hash, text.bytes, text.size, &stop);
    if (stop.source)
        report_stop(driver, stop);
    driver->fed += text.size;
    return !stop.source;
}

/* Moves what is left of the input to the front, and reads on. ISO C cannot tell whether standard
 * input is typed. So it is read a line at a time, to be answered at once, until a MiB or a NUL
 * shows that it is not. */
static Piece read_more(Driver *driver, FILE *file, Piece left)
{
    size_t size = left.size;
    memmove(input, left.bytes, size);
    for (int byte = 0; driver->typed_left > 0 && size < sizeof input;) {
        if (byte == '\n' || (byte = getc(file)) == EOF)
            return (Piece){input, size};
        input[size++] = (uint8_t)byte;
        driver->typed_left = byte != 0 ? driver->typed_left - 1 : 0;
    }
    return (Piece){input, size + fread(input + size, 1, sizeof input - size, file)};
}

static bool hash_lines(Driver *driver, FILE *file)
{
    driver->typed_left = file == stdin ? 1ul << 20 : 0;
    Piece rest = read_more(driver, file, piece_of(""));
    if (why_no_list(rest))
        return refuse(stderr, "cannot read", driver->path, why_no_list(rest));
    for (bool is_read = !ferror(file); is_read;) {
        Piece after = rest;
        const Piece line = take_line(&after), text = driver->fed > 0 ? line : without_bom(line);
        const bool has_end = line.size < rest.size;
        /* A CR at the end of what has been read may be half of a CR LF. */
        if (after.size > 0 || (has_end && (rest.bytes[rest.size - 1] == '\n' || feof(file)))) {
            if (!feed_input(driver, text) || !finish_input(driver))
                return false;
            rest = after;
        } else if (feof(file)) {
            return feed_input(driver, text) && (driver->fed == 0 || finish_input(driver));
        } else {
            const bool is_long = rest.size == sizeof input; /* so it is hashed in parts */
            if ((is_long && !feed_input(driver, text)) || !pass_on_output(driver))
                return false;
            rest = read_more(driver, file, piece_after(rest, is_long ? line.size : 0));
            is_read = !ferror(file);
        }
    }
    return true;
}

static bool hash_whole(Driver *driver, FILE *file)
{
    while (!feof(file) && !ferror(file))
        if (!feed_input(driver, read_more(driver, file, piece_of(""))))
            return false;
    return ferror(file) || finish_input(driver);
}

static bool hash_file(Driver *driver)
{
    FILE *file = open_input(driver->path);
    bool is_done = file && (driver->by_line ? hash_lines : hash_whole)(driver, file);
    if (!file || ferror(file))
        is_done = refuse(stderr, "cannot read", driver->path, strerror(errno));
    if (file && file != stdin)
        fclose(file);
    return is_done;
}

static bool hash_passwords(Driver *driver, char *const *passwords)
{
    if (driver->password_count == 0)
        return feed_input(driver, piece_of("eastersdev")) && finish_input(driver);
    for (int i = 0; i < driver->password_count; i++)
        if (!feed_input(driver, piece_of(passwords[i])) || !finish_input(driver))
            return false;
    return true;
}

static bool print_help(void)
{
    fputs("Prints one hash a line: of each PASSWORD, or of 'eastersdev' if there is no input.\n"
          "Usage: PROGRAM [OPTION]... [--] [PASSWORD]...\n"
          "  --file PATH    hash all the bytes of PATH instead; - is standard input\n"
          "  --lines PATH   hash each line of PATH instead, without its LF, CRLF or CR\n"
          "  --initial N    start from the hash N, which may be negative or 0x hexadecimal\n"
          "  --hex          print eight hexadecimal digits\n"
          "  --help         print this help\n",
          stdout);
    return true;
}

static bool take_option(Driver *driver, Arguments *arguments)
{
    const char *option = arguments->argv[arguments->index];
    if (meets(arguments, "--initial"))
        return take_initial(arguments, &driver->round.initial);
    if (meets(arguments, "--file") || meets(arguments, "--lines")) {
        driver->by_line = strcmp(arguments->name, "--lines") == 0;
        driver->path_count++;
        return take_text(arguments, &driver->path);
    }
    bool *flag = strcmp(option, "--hex") == 0    ? &driver->is_hex
                 : strcmp(option, "--help") == 0 ? &driver->wants_help
                                                 : NULL;
    if (!flag)
        return refuse(stderr, "unknown option", option, "see --help; a password may follow --");
    *flag = true;
    return true;
}

static bool take_arguments(Driver *driver, int argc, char **argv)
{
    Arguments arguments = {.argv = argv, .messages = stderr};
    bool has_options = true;
    for (arguments.index = 1; arguments.index < argc && !driver->wants_help; arguments.index++) {
        char *argument = argv[arguments.index];
        if (!has_options || argument[0] != '-' || argument[1] == '\0')
            argv[driver->password_count++] = argument;
        else if (strcmp(argument, "--") == 0)
            has_options = false;
        else if (!take_option(driver, &arguments))
            return false;
    }
    return driver->wants_help || driver->path_count + (driver->password_count > 0) <= 1 ||
           refuse(stderr, "give passwords, one --file or one --lines, but not more", NULL, NULL);
}

int st2c_drive(int argc, char **argv, st2c_round round)
{
    Driver driver = {.round = round};
    argv = arguments_as_typed(&argc, argv);
    if (!take_arguments(&driver, argc, argv))
        return WRONG_USAGE;
    if (round.shows_hex)
        *round.shows_hex = driver.is_hex;
    driver.hash = driver.round.initial;
    const bool is_done = driver.wants_help ? print_help()
                         : driver.path     ? hash_file(&driver)
                                           : hash_passwords(&driver, argv);
    return is_done && pass_on_output(&driver) && flush_output(stdout) ? 0 : FAILED;
}

#endif
