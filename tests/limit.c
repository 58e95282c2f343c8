/* Usage: limit SECONDS COMMAND...
 * Runs a test. When it ends, or has taken too long, all that it started is killed. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static volatile sig_atomic_t caught;

static void note_signal(int number)
{
    caught = number;
}

int main(int argc, char **argv)
{
    if (argc < 3)
        return 2;
    /* A shell's background jobs ignore SIGINT. With a handler here, the test gets the default. */
    const struct sigaction interrupt = {.sa_handler = note_signal};
    static const int signals[] = {SIGALRM, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    for (size_t i = 0; i < sizeof signals / sizeof signals[0]; i++)
        sigaction(signals[i], &interrupt, NULL);

    const pid_t child = fork();
    if (child < 0)
        return 2;
    if (child == 0) {
        setpgid(0, 0);
        execvp(argv[2], argv + 2);
        _exit(127);
    }
    alarm((unsigned)strtoul(argv[1], NULL, 10));
    int status = 0;
    const pid_t ended = waitpid(child, &status, 0);
    kill(-child, SIGKILL);
    if (caught == SIGALRM)
        printf("the test passed its limit of %s seconds\n", argv[1]);
    return ended == child && WIFEXITED(status) ? WEXITSTATUS(status) : 1;
}
