/* The table of operations and the templates: what the compiler cannot check of them. */
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "gen/emit/code.h"
#include "support.h"

/* Literal code appends = to the symbol, which makes a comparison of < and nonsense of &&. */
static bool has_assignment_form(const char *symbol)
{
    static const char *const forms[] = {"+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>"};
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        if (strcmp(symbol, forms[i]) == 0)
            return true;
    return false;
}

static bool has_section(const char *helper)
{
    char definition[64];
    snprintf(definition, sizeof definition, " %s(uint32_t ", helper);
    Text text = {0};
    runtime_paste(&text, &(Pasted){0}, &(Request){0}, helper);
    const bool holds = text.size > 0 && strstr(text.bytes, definition);
    text_free(&text);
    return holds;
}

static void every_computing_word_can_be_written_in_c(void)
{
    for (const OpInfo *row = op_table; row < op_table + OP_COUNT; row++) {
        if (row->shape != SHAPE_UNARY && row->shape != SHAPE_BINARY)
            continue;
        CU_ASSERT(row->symbol || row->helper || row->with_one);
        CU_ASSERT(!row->symbol || row->shape == SHAPE_UNARY || has_assignment_form(row->symbol));
        CU_ASSERT(row->b == B_ANY || row->helper);
        CU_ASSERT(!row->symbol || !strpbrk(row->symbol, "/%") || row->b == B_DIVISOR);
        CU_ASSERT(!row->symbol || !strpbrk(row->symbol, "<>") || row->b == B_COUNT);
        CU_ASSERT(!row->helper || has_section(row->helper));
        CU_ASSERT(!row->part_helper || has_section(row->part_helper));
        CU_ASSERT(!row->vector_helper || has_section(row->vector_helper));
        CU_ASSERT(!row->large_helper || has_section(row->large_helper));
    }
}

/* A log's code has no way to report a fault, so it would die of SIGFPE. */
static void no_word_of_a_log_can_fault(void)
{
    for (const OpInfo *row = op_table; row < op_table + OP_COUNT; row++)
        CU_ASSERT(row->b != B_DIVISOR || *row->spelling[DIALECT_LOG] == '\0');
}

static Text fill(const char *text)
{
    Scope scope = {0};
    bind_condition(&scope, "yes", true);
    bind_condition(&scope, "no", false);
    bind_text(&scope, "who", "you");
    bind_lines(&scope, "lines", (Text){0});
    return template_fill(&(Template){"t", (const unsigned char *)text, strlen(text)}, scope);
}

static void directives_keep_and_drop_lines(void)
{
    Text text = fill("//@ remark\n//@if yes\n$who_1\n  //@if no\n2\n  //@else\n3\n  //@end\n"
                     "//@else\n4\n//@if no\n//@else\n5\n//@end\n//@end\n"
                     "8  //@if yes\n9 //@if no\n");
    ASSERT_TEXT(text.bytes, "you_1\n3\n8\n");
    text_free(&text);
}

static void a_mistake_in_a_template_is_fatal_even_in_dropped_lines(void)
{
    static const char *const mistakes[] = {"//@if yes\n//@endif\n",
                                           "//@if yes\n",
                                           "//@end\n",
                                           "//@else\n",
                                           "//@if maybe\n//@end\n",
                                           "//@if no\n//@else\n//@else\n//@end\n",
                                           "//@if no\n$nobody\n//@end\n",
                                           "//@if no\n//@include nothing\n//@end\n",
                                           "//@if yes\n//@end yes\n",
                                           "//@write nothing\n",
                                           "//@if who\n//@end\n",
                                           "$yes\n",
                                           "//@write who\n",
                                           "//@write lines\n//@write lines\n",
                                           "//@if no\n//@paste nothing\n//@end\n",
                                           "1 //@fi yes\n"};
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        fflush(NULL);
        if (fork() == 0) {
            close(STDERR_FILENO);
            fill(mistakes[i]);
            _exit(0);
        }
        int status = 0;
        wait(&status);
        CU_ASSERT(WIFEXITED(status) && WEXITSTATUS(status) != 0);
    }
}

SUITE(tables, TEST(every_computing_word_can_be_written_in_c), TEST(no_word_of_a_log_can_fault),
      TEST(directives_keep_and_drop_lines),
      TEST(a_mistake_in_a_template_is_fatal_even_in_dropped_lines));
