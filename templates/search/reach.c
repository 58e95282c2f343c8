//@ gen/analysis/bounds.c works out the bounds.
/* What st2c has proved of the round, so that no row is searched for a hash that it cannot have. */

static const struct {
    uint32_t low, high;   /* every result lies between these */
    uint32_t zeros, ones; /* and has these bits so */
} bounds = {$low, $high, $zeros, $ones};

static bool has_known_bits(uint32_t hash)
{
    return (hash & (bounds.zeros | bounds.ones)) == bounds.ones;
}

static void want(uint32_t hash)
{
    Target *target = bsearch(&(Target){.hash = hash}, targets.all, targets.count, sizeof(Target),
                             compare_targets);
    if (target)
        target->is_wanted = true;
}

/* The row's candidates have some bytes, and `last` is the last position that has. */
static void want_reachable(const Position *last)
{
    //@if ignores_hash
    /* The round ignores the hash, so a candidate's last byte decides. */
    for (uint32_t i = 0; i < last->count; i++)
        want($step(0, last->bytes[last->starts[i + 1] - 1]));
    //@else
    (void)last;
    //@if ignores_byte
    /* The round ignores the byte, so a candidate's size decides. */
    uint64_t shortest = 0, longest = 0;
    for (uint32_t i = 0; i < row.count; i++) {
        shortest += row.positions[i]->shortest;
        longest += row.positions[i]->longest;
    }
    uint32_t hash = query.initial;
    for (uint64_t size = 1; size <= longest; size++) {
        hash = $step(hash, 0);
        if (size >= shortest)
            want(hash);
    }
    //@else
    for (Target *target = targets.all; target < targets.all + targets.count; target++)
        target->is_wanted = target->hash >= bounds.low && target->hash <= bounds.high &&
                            has_known_bits(target->hash);
    //@end
    //@end
}

/* Marks the targets to look for in the row, and returns how many they are. */
static uint32_t mark_wanted(void)
{
    for (uint32_t i = 0; i < targets.count; i++)
        targets.all[i].is_wanted = false;
    uint32_t filled = row.count, wanted = 0;
    while (filled > 0 && row.positions[filled - 1]->longest == 0)
        filled--;
    if (filled == 0)
        want(query.initial); /* of the empty password, whatever the round */
    else
        want_reachable(row.positions[filled - 1]);
    for (Target *target = targets.all; target < targets.all + targets.count; target++) {
        target->is_wanted = target->is_wanted && (query.all || !target->is_matched);
        target->was_wanted = target->was_wanted || target->is_wanted;
        wanted += target->is_wanted;
    }
    return wanted;
}

/* Ends a line with the reason why no row was searched for the hash. */
static void explain_unreachable(uint32_t hash)
{
    if (bounds.low == bounds.high || hash > bounds.high || hash < bounds.low) {
        fprintf(stderr, "the round %s ",
                bounds.low == bounds.high ? "always gives"
                : hash > bounds.high      ? "never gives more than"
                                          : "never gives less than");
        print_hash(stderr, hash > bounds.high ? bounds.high : bounds.low);
    } else if (!has_known_bits(hash)) {
        fprintf(stderr, "the bits 0x%08lx of what the round gives never change: they are 0x%08lx",
                (unsigned long)(bounds.zeros | bounds.ones), (unsigned long)bounds.ones);
    } else {
        fputs("the round ignores the hash, and ", stderr); //@if ignores_hash
        fputs("the round ignores the byte, and ", stderr); //@if ignores_byte
        fputs("no candidate gives this", stderr);
    }
    fputc('\n', stderr);
}
