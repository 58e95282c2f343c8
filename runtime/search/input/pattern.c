/* Turns the query into rows: the prefix, a run of letters or what a mask spells, and the suffix. */
#include "search/input/input.h"

static void append(Row *row, const Position *position)
{
    row->positions[row->count++] = position;
}

static bool starts_class(const char *text)
{
    return text[0] == '?' && text[1] != '?';
}

/* Takes the fixed text with which *rest starts, in which ?? is a question mark. */
static const Position *take_fixed_text(const char **rest, Case letter_case)
{
    Position *text = resize(NULL, sizeof(Position));
    *text = position_open(1, strlen(*rest));
    size_t size = 0;
    for (; **rest && !starts_class(*rest); *rest += **rest == '?' ? 2 : 1)
        text->bytes[size++] = (uint8_t)(*rest)[0];
    position_add(text, (Piece){text->bytes, size});
    position_set_case(text, letter_case);
    return text;
}

static const Position *class_named(Pattern *pattern, char name, const char *mask, Case letter_case)
{
    Position *class = name == '1' ? &pattern->letters : &pattern->classes[(uint8_t)name];
    if (class->count == 0) {
        *class = set_of_class(name, mask, letter_case);
        position_set_case(class, letter_case);
    }
    return class;
}

static void append_mask(Pattern *pattern, Row *row, const char *mask, const Query *query)
{
    if (!*mask)
        fail(WRONG_USAGE, "the mask is empty");
    uint32_t classes = 0, lists = 0;
    for (const char *rest = mask; *rest;) {
        if (!starts_class(rest)) {
            append(row, take_fixed_text(&rest, query->letter_case));
            continue;
        }
        if (++classes > MAX_CLASSES)
            fail(WRONG_USAGE, "the mask passes the limit of %d classes", MAX_CLASSES);
        if (rest[1] == 'w' && query->word_list_count == 0)
            fail(WRONG_USAGE, "the mask has ?w, so it needs --words");
        lists += rest[1] == 'w' && lists < query->word_list_count; /* the last serves any more */
        append(row, rest[1] == 'w' ? &pattern->words[lists - 1]
                                   : class_named(pattern, rest[1], mask, query->letter_case));
        rest += 2;
    }
}

static void make_rows(Pattern *pattern, const Query *query)
{
    pattern->row_count =
        query->mask_count > 0 ? query->mask_count : query->max_length - query->min_length + 1;
    pattern->rows = resize(NULL, pattern->row_count * sizeof(Row));
    for (uint32_t i = 0; i < pattern->row_count; i++) {
        Row *row = &pattern->rows[i];
        *row = (Row){.positions = {&pattern->prefix}, .count = 1};
        if (query->mask_count > 0)
            append_mask(pattern, row, query->masks[i], query);
        else
            for (uint32_t letters = query->min_length + i; letters > 0; letters--)
                append(row, &pattern->letters);
        append(row, &pattern->suffix);
        row->printed = row->count;
        if (query->has_nul)
            append(row, &pattern->nul);
    }
}

static bool uses(const Pattern *pattern, const Position *position)
{
    for (const Row *row = pattern->rows; row < pattern->rows + pattern->row_count; row++)
        for (uint32_t i = 0; i < row->count; i++)
            if (row->positions[i] == position)
                return true;
    return false;
}

static void check_uses(const Pattern *pattern, const Query *query)
{
    for (uint32_t i = 0; i < query->word_list_count; i++)
        if (!uses(pattern, &pattern->words[i]))
            fail(
                WRONG_USAGE,
                "no mask reaches the words of '%s': each --words needs a ?w of its own in one mask",
                name_of_list(query->word_lists[i]));
    if (query->mask_count > 0 && (query->charset || query->alphabet) &&
        !uses(pattern, &pattern->letters))
        warn("%s is not used, since no mask has ?1", query->charset ? "--charset" : "--alphabet");
}

void pattern_parse(Pattern *pattern, const Query *query)
{
    const char *charset = query->charset ? query->charset : "?d?l?u";
    *pattern =
        (Pattern){.prefix = position_of_text(piece_of(query->prefix)),
                  .suffix = position_of_text(piece_of(query->suffix)),
                  .nul = position_of_text((Piece){(const uint8_t *)"", 1}),
                  .letters = query->alphabet ? set_of_alphabet(query->alphabet, query->letter_case)
                                             : set_of_charset(charset, query->letter_case),
                  .words = zeroed(query->word_list_count, sizeof(Position))};
    if (pattern->letters.count == 0)
        fail(WRONG_USAGE, "the set of letters is empty");
    position_set_case(&pattern->prefix, query->letter_case);
    position_set_case(&pattern->suffix, query->letter_case);
    position_set_case(&pattern->letters, query->letter_case);
    make_rows(pattern, query);
    check_uses(pattern, query);
}

static bool seems_a_table(const Position *words)
{
    uint32_t tabbed = 0;
    for (uint32_t i = 0; i < words->count; i++)
        tabbed += memchr(choice_of(words, i).bytes, '\t', choice_of(words, i).size) != NULL;
    return tabbed > words->count / 2;
}

void pattern_take_words(Pattern *pattern, const Query *query, uint32_t index, char *list)
{
    const char *name = name_of_list(query->word_lists[index]);
    Position *words = &pattern->words[index];
    *words = position_of_lines(list);
    position_set_case(words, query->letter_case);
    if (words->count == 0)
        fail(FAILED, "there is no word in '%s'", name);
    if (seems_a_table(words))
        warn("'%s' seems to be a table, but each whole line is a word; keep one column, as with "
             "cut -f 1",
             name);
}
