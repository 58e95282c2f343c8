/* libFuzzer's target for a search's parsers. The input is arguments, each ended by a NUL; after an
 * empty one, the rest is the content of any file that they name. The search itself is not run. */
#define _GNU_SOURCE 1
#include <assert.h>
#include <setjmp.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST = 512 };

static jmp_buf refusal;
static FILE *content, *sink;
static char *file_bytes;
static size_t file_size;
static void *blocks[MOST]; /* the search frees little, since it ends with the process */

static void *tracked_realloc(void *memory, size_t size)
{
    size_t slot = 0;
    while (blocks[slot] != memory)
        slot++;
    void *resized = size > 0 ? realloc(memory, size) : (free(memory), NULL);
    return blocks[slot] = resized;
}

static FILE *open_content(void)
{
    return content = fmemopen(file_bytes, file_size, "r");
}

static FILE *open_input(void)
{
    return open_content();
}

static int close_content(void)
{
    const int status = content ? fclose(content) : 0;
    content = NULL;
    return status;
}

#undef stdin
#undef stdout
#undef stderr
#define stdin open_input()
#define stdout sink
#define stderr sink
#define fopen(path, mode) open_content()
#define fclose(file) close_content()
#define realloc tracked_realloc
#define free(memory) tracked_realloc(memory, 0)
#define exit(status) ((void)(status), longjmp(refusal, 1))
#define main search_main
#include "fuzzed_search.h"
#undef fopen

static void check_position(const Position *position)
{
    assert(position->count > 0);
    for (uint32_t i = 0; i < position->count; i++) {
        const Piece choice = choice_of(position, i);
        assert(choice.size >= position->shortest && choice.size <= position->longest);
        assert(choice.size > 0 &&
               !memchr(choice.bytes, position == &pattern.words ? '\n' : '\0', choice.size));
    }
}

static void parse(int argc, char **argv)
{
    parse_arguments(argc, argv);
    parse_pattern();
    read_targets(argv);
    read_words();
    set_row(query.max_length);
    for (uint32_t i = 1; i + 1 < row.count; i++)
        check_position(row.positions[i]);
    for (uint32_t i = 1; i < targets.count; i++)
        assert(targets.all[i - 1].hash < targets.all[i].hash);
    assert(targets.count > 0 && mark_wanted() <= targets.count);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static char text[4096 + 2], *argv[MOST], name[] = "search";
    static int argc;
    if (!sink)
        sink = fopen("/dev/null", "w");
    if (size > sizeof text - 2)
        return 0;
    memset(text, 0, sizeof text);
    memcpy(text, data, size);
    argv[0] = name;
    for (argc = 1, file_bytes = text; *file_bytes && argc < MOST - 1;
         file_bytes += strlen(file_bytes) + 1)
        argv[argc++] = file_bytes;
    argv[argc] = NULL;
    file_size = ++file_bytes < text + size ? (size_t)(text + size - file_bytes) : 0;

    memset(&query, 0, sizeof query);
    memset(&pattern, 0, sizeof pattern);
    memset(&targets, 0, sizeof targets);
    query.prefix = query.suffix = "";
    query.max_length = 8;
    if (setjmp(refusal) == 0)
        parse(argc, argv);
    close_content();
    for (size_t i = 0; i < MOST; i++)
        if (blocks[i])
            tracked_realloc(blocks[i], 0);
    return 0;
}
