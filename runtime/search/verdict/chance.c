/* How many matches chance alone would give. A perfect hash gives one in 2^32 candidates, but most
 * rounds give far more, so this measures.
 *
 * It hashes a sample of the candidates that were tried, and one of each row from which the true
 * password may come. A pair with one hash and two texts is a collision. The row with the most sets
 * the figure, unless a good hash might have had as many. */
#include "search/verdict/verdict.h"

#define HASH_VALUES 4294967296.0

/* A pair then stands for 1/256 of a match, so a figure of 0.05 can hardly go unseen. */
#define PAIRS_PER_CANDIDATE 256
#define SECOND_LOOK 8 /* times as many, where a few pairs leave a doubt */

/* How much worse than a perfect hash a good one may be. FNV-1a is 2.2 times, at four letters. */
#define GOOD_HASH_FACTOR 3

#define ENOUGH_PAIRS (1 << 16) /* with one hash: more would not change the figure */
#define LEAST_DRAWS (1 << 10)  /* of a row, however small its share */
#define MOST_DRAWS (1 << 20)   /* of the tried ones */
#define MOST_BYTES (1 << 26)   /* that one side hashes */

typedef struct {
    uint32_t hash, digest;
    uint32_t next; /* in its bucket, plus 1; or 0 */
    float weight;  /* the tried candidates that it stands for */
} Drawn;

/* The sample of the tried candidates, by hash. */
typedef struct {
    Drawn *all;
    Bucket *buckets; /* as in the table */
    uint32_t count, shift;
} Sample;

typedef struct {
    double sure;  /* the figure for one hash; 0 if no row showed more than a good hash might */
    double rough; /* the same from however few pairs */
} Measure;

/* Long candidates are drawn less often. The seed tells the rows and the two sides apart. */
static Sampler open_sampler(const Survey *survey, uint32_t index, double population, double wished,
                            uint64_t seed)
{
    const Row *row = &survey->pattern->rows[index];
    double size = 1;
    for (uint32_t i = 1; i < row->count; i++)
        size += position_mean_size(row->positions[i]);
    const double affordable = 1 + MOST_BYTES / size / survey->pattern->row_count;
    return sampler_open(row, survey->round, survey->initial, population,
                        wished < affordable ? wished : affordable, 2 * (uint64_t)index + seed);
}

static bool may_hold(const Bucket *bucket, uint32_t hash)
{
    return (bucket->bloom & bloom_bits(hash)) == bloom_bits(hash);
}

/* A list may hold one word a million times, which must not make a chain as long. */
static void add_drawn(Sample *sample, uint32_t hash, uint32_t digest, float weight)
{
    Bucket *bucket = &sample->buckets[scrambled(hash) >> sample->shift];
    Drawn *latest = may_hold(bucket, hash) ? &sample->all[bucket->first - 1] : NULL;
    if (latest && latest->hash == hash && latest->digest == digest) {
        latest->weight += weight;
        return;
    }
    const uint32_t entry = sample->count++;
    sample->all[entry] = (Drawn){hash, digest, bucket_add(bucket, hash, entry), weight};
}

static void add_draws(Sample *sample, Sampler sampler)
{
    const float weight = (float)(sampler.population / sampler.count);
    Draws draws;
    for (uint32_t count = 0; (count = sampler_draw(&sampler, &draws)) > 0;)
        for (uint32_t i = 0; i < count; i++)
            add_drawn(sample, draws.hashes[i], draws.digests[i], weight);
}

static Sample open_sample(size_t room)
{
    Sample sample = {.shift = 31};
    while ((size_t)2 << (32 - sample.shift) < room)
        sample.shift--;
    sample.all = zeroed(room * sizeof(Drawn) + (sizeof(Bucket) << (32 - sample.shift)), 1);
    sample.buckets = (Bucket *)(sample.all + room);
    return sample;
}

/* Each row gets its share of the draws, and some more: a short row may have most of the collisions.
 */
static Sample sample_tried(const Survey *survey, uint32_t draws)
{
    const Pattern *pattern = survey->pattern;
    const size_t extra = (size_t)(LEAST_DRAWS + 1) * pattern->row_count;
    Sample sample = open_sample(draws + extra);
    double left = survey->tried;
    for (uint32_t i = 0; i < pattern->row_count && left >= 1; i++) {
        const double all = row_total(&pattern->rows[i]);
        const double tried = all < left ? all : left;
        const double share = draws * (tried / survey->tried);
        add_draws(&sample, open_sampler(survey, i, tried, LEAST_DRAWS + share, 1));
        left -= tried;
    }
    return sample;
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

static Measure measure_row(const Sample *sample, Sampler sampler, double good_rate)
{
    double pairs = 0, weight = 0;
    Draws draws;
    for (uint32_t count = 0;
         pairs < ENOUGH_PAIRS && (count = sampler_draw(&sampler, &draws)) > 0;) {
        for (uint32_t i = 0; i < count; i++) {
            const Bucket *bucket = &sample->buckets[scrambled(draws.hashes[i]) >> sample->shift];
            uint32_t link = may_hold(bucket, draws.hashes[i]) ? bucket->first : 0;
            for (; link != 0; link = sample->all[link - 1].next) {
                const Drawn *other = &sample->all[link - 1];
                if (other->hash == draws.hashes[i] && other->digest != draws.digests[i]) {
                    pairs++;
                    weight += other->weight;
                }
            }
        }
    }
    const bool is_sure = is_significant(pairs, (double)sample->count * sampler.drawn * good_rate);
    return (Measure){is_sure ? weight / sampler.drawn : 0, weight / sampler.drawn};
}

/* The two sides share the work evenly. `good_rate` is the part of the pairs that may collide. */
static Measure measure(const Survey *survey, double pairs, double good_rate)
{
    const Pattern *pattern = survey->pattern;
    const uint32_t rows = pattern->row_count - survey->first_row;
    double each = LEAST_DRAWS;
    while (each * each * rows < pairs)
        each *= 1.125;
    const Sample sample =
        sample_tried(survey, pairs / each < MOST_DRAWS ? (uint32_t)(pairs / each) : MOST_DRAWS);
    Measure worst = {0, 0};
    for (uint32_t i = survey->first_row; i < pattern->row_count; i++) {
        const double all = row_total(&pattern->rows[i]);
        const Measure one = measure_row(&sample, open_sampler(survey, i, all, each, 2), good_rate);
        worst.sure = one.sure > worst.sure ? one.sure : worst.sure;
        worst.rough = one.rough > worst.rough ? one.rough : worst.rough;
    }
    free(sample.all);
    return worst;
}

/* Where even a perfect hash would draw the warning, the figure need not be as fine. */
static double rough_pairs(double tried)
{
    const double least = 1 << 26, most = 1024 * least;
    return tried < least ? least : tried > most ? most : tried;
}

double chance_of(const Survey *survey, uint32_t hashes)
{
    const double perfect = survey->tried * hashes / HASH_VALUES;
    const bool decides = perfect < DOUBTFUL_CHANCE;
    const double pairs =
        decides ? PAIRS_PER_CANDIDATE * survey->tried * hashes : rough_pairs(survey->tried);
    const double leeway = decides ? DOUBTFUL_CHANCE / perfect : 1;
    const double good_rate = (leeway < GOOD_HASH_FACTOR ? leeway : GOOD_HASH_FACTOR) / HASH_VALUES;
    Measure found = measure(survey, pairs, good_rate);
    if (decides && found.rough * hashes >= DOUBTFUL_CHANCE && found.sure * hashes < DOUBTFUL_CHANCE)
        found = measure(survey, SECOND_LOOK * pairs, good_rate);
    return found.sure * hashes > perfect ? found.sure * hashes : perfect;
}
