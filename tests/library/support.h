/* What the CUnit suites of the search share. */
#ifndef LIBRARY_SUPPORT_H
#define LIBRARY_SUPPORT_H

#include "search/verdict/verdict.h"

#include "tests/suite.h"

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* Rounds that are written by hand. */
extern const Round fnv1a, narrow_fnv1a, java, sum, one_way_java;

/* A command line, and the contents of the files that it names, as the library has read them. */
typedef struct {
    bool is_accepted;
    char messages[1024];
    Query query;
    Pattern pattern;
    Targets targets;
} Parsed;

/* The arguments are parted by blanks. Each result holds until the next call. */
char **split_arguments(const char *arguments);
Parsed *parse_with(const char *arguments, const char *hashes, const char *words);
Parsed *parse(const char *arguments);
Parsed *parse_list(const char *options, const char *hashes);

/* A stream, and then all that has been written to it. That holds until the next stream. */
FILE *capture(void);
const char *captured(void);

/* These hold until the next call. Each choice, or hash, is followed by a blank. */
const char *choices_in(const Position *position);
const char *hashes_in(const Targets *targets);

uint32_t hash_of(const Round *round, const char *text);

#endif
