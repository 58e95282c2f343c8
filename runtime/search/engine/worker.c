/* Does a job: hashes its stems, then tries the tail on each batch of them.
 *
 * A batch meets the tail's choices one after another, but its matches are due stem by stem. So what
 * hits the table is first sorted into a list for each stem. */
#include "search/engine/engine.h"

enum {
    MAX_HITS = 1 << 21,    /* that wait in those lists, on all threads together: 24 MiB */
    CHECK_IN_AFTER = 8192, /* batches of candidates */
};

typedef struct {
    uint32_t choice, hash;
    uint32_t next; /* of the same stem, plus 1; or 0 */
} Hit;

struct Worker {
    const Task *task;
    const Job *job;
    Sink sink;
    Filter *filter;
    uint32_t tail_choices;
    bool prefilters; /* it uses Loops.prefilter */
    Piece last_text; /* of the tail, if it has fixed text */
    bool goes_on;    /* with the job */
    uint32_t tried;  /* batches since it last checked in */

    Hit *hits;
    uint32_t hit_count, hit_capacity;
    uint32_t first_hits[BATCH], last_hits[BATCH]; /* of each stem, plus 1; or 0 */

    Hasher hasher;
    uint32_t stems[2][MAX_STEMS + BATCH];
};

static void count_batches(Worker *worker, uint32_t count)
{
    worker->tried += count;
    if (worker->tried >= CHECK_IN_AFTER && worker->goes_on) {
        worker->tried = 0;
        worker->goes_on = worker->sink.check_in(worker->sink.owner);
    }
}

static bool faults(const Worker *worker, Match match)
{
    const Task *task = worker->task;
    const Choices choices = jobs_spell(task, worker->job, match);
    uint32_t hash = task->query->initial;
    return !row_feed(task->row, task->round, &choices, &hash);
}

/* The stem and the choice lead to this hash. Each entry that starts from it is a match. */
static void hand_in(Worker *worker, uint32_t stem, uint32_t choice, uint32_t hash)
{
    const Task *task = worker->task;
    for (uint32_t link = table_find(task->table, hash, 0); link != 0 && worker->goes_on;
         link = table_find(task->table, hash, link)) {
        const Match match = {stem, choice, link - 1};
        if (!task->round->can_fault || !faults(worker, match))
            worker->goes_on = worker->sink.take(worker->sink.owner, match);
    }
}

/* Follows a batch with the fixed text that comes after the tail's choice. */
static const uint32_t *finish_tail(Worker *worker, const uint32_t *hashes)
{
    const Task *task = worker->task;
    for (uint32_t at = task->partition.tail + 1; at < task->partition.ending; at++)
        hashes = batch_feed(&worker->hasher, hashes, choice_of(task->row->positions[at], 0));
    return hashes;
}

/* Tries the tail's choices from `first` on one stem, so that the choices fill the vectors. That is
 * slower than a batch of stems, but finds the matches in order. */
static void try_stem(Worker *worker, uint32_t stem, uint32_t stem_hash, uint32_t first)
{
    const Task *task = worker->task;
    for (; first < worker->tail_choices && worker->goes_on; first += BATCH) {
        const uint32_t left = worker->tail_choices - first, count = left < BATCH ? left : BATCH;
        uint32_t spread[BATCH];
        batch_spread(task->round, spread, stem_hash, task->row->positions[task->partition.tail],
                     first, count);
        const uint32_t *hashes = finish_tail(worker, spread);
        uint8_t slots[BATCH];
        const uint32_t passed = worker->filter(slots, hashes, task->table);
        for (uint32_t i = 0; i < passed && slots[i] < count; i++)
            hand_in(worker, stem, first + slots[i], hashes[slots[i]]);
        count_batches(worker, 1);
    }
}

/* False if the lists cannot take the hits of another choice. */
static bool has_room_for_hits(Worker *worker)
{
    if (worker->hit_count + BATCH <= worker->hit_capacity)
        return true;
    const uint32_t capacity = 2 * worker->hit_capacity;
    if (capacity > MAX_HITS / worker->task->query->threads)
        return false;
    Hit *hits = realloc(worker->hits, capacity * sizeof(Hit));
    if (hits) {
        worker->hits = hits;
        worker->hit_capacity = capacity;
    }
    return hits != NULL;
}

static void add_hit(Worker *worker, uint32_t slot, uint32_t choice, uint32_t hash)
{
    worker->hits[worker->hit_count++] = (Hit){choice, hash, 0};
    if (worker->first_hits[slot] == 0)
        worker->first_hits[slot] = worker->hit_count;
    else
        worker->hits[worker->last_hits[slot] - 1].next = worker->hit_count;
    worker->last_hits[slot] = worker->hit_count;
}

/* Tries the tail's choices on `count` stems, for as long as the lists have room for what hits.
 * Returns how many choices that was. */
static uint32_t collect_hits(Worker *worker, const uint32_t *stems, uint32_t count)
{
    const Task *task = worker->task;
    const bool has_tail = task->partition.tail < task->partition.ending;
    uint32_t choice = 0;
    for (; choice < worker->tail_choices && worker->goes_on && has_room_for_hits(worker);
         choice++) {
        const uint32_t *hashes = stems;
        if (has_tail) {
            const Piece text = choice_of(task->row->positions[task->partition.tail], choice);
            hashes = batch_feed(&worker->hasher, stems, text);
        }
        if (worker->last_text.size > 0)
            hashes = finish_tail(worker, hashes);
        uint8_t slots[BATCH];
        const uint32_t passed = worker->filter(slots, hashes, task->table);
        for (uint32_t i = 0; i < passed && slots[i] < count; i++)
            if (table_find(task->table, hashes[slots[i]], 0) != 0)
                add_hit(worker, slots[i], choice, hashes[slots[i]]);
        count_batches(worker, 1);
    }
    return choice;
}

/* The stems are `count` of the job's, from the one numbered `first` on. */
static void try_batch(Worker *worker, const uint32_t *stems, uint32_t first, uint32_t count)
{
    const uint32_t collected = collect_hits(worker, stems, count);
    if (worker->hit_count == 0)
        return;
    for (uint32_t i = 0; i < count; i++) {
        for (uint32_t link = worker->first_hits[i]; link != 0; link = worker->hits[link - 1].next)
            hand_in(worker, first + i, worker->hits[link - 1].choice, worker->hits[link - 1].hash);
        worker->first_hits[i] = 0;
        try_stem(worker, first + i, stems[i], collected);
    }
    worker->hit_count = 0;
}

/* Where one fixed byte follows the letters, as with --nul, each letter is hashed first, and the
 * prefilter tests that byte. */
static bool prefilter_last_byte(Worker *worker, uint8_t *passes, const uint32_t *stems,
                                Piece letters)
{
    const Task *task = worker->task;
    bool has_passed = false;
    memset(passes, 0, BATCH);
    for (size_t letter = 0; letter < letters.size; letter++) {
        const uint32_t *hashes =
            batch_feed(&worker->hasher, stems, (Piece){&letters.bytes[letter], 1});
        uint8_t found[BATCH];
        if (!task->round->loops.prefilter(found, hashes, worker->last_text.bytes, 1,
                                          task->table->starts[0]))
            continue;
        for (size_t i = 0; i < BATCH; i++)
            passes[i] |= found[i];
        has_passed = true;
    }
    return has_passed;
}

/* Like try_batch, for the commonest search. The round's prefilter rules out nearly every stem, and
 * the others are tried one by one. */
static void prefilter_batch(Worker *worker, const uint32_t *stems, uint32_t first, uint32_t count)
{
    const Task *task = worker->task;
    const Piece letters = {choice_of(task->row->positions[task->partition.tail], 0).bytes,
                           worker->tail_choices};
    uint8_t passes[BATCH];
    const bool has_passed =
        worker->last_text.size > 0
            ? prefilter_last_byte(worker, passes, stems, letters)
            : task->round->loops.prefilter(passes, stems, letters.bytes, letters.size,
                                           task->table->starts[0]);
    for (uint32_t i = 0; has_passed && i < count; i++)
        if (passes[i])
            try_stem(worker, first + i, stems[i], 0);
    count_batches(worker, worker->tail_choices);
}

/* Points *stems at their hashes, and returns how many they are. */
static uint32_t hash_stems(Worker *worker, const uint32_t **stems)
{
    const Job *job = worker->job;
    const Partition partition = worker->task->partition;
    const Position *const *positions = worker->task->row->positions;
    uint32_t count = job->range, *hashes = worker->stems[0];
    batch_spread(worker->task->round, hashes, job->hash, positions[partition.shared],
                 job->first.at[partition.shared], count);
    for (uint32_t at = partition.shared + 1; at < partition.tail; at++) {
        uint32_t *next = worker->stems[hashes == worker->stems[0]];
        batch_extend(&worker->hasher, next, hashes, count, positions[at]);
        hashes = next;
        count *= positions[at]->count;
    }
    *stems = hashes;
    return count;
}

void worker_do(Worker *worker, const Job *job)
{
    worker->job = job;
    worker->goes_on = true;
    const uint32_t *stems = NULL;
    const uint32_t count = hash_stems(worker, &stems);
    for (uint32_t first = 0; first < count && worker->goes_on; first += BATCH) {
        const uint32_t size = count - first < BATCH ? count - first : BATCH;
        if (worker->prefilters)
            prefilter_batch(worker, stems + first, first, size);
        else
            try_batch(worker, stems + first, first, size);
    }
}

/* The prefilter suits a table of one entry, and a tail of one letter and at most one fixed byte. */
static void plan_prefilter(Worker *worker)
{
    const Task *task = worker->task;
    const Position *const *positions = task->row->positions;
    size_t fixed = 0;
    for (uint32_t at = task->partition.tail + 1; at < task->partition.ending; at++) {
        fixed += positions[at]->longest;
        if (positions[at]->longest > 0)
            worker->last_text = choice_of(positions[at], 0);
    }
    worker->prefilters = task->round->loops.prefilter && task->table->count == 1 &&
                         task->partition.tail < task->partition.ending &&
                         position_has_bytes(positions[task->partition.tail]) && fixed <= 1;
}

Worker *worker_open(const Task *task, Sink sink)
{
    Worker *worker = zeroed(1, sizeof(Worker));
    worker->task = task;
    worker->sink = sink;
    worker->filter = filter_pick(task->round->loops.instructions);
    worker->tail_choices =
        (uint32_t)row_combinations(task->row, task->partition.tail, task->partition.ending);
    plan_prefilter(worker);
    worker->hits = zeroed(BATCH, sizeof(Hit));
    worker->hit_capacity = BATCH;
    batch_prepare(&worker->hasher, task->round);
    return worker;
}

void worker_free(Worker *worker)
{
    free(worker->hits);
    free(worker);
}
