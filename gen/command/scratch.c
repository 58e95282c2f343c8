/* The temporary file or folder, and the signals that must not leave it behind. */
#include <ftw.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "gen/command/command.h"

static char *path;
static bool is_owned;
static volatile sig_atomic_t pending, child;

static void put_off(int signal_number)
{
    pending = signal_number;
    if (child != 0)
        kill(child, signal_number);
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
    if (pending != 0) {
        signal(pending, SIG_DFL);
        raise(pending);
    }
}

static char *prepare(const char *folder)
{
    static const int signals[] = {SIGHUP, SIGINT, SIGPIPE, SIGQUIT, SIGTERM};
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        struct sigaction old, deferred = {.sa_handler = put_off, .sa_flags = SA_RESTART};
        if (sigaction(signals[i], NULL, &old) == 0 && old.sa_handler != SIG_IGN)
            sigaction(signals[i], &deferred, NULL);
    }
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
        put_off(pending);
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
