/* The command line. Wrong usage is one line on standard error, and exit status 2. */
#ifndef OPTIONS_H
#define OPTIONS_H

#include "grammar/program.h"

typedef enum { LEVEL_UNSET, LEVEL_LITERAL, LEVEL_PLAIN, LEVEL_OPTIMISED } Level;

typedef enum { EMIT_PROGRAM, EMIT_HEADER, EMIT_SEARCH, EMIT_DOT, EMIT_COUNT } Emit;

typedef enum { RUNTIME_EMBED, RUNTIME_INCLUDE, RUNTIME_COUNT } Runtime;

typedef struct {
    const char *input;  /* NULL for standard input */
    const char *output; /* NULL for standard output */
    ReadOptions read;
    WarningMode warnings;
    Level level; /* unset only where the program's length decides */
    Emit emit;
    Runtime runtime;
    const char *name; /* NULL if it comes from the file's */
    uint32_t initial;
    bool has_initial, has_runtime;
    bool interference, trace, verbose, run;
    char **arguments; /* the operands, FILE first, then NULL; it reuses argv */
} Options;

/* Exits after --help and --version. */
Options options_parse(int argc, char **argv);

/* Fails if an option does not apply to the dialect. */
void options_check_dialect(const Options *options, Dialect dialect);

#endif
