#include "tests/suite.h"

#include <CUnit/Basic.h>
#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void assert_text(const char *got, const char *want, bool is_part, const char *file, unsigned line)
{
    const bool holds = is_part ? strstr(got, want) != NULL : strcmp(got, want) == 0;
    if (!holds)
        printf("\n%s:%u: got\n%.2000s\nwant\n%s\n", file, line, got, want);
    CU_assertImplementation(holds, line, "the text above", file, "", CU_FALSE);
}

static bool enter_scratch_folder(char *name)
{
    const char *parent = getenv("TMPDIR");
    return chdir(parent && *parent ? parent : "/tmp") == 0 && mkdtemp(name) && chdir(name) == 0;
}

/* It is the current one, and holds only files. */
static bool remove_scratch_folder(const char *name)
{
    DIR *folder = opendir(".");
    if (!folder)
        return false;
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder))
        if (entry->d_name[0] != '.')
            unlink(entry->d_name);
    closedir(folder);
    return chdir("..") == 0 && rmdir(name) == 0;
}

int run_suites(CU_SuiteInfo *suites)
{
    char scratch[] = "st2c-suites-XXXXXX";
    if (CU_initialize_registry() != CUE_SUCCESS || CU_register_suites(suites) != CUE_SUCCESS)
        return 1;
    if (!enter_scratch_folder(scratch)) {
        perror("cannot make a scratch folder");
        return 1;
    }
    const bool has_failed =
        CU_basic_run_tests() != CUE_SUCCESS || CU_get_number_of_failure_records() > 0;
    CU_cleanup_registry();
    if (!remove_scratch_folder(scratch)) {
        perror("cannot remove the scratch folder");
        return 1;
    }
    return has_failed;
}
