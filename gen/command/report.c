/* What st2c says of a program that it accepts. */
#include <inttypes.h>

#include "gen/command/command.h"

static void report_counts(const Program *program, FILE *stream)
{
    print_visibly(stream, program->source->name);
    fprintf(stream, ": %s dialect, %" PRIu32 " lane%s, %zu word%s\n",
            dialect_names[program->dialect], program->lane_count, plural(program->lane_count),
            program->count, plural(program->count));
}

void report(const Options *options, const Plan *plan, const Diag *diag)
{
    const Request *request = plan->request;
    if (options->verbose)
        report_counts(plan->program, diag->stream);
    if (!options->has_level && !(options->given & TAKES_RUN) &&
        request->level != kind_table[request->kind].default_level)
        diag_remark(diag,
                    "past %s words the code is optimised; -O0 keeps it literal, but is slow to "
                    "compile",
                    number_grouped(LITERAL_WORD_LIMIT).text);
}
