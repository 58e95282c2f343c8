/* How many matches chance alone would give: the trials, times the chance that two texts share a
 * hash. A trial is a candidate and a wanted hash.
 *
 * Most rounds are worse than a perfect hash, so that chance is measured. A sample of random draws
 * stands for the trials, other draws are decoys that stand for a true password, and a pair of them
 * with one hash and two texts is a collision. Each row's decoys meet the sample of that row and the
 * earlier ones. The same is then done with arbitrary texts, and the worst figure counts. */
#include "search/verdict/verdict.h"

enum {
    GOOD_HASH = 2,      /* a good hash may be this much worse than a perfect one, as FNV-1a is */
    FINE_PAIRS = 256,   /* for each trial, so that a figure of 0.03 can hardly go unseen */
    ROUGH_DRAWS = 8192, /* on each side, where even a perfect hash would draw the warning */
    CLOSER_LOOK = 16,   /* times as many decoys, while a few collisions leave a doubt */
    FEW_COLLISIONS = 12,
    ENOUGH_MEETINGS = 1 << 14,
    MOST_DRAWS = 1 << 21,
    MOST_BYTES = 1 << 28,
};

/* The trials that each draw of a batch stands for, and its row. */
typedef struct {
    const Row *row;
    double trials;
} Share;

typedef struct {
    const Survey *survey;
    double pairs_per_trial, closer_look;
    Table sample;  /* its entries are the hashes of the draws numbered from 0 */
    Share *shares; /* for each batch of those */
    uint64_t next_decoy;
    bool has_twin;
} Measure;

/* What the decoys of one row have met in the sample's first `reach` draws. */
typedef struct {
    const Row *row;
    uint32_t reach;
    double decoys, meetings, collisions;
    double trials; /* that the collisions stand for */
} Tally;

/* On each side, in whole batches. More than eight for each candidate would only repeat them. */
static uint32_t draws_for(const Measure *measure, const Row *row, double trials)
{
    const double most = row ? 8 * row_total(row) : MOST_DRAWS;
    uint32_t count = 0;
    while (count < most && (double)count * count < measure->pairs_per_trial * trials)
        count += BATCH;
    return count;
}

static void add_to_sample(Measure *measure, const Row *row, double trials)
{
    Table *sample = &measure->sample;
    const uint32_t count = draws_for(measure, row, trials), end = sample->count + count;
    for (; sample->count < end; sample->count += BATCH) {
        draws_hash(measure->survey, row, sample->count, sample->starts + sample->count);
        measure->shares[sample->count / BATCH] = (Share){row, trials / count};
    }
}

static void meet(const Measure *measure, Tally *tally, uint64_t decoy, uint32_t hash)
{
    for (uint32_t link = table_find(&measure->sample, hash, 0); link != 0 && link <= tally->reach;
         link = table_find(&measure->sample, hash, link)) {
        const Share share = measure->shares[(link - 1) / BATCH];
        const bool collides = draws_digest(share.row, link - 1) != draws_digest(tally->row, decoy);
        tally->meetings++;
        tally->collisions += collides;
        tally->trials += collides ? share.trials : 0;
    }
}

/* The decoys of a small row are all of its candidates, so they also show any twin of a match. */
static void try_decoys(Measure *measure, Tally *tally, bool is_small)
{
    uint32_t hashes[BATCH];
    const uint64_t first = measure->next_decoy += BATCH;
    draws_hash(measure->survey, tally->row, first, hashes);
    for (size_t i = 0; i < BATCH && tally->meetings < ENOUGH_MEETINGS; i++) {
        tally->decoys++;
        meet(measure, tally, first + i, hashes[i]);
        measure->has_twin |= is_small && targets_is_twin(measure->survey->targets, hashes[i],
                                                         draws_digest(tally->row, first + i));
    }
}

/* True if the collisions are more than a few, and four deviations more than a good hash's. */
static bool is_telling(const Tally *tally)
{
    const double good = GOOD_HASH * tally->decoys * tally->reach / HASH_VALUES;
    const double excess = tally->collisions - good;
    return excess >= FEW_COLLISIONS && excess * excess > 16 * good;
}

static double figure_of(Measure *measure, const Row *row, uint32_t reach, double trials)
{
    const double least = draws_for(measure, row, trials);
    const double bad = greater(DOUBTFUL_CHANCE, GOOD_HASH * trials / HASH_VALUES);
    Tally tally = {.row = row, .reach = reach};
    for (double most = least; tally.decoys < most && tally.meetings < ENOUGH_MEETINGS;) {
        try_decoys(measure, &tally, row && least >= row_total(row));
        const bool is_in_doubt = tally.trials > bad * tally.decoys && !is_telling(&tally);
        most = is_in_doubt ? measure->closer_look * least : least;
    }
    return is_telling(&tally) ? tally.trials / tally.decoys : 0;
}

static double among_candidates(Measure *measure)
{
    const Pattern *pattern = measure->survey->pattern;
    const double *trials = measure->survey->trials;
    for (uint32_t i = 0; i < pattern->row_count; i++)
        add_to_sample(measure, &pattern->rows[i], trials[i]);
    table_link(&measure->sample);
    double figure = 0, trials_so_far = 0;
    for (uint32_t i = 0, reach = 0; i < pattern->row_count; i++) {
        reach += draws_for(measure, &pattern->rows[i], trials[i]);
        trials_so_far += trials[i];
        figure = greater(figure, figure_of(measure, &pattern->rows[i], reach, trials_so_far));
    }
    return figure;
}

static double among_arbitrary_texts(Measure *measure, double trials)
{
    measure->sample.count = 0;
    add_to_sample(measure, NULL, trials);
    table_link(&measure->sample);
    return figure_of(measure, NULL, measure->sample.count, trials);
}

Chance chance_of(const Survey *survey)
{
    const Row *rows = survey->pattern->rows;
    double trials = 0, room = 0, bytes = 0;
    for (uint32_t i = 0; i < survey->pattern->row_count; i++)
        trials += survey->trials[i];
    const double perfect = trials / HASH_VALUES;
    Measure measure = {
        survey, perfect < DOUBTFUL_CHANCE ? FINE_PAIRS : (double)ROUGH_DRAWS * ROUGH_DRAWS / trials,
        .next_decoy = MOST_DRAWS};
    for (uint32_t i = 0; i < survey->pattern->row_count; i++) {
        room += draws_for(&measure, &rows[i], survey->trials[i]);
        bytes += draws_for(&measure, &rows[i], trials) * draws_size(&rows[i]);
    }
    const bool can_measure = room <= MOST_DRAWS && bytes <= MOST_BYTES;
    room = greater(can_measure ? room : 0, draws_for(&measure, NULL, trials));
    measure.closer_look = can_measure ? lesser(CLOSER_LOOK, MOST_BYTES / bytes) : CLOSER_LOOK;
    measure.sample = table_with_room((size_t)room);
    measure.shares = zeroed((size_t)room / BATCH, sizeof(Share));
    double figure = can_measure ? greater(perfect, among_candidates(&measure)) : perfect;
    figure = greater(figure, among_arbitrary_texts(&measure, trials));
    table_free(&measure.sample);
    free(measure.shares);
    return (Chance){figure, can_measure, measure.has_twin || survey->targets->has_twin};
}
