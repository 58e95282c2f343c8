/* Endings, by meeting in the middle. The round can be run backwards, so a table holds, for every
 * ending, the one hash from which it leads to the target. One look-up then tries them all. */

enum { MAX_ENDINGS = 1 << 21 }; /* at 16 bytes each, 32 MiB */

static struct {
    uint32_t letters;  /* of an ending */
    uint32_t shift;    /* from a scrambled hash to its bucket */
    uint32_t *starts;  /* for each ending, in order: the hash that it must start from */
    uint32_t *links;   /* for each ending: the next in its bucket, plus 1; or 0 */
    uint32_t *buckets; /* for each bucket: its first ending, plus 1; or 0 */
    uint32_t *marks;   /* for each bucket: a bit for each hash in it, so most misses end here */
} table;

static uint32_t scrambled(uint32_t hash)
{
    return hash * 2654435761u;
}

static uint32_t mark_of(uint32_t hash)
{
    return (uint32_t)1 << (scrambled(hash) >> (table.shift - 5) & 31);
}

/* False if there is not the memory. */
static bool allocate_table(uint32_t letters)
{
    size_t endings = 1, size = 2;
    for (table.letters = 0; table.letters < letters; table.letters++)
        endings *= query.letters;
    for (table.shift = 31; size < endings; table.shift--)
        size *= 2;
    free(table.starts);
    table.starts = calloc(4 * size, sizeof(uint32_t));
    if (!table.starts)
        return false;
    table.links = table.starts + size;
    table.buckets = table.links + size;
    table.marks = table.buckets + size;
    return true;
}

static void fill_table(void)
{
    uint32_t count = 1;
    table.starts[0] = query.target;
    for (uint32_t known = 0; known < table.letters; known++, count *= query.letters)
        for (uint32_t letter = query.letters; letter-- > 0;)
            for (uint32_t i = 0; i < count; i++)
                table.starts[letter * count + i] =
                    undo_step(table.starts[i], query.alphabet[letter]);

    /* The last goes in first, which leaves each bucket in order. */
    for (uint32_t ending = count; ending-- > 0;) {
        const uint32_t bucket = scrambled(table.starts[ending]) >> table.shift;
        table.links[ending] = table.buckets[bucket];
        table.buckets[bucket] = ending + 1;
        table.marks[bucket] |= mark_of(table.starts[ending]);
    }
}

/* Returns the letters of an ending: half of the password, or as many as the memory allows. */
static uint32_t prepare_endings(uint32_t length)
{
    uint32_t letters = 0;
    for (uint32_t endings = query.letters; letters < length / 2 && endings <= MAX_ENDINGS;
         endings *= query.letters)
        letters++;
    if (table.starts && letters == table.letters)
        return letters;
    for (; !allocate_table(letters); letters--)
        if (letters == 0)
            fail(FAILED, "out of memory", NULL, NULL);
    fill_table();
    return letters;
}

static ST2C_INLINE void find_endings(Worker *worker, const uint32_t *hashes, uint32_t count,
                                     size_t width)
{
    (void)width;
    for (uint32_t middle = 0; middle < count; middle++) {
        const uint32_t hash = hashes[middle], bucket = scrambled(hash) >> table.shift;
        if ((table.marks[bucket] & mark_of(hash)) == 0)
            continue;
        for (uint32_t link = table.buckets[bucket]; link != 0; link = table.links[link - 1])
            if (table.starts[link - 1] == hash && !add_match(worker, middle, link - 1))
                return;
    }
}
