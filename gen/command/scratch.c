/* The temporary file or folder, and the signals that must not leave it behind. */
#include <errno.h>
#include <ftw.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "gen/command/command.h"

static char *path;
static bool is_owned;
static volatile sig_atomic_t pending, child; /* long on FreeBSD, so they are cast */

static void end_by(int signal_number)
{
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

/* A child that has been stopped takes a signal only when it continues. */
static void on_end(int signal_number)
{
    const int error = errno;
    pending = signal_number;
    if (child != 0) {
        kill((pid_t)child, signal_number);
        kill((pid_t)child, SIGCONT);
    }
    errno = error;
}

static void catch_signal(int signal_number, void (*handler)(int))
{
    struct sigaction old, caught = {.sa_handler = handler, .sa_flags = SA_RESTART | SA_NODEFER};
    if (sigaction(signal_number, NULL, &old) == 0 && old.sa_handler != SIG_IGN)
        sigaction(signal_number, &caught, NULL);
}

/* Ctrl-Z does not reach a child in a group of its own, so st2c stops and continues it. */
static void on_stop(int signal_number)
{
    const int error = errno;
    if (child < 0)
        kill((pid_t)child, SIGSTOP);
    end_by(signal_number); /* which returns when st2c continues */
    catch_signal(signal_number, on_stop);
    if (child < 0)
        kill((pid_t)child, SIGCONT);
    errno = error;
}

static int remove_entry(const char *entry, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    remove(entry);
    return 0;
}

/* More than one pass, since a compiler's dying helper may still add a file during the first. */
static void clean_up(void)
{
    for (int pass = 0; is_owned && pass < 3 && access(path, F_OK) == 0; pass++)
        nftw(path, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    if (pending != 0)
        end_by((int)pending);
}

static char *prepare(const char *folder)
{
    static const int signals[] = {SIGHUP, SIGINT, SIGPIPE, SIGQUIT, SIGTERM};
    for (size_t i = 0; i < COUNT_OF(signals); i++)
        catch_signal(signals[i], on_end);
    catch_signal(SIGTSTP, on_stop);
    atexit(clean_up);
    path = format("%s/st2c-XXXXXX", folder);
    return path;
}

const char *scratch_file(const char *folder, int *descriptor)
{
    *descriptor = mkstemp(prepare(folder));
    is_owned = *descriptor >= 0;
    return is_owned ? path : NULL;
}

const char *scratch_folder(const char *folder)
{
    is_owned = mkdtemp(prepare(folder)) != NULL;
    return is_owned ? path : NULL;
}

void scratch_disown(void)
{
    is_owned = false;
}

void scratch_forward_to(pid_t target)
{
    child = target;
    if (pending != 0)
        on_end((int)pending);
}

void scratch_end_by(int signal_number)
{
    pending = signal_number;
}

void scratch_exit_if_signalled(void)
{
    if (pending != 0)
        exit(STATUS_FAILED);
}
