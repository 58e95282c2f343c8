/* What the search needs of the operating system. */
#include "search.h"

#include <errno.h>
#include <pthread.h>
#include <sched.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/mman.h>
#endif
#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

enum { MAX_FILE_MIB = 256, MAX_FILE_SIZE = MAX_FILE_MIB << 20 };

void exit_without_memory(void)
{
    print_error(stderr, "out of memory", NULL, NULL);
    exit(FAILED);
}

void *resize(void *memory, size_t size)
{
    void *resized = realloc(memory, size > 0 ? size : 1);
    if (!resized)
        exit_without_memory();
    return resized;
}

bool *all_false(size_t count)
{
    return memset(resize(NULL, count * sizeof(bool)), 0, count * sizeof(bool));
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
    return malloc(size);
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

bool is_terminal(FILE *stream)
{
    return isatty(fileno(stream)) != 0;
}

/* False if the stream passes the limit. */
static bool read_stream(Contents *contents, FILE *stream)
{
    enum { CHUNK = 1 << 16 };
    struct stat status;
    const bool is_sized = fstat(fileno(stream), &status) == 0 && S_ISREG(status.st_mode);
    if (is_sized && status.st_size > MAX_FILE_SIZE)
        return false;
    size_t room = (is_sized ? (size_t)status.st_size : 0) + CHUNK;
    while (!feof(stream) && !ferror(stream) && contents->size <= MAX_FILE_SIZE) {
        contents->bytes = resize(contents->bytes, contents->size + room);
        contents->size += fread(contents->bytes + contents->size, 1, room, stream);
        room = contents->size / 8 + CHUNK;
    }
    return contents->size <= MAX_FILE_SIZE;
}

bool read_file(Contents *contents, const char *path, FILE *messages)
{
    *contents = (Contents){NULL, 0};
#ifdef _WIN32
    _setmode(0, _O_BINARY);
#endif
    FILE *stream = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (!stream)
        return refuse(messages, "cannot read", path, strerror(errno));
    char excess[48];
    snprintf(excess, sizeof excess, "it passes the limit of %d MiB", MAX_FILE_MIB);
    const bool fits = read_stream(contents, stream);
    const char *problem = !fits ? excess : ferror(stream) ? strerror(errno) : NULL;
    fclose(stream);
    if (problem)
        return refuse(messages, "cannot read", path, problem);
    contents->bytes = resize(contents->bytes, contents->size);
    warn_of_utf16(messages, contents->bytes, contents->size);
    return true;
}
