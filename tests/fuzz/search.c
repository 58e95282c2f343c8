/* libFuzzer's target for a search's parsers. The input is arguments, each ended by a NUL; after an
 * empty one, the rest is the contents of any file that they name. The search itself is not run. */
#include "search/input/input.h"

#include <assert.h>

enum { MOST_ARGUMENTS = 512 };

static void check_position(const Position *position, bool is_words)
{
    assert(position->count > 0);
    for (uint32_t i = 0; i < position->count; i++) {
        const Piece choice = choice_of(position, i);
        assert(choice.size >= position->shortest && choice.size <= position->longest);
        assert(!is_words || choice.size > 0);
    }
}

static void check(const Pattern *pattern, const Targets *targets)
{
    for (const Row *row = pattern->rows; row < pattern->rows + pattern->row_count; row++) {
        assert(row->count <= MAX_POSITIONS);
        for (uint32_t i = 0; i < row->count; i++)
            check_position(row->positions[i], row->positions[i] == pattern->words);
    }
    assert(targets->count > 0);
    for (uint32_t i = 1; i < targets->count; i++)
        assert(targets->hashes[i - 1] < targets->hashes[i]);
}

static bool take_words(Pattern *pattern, const Query *query, Piece file, FILE *messages)
{
    for (uint32_t i = 0; i < query->word_list_count; i++) {
        const Contents copy = {memcpy(resize(NULL, file.size), file.bytes, file.size), file.size};
        if (!pattern_take_words(pattern, query, i, copy, messages))
            return false;
    }
    return true;
}

static void parse(int argc, char **argv, Piece file, FILE *messages)
{
    Query query;
    Pattern pattern = {0};
    Targets targets = {0};
    if (query_parse(&query, 0, argc, argv, messages) && !query.wants_help &&
        pattern_parse(&pattern, &query, messages) &&
        hashes_add_operands(&targets, &query, messages) &&
        (!query.hashes || list_add_hashes(&targets, &query, file, messages)) &&
        targets_settle(&targets, messages) && take_words(&pattern, &query, file, messages))
        check(&pattern, &targets);
    targets_free(&targets);
    pattern_free(&pattern);
    query_free(&query);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static char name[] = "search";
    static FILE *messages;
    if (!messages)
        messages = fopen("/dev/null", "w");
    char *text = memcpy(calloc(size + 2, 1), data, size), *argv[MOST_ARGUMENTS] = {name};
    int argc = 1;
    size_t used = 0;
    for (; text[used] && argc < MOST_ARGUMENTS - 1; used += strlen(text + used) + 1)
        argv[argc++] = text + used;
    parse(argc, argv, piece_after((Piece){data, size}, used < size ? used + 1 : size), messages);
    free(text);
    return 0;
}
