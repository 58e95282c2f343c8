/* Usage: race RUNS COMMAND... vs COMMAND...
 * Runs two sides in turn, RUNS times each, with their output going to a pipe. "then" joins commands
 * on one side. Prints each side's best seconds, each side's peak KiB, and "same" or "different"
 * for their outputs. A side whose first run takes over 10 seconds runs only once. */
#define _DEFAULT_SOURCE /* NOLINT: for wait4 */

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

typedef struct {
    char **words; /* a NULL ends each command */
    int commands;
    double best;
    long peak;
    uint64_t digest;
} Side;

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

/* Only an untimed run digests the output, which would otherwise hold the writer back. */
static void run_command(Side *side, char **words, int is_timed)
{
    static unsigned char block[1 << 16];
    int ends[2], status = 0;
    if (!words[0] || pipe(ends) != 0)
        exit(1);
    const pid_t child = fork();
    if (child == 0) {
        dup2(ends[1], STDOUT_FILENO);
        execvp(words[0], words);
        _exit(127);
    }
    close(ends[1]);
    for (ssize_t size = 0; (size = read(ends[0], block, sizeof block)) > 0;)
        for (ssize_t i = 0; i < size && !is_timed; i++)
            side->digest = side->digest * 1099511628211u + block[i];
    close(ends[0]);
    struct rusage usage;
    if (wait4(child, &status, 0, &usage) < 0 || status != 0) {
        fprintf(stderr, "race: %s failed\n", words[0]);
        exit(1);
    }
    if (usage.ru_maxrss > side->peak)
        side->peak = usage.ru_maxrss;
}

static void run_side(Side *side, int is_timed)
{
    enum { SLOW = 10 };
    if (side->best > SLOW)
        return;
    const double start = now();
    char **words = side->words;
    for (int i = 0; i < side->commands; i++) {
        run_command(side, words, is_timed);
        while (*words++)
            continue;
    }
    const double seconds = now() - start;
    if ((is_timed || seconds > SLOW) && (side->best == 0 || seconds < side->best))
        side->best = seconds;
}

int main(int argc, char **argv)
{
    Side sides[2] = {{.words = argv + 2, .commands = 1}, {.commands = 1}}, *side = sides;
    for (int i = 2; i < argc; i++) {
        if (strcmp(argv[i], "vs") == 0 && side == sides)
            (++side)->words = argv + i + 1;
        else if (strcmp(argv[i], "then") == 0)
            side->commands++;
        else
            continue;
        argv[i] = NULL;
    }
    if (side == sides)
        return 2;
    for (long run = 0; run <= strtol(argv[1], NULL, 10); run++) {
        run_side(&sides[0], run > 0);
        run_side(&sides[1], run > 0);
    }
    printf("%f %f %ld %ld %s\n", sides[0].best, sides[1].best, sides[0].peak, sides[1].peak,
           sides[0].digest == sides[1].digest ? "same" : "different");
    return 0;
}
