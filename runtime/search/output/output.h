/* What is printed while the search runs: its matches, its progress and an early warning. */
#ifndef ST2C_OUTPUT_H
#define ST2C_OUTPUT_H

#include "search/input/input.h"

/* signals.c. Between a hold and a release, Ctrl-C and its kin wait, if the stream is a file. */

void signals_watch(FILE *stream);
void signals_hold(void);
void signals_release(void);

/* printer.c: the matches, which a file gets in whole lines even if a signal ends the search */

typedef struct {
    FILE *stream;
    const Query *query;
    size_t waiting;    /* bytes in the stream's buffer */
    uint8_t *password; /* where each is spelt */
    size_t room;
} Printer;

Printer printer_open(FILE *stream, const Query *query);

void printer_add_match(Printer *printer, uint32_t hash, const Row *row, const Choices *choices);
void printer_add_unmatched(Printer *printer, const Targets *targets);

/* It must follow the lines soon, since signals wait for it. Exits if a write has failed. */
void printer_flush(Printer *printer);

/* progress.c: the progress line, on a terminal */

#define CLEAR_LINE "\r\033[K"

typedef struct {
    FILE *stream; /* NULL if no line is wanted */
    const Query *query;
    uint32_t row;            /* its index in the pattern */
    double total;            /* its candidates */
    double started, updated; /* in seconds */
    bool is_shown;
} Progress;

Progress progress_start(FILE *stream, const Query *query, uint32_t row, double total, double now);

/* `done` counts the row's candidates so far. */
void progress_show(Progress *progress, double done, uint32_t matched, double now);
void progress_hide(Progress *progress);

/* alarm.c: the warning on chance, for a search that may never reach its end */

#define HASH_VALUES 4294967296.0
#define DOUBTFUL_CHANCE 0.01 /* where chance alone would give this many, matches draw a warning */

typedef struct {
    FILE *stream;
    bool is_armed;
    double due;            /* in seconds; it is silent until then */
    double earlier_trials; /* the earlier rows' candidates, times the hashes that were wanted */
    double hashes;         /* that are wanted in this row */
} Alarm;

Alarm alarm_set(FILE *stream, double now);

/* For a search that has a match, and has tried that many candidates of this row. It warns once, if
 * even a perfect hash leaves a doubt. The alarm must last as long as the process. */
void alarm_check(Alarm *alarm, double tried);

#endif
