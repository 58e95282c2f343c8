/* Writes the generated text. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "gen/command/command.h"

static _Noreturn void fail_to_write(const char *name)
{
    fail(STATUS_FAILED, "cannot write %s: %s", name, strerror(errno));
}

static bool is_same_regular_file(const struct stat *a, const struct stat *b)
{
    return S_ISREG(a->st_mode) && is_same_file(a, b);
}

void output_check(const char *output, const char *input)
{
    struct stat written, read;
    if (look_up(output, STDOUT_FILENO, &written) && look_up(input, STDIN_FILENO, &read) &&
        is_same_regular_file(&written, &read))
        fail(STATUS_USAGE, "%s is the input file; write the output to another",
             output ? output : "standard output");
}

/* The stream is NULL if it could not be opened. A signal does not cut a write short, so each is
 * small. */
static void write_and_close(FILE *stream, const char *name, const Text *text)
{
    enum { CHUNK = 1 << 20 };
    for (size_t done = 0; stream && done < text->size; done += CHUNK) {
        const size_t size = text->size - done < CHUNK ? text->size - done : CHUNK;
        scratch_exit_if_signalled();
        if (fwrite(text->bytes + done, 1, size, stream) != size)
            fail_to_write(name);
    }
    if (!stream || fclose(stream) != 0)
        fail_to_write(name);
}

void output_write_in_place(const char *path, const Text *text)
{
    write_and_close(fopen(path, "w"), path, text);
}

/* Whoever opened the file chose where writing goes on. If that was another process, it appends. */
static FILE *join_open_file(const char *target, const struct stat *file)
{
    struct stat ours;
    const int descriptor = descriptor_named(target);
    const bool is_ours = fstat(descriptor, &ours) == 0 && is_same_regular_file(&ours, file);
    return is_ours ? fdopen(dup(descriptor), "w") : fopen(target, "a");
}

/* The file's own permissions have been checked by now, so a refusal is the folder's. */
static _Noreturn void fail_to_replace(const char *path, const char *folder)
{
    if (errno != EACCES && errno != EPERM)
        fail_to_write(path);
    fail(STATUS_FAILED,
         "cannot write %s: the folder '%s' does not let st2c put a new file there: %s", path,
         folder, strerror(errno));
}

/* `target` is the path with its links followed. */
static void replace(const char *path, const char *target, mode_t mode, const Text *text)
{
    char *folder = folder_of(target);
    int descriptor = -1;
    const char *temporary = scratch_file(folder, &descriptor);
    if (!temporary)
        fail_to_replace(path, folder);
    fchmod(descriptor, mode); /* some file systems have no modes */
    write_and_close(fdopen(descriptor, "w"), path, text);
    scratch_exit_if_signalled();
    if (rename(temporary, target) != 0)
        fail_to_replace(path, folder);
    scratch_disown();
    free(folder);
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
    const bool exists = look_up(path, STDOUT_FILENO, &old);
    if (!path ||
        (exists && fstat(STDOUT_FILENO, &standard) == 0 && is_same_regular_file(&old, &standard))) {
        write_and_close(stdout, "standard output", text);
        return;
    }
    char *target = follow_links(path);
    if (!target)
        fail_to_write(path);
    if (!exists)
        replace(path, target, new_file_mode(), text);
    else if (!S_ISREG(old.st_mode)) /* a pipe or a device */
        output_write_in_place(path, text);
    else if (names_open_file(target))
        write_and_close(join_open_file(target, &old), path, text);
    else if (access(path, W_OK) == 0)
        replace(path, target, old.st_mode & 0777, text);
    else
        fail_to_write(path);
    free(target);
}
