/* The prefix of a header's names. It must make identifiers that neither C nor C++ reserves, so an
 * underscore stands only between letters or digits. */
#ifndef NAME_H
#define NAME_H

#include <stdbool.h>

bool name_is_valid(const char *name);

/* A valid name from the stem of a path. */
char *name_from_path(const char *path);

char *name_in_capitals(const char *name);

#endif
