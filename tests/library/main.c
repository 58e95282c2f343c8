#include "tests/suite.h"

extern CU_TestInfo input_tests[], lists_tests[], tables_tests[], engine_tests[], output_tests[];

int main(void)
{
    CU_SuiteInfo suites[] = {
        {.pName = "input", .pTests = input_tests},   {.pName = "lists", .pTests = lists_tests},
        {.pName = "tables", .pTests = tables_tests}, {.pName = "engine", .pTests = engine_tests},
        {.pName = "output", .pTests = output_tests}, CU_SUITE_INFO_NULL,
    };
    return run_suites(suites);
}
