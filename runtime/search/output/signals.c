/* Puts off a signal that would end the process in the middle of a write to a file. A handler can
 * limit only variables like these two. */
#include "search/output/output.h"

#include <signal.h>
#include <sys/stat.h>

static volatile sig_atomic_t is_held, caught_signal;

static void end_if_signalled(void)
{
    if (caught_signal != 0) {
        signal(caught_signal, SIG_DFL);
        raise(caught_signal);
    }
}

static void catch_signal(int number)
{
    caught_signal = number;
    if (!is_held)
        end_if_signalled();
}

static void catch_unless_ignored(int number)
{
    if (signal(number, catch_signal) == SIG_IGN)
        signal(number, SIG_IGN);
}

/* A write to anything else may wait for ever, so there a signal must act at once. */
void signals_watch(FILE *stream)
{
    struct stat status;
    if (fstat(fileno(stream), &status) != 0 || !S_ISREG(status.st_mode))
        return;
    catch_unless_ignored(SIGINT);
    catch_unless_ignored(SIGTERM);
#ifdef SIGHUP
    catch_unless_ignored(SIGHUP);
#endif
}

void signals_hold(void)
{
    if (!is_held) {
        is_held = 1;
        end_if_signalled(); /* another thread may be doing that just now */
    }
}

void signals_release(void)
{
    is_held = 0;
    end_if_signalled();
}
