/* The jobs. They are handed out in order, and one prints its matches only when all earlier ones
 * have ended, so the output is the same on any number of threads.
 *
 * A job's stems have the same choices before the position `split`, a range of choices there, and
 * every choice after it. */

enum {
    BLOCK = 64,           /* hashes that the vector loops take at a time */
    MAX_STEMS = 1 << 14,  /* of one job */
    JOB_SIZE = 1 << 22,   /* stems times choices of the tail, where that leaves a few blocks */
    MAX_MATCHES = 1 << 10 /* that wait in a worker */
};

typedef struct {
    uint32_t stem, tail, entry; /* its places in the job, in the tail's choices and in the table */
} Match;

typedef struct {
    uint32_t hashes[2][MAX_STEMS + BLOCK];
    uint32_t number;
    pthread_t thread;
    uint32_t choices[MAX_POSITIONS]; /* of the job's first stem, up to the split */
    uint32_t range;                  /* the job's choices at the split */
    uint32_t hash;                   /* of what comes before it */
    uint32_t match_count;
    Match matches[MAX_MATCHES];
} Worker;

static struct {
    uint32_t split, range; /* these two do not change while a row is searched */
    pthread_mutex_t lock;  /* for the rest, the targets and the progress line */
    pthread_cond_t ended;
    uint32_t next[MAX_POSITIONS];   /* the next job's choices */
    uint32_t hashes[MAX_POSITIONS]; /* before each of them, so that each is found once */
    uint32_t hashed;                /* the last position for which that holds */
    bool exhausted;
    uint64_t started;
    uint64_t running[MAX_THREADS]; /* each worker's job, counted from 1; 0 if it has none */
    uint32_t wanted;               /* hashes; with --all they stay so */
    double tried;                  /* the row's candidates, up to where the search stopped */
} jobs = {.lock = PTHREAD_MUTEX_INITIALIZER, .ended = PTHREAD_COND_INITIALIZER};

/* The tail starts at the last position that varies, if the stems before it fill each thread's
 * vectors. If not it is empty, and the vectors are filled with that position's choices. */
static void choose_tail(void)
{
    row.tail = row.ending - 1;
    while (row.tail > 0 && row.positions[row.tail]->count == 1)
        row.tail--;
    if (combinations(0, row.tail) < (double)BLOCK * query.threads || row.tail == 0)
        row.tail = row.ending;
}

static void plan_jobs(void)
{
    choose_tail();
    uint32_t stems = JOB_SIZE / (uint32_t)combinations(row.tail, row.ending);
    stems = stems < 4 * BLOCK ? 4 * BLOCK : stems;
    jobs.range = stems > MAX_STEMS ? MAX_STEMS : stems;
    for (jobs.split = row.tail - 1;
         jobs.split > 0 && row.positions[jobs.split]->count <= jobs.range;)
        jobs.range /= row.positions[jobs.split--]->count;

    memset(jobs.next, 0, sizeof jobs.next);
    jobs.hashes[0] = query.initial;
    jobs.hashed = 0;
    jobs.exhausted = false;
    jobs.wanted = table.wanted_count;
    jobs.tried = combinations(0, row.count);
    progress_start();
}

/* Moves the next job on by `count` choices at a position, and to the first at all later ones. */
static void skip_choices(uint32_t position, uint32_t count)
{
    for (uint32_t later = position + 1; later <= jobs.split; later++)
        jobs.next[later] = 0;
    for (jobs.next[position] += count;
         position > 0 && jobs.next[position] == row.positions[position]->count;
         jobs.next[--position]++)
        jobs.next[position] = 0;
    jobs.exhausted = position == 0; /* the prefix has no second choice */
    jobs.hashed = position;
}

/* What starts with a fault is passed over. */
static bool take_job(Worker *worker)
{
    while (!jobs.exhausted && jobs.hashed < jobs.split) {
        const uint32_t at = jobs.hashed++;
        jobs.hashes[at + 1] = jobs.hashes[at];
        if (!hash_choice(&jobs.hashes[at + 1], at, jobs.next[at]))
            skip_choices(at, 1);
    }
    if (jobs.exhausted)
        return false;
    progress_show(jobs.next, jobs.split + 1);
    const uint32_t left = row.positions[jobs.split]->count - jobs.next[jobs.split];
    memcpy(worker->choices, jobs.next, sizeof jobs.next);
    worker->range = left < jobs.range ? left : jobs.range;
    worker->hash = jobs.hashes[jobs.split];
    skip_choices(jobs.split, worker->range);
    return true;
}

static void spell(const Worker *worker, Match match, uint32_t *choices)
{
    memcpy(choices, worker->choices, (jobs.split + 1) * sizeof choices[0]);
    choices[jobs.split] += unrank(choices, jobs.split + 1, row.tail, match.stem);
    unrank(choices, row.tail, row.ending, match.tail);
    unrank(choices, row.ending, row.count, match.entry / table.wanted_count);
}

static void print_match(const Worker *worker, Match match)
{
    Target *target = target_of(match.entry);
    if (target->is_matched && !query.all)
        return;
    targets.matched += !target->is_matched;
    target->is_matched = true;
    uint32_t choices[MAX_POSITIONS] = {0};
    spell(worker, match, choices);
    if (!query.all && --jobs.wanted == 0)
        jobs.tried = rank_of(choices, row.count) + 1;
    if (has_many_targets()) {
        print_hash(stdout, target->hash);
        putchar(':');
    }
    for (uint32_t i = 0; i < row.count; i++) {
        const Piece piece = choice_of(row.positions[i], choices[i]);
        fwrite(piece.bytes, 1, piece.size, stdout);
    }
    putchar('\n');
}

static bool is_earliest(const Worker *worker)
{
    for (uint32_t i = 0; i < query.threads; i++)
        if (jobs.running[i] != 0 && jobs.running[i] < jobs.running[worker->number])
            return false;
    return true;
}

/* The caller holds the lock. */
static void print_matches(Worker *worker)
{
    while (!is_earliest(worker))
        pthread_cond_wait(&jobs.ended, &jobs.lock);
    progress_hide();
    for (uint32_t i = 0; i < worker->match_count; i++)
        print_match(worker, worker->matches[i]);
    worker->match_count = 0;
    put_and_flush("");
}

/* Ends the worker's job, and gives it another if there is one. */
static bool next_job(Worker *worker)
{
    pthread_mutex_lock(&jobs.lock);
    if (worker->match_count > 0)
        print_matches(worker);
    const bool has_job = jobs.wanted > 0 && take_job(worker);
    jobs.running[worker->number] = has_job ? ++jobs.started : 0;
    pthread_cond_broadcast(&jobs.ended);
    pthread_mutex_unlock(&jobs.lock);
    return has_job;
}

/* Takes a match in the worker's job. False if the job need look no further. */
static bool add_match(Worker *worker, Match match)
{
    //@if faults
    uint32_t choices[MAX_POSITIONS] = {0};
    spell(worker, match, choices);
    for (uint32_t i = 0, hash = query.initial; i < row.count; i++)
        if (!hash_choice(&hash, i, choices[i]))
            return true;
    //@end
    if (query.all && worker->match_count + 1 < MAX_MATCHES) {
        worker->matches[worker->match_count++] = match;
        return true;
    }
    pthread_mutex_lock(&jobs.lock);
    if (query.all || !target_of(match.entry)->is_matched)
        worker->matches[worker->match_count++] = match;
    if (worker->match_count == MAX_MATCHES || (worker->match_count > 0 && is_earliest(worker)))
        print_matches(worker);
    const bool goes_on = jobs.wanted > 0;
    pthread_mutex_unlock(&jobs.lock);
    return goes_on;
}
