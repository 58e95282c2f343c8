/* What is said of a list of hashes. Each refusal gives its cause and a cure. */
#include "search/input/input.h"

#define GIVE_COLUMN "give the hashes' column alone"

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
    const bool has_hash =
        entry.kind == ENTRY_HASH && entry.doubt <= DOUBT_SHORT && !entry_problem(&entry, true);
    const bool is_better =
        entry.hash.notation == NOTATION_LETTERS || entry.doubt < list->entry.doubt;
    return has_hash && is_better ? "; a hash in hexadecimal needs --hex, or 0x" : "";
}

static const char *name_of_base(Base base)
{
    return base == BASE_HEX ? "hexadecimal" : "decimal";
}

/* It gives one cure. To drop the line is advised only if nothing in it could be a hash. The first
 * row is shown, if there is one, since that may be a title with a number in it. */
void refuse_for_no_hash(const List *list, const List *first_row)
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

void refuse_for_doubt(const List *list)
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
    if (entry->doubt == DOUBT_CHANCE)
        FAIL_AT(list,
                "in %s, another word equals %s read as %s, but small numbers may agree by "
                "chance%s; " GIVE_COLUMN,
                line.text, hash.text, name_of_base(entry->base), hint);
    FAIL_AT(list,
            "in %s, %s is too short to be taken for the hash beside %s, "
            "since no row's hash has 0x or eight digits, not counting hashes in both "
            "bases%s; " GIVE_COLUMN,
            line.text, hash.text, rival.text, hint);
}

void refuse_for_word(const List *list)
{
    FAIL_AT(list,
            "in %s, %s is likelier a word than a hash, since another row's hash has 0x or eight "
            "digits; 0x makes it a hash, or grep can pick the rows out",
            excerpt_of_refused(list->entry.line).text, excerpt_of(list->entry.hash.word).text);
}

void refuse_for_column(const List *list, const List *first_row)
{
    FAIL_AT(list, "the longest number, %s, is not in the column of %s on line %lu%s; " GIVE_COLUMN,
            excerpt_of(list->entry.hash.word).text, excerpt_of(first_row->entry.hash.word).text,
            first_row->line, hint_on_hex(first_row));
}

void refuse_for_base(const List *list, const List *first_row)
{
    FAIL_AT(list, "%s would be read as %s, but %s on line %lu as %s; " GIVE_COLUMN,
            excerpt_of(list->entry.hash.word).text, name_of_base(list->entry.base),
            excerpt_of(first_row->entry.hash.word).text, first_row->line,
            name_of_base(first_row->entry.base));
}

void refuse_for_bad_hash(const List *list, const char *problem)
{
    FAIL_AT(list, "bad hash %s: %s", excerpt_of(list->entry.hash.word).text, problem);
}

void refuse_for_no_line(const List *list)
{
    fail(FAILED,
         "there is no hash in '%s': it is empty, or all its lines are comments, which start "
         "with # or //",
         name_of_list(list->query->hashes));
}

/* A line such as 35fd1c,cat is in the heading only for want of --hex, so the warning says that. But
 * dec,hex above a table of both bases would be there with --hex too. */
void warn_of_heading(const List *lines, size_t count, const List *first_row)
{
    char quotes[HEADING_LINES * (sizeof(Excerpt) + sizeof " / ")] = "";
    const char *hint = "";
    for (size_t i = 0; i < count; i++) {
        const size_t used = strlen(quotes);
        snprintf(quotes + used, sizeof quotes - used, "%s%s", i > 0 ? " / " : "",
                 excerpt_of(lines[i].entry.line).text);
        const Entry with_hex = entry_of(lines[i].entry.line, true);
        if (!*hint && !names_both_bases(&with_hex, &first_row->entry))
            hint = hint_on_hex(&lines[i]);
    }
    say_place(lines->query->hashes, lines->line);
    warn("the heading %s is passed over%s", quotes, hint);
}

void show_choice(const List *first_row)
{
    say_place(first_row->query->hashes, first_row->line);
    note("the first hash is %s%s; if that is wrong, " GIVE_COLUMN,
         excerpt_of(first_row->entry.hash.word).text,
         first_row->entry.is_twice ? ", which its line gives in both bases" : "");
}
