/* Finds a row's matches.
 *
 * The row's positions fall into a stem, a tail and an ending. Threads take the stems in order, in
 * jobs, and hash each shared start once. They try each choice of the tail on a batch of stems at a
 * time, in vectors. A table then tells whether some ending leads from there to a wanted hash. */
#ifndef ST2C_ENGINE_H
#define ST2C_ENGINE_H

#include "search/output/output.h"

/* wanted.c: the targets that a row is searched for */

typedef struct {
    uint32_t *indices; /* of targets */
    uint32_t count;
    bool *was_wanted; /* for each target: in this row or an earlier one */
} Wanted;

Wanted wanted_open(const Targets *targets);

/* Leaves out what the row cannot have, and, without --all, what is matched. */
void wanted_choose(Wanted *wanted, const Targets *targets, const Row *row, const Round *round,
                   const Query *query);

/* Leaves out what has been matched since. */
void wanted_drop_matched(Wanted *wanted, const Targets *targets);

/* Says why the hash was never wanted. */
void wanted_explain(FILE *stream, uint32_t hash, const Round *round, const Query *query);

/* table.c: for each ending and each wanted hash, the hash from which the one leads to the other */

typedef struct {
    uint32_t bloom; /* a Bloom filter, with two bits for each entry; most misses end here */
    uint32_t first; /* its first entry, plus 1; or 0 */
} Bucket;

typedef struct {
    const Wanted *wanted;
    uint32_t ending;  /* the position at which it starts */
    uint32_t count;   /* of entries: for each ending in order, one for each wanted hash */
    uint32_t *starts; /* for each entry: the hash that its ending must start from */
    uint32_t *links;  /* for each entry: the next in its bucket, plus 1; or 0 */
    Bucket *buckets;
    uint32_t shift; /* from a scrambled hash to its bucket */
} Table;

/* The factor is 2^32 over the golden ratio, which spreads hashes that lie close together. */
static inline uint32_t scrambled(uint32_t hash)
{
    return hash * 2654435761u;
}

static inline uint32_t bloom_bits(uint32_t hash)
{
    return (uint32_t)1 << (scrambled(hash) >> 1 & 31) | (uint32_t)1 << (scrambled(hash) >> 6 & 31);
}

/* The first entry that starts from the hash, or the next after entry `after` - 1; plus 1, or 0. So
 * a hash's entries come in rising order. */
static inline uint32_t table_find(const Table *table, uint32_t hash, uint32_t after)
{
    const Bucket *bucket = &table->buckets[scrambled(hash) >> table->shift];
    if ((bucket->bloom & bloom_bits(hash)) != bloom_bits(hash))
        return 0;
    uint32_t link = after > 0 ? table->links[after - 1] : bucket->first;
    while (link != 0 && table->starts[link - 1] != hash)
        link = table->links[link - 1];
    return link;
}

enum { MAX_ENTRIES = 1 << 22 }; /* at 12 bytes each, 48 MiB */

/* The position at which the cheapest ending starts, for a reversible round and a table of at most
 * `limit` entries. */
uint32_t table_choose_ending(const Row *row, uint32_t hashes, double limit);

/* At least one hash must be wanted. */
Table table_open(const Row *row, const Round *round, const Wanted *wanted);

/* It may be called again once fewer hashes are wanted. */
void table_fill(Table *table, const Row *row, const Round *round, const Targets *targets);

/* For other uses: an empty table, and what makes its entries findable once they are set. */
Table table_with_room(size_t entries);
void table_link(const Table *table);

void table_free(Table *table);

/* filter.c */

/* Lists the slots of the batch whose hashes the table may hold, and returns how many they are. */
typedef uint32_t Filter(uint8_t *restrict slots, const uint32_t *restrict hashes,
                        const Table *table);

Filter *filter_pick(InstructionSet instructions);

/* jobs.c */

enum { MAX_STEMS = 1 << 14 }; /* of one job */

/* Where a row's parts start, and how its stems are dealt into jobs. */
typedef struct {
    uint32_t tail, ending; /* positions. Of the tail's, only the first has more than one choice. */
    uint32_t shared;       /* a job's stems are the same in this many positions */
    uint32_t range;        /* a full job has this many choices at the next, and all at later ones */
    double limit;          /* jobs start only among this many of the row's first candidates */
} Partition;

typedef struct {
    Choices first;  /* its first candidate */
    uint32_t range; /* its choices at the first position that is not shared */
    uint32_t hash;  /* of the shared positions */
} Job;

/* A match, as indices: of its job's stems, of the tail's choices and of the table's entries. */
typedef struct {
    uint32_t stem, tail, entry;
} Match;

/* What every thread reads, and none changes, while a row is searched. */
typedef struct {
    const Round *round;
    const Query *query;
    const Row *row;
    const Table *table;
    Partition partition;
} Task;

/* The jobs of a task that are yet to be handed out. */
typedef struct {
    Choices next;
    uint32_t hashes[MAX_POSITIONS]; /* before each of those choices, so that each is found once */
    uint32_t hashed;                /* the last position for which that holds */
    bool is_empty;
} Queue;

Partition partition_row(const Row *row, uint32_t ending, uint32_t threads);

/* A batch of stems meets the whole tail before any of its matches is printed. Where the tail is
 * long, that would hold up an early match, so an early pass first tries a few stems one by one. Its
 * limit is 0 where no such pass is needed. */
Partition partition_for_early_pass(const Row *row, Partition usual, uint32_t threads);

/* The jobs from the one that starts with these choices on. */
Queue jobs_from(const Task *task, const Choices *first);

/* False if none is left. */
bool jobs_take(Queue *queue, const Task *task, Job *job);

Choices jobs_spell(const Task *task, const Job *job, Match match);

/* batches.c: hashing in vectors. Arrays of hashes are read and written in whole batches, so each
 * needs room for one more. */

/* What one thread needs for that. */
typedef struct {
    const Round *round;
    uint32_t spare[2][BATCH];
    uint8_t repeated[256][BATCH]; /* a batch of each byte */
} Hasher;

void batch_prepare(Hasher *hasher, const Round *round);

/* Follows each hash of a batch with the same text. The results last until the next call. */
static inline const uint32_t *batch_feed(Hasher *hasher, const uint32_t *hashes, Piece text)
{
    for (size_t i = 0; i < text.size; i++) {
        uint32_t *next = hasher->spare[hashes == hasher->spare[0]];
        hasher->round->loops.step(next, hashes, hasher->repeated[text.bytes[i]]);
        hashes = next;
    }
    return hashes;
}

/* Follows each of up to a batch of hashes with its own choice. */
void batch_follow(const Round *round, uint32_t *hashes, uint32_t count, const Position *position,
                  const uint32_t *choices);

/* Follows one hash with each of `count` choices, from the choice `first` on. */
void batch_spread(const Round *round, uint32_t *to, uint32_t hash, const Position *position,
                  uint32_t first, uint32_t count);

/* Follows each of `count` hashes with each choice, in order. */
void batch_extend(Hasher *hasher, uint32_t *to, const uint32_t *from, uint32_t count,
                  const Position *position);

/* worker.c: finds a job's matches, in order */

/* Where the matches go. Each function returns false if the worker may leave its job. */
typedef struct {
    bool (*take)(void *owner, Match match);
    bool (*check_in)(void *owner); /* called every few milliseconds */
    void *owner;
} Sink;

typedef struct Worker Worker;

Worker *worker_open(const Task *task, Sink sink);
void worker_do(Worker *worker, const Job *job);
void worker_free(Worker *worker);

/* pool.c: the thread pool */

/* A search while it runs. */
typedef struct {
    const Round *round;
    const Query *query;
    Targets *targets;
    Printer printer;
    Progress progress;
    Alarm alarm;
} Run;

typedef enum {
    STOP_AT_END,    /* of the row, or at the partition's limit */
    STOP_ALL_FOUND, /* at the last match */
    STOP_TO_REFILL, /* hashes that are no longer wanted slow the table down */
} Stop;

/* Prints the matches from the candidate *cursor on, and records them in the targets. Unless it runs
 * to the end, it moves *cursor to where it stopped. */
Stop pool_search(Run *run, const Task *task, Choices *cursor);

/* passes.c. Searches the row, and returns its candidates up to where it stopped. */
double passes_search(Run *run, const Row *row, Wanted *wanted);

#endif
