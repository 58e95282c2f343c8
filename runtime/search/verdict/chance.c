/* How many matches chance alone would give: the trials, times the chance that two texts share a
 * hash. A trial is a candidate and a wanted hash.
 *
 * Most rounds are worse than a perfect hash, so that chance is measured. A sample of random draws
 * stands for the trials, other draws are decoys that stand for a true password, and a pair of them
 * with one hash and two texts is a collision. Each row's decoys meet the sample of that row and the
 * earlier ones. The same is then done with arbitrary texts, and the worst figure counts. */
#include "search/verdict/verdict.h"

/* A good hash may be this much worse than a perfect one, as FNV-1a is. */
static const double good_hash = 2;

/* The sample's size: so many pairs for each trial that a figure of 0.03 can hardly go unseen. Where
 * even a perfect hash would draw the warning, a fixed number of draws on each side will do. */
static const double fine_pairs = 256, rough_draws = 8192;

/* Luck may give a good hash this many standard deviations more collisions than its mean. */
static const double lucky_deviations = 4;

/* A few collisions leave a doubt, which up to this many times as many decoys then settle. */
static const double few_collisions = 12, most_decoy_factor = 16;

/* Limits on the work: meetings of a decoy and a draw with one hash, bytes that are hashed for the
 * decoys, and draws in the sample. The decoys' numbers come after those of the draws. */
static const double enough_meetings = 1 << 14, most_bytes = 1 << 28;
static const uint32_t most_draws = 1 << 21;

static const Urn arbitrary_texts = {DRAW_ARBITRARY_TEXTS, NULL};

/* Where a batch of the sample comes from, and the trials that each of its draws stands for. */
typedef struct {
    Urn urn;
    double trials;
} Share;

typedef struct {
    const Survey *survey;
    double pairs_per_trial; /* of a decoy and a draw of the sample */
    double decoy_factor;    /* the most, or less where most_bytes would not allow that */
    Table sample;           /* its entries are the hashes of the draws numbered from 0 */
    Share *shares;          /* for each batch of those */
    uint64_t first_decoy;   /* the number at which the latest batch of decoys starts */
    bool has_twin;
} Measure;

/* What the decoys of one urn have met in the sample. */
typedef struct {
    Urn urn;
    uint32_t reach; /* they meet only this many of its first draws */
    double trials;  /* that those stand for */
    double planned; /* decoys, unless a doubt remains */
    double decoys, meetings, collisions;
    double colliding_trials; /* that the collisions stand for */
} Tally;

static Urn urn_of_row(const Measure *measure, uint32_t index)
{
    return (Urn){DRAW_CANDIDATES, &measure->survey->pattern->rows[index]};
}

/* On each side, in whole batches. More than eight for each candidate would only repeat them. */
static uint32_t draws_for(const Measure *measure, Urn urn, double trials)
{
    const double most = urn.kind == DRAW_CANDIDATES ? 8 * row_total(urn.row) : most_draws;
    uint32_t count = 0;
    while (count < most && (double)count * count < measure->pairs_per_trial * trials)
        count += BATCH;
    return count;
}

static void add_to_sample(Measure *measure, Urn urn, double trials)
{
    Table *sample = &measure->sample;
    const uint32_t count = draws_for(measure, urn, trials);
    for (uint32_t first = sample->count; first < sample->count + count; first += BATCH) {
        draws_hash(measure->survey, urn, first, sample->starts + first);
        measure->shares[first / BATCH] = (Share){urn, trials / count};
    }
    sample->count += count;
}

/* The table gives the draws in order, so the first that is out of reach ends the meetings. */
static void meet(const Measure *measure, Tally *tally, uint64_t decoy, uint32_t hash)
{
    for (uint32_t link = table_find(&measure->sample, hash, 0); link != 0 && link <= tally->reach;
         link = table_find(&measure->sample, hash, link)) {
        const uint32_t draw = link - 1;
        const Share share = measure->shares[draw / BATCH];
        tally->meetings++;
        if (draws_digest(share.urn, draw) != draws_digest(tally->urn, decoy)) {
            tally->collisions++;
            tally->colliding_trials += share.trials;
        }
    }
}

/* A small row has up to eight times as many decoys as candidates. They are drawn with replacement,
 * so they are likely, but not certain, to show any twin of a match. */
static void try_batch_of_decoys(Measure *measure, Tally *tally)
{
    const Urn urn = tally->urn;
    const bool is_small_row = urn.kind == DRAW_CANDIDATES && tally->planned >= row_total(urn.row);
    uint32_t hashes[BATCH];
    measure->first_decoy += BATCH;
    draws_hash(measure->survey, urn, measure->first_decoy, hashes);
    for (size_t i = 0; i < BATCH && tally->meetings < enough_meetings; i++) {
        const uint64_t decoy = measure->first_decoy + i;
        tally->decoys++;
        meet(measure, tally, decoy, hashes[i]);
        if (is_small_row &&
            targets_is_twin(measure->survey->targets, hashes[i], draws_digest(urn, decoy)))
            measure->has_twin = true;
    }
}

/* True if the collisions exceed a good hash's by more than a few, and by more than luck explains.
 * The standard deviation of such a count is the square root of its mean. */
static bool is_telling(const Tally *tally)
{
    const double good = good_hash * tally->decoys * tally->reach / HASH_VALUES;
    const double excess = tally->collisions - good;
    return excess >= few_collisions && excess * excess > lucky_deviations * lucky_deviations * good;
}

/* True if the collisions point to a figure that would matter, but are too few to be sure of it. */
static bool is_in_doubt(const Tally *tally)
{
    const double harmless = greater(DOUBTFUL_CHANCE, good_hash * tally->trials / HASH_VALUES);
    return tally->colliding_trials > harmless * tally->decoys && !is_telling(tally);
}

static bool needs_more_decoys(const Measure *measure, const Tally *tally)
{
    if (tally->meetings >= enough_meetings)
        return false;
    if (tally->decoys < tally->planned)
        return true;
    return is_in_doubt(tally) && tally->decoys < measure->decoy_factor * tally->planned;
}

/* For a true password from this urn. It is 0 unless the round is clearly worse than a good hash. */
static double figure_of(Measure *measure, Urn urn, uint32_t reach, double trials)
{
    Tally tally = {urn, reach, trials, .planned = draws_for(measure, urn, trials)};
    while (needs_more_decoys(measure, &tally))
        try_batch_of_decoys(measure, &tally);
    return is_telling(&tally) ? tally.colliding_trials / tally.decoys : 0;
}

static double among_candidates(Measure *measure)
{
    const uint32_t rows = measure->survey->pattern->row_count;
    const double *trials = measure->survey->trials;
    for (uint32_t i = 0; i < rows; i++)
        add_to_sample(measure, urn_of_row(measure, i), trials[i]);
    table_link(&measure->sample);

    double figure = 0, trials_so_far = 0;
    uint32_t reach = 0;
    for (uint32_t i = 0; i < rows; i++) {
        reach += draws_for(measure, urn_of_row(measure, i), trials[i]);
        trials_so_far += trials[i];
        figure = greater(figure, figure_of(measure, urn_of_row(measure, i), reach, trials_so_far));
    }
    return figure;
}

static double among_arbitrary_texts(Measure *measure, double trials)
{
    measure->sample.count = 0;
    add_to_sample(measure, arbitrary_texts, trials);
    table_link(&measure->sample);
    return figure_of(measure, arbitrary_texts, measure->sample.count, trials);
}

/* What it would take to measure among the candidates. */
typedef struct {
    double draws; /* in the sample */
    double bytes; /* that are hashed for the planned decoys, at most */
} Effort;

static Effort effort_among_candidates(const Measure *measure, double trials)
{
    const Survey *survey = measure->survey;
    Effort effort = {0, 0};
    for (uint32_t i = 0; i < survey->pattern->row_count; i++) {
        const Urn urn = urn_of_row(measure, i);
        effort.draws += draws_for(measure, urn, survey->trials[i]);
        effort.bytes += draws_for(measure, urn, trials) * draws_size(urn.row);
    }
    return effort;
}

static void open_sample(Measure *measure, double draws)
{
    measure->sample = table_with_room((size_t)draws);
    measure->shares = zeroed((size_t)draws / BATCH, sizeof(Share));
}

Chance chance_of(const Survey *survey)
{
    double trials = 0;
    for (uint32_t i = 0; i < survey->pattern->row_count; i++)
        trials += survey->trials[i];
    double figure = trials / HASH_VALUES; /* of a perfect hash */

    Measure measure = {survey, .pairs_per_trial = fine_pairs, .first_decoy = most_draws};
    if (figure >= DOUBTFUL_CHANCE)
        measure.pairs_per_trial = rough_draws * rough_draws / trials;
    const Effort effort = effort_among_candidates(&measure, trials);
    const bool can_measure = effort.draws <= most_draws && effort.bytes <= most_bytes;
    measure.decoy_factor =
        can_measure ? lesser(most_decoy_factor, most_bytes / effort.bytes) : most_decoy_factor;

    const double arbitrary_draws = draws_for(&measure, arbitrary_texts, trials);
    open_sample(&measure, can_measure ? greater(effort.draws, arbitrary_draws) : arbitrary_draws);
    if (can_measure)
        figure = greater(figure, among_candidates(&measure));
    figure = greater(figure, among_arbitrary_texts(&measure, trials));
    table_free(&measure.sample);
    free(measure.shares);
    return (Chance){figure, can_measure, measure.has_twin || survey->targets->has_twin};
}
