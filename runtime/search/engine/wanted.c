/* Uses what st2c has proved of the round, so that no row is searched for a hash that it cannot
 * have. */
#include "search/engine/engine.h"

/* For each target, whether the row may have it. One more at the end stands for any other hash. */
typedef struct {
    const Targets *targets;
    bool *is_possible;
} Possible;

/* Of a row's candidates, in bytes. */
typedef struct {
    uint64_t shortest, longest;
} Sizes;

static Sizes sizes_of(const Row *row)
{
    Sizes sizes = {0, 0};
    for (uint32_t i = 0; i < row->count; i++) {
        sizes.shortest += row->positions[i]->shortest;
        sizes.longest += row->positions[i]->longest;
    }
    return sizes;
}

static void allow(Possible possible, uint32_t hash)
{
    possible.is_possible[targets_find(possible.targets, hash)] = true;
}

/* For a round that ignores the hash. The last byte may lie before positions that can be empty. */
static void allow_by_last_byte(Possible possible, const Row *row, const Round *round)
{
    for (uint32_t at = row->count; at-- > 0;) {
        const Position *position = row->positions[at];
        for (uint32_t i = 0; i < position->count; i++) {
            const Piece choice = choice_of(position, i);
            uint32_t hash = 0;
            if (choice.size == 0)
                continue;
            round->feed(&hash, &choice.bytes[choice.size - 1], 1);
            allow(possible, hash);
        }
        if (position->shortest > 0)
            break;
    }
}

/* For a round that ignores the byte. */
static void allow_by_size(Possible possible, Sizes sizes, const Round *round, uint32_t hash)
{
    for (uint64_t size = 1; size <= sizes.longest; size++) {
        feed_piece(round, &hash, piece_of("?"));
        if (size >= sizes.shortest)
            allow(possible, hash);
    }
}

static bool has_known_bits(uint32_t hash, const Round *round)
{
    return (hash & (round->bounds.zeros | round->bounds.ones)) == round->bounds.ones;
}

static void allow_by_bounds(Possible possible, const Round *round)
{
    for (uint32_t i = 0; i < possible.targets->count; i++) {
        const uint32_t hash = possible.targets->hashes[i];
        possible.is_possible[i] =
            hash >= round->bounds.low && hash <= round->bounds.high && has_known_bits(hash, round);
    }
}

Wanted wanted_open(const Targets *targets)
{
    return (Wanted){.indices = resize(NULL, targets->count * sizeof(uint32_t)),
                    .was_wanted = zeroed(targets->count, sizeof(bool))};
}

void wanted_choose(Wanted *wanted, const Targets *targets, const Row *row, const Round *round,
                   const Query *query)
{
    const Possible possible = {targets, zeroed(targets->count + 1, sizeof(bool))};
    const Sizes sizes = sizes_of(row);
    if (round->ignores_hash)
        allow_by_last_byte(possible, row, round);
    else if (round->ignores_byte)
        allow_by_size(possible, sizes, round, query->initial);
    else if (sizes.longest > 0)
        allow_by_bounds(possible, round);
    if (sizes.shortest == 0)
        allow(possible, query->initial); /* of the empty password, whatever the round */

    wanted->count = 0;
    for (uint32_t i = 0; i < targets->count; i++) {
        if (possible.is_possible[i] && (query->wants_all || !targets->is_matched[i])) {
            wanted->indices[wanted->count++] = i;
            wanted->was_wanted[i] = true;
        }
    }
    free(possible.is_possible);
}

void wanted_drop_matched(Wanted *wanted, const Targets *targets)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < wanted->count; i++)
        if (!targets->is_matched[wanted->indices[i]])
            wanted->indices[kept++] = wanted->indices[i];
    wanted->count = kept;
}

void wanted_explain(FILE *stream, uint32_t hash, const Round *round, const Query *query)
{
    const uint32_t low = round->bounds.low, high = round->bounds.high;
    if (low == high || hash > high || hash < low) {
        fprintf(stream, "the round %s ",
                low == high   ? "always gives"
                : hash > high ? "never gives more than"
                              : "never gives less than");
        hashes_print(stream, query, hash > high ? high : low);
    } else if (!has_known_bits(hash, round)) {
        fprintf(stream, "the bits 0x%08lx of what the round gives never change: they are 0x%08lx",
                (unsigned long)(round->bounds.zeros | round->bounds.ones),
                (unsigned long)round->bounds.ones);
    } else {
        if (round->ignores_hash || round->ignores_byte)
            fprintf(stream, "the round ignores the %s, and ",
                    round->ignores_hash ? "hash" : "byte");
        fputs("no candidate gives this", stream);
    }
}
