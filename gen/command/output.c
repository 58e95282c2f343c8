/* Writes the generated text. */
#include <errno.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "gen/command/command.h"

static _Noreturn void fail_to_write(const char *name)
{
    fail(STATUS_FAILED, "cannot write %s: %s", name, strerror(errno));
}

static bool is_same_file(const struct stat *a, const struct stat *b)
{
    return S_ISREG(a->st_mode) && a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

static bool look_up(const char *path, int standard, struct stat *status)
{
    return (path ? stat(path, status) : fstat(standard, status)) == 0;
}

void output_check(const char *output, const char *input)
{
    struct stat written, read;
    if (look_up(output, STDOUT_FILENO, &written) && look_up(input, STDIN_FILENO, &read) &&
        is_same_file(&written, &read))
        fail(STATUS_USAGE, "%s is the input file; write the output to another",
             output ? output : "standard output");
}

/* The stream is NULL if it could not be opened. */
static void write_and_close(FILE *stream, const char *name, const Text *text)
{
    if (!stream || fwrite(text->bytes, 1, text->size, stream) != text->size || fclose(stream) != 0)
        fail_to_write(name);
}

void output_write_in_place(const char *path, const Text *text)
{
    write_and_close(fopen(path, "w"), path, text);
}

/* `target` is the path with its links followed. */
static void replace(const char *path, const char *target, mode_t mode, const Text *text)
{
    char *copy = format("%s", target);
    int descriptor = -1;
    const char *temporary = scratch_file(dirname(copy), &descriptor);
    if (!temporary)
        fail_to_write(path);
    free(copy);
    fchmod(descriptor, mode); /* some file systems have no modes */
    write_and_close(fdopen(descriptor, "w"), path, text);
    scratch_exit_if_signalled();
    if (rename(temporary, target) != 0)
        fail_to_write(path);
    scratch_disown();
}

static mode_t new_file_mode(void)
{
    const mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

void output_write(const char *path, const Text *text)
{
    struct stat old, standard;
    const bool exists = path && stat(path, &old) == 0;
    if (!path ||
        (exists && fstat(STDOUT_FILENO, &standard) == 0 && is_same_file(&old, &standard))) {
        write_and_close(stdout, "standard output", text);
    } else if (!exists && lstat(path, &old) != 0) {
        replace(path, path, new_file_mode(), text);
    } else if (!S_ISREG(old.st_mode)) { /* a pipe, a device, or a link to nothing yet */
        output_write_in_place(path, text);
    } else {
        char *target = access(path, W_OK) == 0 ? realpath(path, NULL) : NULL;
        if (!target)
            fail_to_write(path);
        replace(path, target, old.st_mode & 0777, text);
        free(target);
    }
}
