/* The pipeline. docs/architecture.md follows a program through it. */
#include "gen/command/command.h"

static int deliver(const Options *options, const Plan *plan, const Text *text)
{
    if (options->runs)
        return run(options, plan, text);
    output_write(options->output, text);
    return STATUS_OK;
}

int main(int argc, char **argv)
{
    process_prepare();
    const Options options = options_parse(argc, argv);
    int status = STATUS_FAILED;

    Source source = source_read(options.input, options.tab_width);
    Diag diag = diag_open(&source, options.warnings);
    Program program = program_check(&options.reading, &diag);
    if (diag.errors == 0) {
        const Request request = request_make(&options, &program);
        Analysis analysis = analyse(&program, request.level, request.interference);
        Plan plan = plan_make(&request, &program, &analysis);
        describe(&options, &plan, &diag);
        Text text = emit(&plan);
        status = deliver(&options, &plan, &text);

        text_free(&text);
        plan_free(&plan);
        analysis_free(&analysis);
    }
    program_free(&program);
    source_free(&source);
    return status;
}
