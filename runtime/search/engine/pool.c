/* The thread pool. Its threads take the jobs in order, and one prints its matches only when all
 * earlier jobs have ended, so the output is the same on any number of them. */
#include "search/engine/engine.h"

#include <pthread.h>

enum { MAX_MATCHES = 1 << 10 }; /* that wait in one thread */

typedef struct Pool Pool;

typedef struct {
    Pool *pool;
    Worker *worker;
    pthread_t id;
    Job job;
    uint32_t match_count;
    Match matches[MAX_MATCHES];
    uint64_t turn; /* its job's number, from 1; 0 if it has none. Only this needs the lock. */
} Thread;

struct Pool {
    const Task *task;
    pthread_mutex_t lock; /* for all that follows, and what it points at */
    pthread_cond_t moved_on;
    Thread *threads[MAX_THREADS];
    uint32_t size;
    Queue queue;
    uint64_t turns;
    Targets *targets;
    Printer *printer;
    Progress *progress;
    Alarm *alarm;
    uint32_t unmatched;            /* of the table's hashes */
    double waste, tolerated_waste; /* in matches of hashes that had one already */
    bool has_stopped;
    Stop stop;
    Choices *cursor;
};

/* The thread whose job comes first. One must have a job. */
static const Thread *earliest(const Pool *pool)
{
    const Thread *first = pool->threads[0];
    for (uint32_t i = 1; i < pool->size; i++)
        if (pool->threads[i]->turn != 0 &&
            (first->turn == 0 || pool->threads[i]->turn < first->turn))
            first = pool->threads[i];
    return first;
}

static void stop_at(Pool *pool, Stop stop, const Choices *cursor)
{
    pool->has_stopped = true;
    pool->stop = stop;
    *pool->cursor = *cursor;
    pthread_cond_broadcast(&pool->moved_on);
}

static uint32_t target_of(const Pool *pool, Match match)
{
    const Wanted *wanted = pool->task->table->wanted;
    return wanted->indices[match.entry % wanted->count];
}

/* Refilling the table costs its entries, and the jobs in hand, which start again. A wasted match
 * takes about as long as one entry, or as 16 candidates. */
static double cost_of_refilling(const Task *task)
{
    const double job_size =
        task->partition.range *
        row_combinations(task->row, task->partition.shared + 1, task->partition.ending);
    return task->table->count + job_size / 16;
}

/* True if the match's hash has one already, and so the match is not wanted. Once such matches have
 * cost as much as it would to be rid of them, the search stops for that. */
static bool is_wasted(Pool *pool, Match match)
{
    if (pool->task->query->wants_all || !pool->targets->is_matched[target_of(pool, match)])
        return false;
    pool->waste++;
    if (pool->waste > pool->tolerated_waste && !pool->has_stopped)
        stop_at(pool, STOP_TO_REFILL, &earliest(pool)->job.first);
    return true;
}

static void print_match(Pool *pool, const Job *job, Match match)
{
    const uint32_t target = target_of(pool, match);
    const Choices choices = jobs_spell(pool->task, job, match);
    targets_match(pool->targets, target, row_digest(pool->task->row, &choices));
    progress_hide(pool->progress);
    alarm_check(pool->alarm, row_rank(pool->task->row, &choices) + 1);
    printer_add_match(pool->printer, pool->targets->hashes[target], pool->task->row, &choices);
    if (!pool->task->query->wants_all && --pool->unmatched == 0)
        stop_at(pool, STOP_ALL_FOUND, &choices);
}

/* Waits for the thread's turn. The caller holds the lock. */
static void print_matches(Thread *thread)
{
    Pool *pool = thread->pool;
    while (!pool->has_stopped && earliest(pool) != thread)
        pthread_cond_wait(&pool->moved_on, &pool->lock);
    for (uint32_t i = 0; i < thread->match_count && !pool->has_stopped; i++)
        if (!is_wasted(pool, thread->matches[i]))
            print_match(pool, &thread->job, thread->matches[i]);
    thread->match_count = 0;
    printer_flush(pool->printer);
}

/* Prints the matches if it is the thread's turn, or if it can hold no more. False if the search has
 * stopped. The caller holds the lock. */
static bool print_if_due(Thread *thread)
{
    const Pool *pool = thread->pool;
    if (thread->match_count == MAX_MATCHES || (thread->match_count > 0 && earliest(pool) == thread))
        print_matches(thread);
    return !pool->has_stopped;
}

/* One job may take seconds, so those in hand count as tried. The caller holds the lock. */
static void check_alarm(const Pool *pool)
{
    if (pool->targets->matched > 0 && !pool->has_stopped)
        alarm_check(pool->alarm, row_rank(pool->task->row, &pool->queue.next));
}

static bool check_in(void *owner)
{
    Thread *thread = owner;
    pthread_mutex_lock(&thread->pool->lock);
    const bool goes_on = print_if_due(thread);
    check_alarm(thread->pool);
    pthread_mutex_unlock(&thread->pool->lock);
    return goes_on;
}

/* Without --all, a match may end the search, so it is not left waiting. */
static bool take_match(void *owner, Match match)
{
    Thread *thread = owner;
    if (thread->pool->task->query->wants_all) {
        thread->matches[thread->match_count++] = match;
        return thread->match_count < MAX_MATCHES || check_in(thread);
    }
    pthread_mutex_lock(&thread->pool->lock);
    if (!is_wasted(thread->pool, match))
        thread->matches[thread->match_count++] = match;
    const bool goes_on = print_if_due(thread);
    pthread_mutex_unlock(&thread->pool->lock);
    return goes_on;
}

/* Ends the thread's job, and gives it another if there is one. */
static bool next_job(Thread *thread)
{
    Pool *pool = thread->pool;
    const Row *row = pool->task->row;
    pthread_mutex_lock(&pool->lock);
    if (thread->match_count > 0)
        print_matches(thread);
    check_alarm(pool);
    const bool has_job = !pool->has_stopped && jobs_take(&pool->queue, pool->task, &thread->job);
    thread->turn = has_job ? ++pool->turns : 0;
    if (has_job && pool->progress->stream)
        progress_show(pool->progress, row_rank(row, &thread->job.first), pool->targets->matched,
                      seconds_now());
    pthread_cond_broadcast(&pool->moved_on);
    pthread_mutex_unlock(&pool->lock);
    return has_job;
}

static void *work(void *owner)
{
    Thread *thread = owner;
    while (next_job(thread))
        worker_do(thread->worker, &thread->job);
    return NULL;
}

static void add_threads(Pool *pool)
{
    const Task *task = pool->task;
    const double jobs =
        row_combinations(task->row, 0, task->partition.shared + 1) / task->partition.range;
    do {
        Thread *thread = zeroed(1, sizeof(Thread));
        thread->pool = pool;
        thread->worker = worker_open(task, (Sink){take_match, check_in, thread});
        pool->threads[pool->size++] = thread;
    } while (pool->size < jobs && pool->size < task->query->threads);
}

/* The first is the calling thread. If another cannot be started, the rest take its jobs. */
static void run_threads(const Pool *pool)
{
    pthread_attr_t small_stack;
    pthread_attr_init(&small_stack);
    pthread_attr_setstacksize(&small_stack, 1 << 20);
    uint32_t started = 1;
    while (started < pool->size && pthread_create(&pool->threads[started]->id, &small_stack, work,
                                                  pool->threads[started]) == 0)
        started++;
    pthread_attr_destroy(&small_stack);
    work(pool->threads[0]);
    for (uint32_t i = 1; i < started; i++)
        pthread_join(pool->threads[i]->id, NULL);
}

Stop pool_search(Run *run, const Task *task, Choices *cursor)
{
    Pool pool = {.task = task,
                 .queue = jobs_from(task, cursor),
                 .targets = run->targets,
                 .printer = &run->printer,
                 .progress = &run->progress,
                 .alarm = &run->alarm,
                 .unmatched = task->table->wanted->count,
                 .tolerated_waste = cost_of_refilling(task),
                 .stop = STOP_AT_END,
                 .cursor = cursor};
    pthread_mutex_init(&pool.lock, NULL);
    pthread_cond_init(&pool.moved_on, NULL);
    add_threads(&pool);
    run_threads(&pool);
    for (uint32_t i = 0; i < pool.size; i++) {
        worker_free(pool.threads[i]->worker);
        free(pool.threads[i]);
    }
    pthread_cond_destroy(&pool.moved_on);
    pthread_mutex_destroy(&pool.lock);
    return pool.stop;
}
