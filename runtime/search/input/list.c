/* Takes the hashes out of a list, and refuses it if any line leaves a doubt. */
#include "search/input/input.h"

#define ADVICE "give the hashes' column alone"

enum { HEADING_LINES = 5 };

typedef struct {
    const Query *query;
    const char *rest;
    unsigned long line; /* of the entry */
    Entry entry;
} List;

/* Moves on to the next line that has a word and is no comment. False if there is none. */
static bool next_entry(List *list)
{
    while (*list->rest) {
        list->entry = entry_of(lines_take(&list->rest), list->query->is_hex);
        list->line++;
        if (list->entry.first_word.size > 0)
            return true;
    }
    return false;
}

static bool may_be_heading(const Entry *entry)
{
    const uint8_t *start = entry->first_word.bytes;
    return !isdigit(start[*start == '-']) && entry->length < FULL_LENGTH &&
           entry->hexadecimal.size == 0;
}

/* The heading ends at the last of the first few lines that has no number. */
static void pass_over_heading(List *list)
{
    List ahead = *list, first = *list;
    for (int i = 0; i < HEADING_LINES && next_entry(&ahead) && may_be_heading(&ahead.entry); i++) {
        if (i == 0)
            first = ahead;
        if (ahead.entry.length == 0)
            *list = ahead;
    }
    if (list->line == 0)
        return;
    say_place(list->query->hashes, first.line);
    if (list->line > first.line)
        warn("the heading %s, down to line %lu, is passed over", excerpt_of(first.entry.line).text,
             list->line);
    else
        warn("the heading %s is passed over", excerpt_of(first.entry.line).text);
}

static bool is_same_column(Column a, Column b)
{
    if (a.before == 0 && b.before == 0)
        return a.starts_line == b.starts_line;
    return a.before == b.before || a.after == b.after;
}

/* For a message that says no number was found. */
static const char *hint_on_hex(const Query *query)
{
    return query->is_hex ? "" : " (hexadecimal needs --hex, or 0x)";
}

#define FAIL_AT(list, ...) \
    (say_place((list)->query->hashes, (list)->line), fail(FAILED, __VA_ARGS__))

static uint32_t hash_at(const List *list, const List *first)
{
    const Entry *entry = &list->entry;
    const Piece number = entry->hash.word;
    if (entry->length < FULL_LENGTH && entry->hexadecimal.size > 0)
        FAIL_AT(list,
                "%s seems to be a hash in hexadecimal, which needs --hex; if it is none, " ADVICE,
                excerpt_of(entry->hexadecimal).text);
    if (entry->length == 0)
        FAIL_AT(list, "%s has no number%s; " ADVICE, excerpt_of(entry->line).text,
                hint_on_hex(list->query));
    if (entry->rival.size > 0)
        FAIL_AT(list, "the hash might be %s or %s; " ADVICE, excerpt_of(number).text,
                excerpt_of(entry->rival).text);
    if (entry->is_fraction)
        FAIL_AT(list,
                "the longest number of %s, %s, is a fraction or an exponent; " ADVICE ", in full",
                excerpt_of(entry->line).text, excerpt_of(number).text);
    if (!is_same_column(entry->column, first->entry.column))
        FAIL_AT(list, "the longest number, %s, is not in the column of %s on line %lu; " ADVICE,
                excerpt_of(number).text, excerpt_of(first->entry.hash.word).text, first->line);
    uint32_t hash = 0;
    const char *problem = numeral_parse(entry->hash, list->query->is_hex, &hash);
    if (problem)
        FAIL_AT(list, "bad hash %s: %s", excerpt_of(number).text, problem);
    return hash;
}

void list_add_hashes(Targets *targets, const Query *query, const char *text)
{
    List list = {.query = query, .rest = text};
    pass_over_heading(&list);
    if (!next_entry(&list))
        fail(FAILED, "there is no hash in '%s'%s", query->hashes, hint_on_hex(query));
    const List first = list;
    do
        targets_add(targets, hash_at(&list, &first));
    while (next_entry(&list));
}
