/* What both programs of CUnit suites share. */
#ifndef TESTS_SUITE_H
#define TESTS_SUITE_H

#include <CUnit/CUnit.h>
#include <stdbool.h>

#define SUITE(name, ...) CU_TestInfo name##_tests[] = {__VA_ARGS__, CU_TEST_INFO_NULL}
#define TEST(function)      \
    {                       \
#function, function \
    }

/* These print both texts when they fail. */
#define ASSERT_TEXT(got, want) assert_text(got, want, false, __FILE__, __LINE__)
#define ASSERT_HOLDS(got, part) assert_text(got, part, true, __FILE__, __LINE__)
void assert_text(const char *got, const char *want, bool is_part, const char *file, unsigned line);

/* Runs them in a scratch folder under $TMPDIR, which then goes. Returns the exit status. */
int run_suites(CU_SuiteInfo *suites);

#endif
