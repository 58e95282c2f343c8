//@if inverse
/* The table, for meeting in the middle. The round can be run backwards, so for each ending and each
 * wanted hash there is one hash from which the one leads to the other. A look-up tries them all. */

enum {
    MAX_ENTRIES = 1 << 22, /* at 12 bytes each, 48 MiB */
    ENTRY_COST = 8,        /* of making one, in look-ups */
};
//@else
/* The table of the wanted hashes. */
//@end

typedef struct {
    uint32_t marks; /* two bits for each of its entries: a Bloom filter, where most misses end */
    uint32_t first; /* its first entry, plus 1; or 0 */
} Bucket;

static struct {
    uint32_t *wanted; /* indices of targets */
    uint32_t wanted_count;
    uint32_t count;   /* of entries: for each ending in order, one for each wanted hash */
    uint32_t *starts; /* for each entry: the hash that its ending must start from */
    uint32_t *links;  /* for each entry: the next in its bucket, plus 1; or 0 */
    Bucket *buckets;
    uint32_t shift; /* from a scrambled hash to its bucket */
} table;

static inline uint32_t scrambled(uint32_t hash)
{
    return hash * 2654435761u;
}

static inline uint32_t marks_of(uint32_t hash)
{
    return (uint32_t)1 << (scrambled(hash) >> 1 & 31) | (uint32_t)1 << (scrambled(hash) >> 6 & 31);
}

/* The first entry that starts from the hash, or the next after entry `after` - 1; plus 1, or 0. */
static inline uint32_t find_entry(uint32_t hash, uint32_t after)
{
    uint32_t link =
        after > 0 ? table.links[after - 1] : table.buckets[scrambled(hash) >> table.shift].first;
    while (link != 0 && table.starts[link - 1] != hash)
        link = table.links[link - 1];
    return link;
}

/* For the endings that start at `row.ending`. False if there is not the memory. */
static bool allocate_table(void)
{
    table.count = table.wanted_count * (uint32_t)combinations(row.ending, row.count);
    size_t buckets = 1 << 12;
    for (table.shift = 20; 2 * buckets < table.count; table.shift--)
        buckets *= 2;
    free(table.buckets);
    table.buckets = allocate_large((buckets + table.count) * sizeof(Bucket));
    if (!table.buckets)
        return false;
    memset(table.buckets, 0, buckets * sizeof(Bucket));
    table.starts = (uint32_t *)(table.buckets + buckets);
    table.links = table.starts + table.count;
    return true;
}

//@if inverse
/* The work of going through `count` hashes, each of which last passed this position. */
static double cost_of(double count, const Position *position)
{
    return count * (4 + (double)position->starts[position->count] / position->count);
}

/* Meets where that costs least, with at most `limit` entries unless the hashes alone are more.
 * Fixed text next to the ending joins it, and so is undone once for each entry. */
static uint32_t choose_ending(double limit)
{
    uint32_t best = row.count;
    double least = 0, back = 0;
    for (uint32_t at = row.count - 1; at > 0; at--) {
        const double entries = table.wanted_count * combinations(at, row.count);
        if (entries > limit && entries > table.wanted_count)
            break;
        if (row.positions[at]->count > 1)
            back += cost_of((double)ENTRY_COST * entries, row.positions[at]);
        if (row.positions[at - 1]->count == 1 && at > 1)
            continue;
        const double cost = back + cost_of(combinations(0, at), row.positions[at - 1]);
        if (best == row.count || cost < least) {
            best = at;
            least = cost;
        }
    }
    return best;
}

/* Puts each choice in front of the `count` entries so far. Its first choice overwrites them. */
static void undo_position(const Position *position, uint32_t count)
{
    for (uint32_t choice = position->count; choice-- > 0;) {
        const Piece piece = choice_of(position, choice);
        uint32_t *starts = table.starts + (size_t)choice * count;
        memmove(starts, table.starts, count * sizeof starts[0]);
        for (size_t left = piece.size; left-- > 0;) {
            const uint32_t byte = piece.bytes[left];
            for (uint32_t i = 0; i < count; i++)
                starts[i] = undo_step(starts[i], byte);
        }
    }
}

//@end
static void size_table(void)
{
    //@if inverse
    for (uint32_t limit = MAX_ENTRIES; limit > 0; limit /= 4) {
        row.ending = choose_ending(limit);
        if (allocate_table())
            return;
    }
    //@else
    row.ending = row.count;
    if (allocate_table())
        return;
    //@end
    fail(FAILED, "out of memory", NULL, NULL);
}

static void fill_table(void)
{
    table.wanted = resize(table.wanted, targets.count * sizeof(uint32_t));
    table.wanted_count = 0;
    for (uint32_t i = 0; i < targets.count; i++)
        if (targets.all[i].is_wanted)
            table.wanted[table.wanted_count++] = i;
    size_table();
    for (uint32_t i = 0; i < table.wanted_count; i++)
        table.starts[i] = targets.all[table.wanted[i]].hash;
    //@if inverse
    for (uint32_t at = row.count; at-- > row.ending;)
        undo_position(row.positions[at],
                      table.wanted_count * (uint32_t)combinations(at + 1, row.count));
    //@end

    /* The last goes in first, which leaves each bucket in order. */
    for (uint32_t entry = table.count; entry-- > 0;) {
        const uint32_t hash = table.starts[entry];
        Bucket *bucket = &table.buckets[scrambled(hash) >> table.shift];
        table.links[entry] = bucket->first;
        *bucket = (Bucket){bucket->marks | marks_of(hash), entry + 1};
    }
}

static Target *target_of(uint32_t entry)
{
    return &targets.all[table.wanted[entry % table.wanted_count]];
}
