/* How far the matches can be trusted. A perfect hash gives a match by chance in one of 2^32 trials,
 * where a trial is a candidate and a wanted hash. Most rounds give far more, so this measures.
 *
 * It draws a sample of the tried candidates, and decoys from each row that may hold a true
 * password. A decoy meets the sample of its own row and the earlier ones, and a pair with one hash
 * and two texts is a collision. The row with the most sets the figure, unless a good hash might
 * have had as many. Each row is measured as finely as if it were alone, or else nothing is
 * measured.
 *
 * A row with too few candidates to be decoys is drawn whole, and so shows for certain whether it
 * holds a twin of a match. */
#include "search/verdict/verdict.h"

#define HASH_VALUES 4294967296.0
#define FINE 256      /* pairs for each trial, so that a figure of 0.05 can hardly go unseen */
#define SECOND_LOOK 8 /* times as many decoys, where a few pairs leave a doubt */

/* How much worse than a perfect hash a good one may be. FNV-1a is 2.2 times, at four letters. */
#define GOOD_HASH 3

enum { LEAST_DECOYS = 1 << 10, ENOUGH_PAIRS = 1 << 16, MOST_DRAWN = 1 << 21, MOST_BYTES = 1 << 29 };

typedef struct {
    uint32_t hash, digest;
    uint32_t next; /* in its bucket, plus 1; or 0 */
    float weight;  /* the fraction of all trials that it stands for */
} Drawn;

typedef struct {
    const Survey *survey;
    double trials;
    bool decides;            /* false if even a perfect hash would draw the warning */
    double fineness, decoys; /* pairs for each trial, and decoys of each row */
    double good_rate;        /* the fraction of the pairs that may collide under a good hash */
    Drawn *sample;
    Bucket *buckets; /* of the sample, as in the table */
    uint32_t count, shift;
    double figure; /* the worst so far that is beyond a good hash's */
    bool has_twin;
} Measure;

static Sampler decoys_of(const Measure *measure, uint32_t index, double times)
{
    const Survey *survey = measure->survey;
    const Row *row = &survey->pattern->rows[index];
    return sampler_open(row, survey->round, survey->start, row_total(row),
                        index < survey->first_row ? 0 : times * measure->decoys, 2 * index + 2);
}

/* Enough to make the wished pairs with the row's own decoys, of which a small row has fewer. */
static Sampler sample_of(const Measure *measure, uint32_t index)
{
    const Survey *survey = measure->survey;
    const Row *row = &survey->pattern->rows[index];
    const Effort effort = survey->efforts[index];
    const double pairs = measure->fineness * effort.tried * effort.hashes;
    return sampler_open(row, survey->round, survey->start, effort.tried,
                        1 + pairs / lesser(measure->decoys, row_total(row)), 2 * index + 1);
}

static Bucket *bucket_of(const Measure *measure, uint32_t hash)
{
    return &measure->buckets[scrambled(hash) >> measure->shift];
}

/* The bucket's first, plus 1; or 0 if the sample cannot hold the hash. */
static uint32_t first_link(const Measure *measure, uint32_t hash)
{
    const Bucket *bucket = bucket_of(measure, hash);
    return (bucket->bloom & bloom_bits(hash)) == bloom_bits(hash) ? bucket->first : 0;
}

/* A list may hold one word a million times, which must not make a chain as long. */
static void add_to_sample(Measure *measure, Sampler sampler, uint32_t hashes)
{
    Draws draws;
    for (uint32_t count = 0; (count = sampler_draw(&sampler, &draws)) > 0;) {
        const float weight = (float)(hashes * sampler.population / sampler.count / measure->trials);
        for (uint32_t i = 0; i < count; i++) {
            const uint32_t hash = draws.hashes[i], link = first_link(measure, hash);
            Drawn *latest = link > 0 ? &measure->sample[link - 1] : NULL;
            if (latest && latest->hash == hash && latest->digest == draws.digests[i]) {
                latest->weight += weight;
                continue;
            }
            const uint32_t next = bucket_add(bucket_of(measure, hash), hash, measure->count);
            measure->sample[measure->count++] = (Drawn){hash, draws.digests[i], next, weight};
        }
    }
}

/* True if a Poisson count with this mean would be as high less than once in 100,000 times. */
static bool is_significant(double count, double mean)
{
    double term = 1, sum = 1;
    for (uint32_t i = 1; i <= count && term > sum * 1e-5; i++) {
        term *= mean / i;
        sum += term;
    }
    return term <= sum * 1e-5;
}

/* False if the figure comes near to a warning, but does not surely call for one. */
static bool try_decoys(Measure *measure, Sampler sampler)
{
    double pairs = 0, weight = 0;
    Draws draws;
    for (uint32_t count = 0;
         pairs < ENOUGH_PAIRS && (count = sampler_draw(&sampler, &draws)) > 0;) {
        for (uint32_t i = 0; i < count; i++) {
            const uint32_t hash = draws.hashes[i], digest = draws.digests[i];
            if (sampler.count == sampler.population)
                measure->has_twin |= targets_is_twin(measure->survey->targets, hash, digest);
            for (uint32_t link = first_link(measure, hash); link != 0;) {
                const Drawn *other = &measure->sample[link - 1];
                pairs += other->hash == hash && other->digest != digest;
                weight += other->hash == hash && other->digest != digest ? other->weight : 0;
                link = other->next;
            }
        }
    }
    const double figure = pairs > 0 ? weight * measure->trials / sampler.drawn : 0;
    if (is_significant(pairs, measure->good_rate * measure->count * sampler.drawn))
        measure->figure = greater(measure->figure, figure);
    const double nearly =
        lesser(DOUBTFUL_CHANCE / 2 + measure->trials / HASH_VALUES, DOUBTFUL_CHANCE);
    return figure < nearly || measure->figure >= DOUBTFUL_CHANCE;
}

/* False if that would take too much time or memory. */
static bool take_measure(Measure *measure)
{
    const Survey *survey = measure->survey;
    measure->decoys = greater(LEAST_DECOYS, measure->fineness * survey->targets->count);
    while (measure->decoys * measure->decoys < measure->fineness * measure->trials)
        measure->decoys *= 1.125;
    double room = 0, bytes = 0;
    for (uint32_t i = 0; i < survey->pattern->row_count; i++) {
        room += sample_of(measure, i).count;
        bytes += sampler_bytes(sample_of(measure, i)) + sampler_bytes(decoys_of(measure, i, 1));
    }
    if (room > MOST_DRAWN || bytes > MOST_BYTES)
        return false;
    for (measure->shift = 31; 2u << (32 - measure->shift) < room;)
        measure->shift--;
    const size_t buckets = (size_t)1 << (32 - measure->shift);
    measure->buckets = calloc(buckets * sizeof(Bucket) + (size_t)room * sizeof(Drawn), 1);
    if (!measure->buckets)
        return false;
    measure->sample = (Drawn *)(measure->buckets + buckets);
    for (uint32_t i = 0; i < survey->pattern->row_count; i++) {
        add_to_sample(measure, sample_of(measure, i), survey->efforts[i].hashes);
        if (!try_decoys(measure, decoys_of(measure, i, 1)) && measure->decides)
            try_decoys(measure, decoys_of(measure, i, SECOND_LOOK));
    }
    free(measure->buckets);
    return true;
}

/* Where the measure does not decide, it need not be as fine. */
Outcome chance_of(const Survey *survey)
{
    double tried = 0, trials = 0;
    for (uint32_t i = 0; i < survey->pattern->row_count; i++) {
        tried += survey->efforts[i].tried;
        trials += survey->efforts[i].tried * survey->efforts[i].hashes;
    }
    const double perfect = trials / HASH_VALUES;
    const bool decides = perfect < DOUBTFUL_CHANCE;
    const double rough_pairs = lesser(greater(lesser(trials, 32 * tried), 0x1p26), 0x1p36);
    Measure measure = {survey, trials, decides, .fineness = decides ? FINE : rough_pairs / trials};
    measure.good_rate = (decides ? lesser(DOUBTFUL_CHANCE / perfect, GOOD_HASH) : 1) / HASH_VALUES;
    const bool is_measured = take_measure(&measure);
    return (Outcome){tried, greater(measure.figure, perfect), is_measured,
                     measure.has_twin || survey->targets->has_twin};
}
