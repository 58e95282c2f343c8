/* Takes the hashes out of a list: passes over its heading, refuses it if any line leaves a doubt,
 * and shows the choice that is left. */
#include "search/input/input.h"

/* Moves on to the next line that has a word. False if there is none. */
static bool next_entry(List *list)
{
    while (*list->rest) {
        list->entry = entry_of(lines_take(&list->rest), list->query->is_hex);
        list->line++;
        if (list->entry.kind != ENTRY_BLANK)
            return true;
    }
    return false;
}

static bool is_heading(const List *list)
{
    if (list->entry.kind == ENTRY_NO_HASH)
        return list->entry.doubt == DOUBT_NONE;
    List next = *list;
    return next_entry(&next) && names_both_bases(&list->entry, &next.entry);
}

/* Moves from the list's first line to its first row. */
static void pass_over_heading(List *list)
{
    List heading[HEADING_LINES];
    size_t count = 0;
    while (count < HEADING_LINES && is_heading(list)) {
        heading[count++] = *list;
        if (!next_entry(list))
            refuse_for_no_hash(&heading[count - 1], NULL); /* the likeliest to be meant as a row */
    }
    if (count > 0)
        warn_of_heading(heading, count, list);
}

/* Columns count from either end, since a name may hold a separator. Bare digits in one column are
 * in one base. But where both rows give their hash twice, either spelling may be the longer. */
static void check_column(const List *list, const List *first_row)
{
    const Entry *a = &list->entry, *b = &first_row->entry;
    if (a->is_twice && b->is_twice)
        return;
    if (a->columns_before != b->columns_before && a->columns_after != b->columns_after)
        refuse_for_column(list, first_row);
    if (a->hash.notation == NOTATION_DIGITS && b->hash.notation == NOTATION_DIGITS &&
        a->base != b->base)
        refuse_for_base(list, first_row);
}

static uint32_t hash_of_row(const List *list, const List *first_row)
{
    const Entry *entry = &list->entry;
    if (entry->doubt > DOUBT_SHORT)
        refuse_for_doubt(list);
    if (entry->kind == ENTRY_NO_HASH)
        refuse_for_no_hash(list, list->line > first_row->line ? first_row : NULL);
    check_column(list, first_row);
    const char *problem = entry_problem(entry, list->query->is_hex);
    if (problem)
        refuse_for_bad_hash(list, problem);
    return (uint32_t)entry->value;
}

/* What can be judged only once all the rows are known. A row's line is 0 if there is none. */
typedef struct {
    List first_short; /* the first row whose hash is short and has a rival */
    List first_word;  /* the first whose hash is small and may be a word */
    bool has_full_hash;
    bool has_full_hash_once; /* in a row that does not give it twice */
} Summary;

static void sum_up_row(Summary *summary, const List *row)
{
    const Entry *entry = &row->entry;
    if (summary->first_short.line == 0 && entry->doubt == DOUBT_SHORT && !entry->is_twice)
        summary->first_short = *row;
    if (summary->first_word.line == 0 && entry->hash.count <= SMALL_LENGTH &&
        entry_may_be_word(entry))
        summary->first_word = *row;
    summary->has_full_hash |= entry->is_full;
    summary->has_full_hash_once |= entry->is_full && !entry->is_twice;
}

/* A full hash shows that the list's hashes are wide. So dd is likelier a word than one of them.
 *
 * It also shows that the hash of 1,aX1,95994 is its longest number, but not if the full hash is
 * given twice. Below 10001,544810819,20792743 may come 10002,3728,e90, where that is the id. */
static void check_summary(const Summary *summary)
{
    if (summary->first_word.line > 0 && summary->has_full_hash)
        refuse_for_word(&summary->first_word);
    if (summary->first_short.line > 0 && !summary->has_full_hash_once)
        refuse_for_doubt(&summary->first_short);
}

static void add_rows(Targets *targets, const List *first_row)
{
    List list = *first_row;
    Summary summary = {.has_full_hash = false};
    do {
        targets_add(targets, hash_of_row(&list, first_row));
        sum_up_row(&summary, &list);
    } while (next_entry(&list));
    check_summary(&summary);
}

void list_add_hashes(Targets *targets, const Query *query, const char *text)
{
    List list = {.query = query, .rest = text};
    if (!next_entry(&list))
        refuse_for_no_line(&list);
    pass_over_heading(&list);
    add_rows(targets, &list);
    if (count_digits(list.entry.line) > count_digits(list.entry.hash.word))
        show_choice(&list);
}
