/* The threads. They take the jobs in order, and one prints its matches only when all earlier jobs
 * have ended, so the output is the same on any number of them. */
#include "search.h"

#include <pthread.h>

enum { MAX_MATCHES = 1 << 10 }; /* that wait in one thread */

typedef struct Crew Crew;

typedef struct {
    Crew *crew;
    Worker *worker;
    pthread_t thread;
    Job job;
    uint32_t match_count;
    Match matches[MAX_MATCHES];
    uint64_t turn; /* its job's number, from 1; 0 if it has none. Only this needs the lock. */
} Member;

struct Crew {
    const Task *task;
    pthread_mutex_t lock; /* for all that follows, and what it points at */
    pthread_cond_t moved_on;
    Member *members[MAX_THREADS];
    uint32_t size;
    Queue queue;
    uint64_t turns;
    Targets *targets;
    Printer *printer;
    Progress *progress;
    uint32_t unmatched;            /* of the table's hashes */
    double waste, tolerated_waste; /* in matches of hashes that had one already */
    bool has_stopped;
    Stop stop;
    Choices *place;
};

/* The member whose job comes first. One must have a job. */
static const Member *earliest(const Crew *crew)
{
    const Member *first = crew->members[0];
    for (uint32_t i = 1; i < crew->size; i++)
        if (crew->members[i]->turn != 0 &&
            (first->turn == 0 || crew->members[i]->turn < first->turn))
            first = crew->members[i];
    return first;
}

static void stop_at(Crew *crew, Stop stop, const Choices *place)
{
    crew->has_stopped = true;
    crew->stop = stop;
    *crew->place = *place;
    pthread_cond_broadcast(&crew->moved_on);
}

static uint32_t target_of(const Crew *crew, Match match)
{
    const Wanted *wanted = crew->task->table->wanted;
    return wanted->indices[match.entry % wanted->count];
}

/* Refilling the table costs its entries, and the jobs in hand, which start again. A wasted match
 * takes about as long as one entry, or as 16 candidates. */
static double cost_of_refilling(const Task *task)
{
    const double job_size =
        task->cuts.range * row_combinations(task->row, task->cuts.split + 1, task->cuts.ending);
    return task->table->count + job_size / 16;
}

/* True if the match's hash has one already, and so the match is not wanted. Once such matches have
 * cost as much as it would to be rid of them, the search stops for that. */
static bool is_wasted(Crew *crew, Match match)
{
    if (crew->task->query->wants_all || !crew->targets->is_matched[target_of(crew, match)])
        return false;
    crew->waste++;
    if (crew->waste > crew->tolerated_waste && !crew->has_stopped)
        stop_at(crew, STOP_TO_REFILL, &earliest(crew)->job.first);
    return true;
}

static void print_match(Crew *crew, const Job *job, Match match)
{
    const uint32_t target = target_of(crew, match);
    const Choices choices = jobs_spell(crew->task, job, match);
    targets_match(crew->targets, target);
    progress_hide(crew->progress);
    printer_add_match(crew->printer, crew->targets->hashes[target], crew->task->row, &choices);
    if (!crew->task->query->wants_all && --crew->unmatched == 0)
        stop_at(crew, STOP_ALL_FOUND, &choices);
}

/* Waits for the member's turn. The caller holds the lock. */
static void print_matches(Member *member)
{
    Crew *crew = member->crew;
    while (!crew->has_stopped && earliest(crew) != member)
        pthread_cond_wait(&crew->moved_on, &crew->lock);
    for (uint32_t i = 0; i < member->match_count && !crew->has_stopped; i++)
        if (!is_wasted(crew, member->matches[i]))
            print_match(crew, &member->job, member->matches[i]);
    member->match_count = 0;
    printer_flush(crew->printer);
}

/* Prints the matches if it is the member's turn, or if it can hold no more. Then unlocks. */
static bool go_on(Member *member)
{
    Crew *crew = member->crew;
    if (member->match_count == MAX_MATCHES || (member->match_count > 0 && earliest(crew) == member))
        print_matches(member);
    const bool goes_on = !crew->has_stopped;
    pthread_mutex_unlock(&crew->lock);
    return goes_on;
}

static bool check_in(void *owner)
{
    Member *member = owner;
    pthread_mutex_lock(&member->crew->lock);
    return go_on(member);
}

/* Without --all, a match may end the search, so it is not left waiting. */
static bool take_match(void *owner, Match match)
{
    Member *member = owner;
    if (member->crew->task->query->wants_all) {
        member->matches[member->match_count++] = match;
        return member->match_count < MAX_MATCHES || check_in(member);
    }
    pthread_mutex_lock(&member->crew->lock);
    if (!is_wasted(member->crew, match))
        member->matches[member->match_count++] = match;
    return go_on(member);
}

/* Ends the member's job, and gives it another if there is one. */
static bool next_job(Member *member)
{
    Crew *crew = member->crew;
    const Row *row = crew->task->row;
    pthread_mutex_lock(&crew->lock);
    if (member->match_count > 0)
        print_matches(member);
    const bool has_job = !crew->has_stopped && jobs_take(&crew->queue, crew->task, &member->job);
    member->turn = has_job ? ++crew->turns : 0;
    if (has_job && crew->progress->stream)
        progress_show(crew->progress, row_rank(row, &member->job.first), row_total(row),
                      crew->targets->matched, seconds_now());
    pthread_cond_broadcast(&crew->moved_on);
    pthread_mutex_unlock(&crew->lock);
    return has_job;
}

static void *work(void *owner)
{
    Member *member = owner;
    while (next_job(member))
        worker_do(member->worker, &member->job);
    return NULL;
}

static void dismiss(Member *member)
{
    if (member)
        worker_free(member->worker);
    free(member);
}

/* The first member is the calling thread. False if the memory or the thread cannot be had. */
static bool hire(Crew *crew, const pthread_attr_t *attributes)
{
    Member *member = calloc(1, sizeof(Member));
    if (!member)
        return false;
    member->crew = crew;
    member->worker = worker_open(crew->task, (Sink){take_match, check_in, member});
    if (!member->worker ||
        (crew->size > 0 && pthread_create(&member->thread, attributes, work, member) != 0)) {
        dismiss(member);
        return false;
    }
    crew->members[crew->size++] = member;
    return true;
}

/* A thread that cannot be had is no loss: the others take its jobs. */
static void hire_all(Crew *crew)
{
    const Task *task = crew->task;
    const double jobs = row_combinations(task->row, 0, task->cuts.split + 1) / task->cuts.range;
    pthread_attr_t small_stack;
    pthread_attr_init(&small_stack);
    pthread_attr_setstacksize(&small_stack, 1 << 20);
    pthread_mutex_lock(&crew->lock);
    while (crew->size < jobs && crew->size < task->query->threads && hire(crew, &small_stack))
        continue;
    pthread_mutex_unlock(&crew->lock);
    pthread_attr_destroy(&small_stack);
    if (crew->size == 0)
        exit_without_memory();
}

Stop crew_search(const Task *task, Choices *place, Targets *targets, Printer *printer,
                 Progress *progress)
{
    Crew crew = {.task = task,
                 .queue = jobs_from(task, place),
                 .targets = targets,
                 .printer = printer,
                 .progress = progress,
                 .unmatched = task->table->wanted->count,
                 .tolerated_waste = cost_of_refilling(task),
                 .stop = STOP_AT_END,
                 .place = place};
    pthread_mutex_init(&crew.lock, NULL);
    pthread_cond_init(&crew.moved_on, NULL);
    hire_all(&crew);
    work(crew.members[0]);
    for (uint32_t i = 1; i < crew.size; i++)
        pthread_join(crew.members[i]->thread, NULL);
    for (uint32_t i = 0; i < crew.size; i++)
        dismiss(crew.members[i]);
    pthread_cond_destroy(&crew.moved_on);
    pthread_mutex_destroy(&crew.lock);
    return crew.stop;
}
