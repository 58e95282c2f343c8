/* Takes the hashes out of a list: passes over its heading, refuses it if any line leaves a doubt,
 * and shows the choice that is left. */
#include "search/input/input.h"

/* Moves on to the next line that has a word. False if there is none. It refuses a line whose doubt
 * no other line can settle. */
static bool next_entry(List *list)
{
    while (*list->rest) {
        list->entry = entry_of(lines_take(&list->rest), list->query->is_hex);
        list->line++;
        if (list->entry.doubt > DOUBT_SHORT)
            refuse_for_doubt(list);
        if (list->entry.kind != ENTRY_BLANK)
            return true;
    }
    return false;
}

/* Moves from the list's first line to its first row. */
static void pass_over_heading(List *list)
{
    List heading[HEADING_LINES];
    size_t count = 0;
    while (list->entry.kind == ENTRY_NO_HASH && count < HEADING_LINES) {
        heading[count++] = *list;
        if (!next_entry(list))
            refuse_for_no_hash(&heading[count - 1], NULL); /* the likeliest to be meant as a row */
    }
    if (count > 0)
        warn_of_heading(heading, count);
    if (list->entry.kind == ENTRY_NO_HASH)
        refuse_for_no_hash(list, NULL);
}

/* Columns count from either end, since a name may hold a separator. */
static bool is_same_column(const Entry *a, const Entry *b)
{
    return a->columns_before == b->columns_before || a->columns_after == b->columns_after;
}

static uint32_t hash_of_row(const List *list, const List *first_row)
{
    const Entry *entry = &list->entry;
    if (entry->kind == ENTRY_NO_HASH)
        refuse_for_no_hash(list, first_row);
    if (!is_same_column(entry, &first_row->entry))
        refuse_for_column(list, first_row);
    uint32_t hash = 0;
    const char *problem = numeral_parse(entry->hash, list->query->is_hex, &hash);
    if (problem)
        refuse_for_bad_hash(list, problem);
    return hash;
}

/* What only the whole list can settle. Each row is the first of its kind, or else is at line 0. */
typedef struct {
    bool has_full_hash;
    List in_doubt;
    List of_both_bases;
    List unconfirmed; /* its hash shares a column with another number, and is not repeated */
} Evidence;

static void keep_first(List *kept, const List *row)
{
    if (kept->line == 0)
        *kept = *row;
}

static void add_evidence(Evidence *evidence, const List *row)
{
    const Entry *entry = &row->entry;
    evidence->has_full_hash |= entry->is_full;
    if (entry->doubt == DOUBT_SHORT)
        keep_first(&evidence->in_doubt, row);
    if (entry->needs_other_base)
        keep_first(&evidence->of_both_bases, row);
    if (entry->shares_column && !entry->is_repeated)
        keep_first(&evidence->unconfirmed, row);
}

/* In a table of both bases, a row's longest number may be the wrong one of the two. Where blanks
 * part them, as in f5fd1c 16121116 with --hex, no change of column gives that away. */
static void judge_evidence(const Evidence *evidence)
{
    if (evidence->in_doubt.line > 0 && !evidence->has_full_hash)
        refuse_for_doubt(&evidence->in_doubt);
    if (evidence->of_both_bases.line > 0 && evidence->unconfirmed.line > 0)
        refuse_for_no_repeat(&evidence->unconfirmed, &evidence->of_both_bases);
}

void list_add_hashes(Targets *targets, const Query *query, const char *text)
{
    List list = {.query = query, .rest = text};
    if (!next_entry(&list))
        refuse_for_no_line(&list);
    pass_over_heading(&list);
    const List first_row = list;
    Evidence evidence = {.has_full_hash = false};
    do {
        targets_add(targets, hash_of_row(&list, &first_row));
        add_evidence(&evidence, &list);
    } while (next_entry(&list));
    judge_evidence(&evidence);
    if (first_row.entry.has_choice)
        show_choice(&first_row);
}
