/* What is said when the search is over, and how far its matches can be trusted. */
#ifndef ST2C_VERDICT_H
#define ST2C_VERDICT_H

#include "search/engine/engine.h"

/* What was searched. */
typedef struct {
    const Round *round;
    const Pattern *pattern;
    const Targets *targets;
    uint32_t start; /* the hash after the prefix */
    double tried;   /* candidates */
    double *trials; /* for each row: those of its own, times the hashes that were wanted there */
} Survey;

/* draws.c: numbered random texts */

typedef enum { DRAW_CANDIDATES, DRAW_ARBITRARY_TEXTS } UrnKind;

/* What the texts are drawn from. */
typedef struct {
    UrnKind kind;
    const Row *row; /* of the candidates */
} Urn;

/* A batch of them, from the one numbered `first` on. */
void draws_hash(const Survey *survey, Urn urn, uint64_t first, uint32_t *hashes);

/* As row_digest gives it. */
uint32_t draws_digest(Urn urn, uint64_t number);

/* What one candidate costs, in bytes. */
double draws_size(const Row *row);

/* chance.c */

typedef struct {
    double figure;    /* the matches that chance alone would give */
    bool is_measured; /* if not, it leaves out the candidates' own collisions */
    bool has_twin;    /* another candidate is known to have a match's hash */
} Chance;

/* Some candidate must have been tried. */
Chance chance_of(const Survey *survey);

/* weakness.c */

#define PROBE "abc"

/* Another text of three printable ASCII characters that has the hash of PROBE. */
typedef struct {
    bool is_found;
    char text[sizeof PROBE];
} Twin;

Twin weakness_find_twin(const Round *round, const Query *query);

/* verdict.c */

/* What has no match, and why. */
void verdict_print_matched(FILE *stream, const Round *round, const Query *query,
                           const Targets *targets, const Wanted *wanted);

void verdict_print_chance(FILE *stream, Chance chance, double tried);

/* For a search that has a match. True if it has warned that this may be a collision. */
bool verdict_warn_of_collision(FILE *stream, Chance chance);

void verdict_warn_of_weakness(FILE *stream, Twin twin);

#endif
