/* Takes the hashes out of a list: passes over its heading, and refuses it if any row leaves a
 * doubt. */
#include "search/input/input.h"

#define GIVE_COLUMN "give the hashes' column alone"

enum { HEADING_LINES = 5 };

/* A list, and its current line. */
typedef struct {
    const Query *query;
    const char *rest;
    unsigned long line;
    Entry entry;
} List;

#define FAIL_AT(list, ...)                              \
    do {                                                \
        say_place((list)->query->hashes, (list)->line); \
        fail(FAILED, __VA_ARGS__);                      \
    } while (0)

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

/* For the end of a message. It is empty unless --hex would give the line a hash that it lacks. */
static const char *hint_on_hex(const List *list)
{
    const Entry entry = entry_of(list->entry.line, true);
    uint32_t hash = 0;
    const bool helps = entry.kind == ENTRY_HASH && entry.hash.notation == NOTATION_LETTERS &&
                       !numeral_parse(entry.hash, true, &hash);
    return helps ? "; a hash in hexadecimal needs --hex, or 0x" : "";
}

static void refuse_for_no_hash(const List *list)
{
    FAIL_AT(list, "there is no hash in %s%s; grep can pick the rows out",
            excerpt_of(list->entry.line).text, hint_on_hex(list));
}

static void warn_of_heading(const List *lines, size_t count)
{
    char quotes[HEADING_LINES * (sizeof(Excerpt) + sizeof " / ")] = "";
    const char *hint = "";
    for (size_t i = 0; i < count; i++) {
        const size_t used = strlen(quotes);
        snprintf(quotes + used, sizeof quotes - used, "%s%s", i > 0 ? " / " : "",
                 excerpt_of(lines[i].entry.line).text);
        if (!*hint)
            hint = hint_on_hex(&lines[i]);
    }
    say_place(lines->query->hashes, lines->line);
    warn("the heading %s is passed over%s", quotes, hint);
}

/* Moves from the list's first line to its first row. */
static void pass_over_heading(List *list)
{
    List heading[HEADING_LINES];
    size_t count = 0;
    while (list->entry.kind == ENTRY_NO_HASH && count < HEADING_LINES) {
        heading[count++] = *list;
        if (!next_entry(list))
            refuse_for_no_hash(&heading[0]);
    }
    if (count > 0)
        warn_of_heading(heading, count);
}

/* Columns count from either end, since a name may hold a separator. */
static bool is_same_column(const Entry *a, const Entry *b)
{
    return a->columns_before == b->columns_before || a->columns_after == b->columns_after;
}

static uint32_t hash_of_row(const List *list, const List *first_row)
{
    const Entry *entry = &list->entry;
    const Piece number = entry->hash.word;
    if (entry->kind == ENTRY_NO_HASH)
        refuse_for_no_hash(list);
    if (entry->kind == ENTRY_TIED)
        FAIL_AT(list, "the hash might be %s or %s; " GIVE_COLUMN, excerpt_of(number).text,
                excerpt_of(entry->rival).text);
    if (entry->kind == ENTRY_SMALL)
        FAIL_AT(list,
                "%s is too small to be taken for the hash beside %s%s; " GIVE_COLUMN
                ", in plain digits",
                excerpt_of(number).text, excerpt_of(entry->rival).text, hint_on_hex(list));
    if (!is_same_column(entry, &first_row->entry))
        FAIL_AT(
            list, "the longest number, %s, is not in the column of %s on line %lu; " GIVE_COLUMN,
            excerpt_of(number).text, excerpt_of(first_row->entry.hash.word).text, first_row->line);
    uint32_t hash = 0;
    const char *problem = numeral_parse(entry->hash, list->query->is_hex, &hash);
    if (problem)
        FAIL_AT(list, "bad hash %s: %s", excerpt_of(number).text, problem);
    return hash;
}

void list_add_hashes(Targets *targets, const Query *query, const char *text)
{
    List list = {.query = query, .rest = text};
    if (!next_entry(&list))
        fail(FAILED, "there is no hash in '%s'", query->hashes);
    pass_over_heading(&list);
    const List first_row = list;
    do
        targets_add(targets, hash_of_row(&list, &first_row));
    while (next_entry(&list));
}
