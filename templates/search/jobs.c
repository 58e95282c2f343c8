/* The jobs. They are handed out in order, and one prints its matches only when all earlier ones
 * have ended, so the output is the same on any number of threads. */

static struct {
    pthread_mutex_t lock; /* for all of this, and the progress line */
    pthread_cond_t ended;
    uint32_t next[MAX_LENGTH]; /* the next prefix, as places in the alphabet */
    uint32_t
        hashes[MAX_LENGTH + 1]; /* of its first 0, 1, ... letters, so that each is found once */
    uint32_t hashed;            /* the letters for which those hold */
    uint64_t started;
    uint64_t running[MAX_THREADS]; /* each worker's job, counted from 1; 0 if it has none */
    bool exhausted;                /* this length has no more prefixes */
    bool enough;                   /* the one match that is wanted is in a job that has started */
    bool has_printed;
} jobs = {.lock = PTHREAD_MUTEX_INITIALIZER, .ended = PTHREAD_COND_INITIALIZER};

static void start_jobs(void)
{
    memset(jobs.next, 0, sizeof jobs.next);
    jobs.hashes[0] = query.initial;
    jobs.hashed = 0;
    jobs.exhausted = false;
    progress_start();
}

/* Moves past all the prefixes that start as the next one does, in their first `letters`. */
static void skip_prefixes(uint32_t letters)
{
    while (letters > 0 && ++jobs.next[letters - 1] == query.letters)
        jobs.next[--letters] = 0;
    jobs.exhausted = letters == 0;
    jobs.hashed = letters > 0 ? letters - 1 : 0;
}

static bool take_prefix(Worker *worker)
{
    while (!jobs.exhausted && jobs.hashed < shape.prefix) {
        const uint32_t i = jobs.hashed++;
        //@if faults
        st2c_fault fault = {0, 0};
        jobs.hashes[i + 1] = hash_step(jobs.hashes[i], query.alphabet[jobs.next[i]], &fault);
        if (fault.line != 0)
            skip_prefixes(i + 1);
        //@else
        jobs.hashes[i + 1] = hash_step(jobs.hashes[i], query.alphabet[jobs.next[i]]);
        //@end
    }
    if (jobs.exhausted)
        return false;
    progress_show(jobs.next);
    for (uint32_t i = 0; i < shape.prefix; i++)
        worker->password[i] = (uint8_t)query.alphabet[jobs.next[i]];
    worker->hashes[0][0] = jobs.hashes[shape.prefix];
    skip_prefixes(shape.prefix);
    return true;
}

static bool is_earliest(const Worker *worker)
{
    for (uint32_t i = 0; i < query.threads; i++)
        if (jobs.running[i] != 0 && jobs.running[i] < jobs.running[worker->number])
            return false;
    return true;
}

/* The caller holds the lock. */
static void print_found(Worker *worker)
{
    jobs.enough = !query.all;
    while (!is_earliest(worker))
        pthread_cond_wait(&jobs.ended, &jobs.lock);
    progress_hide();
    if (query.all || !jobs.has_printed)
        put(worker->found, worker->found_size);
    jobs.has_printed = true;
    worker->found_size = 0;
}

/* Ends the worker's job, and gives it another if there is one. */
static bool next_job(Worker *worker)
{
    pthread_mutex_lock(&jobs.lock);
    if (worker->found_size > 0)
        print_found(worker);
    const bool has_job = !jobs.enough && take_prefix(worker);
    jobs.running[worker->number] = has_job ? ++jobs.started : 0;
    pthread_cond_broadcast(&jobs.ended);
    pthread_mutex_unlock(&jobs.lock);
    return has_job;
}

/* Writes the `index`th of all the strings of `count` letters. */
static void spell(uint8_t *text, uint32_t count, uint32_t index)
{
    for (; count-- > 0; index /= query.letters)
        text[count] = (uint8_t)query.alphabet[index % query.letters];
}

/* Takes a match in the worker's job. False if the job need look no further. */
static bool add_match(Worker *worker, uint32_t middle, uint32_t ending)
{
    spell(worker->password + shape.prefix, shape.middle, middle);
    spell(worker->password + shape.prefix + shape.middle, shape.ending, ending);
    //@if faults
    st2c_fault fault = {0, 0};
    for (uint32_t i = 0, hash = query.initial; i < shape.length; i++)
        hash = hash_step(hash, worker->password[i], &fault);
    if (fault.line != 0)
        return true;
    //@end
    if (worker->found_size + MAX_LENGTH >= sizeof worker->found) {
        pthread_mutex_lock(&jobs.lock);
        print_found(worker);
        pthread_mutex_unlock(&jobs.lock);
    }
    memcpy(worker->found + worker->found_size, worker->password, shape.length);
    worker->found_size += shape.length;
    worker->found[worker->found_size++] = '\n';
    return query.all;
}
