/* A plain interpreter of both dialects, for clean programs. It shares no code with st2c.
 *
 *     reference log FILE | interference FILE      the answer
 *     reference samples FILE                      the hash of each sample, or "fault"
 *     reference hash FILE PASSWORD                its hash, or LINE:COLUMN and the byte's place
 *     reference lines FILE                        HASH:LINE for each input line without a fault
 *
 * Of an input line that has a tab, what comes before it is hashed, and what follows is printed.
 * READING in the environment may hold --clock=end and --ties=bottom. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "samples.h"

enum { LANES = 64, WIDTH = 1 << 16, DEPTH = 1 << 14 };

static uint32_t stacks[LANES][DEPTH];
static size_t depths[LANES];

static void push(size_t lane, uint32_t value)
{
    stacks[lane][depths[lane]++] = value;
}

static uint32_t pop(size_t lane)
{
    return stacks[lane][--depths[lane]];
}

static bool is(const char *word, const char *name)
{
    return word[0] == name[0] && strcmp(word, name) == 0;
}

static uint32_t number(const char *text)
{
    return (uint32_t)strtoull(text, NULL, strchr(text, 'x') ? 16 : 10);
}

static uint32_t binary(const char *word, uint32_t a, uint32_t b)
{
    return is(word, "sum") || is(word, "+")   ? a + b
           : is(word, "sub") || is(word, "-") ? a - b
           : is(word, "*")                    ? a * b
           : is(word, "%")                    ? a % b
           : is(word, "and")                  ? a & b
           : is(word, "or")                   ? a | b
           : is(word, "xor")                  ? a ^ b
           : is(word, "shl")                  ? a << b % 32
           : is(word, "shr")                  ? a >> b % 32
           : is(word, "rotl")                 ? (uint32_t)(a * 0x100000001u << b % 32 >> 32)
           : is(word, "rotr")                 ? (uint32_t)(a * 0x100000001u >> b % 32)
                                              : (abort(), 0);
}

static void exchange(size_t i, size_t j)
{
    const uint32_t value = stacks[0][i];
    stacks[0][i] = stacks[0][j];
    stacks[0][j] = value;
}

static void run_binary(const char *word, bool interference)
{
    static bool swap;
    const uint32_t b = pop(0), a = pop(0), result = swap ? binary(word, b, a) : binary(word, a, b);
    push(0, result);
    swap = interference && result < 0x80000000 && result % 2 == 1;
    for (size_t i = 0; interference && result >= 0x80000000 && i < depths[0] / 2; i++)
        exchange(i, depths[0] - 1 - i);
}

static void run_log(FILE *file, bool interference)
{
    for (char line[64]; fgets(line, sizeof line, file);) {
        char word[16] = "", operand[16] = "";
        sscanf(line, "%15s %15s", word, operand);
        const size_t copies = is(word, "dup") ? 1 : is(word, "dup2") ? 2 : is(word, "dup3") ? 3 : 0;
        for (size_t i = 0; i < copies; i++)
            push(0, stacks[0][depths[0] - copies]);
        if (is(word, "push"))
            push(0, number(operand));
        else if (is(word, "pop"))
            pop(0);
        else if (is(word, "rol"))
            for (size_t i = 1; i < number(operand); i++)
                exchange(depths[0] - i, depths[0] - i - 1);
        else if (is(word, "inc") || is(word, "dec"))
            push(0, pop(0) + (is(word, "inc") ? 1 : UINT32_MAX));
        else if (is(word, "not"))
            push(0, ~pop(0));
        else if (copies == 0)
            run_binary(word, interference);
    }
    uint32_t answer = 0;
    while (depths[0] > 0)
        answer ^= pop(0);
    printf("%u\n", answer);
}

static char grid[LANES][WIDTH]; /* blanks become NULs, so that each word is a string */
static size_t lanes, width, fault_line, fault_column;
static bool acts_at_end, bottom_first;

static void read_grid(FILE *file)
{
    const char *reading = getenv("READING");
    acts_at_end = reading && strstr(reading, "=end");
    bottom_first = reading && strstr(reading, "=bottom");
    for (; lanes < LANES && fgets(grid[lanes], WIDTH, file); lanes++) {
        if (grid[lanes][0] == '#')
            break;
        const size_t size = strlen(grid[lanes]);
        width = size > width ? size : width;
        for (size_t i = 0; i < size; i++)
            if (grid[lanes][i] == ' ' || grid[lanes][i] == '\n')
                grid[lanes][i] = '\0';
    }
}

static bool run_word(const char *word, size_t lane)
{
    if (word[0] >= '0' && word[0] <= '9') {
        push(lane, number(word));
        return true;
    }
    const uint32_t top = pop(lane);
    if (is(word, "%") && top == 0)
        return false;
    if (is(word, "dup")) {
        push(lane, top);
        push(lane, top);
    } else if (is(word, "not")) {
        push(lane, ~top);
    } else if (is(word, "swap")) {
        const uint32_t below = pop(lane);
        push(lane, top);
        push(lane, below);
    } else if (is(word, "v") || is(word, "^")) {
        push(is(word, "v") ? lane + 1 : lane - 1, top);
    } else {
        push(lane, binary(word, pop(lane), top));
    }
    return true;
}

/* The words in the order in which they run. */
static struct {
    const char *text;
    size_t lane;
} words[WIDTH];
static size_t word_count;

static void order_words(void)
{
    for (size_t column = 0; column < width; column++) {
        for (size_t turn = 0; turn < lanes; turn++) {
            const size_t lane = bottom_first ? lanes - 1 - turn : turn;
            const char *letter = &grid[lane][column], *word = letter;
            while (*letter && word > grid[lane] && word[-1])
                word--;
            if (*letter && (acts_at_end ? !letter[1] : word == letter)) {
                words[word_count].text = word;
                words[word_count++].lane = lane;
            }
        }
    }
}

static bool run_round(uint32_t *hash, uint8_t byte)
{
    memset(depths, 0, lanes * sizeof depths[0]);
    push(0, *hash);
    push(0, byte);
    for (size_t i = 0; i < word_count; i++) {
        if (!run_word(words[i].text, words[i].lane)) {
            fault_line = words[i].lane + 1;
            fault_column = (size_t)(words[i].text - grid[words[i].lane]) + 1;
            return false;
        }
    }
    *hash = pop(0);
    return true;
}

static void hash_samples(void)
{
    for (size_t sample = 0; sample < sample_count(); sample++) {
        uint32_t hash = (uint32_t)sample * 0x9E3779B9u;
        bool is_fine = true;
        for (size_t i = 0; i < sample_sizes[sample] && is_fine; i++)
            is_fine = run_round(&hash, sample_byte(sample, i));
        printf(is_fine ? "%u\n" : "fault\n", hash);
    }
}

static void hash_password(const char *password)
{
    uint32_t hash = 0;
    for (size_t i = 0; password[i]; i++) {
        if (!run_round(&hash, (uint8_t)password[i])) {
            printf("%zu:%zu %zu\n", fault_line, fault_column, i + 1);
            return;
        }
    }
    printf("%u\n", hash);
}

/* A line starts from the hash of what it shares with the line before. */
static void hash_lines(void)
{
    char line[2048], before[sizeof line] = "";
    uint32_t hashes[sizeof line] = {0};
    for (size_t known = 0; fgets(line, sizeof line, stdin); memcpy(before, line, known)) {
        size_t size = 0;
        while (size < known && line[size] == before[size])
            size++;
        for (; line[size] != '\n' && line[size] != '\t'; size++) {
            hashes[size + 1] = hashes[size];
            if (!run_round(&hashes[size + 1], (uint8_t)line[size]))
                break;
        }
        if (line[size] == '\n' || line[size] == '\t')
            printf("%u:%s", hashes[size], line[size] == '\t' ? line + size + 1 : line);
        known = size;
    }
}

int main(int argc, char **argv)
{
    FILE *file = argc > 2 ? fopen(argv[2], "r") : NULL;
    if (!file)
        return 2;
    if (is(argv[1], "log") || is(argv[1], "interference"))
        run_log(file, is(argv[1], "interference"));
    else
        read_grid(file);
    order_words();
    if (is(argv[1], "samples"))
        hash_samples();
    if (is(argv[1], "hash"))
        hash_password(argv[3]);
    if (is(argv[1], "lines"))
        hash_lines();
    return fclose(file);
}
