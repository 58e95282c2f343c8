/* Usage: invent KIND SEED WORDS
 * Writes a random valid program of about that many words. The kinds are log, woven-log, lanes,
 * woven-lanes, puzzle, linear, xor, near-xor, reversible and sieved; in a woven one, every value
 * reaches the result. The kinds respelt-log and respelt-lanes write their input as someone might
 * save it. */
#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/random.h"

#define PICK(array) (array)[random_below(sizeof(array) / sizeof((array)[0]))]

/* Edge values are likely, since that is where folding goes wrong. */
static const char *any_number(bool is_odd)
{
    static const uint32_t edges[] = {
        0,   1,   1,     2,   3,   10,    31,         32,         33,         254,       255,
        256, 257, 65535, 511, 512, 65536, 0x7FFFFFFF, 0x80000000, 0xFFFFFFFB, 0xFFFFFFFF};
    static const char *const formats[] = {"%u", "%u", "%u", "0x%x", "0%u"};
    static char text[16];
    const uint32_t value = random_below(2) ? PICK(edges) : random_next() >> random_below(32);
    snprintf(text, sizeof text, PICK(formats), value | is_odd);
    return text;
}

static void invent_log(unsigned words, bool is_woven)
{
    static const struct {
        const char *name;
        int needs, growth;
    } table[] = {{"pop", 1, -1}, {"dup", 1, 1}, {"dup2", 2, 2}, {"dup3", 3, 3}, {"inc", 1, 0},
                 {"dec", 1, 0},  {"not", 1, 0}, {"sum", 2, -1}, {"sub", 2, -1}, {"sub", 2, -1},
                 {"and", 2, -1}, {"or", 2, -1}, {"xor", 2, -1}, {"xor", 2, -1}, {"shl", 2, -1},
                 {"shr", 2, -1}, {"sum", 2, -1}};
    for (int depth = 0; words > 0; words--) {
        const unsigned row = random_below(sizeof table / sizeof table[0]);
        if (random_below(6) == 0) {
            printf("rol %u\n", random_below((unsigned)depth + 1));
        } else if (random_below(5) == 0 || depth < table[row].needs || (is_woven && row == 0)) {
            printf("push %s\n", any_number(false));
            depth++;
        } else {
            puts(table[row].name);
            depth += table[row].growth;
        }
    }
}

enum { LANES = 48, WIDTH = 1 << 16 };

static char grid[LANES][WIDTH];
static unsigned depths[LANES] = {2}, ends[LANES], column, latest_lane;

/* Puts a word where it runs after all before it: in the same column if it can, or a later one. */
static void place(unsigned lane, const char *word)
{
    column += lane <= latest_lane || random_below(3) == 0;
    column = column > ends[lane] ? column : ends[lane] + 1;
    ends[lane] +=
        (unsigned)sprintf(grid[lane] + ends[lane], "%*s%s", (int)(column - ends[lane]), "", word);
    latest_lane = lane;
    if (isdigit((unsigned char)word[0]) || word[0] == 'd')
        depths[lane]++;
    else if (strcmp(word, "not") != 0 && strcmp(word, "swap") != 0)
        depths[lane]--;
    if (word[0] == 'v')
        depths[lane + 1]++;
    if (word[0] == '^' && lane > 0)
        depths[lane - 1]++;
}

static const char *any_binary(bool is_linear)
{
    static const char *const words[] = {"+",  "-", "+", "-",   "*",   "*",   "xor",  "xor", "xor",
                                        "or", "%", "%", "and", "shl", "shr", "rotl", "rotr"};
    return words[random_below(is_linear ? 2 : sizeof words / sizeof words[0])];
}

static void place_any(unsigned lane, unsigned lanes, bool is_linear)
{
    const unsigned choice = random_below(12);
    if (depths[lane] == 0 || choice == 0) {
        place(lane, any_number(false));
    } else if (choice <= 2) {
        place(lane, any_number(random_below(4) > 0));
        place(lane, !is_linear ? any_binary(false) : choice == 1 ? "*" : "shl");
    } else if (choice >= 10) {
        place(lane, choice == 10 || depths[lane] < 2 ? "not" : "swap");
    } else if (choice == 3 && lane + 1 < lanes) {
        place(lane, "v");
    } else if (choice == 4 && lane > 0) {
        place(lane, "^");
    } else {
        place(lane, choice == 5 || depths[lane] < 2 ? "dup" : any_binary(is_linear));
    }
}

/* Most programs end by gathering every value into the result; the rest leave some unused. */
static void invent_lanes(unsigned words, bool is_linear)
{
    const unsigned lanes = 1 + random_below(words > 500 ? LANES : 4);
    const bool gathers = is_linear || random_below(5) > 0;
    for (; words > 0; words--)
        place_any(random_below(lanes), lanes, is_linear);
    for (unsigned lane = lanes; lane-- > 0;) {
        if (ends[lane] == 0 || (lane == 0 && depths[0] == 0))
            place(lane, any_number(false));
        while (gathers && depths[lane] > 1)
            place(lane, any_binary(true));
        if (gathers && lane > 0 && depths[lane] > 0)
            place(lane, "^");
    }
    for (unsigned lane = 0; lane < lanes; lane++)
        puts(grid[lane]);
}

/* Copies wait on lane 1, often for long, and some divisors need a check but are seldom zero. */
static void invent_woven_lanes(unsigned words)
{
    static const char *const steps[] = {"dup v 40503 * 1 +",
                                        "dup v 40503 * 1 +",
                                        "N *",
                                        "N xor",
                                        "dup N % +",
                                        "dup dup 3 * N xor % 65521 % +"};
    place(0, "+");
    for (unsigned step = 0; step < words / 3 || depths[1] > 0; step++) {
        if (depths[1] > 0 && (step >= words / 3 || random_below(5) == 0)) {
            place(1, "^");
            place(0, "xor");
            place(0, "16777619");
            place(0, "*");
            continue;
        }
        char text[32];
        snprintf(text, sizeof text, "%s", PICK(steps));
        for (const char *word = strtok(text, " "); word; word = strtok(NULL, " "))
            place(0, word[0] == 'N' ? any_number(true) : word);
    }
    printf("%s\n%s\n", grid[0], grid[1]);
}

static void place_step(unsigned lane)
{
    static const char *const words[] = {"xor", "xor", "xor", "*", "*", "*", "+", "-"};
    static const uint32_t limits[] = {100, 1000, 65536, 65536, 0x7FFFFFFF};
    char text[16];
    const bool divides = random_below(25) == 0;
    snprintf(text, sizeof text, "%u",
             divides ? random_next() | 0xC0000001 : random_below(PICK(limits)) | 3);
    place(lane, text);
    place(lane, divides ? "%" : PICK(words));
}

/* The puzzle's shape: the mixed input goes down the lanes, which work on it with constants and
 * trade copies, and all comes back up. */
static void invent_puzzle(unsigned words)
{
    static const char *const mixers[] = {"xor", "xor", "+", "-"};
    const unsigned lanes = words > 120 ? 7 : 6;
    place(0, "xor");
    for (unsigned lane = 0; lane + 1 < lanes; lane++) {
        place(lane, "dup");
        place(lane, "v");
        place_step(lane + 1);
    }
    for (unsigned placed = 6 * lanes; placed < words; placed += 2) {
        const unsigned lane = random_below(lanes), choice = random_below(4);
        if (choice > 0) {
            place_step(lane);
        } else {
            place(lane, "dup");
            place(lane, lane == 0 || (lane + 1 < lanes && random_below(2)) ? "v" : "^");
        }
        for (; depths[lane] > 1; placed++)
            place(lane, PICK(mixers));
    }
    for (unsigned lane = lanes; lane-- > 0;) {
        while (depths[lane] > 1)
            place(lane, PICK(mixers));
        if (lane > 0)
            place(lane, "^");
    }
    for (unsigned lane = 0; lane < lanes; lane++)
        puts(grid[lane]);
}

/* Places the words of a phrase on lane 0. N is a count from 1 to 31, M is 32 less that, and K is
 * any number. */
static void place_phrase(const char *phrase)
{
    const unsigned count = 1 + random_below(31);
    char text[80], number[16];
    snprintf(text, sizeof text, "%s", phrase);
    for (const char *word = strtok(text, " "); word; word = strtok(NULL, " ")) {
        snprintf(number, sizeof number, "%u", word[0] == 'N' ? count : 32 - count);
        place(0, word[0] == 'K'                     ? any_number(false)
                 : word[0] == 'N' || word[0] == 'M' ? number
                                                    : word);
    }
}

/* The byte waits on lane 1, and the hash meets copies of it, and constants, in reversible ways. */
static void invent_reversible(unsigned steps)
{
    static const char *const words[] = {"+", "-", "xor", "rotl", "rotr"};
    static const char *const phrases[] = {"not", "dup N shr xor", "dup N shl xor", "dup N shl +",
                                          "dup N shl swap M shr or"};
    place(0, "v");
    for (; steps > 0; steps--) {
        const unsigned choice = random_below(4);
        if (choice == 3) {
            place_phrase(PICK(phrases));
            continue;
        }
        if (choice == 0) {
            place(1, "dup");
            place(1, any_number(true));
            place(1, any_binary(false));
            place(1, "^");
        } else {
            place(0, any_number(true));
        }
        place(0, choice == 1 ? "*" : PICK(words));
    }
    place(1, "^");
    place(0, PICK(words));
    printf("%s\n%s\n", grid[0], grid[1]);
}

/* Steps that are linear over xor. A near miss has one
 * more that only looks so. */
static void invent_xor(unsigned steps, bool is_near_miss)
{
    static const char *const starts[] = {"xor", "N shl xor", "swap N rotl xor", "swap 8 shl +",
                                         "0x10101 * xor"};
    static const char *const linear[] = {
        "dup 1 shr swap 1 and K * xor",
        "dup 1 shl swap 31 shr K * xor",
        "dup N shr 1 and 0 swap - K and xor",
        "dup 2 % K * xor",
        "N rotl",
        "N rotr",
        "not",
        "K xor",
        "dup N shr xor",
        "dup N shl xor",
        "dup K and N rotl xor",
        "dup K or N shr xor",
        "dup 255 and 8 shl swap 0xffff00ff and 1 shr 0xffff00ff and + K xor",
        "dup 16 shl swap 16 shr or",
        "dup dup + xor",
        "dup 15 and 0x1081 * xor"};
    static const char *const misses[] = {"dup 3 and 0xedb88320 * xor", "dup 16 shl swap 15 shr +",
                                         "dup 16 shl swap 15 shr or",  "dup dup 1 shr and xor",
                                         "dup 3 and 0 swap - xor",     "dup 3 % xor"};
    const unsigned miss = is_near_miss ? 1 + random_below(steps) : 0;
    place_phrase(PICK(starts));
    for (; steps > 0; steps--)
        place_phrase(steps == miss ? PICK(misses) : PICK(linear));
    puts(grid[0]);
}

/* Steps that a sieve may pass, after one that keeps the round from being reversible. */
static void invent_sieved(unsigned steps)
{
    static const char *const words[] = {"+", "-", "xor", "or"};
    static const char *const divisors[] = {"3", "7", "251", "256", "1000", "65521"};
    printf("xor 16777619 * dup dup 3 * 1 or %% + ");
    for (; steps > 0; steps--) {
        const unsigned choice = random_below(5);
        if (choice < 2)
            printf("dup %s %% %u + %s ", PICK(divisors), random_below(3), PICK(words));
        else
            printf("%s %s ", any_number(choice > 2),
                   choice == 2   ? PICK(words)
                   : choice == 3 ? "*"
                                 : "%");
    }
    putchar('\n');
}

static void respell(bool is_log)
{
    static const char *const line_ends[] = {"\n", "\r\n", "\r", "\r\r\n"};
    static const char *const tails[] = {"", "", "  ", "\t", "#", " # push 1 v \xFF */", "\xC2\xA0"};
    static const char *const indents[] = {"", "   ", "\t", " \t\xC2\xA0"};
    static const char *const gaps[] = {"", "", "", "# 5 +\n", " \n"};
    const char *indent = PICK(indents), *line_end = "";
    fputs(random_below(2) ? "\xEF\xBB\xBF" : "", stdout);
    for (char *line = grid[0]; fgets(line, WIDTH, stdin); line_end = PICK(line_ends)) {
        printf("%s%s%s", line_end, PICK(gaps), is_log ? PICK(indents) : indent);
        for (const char *next = line; *next != '\n'; next++) {
            if (*next == ' ')
                fputs(random_below(4) ? " " : is_log ? "\t " : "\xC2\xA0", stdout);
            else
                putchar(random_below(4) ? *next : toupper((unsigned char)*next));
        }
        fputs(PICK(tails), stdout);
    }
    fputs(random_below(2) ? line_end : "", stdout);
}

int main(int argc, char **argv)
{
    if (argc != 4)
        return 2;
    random_state = strtoull(argv[2], NULL, 10) * 0x9E3779B97F4A7C15u;
    const unsigned words = (unsigned)strtoul(argv[3], NULL, 10);
    if (strcmp(argv[1], "log") == 0 || strcmp(argv[1], "woven-log") == 0)
        invent_log(words, argv[1][0] == 'w');
    else if (strcmp(argv[1], "woven-lanes") == 0)
        invent_woven_lanes(words);
    else if (strcmp(argv[1], "puzzle") == 0)
        invent_puzzle(words);
    else if (strcmp(argv[1], "reversible") == 0)
        invent_reversible(words);
    else if (strstr(argv[1], "xor"))
        invent_xor(words, argv[1][0] == 'n');
    else if (strcmp(argv[1], "sieved") == 0)
        invent_sieved(words);
    else if (strncmp(argv[1], "respelt-", 8) == 0)
        respell(strcmp(argv[1], "respelt-log") == 0);
    else
        invent_lanes(words, strcmp(argv[1], "linear") == 0);
    return 0;
}
