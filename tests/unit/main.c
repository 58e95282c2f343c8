#include "tests/suite.h"

extern CU_TestInfo scanner_tests[], parser_tests[], checker_tests[], diagnostics_tests[],
    optimiser_tests[], emitter_tests[], tables_tests[], over_xor_tests[];

int main(void)
{
    CU_SuiteInfo suites[] = {
        {.pName = "scanner", .pTests = scanner_tests},
        {.pName = "parser", .pTests = parser_tests},
        {.pName = "checker", .pTests = checker_tests},
        {.pName = "diagnostics", .pTests = diagnostics_tests},
        {.pName = "optimiser", .pTests = optimiser_tests},
        {.pName = "linear over xor", .pTests = over_xor_tests},
        {.pName = "emitter", .pTests = emitter_tests},
        {.pName = "tables", .pTests = tables_tests},
        CU_SUITE_INFO_NULL,
    };
    return run_suites(suites);
}
