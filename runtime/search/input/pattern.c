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
static Position take_fixed_text(const char **rest)
{
    uint8_t *bytes = resize(NULL, strlen(*rest));
    size_t size = 0;
    const char *next = *rest;
    for (; *next && !starts_class(next); next += *next == '?' ? 2 : 1)
        bytes[size++] = (uint8_t)*next;
    *rest = next;
    const Position text = position_of_text((Piece){bytes, size});
    free(bytes);
    return text;
}

/* NULL if there is no such class. */
static const Position *class_named(Pattern *pattern, char name, const char *mask, Case letter_case,
                                   FILE *messages)
{
    if (name == '1')
        return &pattern->letters;
    Position *class = &pattern->classes[(uint8_t)name];
    if (class->count > 0)
        return class;
    if (!set_of_class(class, name, mask, letter_case, messages))
        return NULL;
    position_set_case(class, letter_case);
    return class;
}

static bool append_mask(Pattern *pattern, Row *row, const char *mask, Case letter_case,
                        FILE *messages)
{
    uint32_t classes = 0, lists = 0;
    for (const char *rest = mask; *rest;) {
        if (!starts_class(rest)) {
            Position *text = &pattern->texts[pattern->text_count++];
            *text = take_fixed_text(&rest);
            position_set_case(text, letter_case);
            append(row, text);
            continue;
        }
        if (++classes > MAX_CLASSES) {
            fprintf(messages, "error: the mask passes the limit of %d classes\n", MAX_CLASSES);
            return false;
        }
        if (rest[1] == 'w' && pattern->word_list_count == 0)
            return refuse(messages, "the mask has ?w, so it needs --words", NULL, NULL);
        lists += rest[1] == 'w' && lists < pattern->word_list_count; /* the last serves any more */
        const Position *class = rest[1] == 'w'
                                    ? &pattern->words[lists - 1]
                                    : class_named(pattern, rest[1], mask, letter_case, messages);
        if (!class)
            return false;
        append(row, class);
        rest += 2;
    }
    return *mask || refuse(messages, "the mask is empty", NULL, NULL);
}

static bool make_rows(Pattern *pattern, const Query *query, FILE *messages)
{
    size_t most_texts = 0;
    for (uint32_t i = 0; i < query->mask_count; i++)
        most_texts += strlen(query->masks[i]) / 3 + 1; /* a class stands between any two */
    pattern->texts = resize(NULL, most_texts * sizeof(Position));
    pattern->row_count =
        query->mask_count > 0 ? query->mask_count : query->max_length - query->min_length + 1;
    pattern->rows = resize(NULL, pattern->row_count * sizeof(Row));

    for (uint32_t i = 0; i < pattern->row_count; i++) {
        Row *row = &pattern->rows[i];
        *row = (Row){.positions = {&pattern->prefix}, .count = 1};
        if (query->mask_count == 0)
            for (uint32_t letters = query->min_length + i; letters > 0; letters--)
                append(row, &pattern->letters);
        else if (!append_mask(pattern, row, query->masks[i], query->letter_case, messages))
            return false;
        append(row, &pattern->suffix);
        row->printed = row->count;
        if (query->has_nul)
            append(row, &pattern->nul);
    }
    return true;
}

static bool uses(const Pattern *pattern, const Position *position)
{
    for (const Row *row = pattern->rows; row < pattern->rows + pattern->row_count; row++)
        for (uint32_t i = 0; i < row->count; i++)
            if (row->positions[i] == position)
                return true;
    return false;
}

static bool check_uses(const Pattern *pattern, const Query *query, FILE *messages)
{
    for (uint32_t i = 0; i < pattern->word_list_count; i++)
        if (!uses(pattern, &pattern->words[i]))
            return refuse(messages, "no mask reaches the words of", query->word_lists[i],
                          "each --words needs a ?w of its own in one mask");
    if (query->mask_count > 0 && (query->charset || query->alphabet) &&
        !uses(pattern, &pattern->letters))
        fprintf(messages, "warning: %s is not used, since no mask has ?1\n",
                query->charset ? "--charset" : "--alphabet");
    return true;
}

static bool make_letters(Position *letters, const Query *query, FILE *messages)
{
    if (query->alphabet)
        *letters = set_of_alphabet(query->alphabet, query->letter_case, messages);
    else if (!set_of_charset(letters, query->charset ? query->charset : "?d?l?u",
                             query->letter_case, messages))
        return false;
    return letters->count > 0 || refuse(messages, "the set of letters is empty", NULL, NULL);
}

bool pattern_parse(Pattern *pattern, const Query *query, FILE *messages)
{
    *pattern = (Pattern){.prefix = position_of_text(piece_of(query->prefix)),
                         .suffix = position_of_text(piece_of(query->suffix)),
                         .nul = position_of_text((Piece){(const uint8_t *)"", 1}),
                         .words = zeroed(query->word_list_count, sizeof(Position)),
                         .word_list_count = query->word_list_count};
    if (!make_letters(&pattern->letters, query, messages) || !make_rows(pattern, query, messages))
        return false;
    position_set_case(&pattern->prefix, query->letter_case);
    position_set_case(&pattern->suffix, query->letter_case);
    position_set_case(&pattern->letters, query->letter_case);
    return check_uses(pattern, query, messages);
}

static bool seems_a_table(const Position *words)
{
    uint32_t tabbed = 0;
    for (uint32_t i = 0; i < words->count; i++)
        tabbed += memchr(choice_of(words, i).bytes, '\t', choice_of(words, i).size) != NULL;
    return tabbed > words->count / 2;
}

bool pattern_take_words(Pattern *pattern, const Query *query, uint32_t index, Contents list,
                        FILE *messages)
{
    const char *path = query->word_lists[index];
    Position *words = &pattern->words[index];
    *words = position_of_lines(list);
    position_set_case(words, query->letter_case);
    if (seems_a_table(words)) {
        fputs("warning: '", messages);
        print_visibly(messages, path, strlen(path));
        fputs("' seems to be a table, but each whole line is a word; keep one column, as with cut "
              "-f 1\n",
              messages);
    }
    return words->count > 0 || refuse(messages, "there is no word in", path, NULL);
}

void pattern_free(Pattern *pattern)
{
    position_free(&pattern->prefix);
    position_free(&pattern->suffix);
    position_free(&pattern->nul);
    position_free(&pattern->letters);
    for (uint32_t i = 0; i < pattern->word_list_count; i++)
        position_free(&pattern->words[i]);
    free(pattern->words);
    for (uint32_t i = 0; i < pattern->text_count; i++)
        position_free(&pattern->texts[i]);
    free(pattern->texts);
    for (size_t i = 0; i <= UINT8_MAX; i++)
        position_free(&pattern->classes[i]);
    free(pattern->rows);
}
