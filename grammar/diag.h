/* Errors, warnings and notes about a source, each with its place, its line and a caret. */
#ifndef DIAG_H
#define DIAG_H

#include <stdbool.h>
#include <stdio.h>

#include "grammar/base.h"
#include "grammar/source.h"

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
    Span latest;
} Diag;

void diag_error(Diag *diag, Span at, const char *pattern, ...) PRINTF_LIKE(3, 4);

/* One that `explains` an error is printed even when enough of its kind have been. */
void diag_warning(Diag *diag, Warning kind, bool explains, Span at, const char *pattern, ...)
    PRINTF_LIKE(5, 6);

/* A note on the latest error or warning: at its place, or showing another. */
void diag_note(Diag *diag, const char *pattern, ...) PRINTF_LIKE(2, 3);
void diag_note_at(Diag *diag, Span at, const char *pattern, ...) PRINTF_LIKE(3, 4);

/* Counts the warnings that were held back. True if the program is accepted. */
bool diag_finish(const Diag *diag);

typedef struct {
    char text[40];
} Quote;

/* The text of a span, cut short if it is long. */
Quote diag_quote(const Diag *diag, Span span);

static inline const char *plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

#endif
