//@ --emit=search
//@write banner
#define _GNU_SOURCE 1 /* POSIX, also under -std=c99, and which cores may be used */
#define _FILE_OFFSET_BITS 64
//@include shared/translated.c
//@if inverse

/* The round backwards: from the hash after it, and its byte, to the hash before it. */
//@write inverse
//@end
//@write vector_runtime
//@if vector

/* The round as the vector loops take it, with each % in a form that they can compute. */
//@write vector
//@else
//@if faults

/* The round where a % by zero just gives 0. Each match is checked for one afterwards. */
static uint32_t unchecked_step(uint32_t hash, uint32_t byte)
{
    return hash_step(hash, byte, &(st2c_fault){0, 0});
}
//@end
//@end
//@if sieve

//@ gen/analysis/sieve.c works this out.
/* A sieve. The round's last steps change a value only in limited ways, so it can give a hash only
 * if sieve_step - sieve_start(that hash) is at most $span. That is cheaper to test. */
//@write sieve

//@write sieve_start
//@end

/* The search. A candidate is a row of positions, each with a list of choices: letters, words, or
 * one fixed text. The row is cut into a stem, a tail and an ending.
 *
 * Threads take the stems in order, in jobs, and hash each shared start once. They try each choice
 * of the tail on a block of stems at a time, in vectors. A table then tells whether some ending
 * leads from there to a wanted hash. Unless the round can be run backwards, the ending is empty. */

//@include shared/command.c

#include <pthread.h>
#include <sched.h>
#include <sys/stat.h>
#include <time.h>
#ifdef __linux__
#include <sys/mman.h>
#endif

enum {
    MAX_CLASSES = 64,                    /* in a mask; also the most letters in a run */
    MAX_POSITIONS = 2 * MAX_CLASSES + 3, /* with the fixed texts around them */
    MAX_THREADS = 256,
};

static struct {
    const char *prefix, *suffix, *alphabet, *charset, *mask, *words, *hashes; /* or NULL */
    uint32_t initial, min_length, max_length, threads;
    int operands; /* HASH arguments, which move to the start of argv */
    bool all, is_hex, has_length;
} query = {.prefix = "", .suffix = "", .initial = $initial, .min_length = 1, .max_length = 8};

//@include search/options.c

//@include search/files.c

//@include search/pattern.c

//@include search/targets.c

//@include search/row.c

//@include search/reach.c

//@include search/table.c

//@include search/progress.c

//@include search/jobs.c

//@include search/vectors.c

//@include search/candidates.c

//@include search/threads.c

//@include search/verdict.c

int main(int argc, char **argv)
{
    parse_arguments(argc, argv);
    parse_pattern();
    read_targets(argv);
    read_words();
    pick_vectors();

    double before = 0, tried = 0; /* candidates: in earlier rows, and up to where it stopped */
    for (uint32_t length = query.min_length; length <= query.max_length; length++) {
        set_row(length);
        if (mark_wanted() > 0) {
            fill_table();
            plan_jobs();
            work_together();
            tried = before + jobs.tried;
        }
        before += combinations(0, row.count);
    }
    progress_hide();
    return give_verdict(tried);
}
