/* libFuzzer's target for a search's parsers. The input is arguments, each ended by a NUL; after an
 * empty one, the next is the text of any list that they name. The search itself is not run. */
#include "search/input/input.h"

#include <assert.h>
#include <setjmp.h>

enum { MOST_ARGUMENTS = 512, MOST_BLOCKS = 1 << 14 };

/* These stand in for base/system.c and exit, so that each input's memory is freed after it. */
static void *blocks[MOST_BLOCKS];
static size_t block_count;
static jmp_buf way_back;

void *resize(void *memory, size_t size)
{
    size_t i = memory ? 0 : block_count++;
    while (memory && blocks[i] != memory)
        i++;
    assert(i < MOST_BLOCKS);
    return blocks[i] = realloc(memory, size > 0 ? size : 1);
}

void *zeroed(size_t count, size_t size)
{
    return memset(resize(NULL, count * size), 0, count * size);
}

uint32_t usable_cores(void)
{
    return 1;
}

void leave(int status)
{
    longjmp(way_back, status);
}

static void check_position(const Position *position)
{
    assert(position->count > 0);
    for (uint32_t i = 0; i < position->count; i++) {
        const Piece choice = choice_of(position, i);
        assert(choice.size >= position->shortest && choice.size <= position->longest);
    }
}

static void check(const Pattern *pattern, const Targets *targets)
{
    for (const Row *row = pattern->rows; row < pattern->rows + pattern->row_count; row++) {
        assert(row->count <= MAX_POSITIONS);
        for (uint32_t i = 0; i < row->count; i++)
            check_position(row->positions[i]);
    }
    assert(targets->count > 0);
    for (uint32_t i = 1; i < targets->count; i++)
        assert(targets->hashes[i - 1] < targets->hashes[i]);
}

static void parse(char **argv, const char *list)
{
    if (setjmp(way_back) != 0)
        return;
    const Query query = query_parse(0, argv);
    if (query.wants_help)
        return;
    Pattern pattern;
    Targets targets = {0};
    pattern_parse(&pattern, &query);
    hashes_add_operands(&targets, &query);
    if (query.hashes)
        list_add_hashes(&targets, &query, list);
    targets_settle(&targets);
    const size_t size = strlen(list) + 1;
    for (uint32_t i = 0; i < query.word_list_count; i++)
        pattern_take_words(&pattern, &query, i, memcpy(resize(NULL, size), list, size));
    check(&pattern, &targets);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static char name[] = "search";
    char *text = memcpy(zeroed(size + 3, 1), data, size), *argv[MOST_ARGUMENTS] = {name};
    int argc = 1;
    for (; *text && argc < MOST_ARGUMENTS - 1; text += strlen(text) + 1)
        argv[argc++] = text;
    parse(argv, text + 1);
    while (block_count > 0)
        free(blocks[--block_count]);
    return 0;
}
