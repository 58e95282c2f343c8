/* Puts off a signal that would end the process in the middle of a write to a file. */
#include "search/output/output.h"

#include <signal.h>
#include <sys/stat.h>

/* A handler may run on any thread. C99 has no atomics, so these are those of gcc and clang. */
#ifdef __GNUC__
#define LOAD(flag) __atomic_load_n(&(flag), __ATOMIC_SEQ_CST)
#define STORE(flag, value) __atomic_store_n(&(flag), value, __ATOMIC_SEQ_CST)
#else
#define LOAD(flag) (flag)
#define STORE(flag, value) ((flag) = (value))
#endif

static volatile sig_atomic_t is_held, caught_signal;

static void end_if_signalled(void)
{
    const int number = (int)LOAD(caught_signal); /* a long on FreeBSD */
    if (number != 0) {
        signal(number, SIG_DFL);
        raise(number);
    }
}

static void catch_signal(int number)
{
    STORE(caught_signal, number);
    if (!LOAD(is_held))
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
    if (!LOAD(is_held)) {
        STORE(is_held, 1);
        end_if_signalled(); /* another thread may be doing that just now */
    }
}

void signals_release(void)
{
    STORE(is_held, 0);
    end_if_signalled();
}
