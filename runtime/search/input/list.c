/* Takes the hashes out of a list: passes over its heading, refuses it if any line leaves a doubt,
 * and shows the choice that is left. */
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

/* Part of a message. It is empty unless --hex is missing, and would give the line a hash that has
 * letters or is in less doubt. */
static const char *hint_on_hex(const List *list)
{
    if (list->query->is_hex)
        return "";
    const Entry entry = entry_of(list->entry.line, true);
    uint32_t hash = 0;
    const bool has_hash = entry.kind == ENTRY_HASH && entry.doubt <= DOUBT_SHORT &&
                          !numeral_parse(entry.hash, true, &hash);
    const bool is_better =
        entry.hash.notation == NOTATION_LETTERS || entry.doubt < list->entry.doubt;
    return has_hash && is_better ? "; a hash in hexadecimal needs --hex, or 0x" : "";
}

/* It gives one cure. To drop the line is advised only if nothing in it could be a hash. The first
 * row is shown, if there is one, since that may be a title with a number in it. */
static void refuse_for_no_hash(const List *list, const List *first_row)
{
    char start[sizeof(Excerpt) + 64] = "";
    if (first_row)
        snprintf(start, sizeof start, " (the rows began on line %lu, with the hash %s)",
                 first_row->line, excerpt_of(first_row->entry.hash.word).text);
    const Excerpt line = excerpt_of_refused(list->entry.line);
    const Piece number = list->entry.hash.word;
    const char *hint = hint_on_hex(list);
    if (*hint)
        FAIL_AT(list, "there is no hash in %s%s%s", line.text, hint, start);
    if (number.size > 0)
        FAIL_AT(list,
                "there is no hash in %s: %s is too small to count there; "
                "if it is a hash, " GIVE_COLUMN "%s",
                line.text, excerpt_of(number).text, start);
    FAIL_AT(list, "there is no hash in %s; grep can pick the rows out%s", line.text, start);
}

static void refuse_for_doubt(const List *list)
{
    const Entry *entry = &list->entry;
    const Excerpt line = excerpt_of_refused(entry->line), rival = excerpt_of(entry->rival);
    if (entry->doubt == DOUBT_HEX)
        FAIL_AT(list,
                "in %s, %s may be a hash in hexadecimal, which needs --hex; if not, " GIVE_COLUMN,
                line.text, rival.text);
    const Excerpt hash = excerpt_of(entry->hash.word);
    const char *hint = hint_on_hex(list);
    if (entry->doubt == DOUBT_TIE)
        FAIL_AT(list, "in %s, the hash might be %s or %s%s; " GIVE_COLUMN, line.text, hash.text,
                rival.text, hint);
    if (entry->doubt == DOUBT_SMALL)
        FAIL_AT(list,
                "in %s, %s is too small to be taken for the hash beside %s%s; " GIVE_COLUMN
                ", in plain digits",
                line.text, hash.text, rival.text, hint);
    FAIL_AT(list,
            "in %s, %s is too short to be taken for the hash beside %s, "
            "since no row's hash has 0x or eight digits%s; " GIVE_COLUMN,
            line.text, hash.text, rival.text, hint);
}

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
    const Piece number = entry->hash.word;
    if (entry->kind == ENTRY_NO_HASH)
        refuse_for_no_hash(list, first_row);
    if (!is_same_column(entry, &first_row->entry))
        FAIL_AT(list,
                "the longest number, %s, is not in the column of %s on line %lu%s; " GIVE_COLUMN,
                excerpt_of(number).text, excerpt_of(first_row->entry.hash.word).text,
                first_row->line, hint_on_hex(first_row));
    uint32_t hash = 0;
    const char *problem = numeral_parse(entry->hash, list->query->is_hex, &hash);
    if (problem)
        FAIL_AT(list, "bad hash %s: %s", excerpt_of(number).text, problem);
    return hash;
}

static void show_choice(const List *first_row)
{
    say_place(first_row->query->hashes, first_row->line);
    note("the first hash is %s; if that is wrong, " GIVE_COLUMN,
         excerpt_of(first_row->entry.hash.word).text);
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
    const List *unconfirmed = &evidence->unconfirmed;
    if (evidence->in_doubt.line > 0 && !evidence->has_full_hash)
        refuse_for_doubt(&evidence->in_doubt);
    if (evidence->of_both_bases.line > 0 && unconfirmed->line > 0)
        FAIL_AT(unconfirmed,
                "in %s, no other word equals the longest number, %s, though line %lu gives its "
                "hash in both bases; " GIVE_COLUMN,
                excerpt_of_refused(unconfirmed->entry.line).text,
                excerpt_of(unconfirmed->entry.hash.word).text, evidence->of_both_bases.line);
}

void list_add_hashes(Targets *targets, const Query *query, const char *text)
{
    List list = {.query = query, .rest = text};
    if (!next_entry(&list))
        fail(FAILED,
             "there is no hash in '%s': it is empty, or all its lines are comments, which start "
             "with # or //",
             query->hashes);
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
