/* What a path leads to. */
#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "gen/command/command.h"

char *folder_of(const char *path)
{
    char *copy = format("%s", path), *folder = format("%s", dirname(copy));
    free(copy);
    return folder;
}

bool is_same_file(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

bool names_open_file(const char *path)
{
    struct stat folder, names;
    char *name = folder_of(path);
    const bool is_there =
        stat(name, &folder) == 0 && stat("/dev/fd", &names) == 0 && folder.st_dev == names.st_dev;
    free(name);
    return is_there && path[strlen(path) - 1] >= '0' && path[strlen(path) - 1] <= '9';
}

int descriptor_named(const char *path)
{
    return (int)strtol(name_of_file(path), NULL, 10);
}

char *follow_links(const char *path)
{
    enum { LINK_LIMIT = 40 };
    char *target = format("%s", path), link[PATH_MAX];
    for (uint32_t links = 0; !names_open_file(target); links++) {
        const ssize_t size = readlink(target, link, sizeof link);
        if (size <= 0)
            break;
        if (links == LINK_LIMIT) {
            free(target);
            errno = ELOOP;
            return NULL;
        }
        char *folder = folder_of(target);
        free(target);
        target = format("%s%s%.*s", *link == '/' ? "" : folder, *link == '/' ? "" : "/", (int)size,
                        link);
        free(folder);
    }
    return target;
}

/* The descriptor of st2c's own that the path leads to, as /dev/stdin leads to 0; or else -1. Those
 * of another process, such as /proc/1/fd/0, are in another folder than /dev/fd. */
static int own_descriptor(const char *path)
{
    struct stat folder, ours;
    char *target = follow_links(path), *name = target ? folder_of(target) : NULL;
    const bool is_ours = name && stat(name, &folder) == 0 && stat("/dev/fd", &ours) == 0 &&
                         is_same_file(&folder, &ours) && names_open_file(target);
    const int descriptor = is_ours ? descriptor_named(target) : -1;
    free(name);
    free(target);
    return descriptor;
}

/* On macOS and FreeBSD, stat gives /dev/fd/0 a device of its own, and so hides which file is open
 * there. fstat on the descriptor shows that file on every system. */
bool look_up(const char *path, int standard, struct stat *file)
{
    if (path && stat(path, file) != 0)
        return false;
    const int descriptor = path ? own_descriptor(path) : standard;
    return descriptor < 0 || fstat(descriptor, file) == 0;
}

/* Reading uses up a pipe or a terminal under any name. It uses up a regular file only under a name
 * such as /dev/stdin, which on macOS and FreeBSD shares its offset with the descriptor. Linux opens
 * the file afresh, but is treated alike, so that a command means the same everywhere. */
bool names_stdin(const char *path)
{
    struct stat named, standard;
    return look_up(path, STDIN_FILENO, &named) && fstat(STDIN_FILENO, &standard) == 0 &&
           is_same_file(&named, &standard) &&
           (!S_ISREG(named.st_mode) || own_descriptor(path) >= 0);
}
