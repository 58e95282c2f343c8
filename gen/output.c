#include "gen/output.h"

#include <errno.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "gen/scratch.h"
#include "grammar/base.h"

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

Output output_open_in_place(const char *path)
{
    FILE *stream = fopen(path, "w");
    if (!stream)
        fail_to_write(path);
    return (Output){.stream = stream, .name = path};
}

/* Takes over `target`, which is the path with its links followed. */
static Output open_beside(const char *path, char *target, mode_t mode)
{
    Output output = {.name = path, .target = target};
    char *copy = format("%s", target);
    int descriptor = -1;
    output.temporary = scratch_file(dirname(copy), &descriptor);
    if (!output.temporary)
        fail_to_write(path);
    free(copy);
    fchmod(descriptor, mode); /* some file systems have no modes */
    output.stream = fdopen(descriptor, "w");
    if (!output.stream)
        fail_to_write(path);
    return output;
}

static mode_t new_file_mode(void)
{
    const mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

Output output_open(const char *path)
{
    struct stat old, standard;
    const bool exists = path && stat(path, &old) == 0;
    if (!path || (exists && fstat(STDOUT_FILENO, &standard) == 0 && is_same_file(&old, &standard)))
        return (Output){.stream = stdout, .name = "standard output"};
    if (!exists && lstat(path, &old) != 0)
        return open_beside(path, format("%s", path), new_file_mode());
    if (!S_ISREG(old.st_mode)) /* a pipe, a device, or a link to nothing yet */
        return output_open_in_place(path);

    char *target = access(path, W_OK) == 0 ? realpath(path, NULL) : NULL;
    if (!target)
        fail_to_write(path);
    return open_beside(path, target, old.st_mode & 0777);
}

void output_close(Output *output)
{
    if (fflush(output->stream) != 0 || ferror(output->stream) || fclose(output->stream) != 0)
        fail_to_write(output->name);
    if (output->temporary) {
        scratch_exit_if_signalled();
        if (rename(output->temporary, output->target) != 0)
            fail_to_write(output->name);
        scratch_disown();
    }
    free(output->target);
}
