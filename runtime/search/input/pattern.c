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
    if (name == 'w')
        return &pattern->words;
    if (name == '1')
        return &pattern->letters;
    Position *part = &pattern->parts[pattern->part_count++];
    return set_of_class(part, name, mask, letter_case, messages) ? part : NULL;
}

static bool append_mask(Pattern *pattern, Row *row, const char *mask, Case letter_case,
                        FILE *messages)
{
    uint32_t classes = 0;
    for (const char *rest = mask; *rest;) {
        if (!starts_class(rest)) {
            Position *part = &pattern->parts[pattern->part_count++];
            *part = take_fixed_text(&rest);
            append(row, part);
            continue;
        }
        if (++classes > MAX_CLASSES) {
            fprintf(messages, "error: the mask passes the limit of %d classes\n", MAX_CLASSES);
            return false;
        }
        const Position *class = class_named(pattern, rest[1], mask, letter_case, messages);
        if (!class)
            return false;
        append(row, class);
        rest += 2;
    }
    return *mask || refuse(messages, "the mask is empty", NULL, NULL);
}

static bool make_rows(Pattern *pattern, const Query *query, FILE *messages)
{
    size_t most_parts = 0;
    for (uint32_t i = 0; i < query->mask_count; i++)
        most_parts += strlen(query->masks[i]);
    pattern->parts = resize(NULL, most_parts * sizeof(Position));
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
    const bool has_words = uses(pattern, &pattern->words);
    if (has_words && !query->words)
        return refuse(messages, "the mask has ?w, so it needs --words", NULL, NULL);
    if (!has_words && query->words)
        return refuse(messages, "--words needs a ?w in a mask", NULL, NULL);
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
                         .nul = position_of_text((Piece){(const uint8_t *)"", 1})};
    if (!make_letters(&pattern->letters, query, messages) || !make_rows(pattern, query, messages))
        return false;
    position_set_case(&pattern->prefix, query->letter_case);
    position_set_case(&pattern->suffix, query->letter_case);
    position_set_case(&pattern->letters, query->letter_case);
    for (uint32_t i = 0; i < pattern->part_count; i++)
        position_set_case(&pattern->parts[i], query->letter_case);
    return check_uses(pattern, query, messages);
}

bool pattern_take_words(Pattern *pattern, const Query *query, Contents list, FILE *messages)
{
    pattern->words = position_of_lines(list);
    position_set_case(&pattern->words, query->letter_case);
    return pattern->words.count > 0 || refuse(messages, "there is no word in", query->words, NULL);
}

void pattern_free(Pattern *pattern)
{
    position_free(&pattern->prefix);
    position_free(&pattern->suffix);
    position_free(&pattern->nul);
    position_free(&pattern->letters);
    position_free(&pattern->words);
    for (uint32_t i = 0; i < pattern->part_count; i++)
        position_free(&pattern->parts[i]);
    free(pattern->parts);
    free(pattern->rows);
}
