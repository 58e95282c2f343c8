/* What a path leads to. */
#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "gen/command/command.h"

char *folder_of(const char *path)
{
    char *copy = format("%s", path), *folder = format("%s", dirname(copy));
    free(copy);
    return folder;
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

/* A regular file is not used up if it is opened by its own name. By a name such as /dev/stdin it is
 * on macOS, where the two share an offset. Linux opens it afresh, but is treated alike. */
bool names_stdin(const char *path)
{
    struct stat named, standard;
    char *target = stat(path, &named) == 0 ? follow_links(path) : NULL;
    const bool is_shared =
        target && (names_open_file(target) ? fstat(descriptor_named(target), &named) == 0
                                           : !S_ISREG(named.st_mode));
    free(target);
    return is_shared && fstat(STDIN_FILENO, &standard) == 0 && named.st_dev == standard.st_dev &&
           named.st_ino == standard.st_ino;
}
