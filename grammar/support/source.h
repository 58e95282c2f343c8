/* A program's text, places in it, and diagnostics that point at them. */
#ifndef SOURCE_H
#define SOURCE_H

#include "grammar/support/support.h"

/* source.c */

typedef struct {
    const char *name; /* the path as the user gave it, or <stdin> */
    char *text;       /* any bytes, then a NUL */
    size_t size;
    uint32_t tab_width; /* 0 if it is not known: a tab then takes one column */
} Source;

typedef struct {
    uint32_t offset, size; /* in bytes */
} Span;

typedef struct {
    uint32_t offset;
    uint32_t line, column; /* from 1; a column past UINT32_MAX reads as that */
} Place;

/* Reads the file, or standard input if `path` is NULL. Fails if it cannot. */
Source source_read(const char *path, uint32_t tab_width);

/* Where the line that holds `offset` starts. A byte-order mark or a form feed before it is no part
 * of it. */
uint32_t source_line_start(const Source *source, uint32_t offset);

/* Counts lines and columns up to `offset`: on from `known` if that is an earlier place, and
 * otherwise, as for a zeroed one, from the start. */
Place source_locate(const Source *source, Place known, uint32_t offset);

void source_free(Source *source);

/* diag.c: errors, warnings and notes, each with its place, its line and a caret */

typedef enum { WARNING_TIMING, WARNING_LEFT_OVER, WARNING_BLANK_LINE, WARNING_COUNT } Warning;

typedef enum { WARNINGS_SHOWN, WARNINGS_HIDDEN, WARNINGS_REFUSE } WarningMode;

typedef struct {
    const Source *source;
    FILE *stream;
    bool colour;
    WarningMode mode;

    uint32_t errors;
    uint32_t shown[WARNING_COUNT], hidden[WARNING_COUNT];
    bool stopped;   /* nothing more is printed, so reading may end */
    bool was_shown; /* the latest error or warning was printed, so its notes are */
    Place latest;   /* of that */
} Diag;

/* Diagnostics on standard error. */
Diag diag_open(const Source *source, WarningMode mode);

void diag_error(Diag *diag, Span at, const char *pattern, ...) PRINTF_LIKE(3, 4);

/* One that `explains` an error is printed even when enough of its kind have been. */
void diag_warning(Diag *diag, Warning kind, bool explains, Span at, const char *pattern, ...)
    PRINTF_LIKE(5, 6);

/* A note on the latest error or warning: at its place, or showing another. */
void diag_note(Diag *diag, const char *pattern, ...) PRINTF_LIKE(2, 3);
void diag_note_at(Diag *diag, Span at, const char *pattern, ...) PRINTF_LIKE(3, 4);

/* A note on the program as a whole. */
void diag_remark(const Diag *diag, const char *pattern, ...) PRINTF_LIKE(2, 3);

/* Counts the warnings that were held back. */
void diag_finish(const Diag *diag);

typedef struct {
    char text[40];
} Quote;

/* The text of a span, cut short if it is long. */
Quote diag_quote(const Diag *diag, Span span);

#endif
