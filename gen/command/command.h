/* st2c as a command: its options, what it says of a program, and where the generated text goes. */
#ifndef COMMAND_H
#define COMMAND_H

#include <sys/stat.h>
#include <sys/types.h>

#include "gen/emit/emit.h"

/* options.c. Wrong usage is one line on standard error, and exit status 2. */

typedef struct {
    const char *input;  /* NULL for standard input */
    const char *output; /* NULL for standard output */
    uint32_t tab_width;
    Reading reading;
    WarningMode warnings;
    Request request; /* as far as it is known without the program */
    uint32_t given;  /* a set of Takes */
    bool has_level, runs, verbose;
    bool spends_stdin; /* reading the program leaves nothing there for --run */
    char **arguments;  /* the operands, FILE first, then NULL; it reuses argv */
} Options;

/* Exits after --help and --version. */
Options options_parse(int argc, char **argv);

/* request.c */

/* Past this, a C compiler takes many seconds over literal code. */
enum { LITERAL_WORD_LIMIT = 50000 };

/* Fails if options exclude each other. */
void request_check(const Options *options);

/* The whole request, with its defaults. Fails if an option does not apply to the dialect, or if
 * --run would need standard input a second time. */
Request request_make(const Options *options, const Program *program);

/* describe.c: -v, and the notes that need no option */

void describe(const Options *options, const Plan *plan, const Diag *diag);

/* path.c */

char *folder_of(const char *path);
bool is_same_file(const struct stat *a, const struct stat *b);

/* True if the path lies where open files have their names, as /dev/fd/3 does. */
bool names_open_file(const char *path);

/* The 3 of such a name. */
int descriptor_named(const char *path);

/* The end of a chain of links, which need not exist. An open file's name ends it too. NULL, with
 * errno set, for a loop. */
char *follow_links(const char *path);

/* Finds the file that a path stands for. A NULL path stands for the descriptor `standard`. False if
 * there is no such file. */
bool look_up(const char *path, int standard, struct stat *file);

/* True if reading the path may use up standard input. */
bool names_stdin(const char *path);

/* output.c. A regular file is replaced whole or not at all. A NULL path is the standard stream. */

/* Fails if writing `output` would replace `input`. */
void output_check(const char *output, const char *input);

/* Both fail if they cannot do their job. */
void output_write(const char *path, const Text *text);
void output_write_in_place(const char *path, const Text *text);

/* run.c */

/* --run. Returns the program's exit status. If a signal ends it, that ends st2c at its exit. */
int run(const Options *options, const Plan *plan, const Text *text);

/* scratch.c: the one temporary file or folder that st2c may own, which goes however st2c ends.
 * A signal that would end st2c is passed to its child, and put off until st2c exits. */

/* These make "st2c-XXXXXX" in the folder, and return its path; or NULL, with errno set. */
const char *scratch_file(const char *folder, int *descriptor);
const char *scratch_folder(const char *folder);

/* The file has been renamed, so there is nothing to remove. */
void scratch_disown(void);

/* Signals go on to this process, or group if it is negative; 0 for none. */
void scratch_forward_to(pid_t target);

/* Makes st2c end by this signal when it exits, as its child did. */
void scratch_end_by(int signal_number);

void scratch_exit_if_signalled(void);

/* process.c */

/* Sets up the standard streams and the signals. */
void process_prepare(void);

#endif
