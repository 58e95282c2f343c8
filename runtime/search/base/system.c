/* What the search needs of the operating system. */
#include "search/base/base.h"

#include <pthread.h>
#include <sched.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/mman.h>
#endif

static void *required(void *memory)
{
    if (!memory)
        fail(FAILED, "out of memory");
    return memory;
}

void *resize(void *memory, size_t size)
{
    return required(realloc(memory, size > 0 ? size : 1));
}

void *zeroed(size_t count, size_t size)
{
    return required(calloc(count > 0 ? count : 1, size));
}

/* Huge pages halve the time of a large table. */
void *allocate_large(size_t size)
{
#ifdef MADV_HUGEPAGE
    enum { HUGE_PAGE = 2 << 20 };
    void *memory = NULL;
    if (size >= HUGE_PAGE && posix_memalign(&memory, HUGE_PAGE, size) == 0) {
        madvise(memory, size, MADV_HUGEPAGE);
        return memory;
    }
#endif
    return resize(NULL, size);
}

uint32_t usable_cores(void)
{
#ifdef _WIN32
    const long cores = pthread_num_processors_np();
#else
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
#endif
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        cores = CPU_COUNT(&allowed);
#endif
    return cores > 0 ? (uint32_t)cores : 1;
}

double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void sleep_until(double seconds)
{
    const struct timespec nap = {.tv_nsec = 20000000};
    while (seconds_now() < seconds)
        nanosleep(&nap, NULL);
}

bool is_terminal(FILE *stream)
{
    return isatty(fileno(stream)) != 0;
}
