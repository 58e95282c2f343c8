/* What is said when the search is over, and how far its matches can be trusted. */
#ifndef ST2C_VERDICT_H
#define ST2C_VERDICT_H

#include "search/engine/engine.h"

/* sample.c */

typedef struct {
    const Row *row;
    const Round *round;
    uint32_t start;    /* the hash after the prefix */
    double population; /* it draws from this many candidates, at the row's start */
    uint32_t count, drawn;
    uint64_t random;
} Sampler;

typedef struct {
    uint32_t hashes[BATCH];
    uint32_t digests[BATCH]; /* of the texts, since a pattern may spell one text in two ways */
} Draws;

Sampler sampler_open(const Row *row, const Round *round, uint32_t initial, double population,
                     double count, uint64_t seed);

/* Returns how many it drew: at most a batch, and 0 once it has drawn them all. */
uint32_t sampler_draw(Sampler *sampler, Draws *draws);

/* chance.c */

#define DOUBTFUL_CHANCE 0.01 /* from here on, a match draws a warning */

typedef struct {
    const Round *round;
    const Pattern *pattern;
    uint32_t initial;
    double tried;       /* the pattern's first candidates: at least one */
    uint32_t first_row; /* from which a true password may come */
} Survey;

/* The matches that chance alone would give among the tried candidates. */
double chance_of(const Survey *survey, uint32_t hashes);

/* verdict.c: what is said when the search is over */

typedef struct {
    double tried;  /* candidates, in all rows up to where the search stopped */
    double chance; /* the matches among them that chance alone would give */
} Outcome;

void verdict_print(FILE *stream, const Round *round, const Query *query, const Targets *targets,
                   const Wanted *wanted, Outcome outcome);

#endif
