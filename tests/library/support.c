#include "support.h"

#include <setjmp.h>
#include <unistd.h>

#define DEFINE_ROUND(name, result)                                                \
    static bool feed_##name(uint32_t *state, const uint8_t *text, size_t size)    \
    {                                                                             \
        for (size_t i = 0; i < size; i++) {                                       \
            const uint32_t hash = *state, byte = text[i];                         \
            *state = (result);                                                    \
        }                                                                         \
        return true;                                                              \
    }                                                                             \
    static void step_##name(uint32_t *restrict to, const uint32_t *restrict from, \
                            const uint8_t *restrict bytes)                        \
    {                                                                             \
        for (size_t i = 0; i < BATCH; i++) {                                      \
            const uint32_t hash = from[i], byte = bytes[i];                       \
            to[i] = (result);                                                     \
        }                                                                         \
    }

DEFINE_ROUND(fnv1a, (hash ^ byte) * 16777619u)
DEFINE_ROUND(narrow_fnv1a, (hash ^ byte) * 16777619u & 0x7FFFFFFFu)
DEFINE_ROUND(java, hash * 31 + byte)
DEFINE_ROUND(sum, hash + byte)

static void undo_java(uint32_t *hashes, uint32_t count, uint32_t byte)
{
    for (uint32_t i = 0; i < count; i++)
        hashes[i] = (hashes[i] - byte) * 3186588639u; /* times 31, this is 1 */
}

#define ROUND(name) .bounds.high = UINT32_MAX, .feed = feed_##name, .loops.step = step_##name

const Round fnv1a = {ROUND(fnv1a), .initial = 2166136261u};
const Round narrow_fnv1a = {ROUND(narrow_fnv1a)};
const Round java = {ROUND(java), .undo = undo_java};
const Round one_way_java = {ROUND(java)};
const Round sum = {ROUND(sum)};

static FILE *stream;
static char *written;
static size_t written_size;

FILE *capture(void)
{
    if (stream)
        fclose(stream);
    free(written);
    return stream = open_memstream(&written, &written_size);
}

const char *captured(void)
{
    fflush(stream);
    return written;
}

char **split_arguments(const char *arguments)
{
    static char line[1024], *argv[64];
    snprintf(line, sizeof line, "program %s", arguments);
    int argc = 0;
    for (char *word = strtok(line, " "); word; word = strtok(NULL, " "))
        argv[argc++] = word;
    argv[argc] = NULL;
    return argv;
}

static jmp_buf way_back;

void leave(int status)
{
    longjmp(way_back, status);
}

static bool is_accepted(Parsed *parsed, const char *arguments, const char *hashes,
                        const char *words)
{
    if (setjmp(way_back) != 0)
        return false;
    parsed->query = query_parse(0, split_arguments(arguments));
    pattern_parse(&parsed->pattern, &parsed->query);
    hashes_add_operands(&parsed->targets, &parsed->query);
    if (hashes)
        list_add_hashes(&parsed->targets, &parsed->query, hashes);
    targets_settle(&parsed->targets);
    if (words)
        pattern_take_words(&parsed->pattern, &parsed->query, 0, strdup(words));
    return true;
}

Parsed *parse_with(const char *arguments, const char *hashes, const char *words)
{
    static Parsed parsed;
    parsed = (Parsed){0};
    FILE *messages = tmpfile();
    const int standard_error = dup(STDERR_FILENO);
    dup2(fileno(messages), STDERR_FILENO);
    parsed.is_accepted = is_accepted(&parsed, arguments, hashes, words);
    dup2(standard_error, STDERR_FILENO);
    close(standard_error);
    rewind(messages);
    fread(parsed.messages, 1, sizeof parsed.messages - 1, messages);
    fclose(messages);
    return &parsed;
}

Parsed *parse(const char *arguments)
{
    return parse_with(arguments, NULL, NULL);
}

Parsed *parse_list(const char *options, const char *hashes)
{
    char arguments[32];
    snprintf(arguments, sizeof arguments, "--hashes h %s", options);
    return parse_with(arguments, hashes, NULL);
}

static char listed[1024];

const char *choices_in(const Position *position)
{
    FILE *out = fmemopen(listed, sizeof listed, "w");
    for (uint32_t i = 0; i < position->count; i++)
        fprintf(out, "%.*s ", (int)choice_of(position, i).size, choice_of(position, i).bytes);
    fputc('\0', out);
    fclose(out);
    return listed;
}

const char *hashes_in(const Targets *targets)
{
    FILE *out = fmemopen(listed, sizeof listed, "w");
    for (uint32_t i = 0; i < targets->count; i++)
        fprintf(out, "%u ", targets->hashes[i]);
    fputc('\0', out);
    fclose(out);
    return listed;
}

uint32_t hash_of(const Round *round, const char *text)
{
    uint32_t hash = round->initial;
    feed_piece(round, &hash, piece_of(text));
    return hash;
}
