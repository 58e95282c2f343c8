/* Cuts a source into words and line ends. The rules are in scan.l. */
#ifndef SCANNER_H
#define SCANNER_H

#include "grammar/ops.h"

enum { RUN_LIMIT = 256 };

typedef struct {
    void *flex;
    const char *text;
    Dialect dialect;
    uint32_t tab_width; /* 0 if it is not known: a tab then takes one column */
    uint32_t line;
    int64_t origin;      /* on this line, a byte's column is its offset less this */
    uint32_t used_line;  /* the latest line with a word or a comment */
    uint32_t blank_line; /* the latest line with neither */
    Op run[RUN_LIMIT];   /* the instructions of a TOKEN_RUN, which its reader empties */
    uint32_t run_size;
} Scanner;

void scanner_open(Scanner *scanner, const Source *source, Dialect dialect, uint32_t tab_width);

/* Returns a token of parse.y, and describes a word in *word. Every line that has a word ends in
 * TOKEN_EOL. A column past UINT32_MAX reads as UINT32_MAX. */
int scanner_next(Op *word, void *flex);

void scanner_close(Scanner *scanner);

#endif
