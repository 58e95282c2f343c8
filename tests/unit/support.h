/* What the CUnit suites share. */
#ifndef UNIT_SUPPORT_H
#define UNIT_SUPPORT_H

#include <CUnit/CUnit.h>

#include "gen/command/command.h"

#define SUITE(name, ...) CU_TestInfo name##_tests[] = {__VA_ARGS__, CU_TEST_INFO_NULL}
#define TEST(function)      \
    {                       \
#function, function \
    }

#define JAVA "v 31 * +\n      ^\n"
#define SDBM                        \
    "v dup v 64 *              +\n" \
    "       dup v 65536 * - + ^\n"  \
    "                    ^\n"

/* These print both texts when they fail. */
#define ASSERT_TEXT(got, want) assert_text(got, want, false, __FILE__, __LINE__)
#define ASSERT_HOLDS(got, part) assert_text(got, part, true, __FILE__, __LINE__)
void assert_text(const char *got, const char *want, bool is_part, const char *file, unsigned line);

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

/* The checked program's words in the order in which they run, each after its place. */
const char *words_of(const Result *result);

#endif
