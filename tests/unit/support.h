/* What the CUnit suites share. */
#ifndef UNIT_SUPPORT_H
#define UNIT_SUPPORT_H

#include "gen/command/command.h"
#include "tests/suite.h"

#define JAVA "v 31 * +\n      ^\n"
#define SDBM                        \
    "v dup v 64 *              +\n" \
    "       dup v 65536 * - + ^\n"  \
    "                    ^\n"

typedef struct {
    bool is_accepted;
    char *messages; /* all that was said */
    char *places;   /* of its errors and warnings: "1:3 error, 2:1 warning" */
    char *code;     /* what was generated */
    Source source;
    Program program;
    Analysis analysis;
} Result;

#define AT_LEVEL(which) ((Options){.has_level = true, .request.level = (which)})

/* Translates a source named "in". The result holds until the next call. */
const Result *translate_bytes(const char *text, size_t size, Options options);
const Result *translate_with(const char *text, Options options);
const Result *translate(const char *text);

/* For many rounds whose C is not needed. */
const Analysis *analysed(const char *text);

/* The checked program's words in the order in which they run, each after its place. */
const char *words_of(const Result *result);

#endif
