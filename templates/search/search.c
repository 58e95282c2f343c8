//@ --emit=search
//@write banner
#ifndef _DEFAULT_SOURCE
#define _DEFAULT_SOURCE /* NOLINT: POSIX, also under -std=c99 */
#endif

//@include shared/translated.c
//@if inverse

/* The round backwards: from the hash after it, and its byte, to the hash before it. */
//@write inverse
//@end
//@write vector_runtime

/* The round as the vector loops take it: with no branch, so a % by zero just gives 0. */
//@if vectors
//@write vectors
//@else
static uint32_t quick_step(uint32_t hash, uint32_t byte)
{
    //@if faults
    return hash_step(hash, byte, &(st2c_fault){0, 0});
    //@else
    return hash_step(hash, byte);
    //@end
}
//@end

/* The search. A candidate is a prefix, a middle and an ending. Threads take the prefixes in order,
 * one a job; a job hashes all the middles after its prefix, then looks for endings that fit. */

//@include shared/command.c

#include <pthread.h>
#include <time.h>
#include <unistd.h>

enum {
    MAX_LENGTH = 64,
    MAX_THREADS = 256,
    MAX_MIDDLES = 1 << 16, /* of one job */
    MAX_WIDTH = 16,        /* hashes in a vector register */
};

static struct {
    uint32_t target, initial;
    uint32_t letters, alphabet[256 + MAX_WIDTH];
    uint32_t min_length, max_length, threads;
    bool all;
} query = {.initial = $initial, .min_length = 1, .max_length = 8};

/* How many letters the candidates of the current length have, in all and in each piece. */
static struct {
    uint32_t length, prefix, middle, ending;
} shape;

typedef struct {
    uint32_t number;
    pthread_t thread;
    uint8_t password[MAX_LENGTH];
    uint32_t hashes[2][MAX_MIDDLES + MAX_WIDTH];
    size_t found_size;
    uint8_t found[1 << 14]; /* matches, one a line, that wait for earlier jobs to end */
} Worker;

//@include search/options.c

//@include search/progress.c

//@include search/jobs.c

//@if inverse
//@include search/meet.c
//@else
//@if sieve
//@include search/sieve.c

//@end
//@include search/endings.c
//@end

//@include search/vectors.c

static void *work(void *worker)
{
    while (next_job(worker))
        ST2C_PICK(run_job)(worker);
    return NULL;
}

/* A thread that cannot be had is no loss: the others take its jobs. */
static void work_together(Worker *first)
{
    Worker *helpers[MAX_THREADS];
    uint32_t count = 0;
    pthread_attr_t small_stack;
    pthread_attr_init(&small_stack);
    pthread_attr_setstacksize(&small_stack, 1 << 20);
    for (; shape.prefix > 0 && count + 1 < query.threads; count++) {
        Worker *helper = helpers[count] = calloc(1, sizeof(Worker));
        if (helper)
            helper->number = count + 1;
        if (!helper || pthread_create(&helper->thread, &small_stack, work, helper) != 0) {
            free(helper);
            break;
        }
    }
    pthread_attr_destroy(&small_stack);
    work(first);
    while (count-- > 0) {
        pthread_join(helpers[count]->thread, NULL);
        free(helpers[count]);
    }
}

static void search_length(uint32_t length)
{
    static Worker first;
    shape.length = length;
    shape.ending = prepare_endings(length);
    shape.middle = 0;
    for (uint32_t middles = query.letters;
         middles <= MAX_MIDDLES && shape.middle + shape.ending < length; middles *= query.letters)
        shape.middle++;
    shape.prefix = length - shape.middle - shape.ending;
    start_jobs();
    work_together(&first);
}

int main(int argc, char **argv)
{
    (void)argc;
    parse_arguments(argv);
    for (uint32_t length = query.min_length; length <= query.max_length && !jobs.enough; length++)
        search_length(length);
    progress_hide();
    if (!jobs.has_printed) {
        fprintf(stderr,
                "no match: no password of length %lu to %lu in this alphabet has the hash %lu\n",
                (unsigned long)query.min_length, (unsigned long)query.max_length,
                (unsigned long)query.target);
        return FAILED;
    }
    if (!query.all)
        fputs("note: other passwords may share this hash; --all lists them\n", stderr);
    return 0;
}
