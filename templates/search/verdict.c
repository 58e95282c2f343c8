/* What is said on standard error when the search is over. */

static void report_unreachable(void)
{
    enum { SHOWN = 5 };
    uint32_t count = 0;
    for (const Target *target = targets.all; target < targets.all + targets.count; target++) {
        if (target->was_wanted || count++ >= SHOWN)
            continue;
        fputs("no match for ", stderr);
        print_hash(stderr, target->hash);
        fputs(": ", stderr);
        explain_unreachable(target->hash);
    }
    if (count > SHOWN)
        fprintf(stderr, "note: the round rules out %lu more\n", (unsigned long)(count - SHOWN));
}

static void report_no_match(void)
{
    if (query.mask)
        fputs("no match: no password of this pattern has the hash ", stderr);
    else
        fprintf(stderr, "no match: no password of length %lu to %lu in this alphabet has the hash ",
                (unsigned long)query.min_length, (unsigned long)query.max_length);
    print_hash(stderr, targets.all[0].hash);
    fputc('\n', stderr);
}

/* Each candidate has each hash with a chance of one in 2^32. */
static void report_chance(double tried)
{
    const double expected = tried * targets.count / 4294967296.0;
    fprintf(stderr,
            "note: chance alone would give %.3g matches among the %.15g candidate%s tried\n",
            expected, tried, tried == 1 ? "" : "s");
    if (targets.matched > 0 && expected >= 0.01)
        fputs("note: so a match may be a collision; narrow the search with --prefix, --suffix, "
              "--charset, --mask or --words\n",
              stderr);
}

/* Returns the exit status. */
static int give_verdict(double tried)
{
    report_unreachable();
    if (has_many_targets())
        fprintf(stderr, "%s%lu of %lu hashes matched\n",
                targets.matched > 0 ? "" : "no match: ", (unsigned long)targets.matched,
                (unsigned long)targets.count);
    else if (targets.matched == 0 && targets.all[0].was_wanted)
        report_no_match();
    if (tried > 0)
        report_chance(tried);
    return targets.matched == targets.count ? 0 : FAILED;
}
