#include "tests/suite.h"

#include <CUnit/Basic.h>
#include <stdio.h>
#include <string.h>

void assert_text(const char *got, const char *want, bool is_part, const char *file, unsigned line)
{
    const bool holds = is_part ? strstr(got, want) != NULL : strcmp(got, want) == 0;
    if (!holds)
        printf("\n%s:%u: got\n%.2000s\nwant\n%s\n", file, line, got, want);
    CU_assertImplementation(holds, line, "the text above", file, "", CU_FALSE);
}

int run_suites(CU_SuiteInfo *suites)
{
    if (CU_initialize_registry() != CUE_SUCCESS || CU_register_suites(suites) != CUE_SUCCESS)
        return 1;
    const int failed =
        CU_basic_run_tests() != CUE_SUCCESS || CU_get_number_of_failure_records() > 0;
    CU_cleanup_registry();
    return failed;
}
