/* Memory, and files read whole. */

enum { MAX_FILE_SIZE = 256 << 20 };

typedef struct {
    const uint8_t *bytes;
    size_t size;
} Piece;

static Piece piece_of(const char *text)
{
    return (Piece){(const uint8_t *)text, strlen(text)};
}

static void *resize(void *memory, size_t size)
{
    void *resized = realloc(memory, size > 0 ? size : 1);
    if (!resized)
        fail(FAILED, "out of memory", NULL, NULL);
    return resized;
}

/* NULL if there is not the memory. Huge pages halve the time of a large table. */
static void *allocate_large(size_t size)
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

/* *bytes starts as NULL. Returns the size. */
static size_t read_file(const char *path, uint8_t **bytes)
{
#ifdef _WIN32
    _setmode(0, _O_BINARY);
#endif
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    struct stat status;
    const bool is_known = file && fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode);
    const unsigned long long expected = is_known ? (unsigned long long)status.st_size : 0;
    size_t size = 0;
    while (file && !feof(file) && !ferror(file)) {
        const size_t room = (size == 0 ? (size_t)expected : size / 8) + (1 << 16);
        if (expected <= MAX_FILE_SIZE) {
            *bytes = resize(*bytes, size + room);
            size += fread(*bytes + size, 1, room, file);
        }
        if (expected > MAX_FILE_SIZE || size > MAX_FILE_SIZE)
            fail(FAILED, "cannot read", path, "it passes the limit of 256 MiB");
    }
    if (!file || ferror(file))
        fail(FAILED, "cannot read", path, strerror(errno));
    fclose(file);
    *bytes = resize(*bytes, size);
    return size;
}
