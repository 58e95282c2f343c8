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

/* A short hash with a rival is trusted if some row has a full hash. A hash that is given twice
 * needs no such row, and cannot be one: where it is small, the longest number may be an id. */
static void add_rows(Targets *targets, const List *first_row)
{
    List list = *first_row, first_in_doubt = {.line = 0};
    bool has_full_hash = false;
    do {
        targets_add(targets, hash_of_row(&list, first_row));
        if (list.entry.is_twice)
            continue;
        has_full_hash = has_full_hash || list.entry.is_full;
        if (list.entry.doubt == DOUBT_SHORT && first_in_doubt.line == 0)
            first_in_doubt = list;
    } while (next_entry(&list));
    if (first_in_doubt.line > 0 && !has_full_hash)
        refuse_for_doubt(&first_in_doubt);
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
