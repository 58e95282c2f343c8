/* The hashes that are searched for. */

enum { MAX_TARGETS = 1000000 };

typedef struct {
    uint32_t hash;
    bool is_wanted;  /* the current row may hold a match that is to be printed */
    bool was_wanted; /* by some row */
    bool is_matched;
} Target;

static struct {
    Target *all; /* in rising order, each once */
    uint32_t count, capacity;
    uint32_t matched;
    uint8_t *file; /* while it is read */
    bool has_warned;
} targets;

static int compare_targets(const void *left, const void *right)
{
    const Target *a = left, *b = right;
    return (a->hash > b->hash) - (a->hash < b->hash);
}

static void sort_targets(void)
{
    qsort(targets.all, targets.count, sizeof(Target), compare_targets);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < targets.count; i++)
        if (kept == 0 || targets.all[i].hash != targets.all[kept - 1].hash)
            targets.all[kept++] = targets.all[i];
    targets.count = kept;
    if (kept > MAX_TARGETS)
        fail(FAILED, "the hashes pass the limit of 1,000,000", NULL, NULL);
}

static void add_target(uint32_t hash)
{
    if (targets.count >= 2 * MAX_TARGETS) /* many may be repeats */
        sort_targets();
    if (targets.count == targets.capacity) {
        targets.capacity = 2 * targets.capacity + 16;
        targets.all = resize(targets.all, targets.capacity * sizeof(Target));
    }
    targets.all[targets.count++] = (Target){.hash = hash};
}

/* 16 for what is no digit. */
static uint32_t digit_value(uint8_t digit)
{
    if (digit >= '0' && digit <= '9')
        return (uint32_t)(digit - '0');
    return (digit | 0x20) >= 'a' && (digit | 0x20) <= 'f' ? (uint32_t)(digit | 0x20) - 'a' + 10
                                                          : 16;
}

/* Returns what is wrong with the text, or NULL. */
static const char *parse_hash(Piece text, uint32_t *hash)
{
    const bool is_negative = text.size > 1 && text.bytes[0] == '-';
    const bool has_mark = text.size > 2 && text.bytes[0] == '0' && (text.bytes[1] | 0x20) == 'x';
    const uint32_t base = has_mark || query.is_hex ? 16 : 10;
    uint64_t value = 0;
    uint32_t highest = text.size > 0 ? 0 : 16; /* of its digits */
    for (size_t i = has_mark ? 2 : is_negative; i < text.size; i++) {
        const uint32_t digit = digit_value(text.bytes[i]);
        highest = digit > highest ? digit : highest;
        value = value > UINT32_MAX ? value : value * base + digit;
    }
    if (is_negative && highest < 10 && query.is_hex)
        return "a negative hash is decimal, so leave out --hex";
    if (highest >= base && highest < 16 && !is_negative)
        return "a hash in hexadecimal needs --hex, or 0x";
    if (highest >= (is_negative ? 10 : base) || value > (is_negative ? 1u << 31 : UINT32_MAX))
        return query.is_hex
                   ? "with --hex, a hash is 0 to ffffffff"
                   : "a hash is 0 to 4294967295, or as Java prints it, down to -2147483648";
    *hash = is_negative ? 0u - (uint32_t)value : (uint32_t)value;
    return NULL;
}

static void print_visibly(Piece text)
{
    for (const uint8_t *next = text.bytes; next < text.bytes + text.size; next++)
        fprintf(stderr, *next >= ' ' && *next <= '~' ? "%c" : "\\x%02x", *next);
}

/* Starts a message about a hash on that line of the file, or on the command line if it is 0. */
static void point_at(unsigned long line, const char *label, Piece text)
{
    enum { SHOWN = 40 };
    if (line > 0) {
        print_visibly(piece_of(strcmp(query.hashes, "-") == 0 ? "<stdin>" : query.hashes));
        fprintf(stderr, ":%lu: ", line);
    }
    fprintf(stderr, "%s '", label);
    print_visibly((Piece){text.bytes, text.size < SHOWN ? text.size : SHOWN});
    fputs(text.size > SHOWN ? "...'" : "'", stderr);
}

static void take_hash(Piece text, unsigned long line)
{
    uint32_t hash = 0;
    const char *problem = parse_hash(text, &hash);
    if (problem) {
        point_at(line, "error: bad hash", text);
        fprintf(stderr, ": %s\n", problem);
        exit(line > 0 ? FAILED : WRONG_USAGE);
    }
    if (!query.is_hex && text.size == 8 && text.bytes[0] == '0' && text.bytes[1] <= '9' &&
        !targets.has_warned) {
        point_at(line, "warning: the hash", text);
        fputs(" is read as decimal; if it is hexadecimal, give --hex\n", stderr);
        targets.has_warned = true;
    }
    add_target(hash);
}

/* Without its comment, and the blanks and marks that editors leave at its ends. */
static Piece trimmed(Piece line)
{
    static const char *const blanks[] = {" ", "\t", "\f", "\x1A", "\xC2\xA0", "\xEF\xBB\xBF"};
    const uint8_t *comment = memchr(line.bytes, '#', line.size);
    line.size = comment ? (size_t)(comment - line.bytes) : line.size;
    for (size_t before = line.size + 1; line.size < before;) {
        before = line.size;
        for (size_t i = 0; i < sizeof blanks / sizeof blanks[0]; i++) {
            const size_t size = strlen(blanks[i]);
            if (line.size >= size && memcmp(line.bytes, blanks[i], size) == 0)
                line = (Piece){line.bytes + size, line.size - size};
            if (line.size >= size && memcmp(line.bytes + line.size - size, blanks[i], size) == 0)
                line.size -= size;
        }
    }
    return line;
}

/* Lines end in LF, CR LF or CR. */
static void take_hashes(Piece file)
{
    unsigned long line = 1;
    bool has_hash = false;
    for (size_t start = byte_order_mark_size(file.bytes, file.size); start < file.size; line++) {
        size_t end = start;
        while (end < file.size && file.bytes[end] != '\n' && file.bytes[end] != '\r')
            end++;
        const Piece text = trimmed((Piece){file.bytes + start, end - start});
        if (text.size > 0)
            take_hash(text, line);
        has_hash = has_hash || text.size > 0;
        start = end + 1 + (end + 1 < file.size && memcmp(file.bytes + end, "\r\n", 2) == 0);
    }
    if (!has_hash)
        fail(FAILED, "there is no hash in", query.hashes, NULL);
}

static void read_targets(char *const *operands)
{
    for (int i = 0; i < query.operands; i++)
        take_hash(piece_of(operands[i]), 0);
    if (query.hashes) {
        const size_t size = read_file(query.hashes, &targets.file);
        take_hashes((Piece){targets.file, size});
        free(targets.file);
    }
    sort_targets();
}

static bool has_many_targets(void)
{
    return query.hashes || query.operands > 1;
}

static void print_hash(FILE *stream, uint32_t hash)
{
    fprintf(stream, query.is_hex ? "%08lx" : "%lu", (unsigned long)hash);
}
