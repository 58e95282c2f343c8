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
    uint32_t digests[BATCH]; /* as row_digest gives them */
} Draws;

Sampler sampler_open(const Row *row, const Round *round, uint32_t start, double population,
                     double count, uint32_t seed);

/* That it hashes in all. */
double sampler_bytes(Sampler sampler);

/* Returns how many it drew: at most a batch, and 0 once it has drawn them all. */
uint32_t sampler_draw(Sampler *sampler, Draws *draws);

/* chance.c */

#define DOUBTFUL_CHANCE 0.01 /* from here on, a match draws a warning */

/* How a row was searched. */
typedef struct {
    double tried;    /* its first candidates */
    uint32_t hashes; /* that were wanted at its start */
} Effort;

typedef struct {
    const Round *round;
    const Pattern *pattern;
    const Targets *targets;
    const Effort *efforts; /* of each row; some candidate must have been tried */
    uint32_t start;        /* the hash after the prefix */
    uint32_t first_row;    /* from which a true password may come */
} Survey;

typedef struct {
    double tried;     /* candidates */
    double chance;    /* the matches among them that chance alone would give */
    bool is_measured; /* if not, that figure is a perfect hash's */
    bool has_twin;    /* another candidate is known to have a match's hash */
} Outcome;

Outcome chance_of(const Survey *survey);

/* verdict.c */

void verdict_print(FILE *stream, const Round *round, const Query *query, const Targets *targets,
                   const Wanted *wanted, Outcome outcome);

#endif
