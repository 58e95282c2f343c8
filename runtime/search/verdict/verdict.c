/* What is said when the search is over. */
#include "search/verdict/verdict.h"

static void say_ruled_out(FILE *stream, const Round *round, const Query *query,
                          const Targets *targets, const Wanted *wanted)
{
    enum { SHOWN = 5 };
    uint32_t count = 0;
    for (uint32_t i = 0; i < targets->count; i++) {
        if (wanted->was_wanted[i] || count++ >= SHOWN)
            continue;
        fputs("no match for ", stream);
        hashes_print(stream, query, targets->hashes[i]);
        fputs(": ", stream);
        wanted_explain(stream, targets->hashes[i], round, query);
        fputc('\n', stream);
    }
    if (count > SHOWN)
        fprintf(stream, "note: the round rules out %lu more\n", (unsigned long)(count - SHOWN));
}

static void say_no_match(FILE *stream, const Query *query, uint32_t hash)
{
    if (query->mask_count > 0)
        fputs("no match: no password of this pattern has the hash ", stream);
    else
        fprintf(stream, "no match: no password of length %lu to %lu in this alphabet has the hash ",
                (unsigned long)query->min_length, (unsigned long)query->max_length);
    hashes_print(stream, query, hash);
    fputc('\n', stream);
}

void verdict_print_matched(FILE *stream, const Round *round, const Query *query,
                           const Targets *targets, const Wanted *wanted)
{
    say_ruled_out(stream, round, query, targets, wanted);
    if (query_has_many_hashes(query))
        fprintf(stream, "%s%lu of %lu hashes matched\n",
                targets->matched > 0 ? "" : "no match: ", (unsigned long)targets->matched,
                (unsigned long)targets->count);
    else if (targets->matched == 0 && wanted->was_wanted[0])
        say_no_match(stream, query, targets->hashes[0]);
}

void verdict_print_chance(FILE *stream, Chance chance, double tried)
{
    fprintf(stream,
            "note: chance alone would give %.3g matches among the %.15g candidate%s tried\n",
            chance.figure, tried, tried == 1 ? "" : "s");
}

bool verdict_warn_of_collision(FILE *stream, Chance chance)
{
    const char *doubt = chance.figure >= DOUBTFUL_CHANCE ? ""
                        : chance.has_twin     ? "but two candidates share a wanted hash, "
                        : !chance.is_measured ? "the pattern is too large to measure that, "
                                              : NULL;
    if (doubt)
        fprintf(stream,
                "note: %sso a match may be a collision; narrow the search with --prefix, --suffix, "
                "--charset, --mask or --words\n",
                doubt);
    return doubt != NULL;
}

void verdict_warn_of_weakness(FILE *stream, Twin twin)
{
    if (twin.is_found)
        fprintf(stream,
                "note: but this hash is weak: it is the same for '" PROBE "' and '%s', so the true "
                "password may lie just outside the candidates\n",
                twin.text);
}
