/* The table. If the round can be run backwards, the search meets in the middle: one look-up tries
 * every ending on every wanted hash. If not, the ending is empty, and its entries the hashes. */
#include "search/engine/engine.h"

/* A filter this sparse lets few misses pass, and fits the first cache. */
enum { MIN_BUCKET_BITS = 12 };

/* The cost model counts in steps of the round on one hash. Its two figures need only be roughly
 * right, since moving the ending by one position multiplies each side's work by its choices.
 *
 * A look-up is a load that no vector shares, so it costs a few steps. An entry is undone outside
 * the vector loops, and then written twice, once at a random address in memory that is fresh from
 * the system: that makes it several times as dear as a hash on the way forward. */
static const double look_up_cost = 4, entry_factor = 8;

/* The cost of following `count` hashes with a choice of this position, and looking each up. */
static double cost_of(double count, const Position *position)
{
    return count * (look_up_cost + position_mean_size(position));
}

/* An ending with no choice is allowed whatever the limit. Fixed text just before the ending joins
 * it, so that it is undone once for each entry, not hashed once for each look-up. */
uint32_t table_choose_ending(const Row *row, uint32_t hashes, double limit)
{
    uint32_t best = row->count;
    double least = 0, backward = 0;
    for (uint32_t at = row->count - 1; at > 0; at--) {
        const double entries = hashes * row_combinations(row, at, row->count);
        if (entries > limit && entries > hashes)
            break;
        if (row->positions[at]->count > 1)
            backward += entry_factor * cost_of(entries, row->positions[at]);
        if (row->positions[at - 1]->count == 1 && at > 1)
            continue;
        const double forward = cost_of(row_combinations(row, 0, at), row->positions[at - 1]);
        if (best == row->count || backward + forward < least) {
            best = at;
            least = backward + forward;
        }
    }
    return best;
}

static size_t count_buckets(const Table *table)
{
    return (size_t)1 << (32 - table->shift);
}

/* A bucket has at most two entries on average. */
Table table_with_room(size_t entries)
{
    Table table = {.shift = 32 - MIN_BUCKET_BITS};
    while (2 * count_buckets(&table) < entries)
        table.shift--;
    table.buckets =
        allocate_large(count_buckets(&table) * sizeof(Bucket) + 2 * entries * sizeof(uint32_t));
    table.starts = (uint32_t *)(table.buckets + count_buckets(&table));
    table.links = table.starts + entries;
    return table;
}

Table table_open(const Row *row, const Round *round, const Wanted *wanted)
{
    const uint32_t ending =
        round->undo ? table_choose_ending(row, wanted->count, MAX_ENTRIES) : row->count;
    Table table =
        table_with_room(wanted->count * (size_t)row_combinations(row, ending, row->count));
    table.wanted = wanted;
    table.ending = ending;
    return table;
}

/* Runs the `count` entries backwards over each choice, into a copy of them for each. The copy for
 * the first choice is made last, since it takes their own memory. */
static void undo_position(uint32_t *starts, uint32_t count, const Position *position,
                          const Round *round)
{
    for (uint32_t choice = position->count; choice-- > 0;) {
        const Piece piece = choice_of(position, choice);
        uint32_t *copy = memmove(starts + (size_t)choice * count, starts, count * sizeof starts[0]);
        for (size_t left = piece.size; left-- > 0;)
            round->undo(copy, count, piece.bytes[left]);
    }
}

/* The last entry goes in first, which leaves each bucket in order. */
void table_link(const Table *table)
{
    memset(table->buckets, 0, count_buckets(table) * sizeof(Bucket));
    const uint32_t shift = table->shift;
    for (uint32_t entry = table->count; entry-- > 0;) {
        const uint32_t hash = table->starts[entry];
        Bucket *bucket = &table->buckets[scrambled(hash) >> shift];
        table->links[entry] = bucket->first;
        *bucket = (Bucket){bucket->bloom | bloom_bits(hash), entry + 1};
    }
}

void table_fill(Table *table, const Row *row, const Round *round, const Targets *targets)
{
    table->count = table->wanted->count;
    for (uint32_t i = 0; i < table->count; i++)
        table->starts[i] = targets->hashes[table->wanted->indices[i]];
    for (uint32_t at = row->count; at-- > table->ending;) {
        undo_position(table->starts, table->count, row->positions[at], round);
        table->count *= row->positions[at]->count;
    }
    table_link(table);
}

void table_free(Table *table)
{
    free(table->buckets);
}
