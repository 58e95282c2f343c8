/* The st2c command. docs/architecture.md follows a program through these calls. */
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "gen/generate.h"
#include "gen/output.h"
#include "gen/run.h"
#include "grammar/text.h"

static bool wants_colour(void)
{
    const char *no_colour = getenv("NO_COLOR"), *terminal = getenv("TERM");
    return isatty(STDERR_FILENO) && !(no_colour && *no_colour) &&
           !(terminal && strcmp(terminal, "dumb") == 0);
}

static void report(const Translation *translation)
{
    const Program *program = &translation->program;
    if (translation->options->verbose) {
        text_show(stderr, translation->source_name);
        fprintf(stderr, ": %s dialect, %" PRIu32 " lane%s, %zu word%s\n",
                dialect_names[program->dialect], program->lane_count, plural(program->lane_count),
                program->words, plural(program->words));
    }
    if (translation->options->level == LEVEL_UNSET && translation->level == LEVEL_OPTIMISED)
        fputs("st2c: note: past 50,000 words the code is optimised; -O0 keeps it literal, but is "
              "slow to compile\n",
              stderr);
}

static int deliver(Translation *translation)
{
    const Options *options = translation->options;
    options_check_dialect(options, translation->program.dialect);
    translation_prepare(translation);
    report(translation);
    if (options->run)
        return run(translation);

    Output output = output_open(options->output);
    generate(output.stream, translation);
    output_close(&output);
    return STATUS_OK;
}

int main(int argc, char **argv)
{
    setvbuf(stderr, NULL, _IOLBF, BUFSIZ);
    signal(SIGXFSZ, SIG_IGN); /* a limit on the size of files is a failed write like any other */

    const Options options = options_parse(argc, argv);
    output_check(options.output, options.input);
    Source source = source_read(options.input);
    Diag diag = {&source, stderr, .colour = wants_colour(), .mode = options.warnings};

    Translation translation;
    const bool is_accepted = translation_read(&translation, &options, &diag);
    source_free(&source);
    const int status = is_accepted ? deliver(&translation) : STATUS_FAILED;
    translation_free(&translation);
    return status;
}
