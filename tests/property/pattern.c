/* Usage: pattern SEED
 * Invents a search, and writes three files: `options`, one a line; `words`, as someone might save
 * it; and `candidates`, all that the options spell, in order: what is hashed, a tab, and what is
 * printed. It shares no code with the search. */
#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "tests/random.h"

#define PICK(array) (array)[random_below(sizeof(array) / sizeof((array)[0]))]

enum { CHOICES = 200, SIZE = 48, POSITIONS = 12, CANDIDATES = 30000 };

typedef struct {
    char choices[CHOICES][SIZE];
    unsigned count;
} List;

static List letters, words, row[POSITIONS];
static FILE *options, *candidates;
static const char *prefix = "", *suffix = "";

static bool has_nul, has_words;
static int (*set_case)(int); /* or NULL */

static void add(List *list, const char *text, bool may_repeat)
{
    for (unsigned i = 0; i < list->count && !may_repeat; i++)
        if ((set_case ? strcasecmp : strcmp)(list->choices[i], text) == 0)
            return;
    snprintf(list->choices[list->count++], SIZE, "%s", text);
}

static bool is_in_class(int letter, char name)
{
    switch (name) {
    case 'l': return islower(letter);
    case 'u': return isupper(letter);
    case 'd': return isdigit(letter);
    case 'h': return isxdigit(letter) && !isupper(letter);
    case 'H': return isxdigit(letter) && !islower(letter);
    case 's': return letter == ' ' || ispunct(letter);
    default: return letter == '?';
    }
}

static void add_class(List *list, char name)
{
    for (const char *part = name == 'a' ? "luds" : (char[]){name, '\0'}; *part; part++)
        for (int letter = 1; letter < 128; letter++)
            if (is_in_class(letter, *part))
                add(list, (char[]){(char)letter, '\0'}, false);
}

static void invent_letters(void)
{
    static const char *const singles[] = {
        "a", "A", "b", "Z", "_", " ", "\xC3\xA9", "\xE2\x82\xAC", "\xF0\x9F\xA6\x84"};
    fputs("--charset=", options);
    const unsigned hyphen = random_below(6);
    for (unsigned item = 0, items = 2 + random_below(4); item < items; item++) {
        const unsigned kind = random_below(6);
        const char name = "dhH?dlusa"[random_below(9)], first = "0aAx!"[random_below(5)];
        const char last = (char)(first + (int)random_below(3)), *single = PICK(singles);
        if ((hyphen == 0 && item == items - 1) || (hyphen == 1 && item == 0))
            single = "-";
        if (kind == 0 && *single != '-') {
            fprintf(options, "?%c", name);
            add_class(&letters, name);
        } else if (kind == 1 && *single != '-') {
            fprintf(options, "%c-%c", first, last);
            for (char letter = first; letter <= last; letter++)
                add(&letters, (char[]){letter, '\0'}, false);
        } else {
            fputs(single, options);
            add(&letters, single, false);
        }
    }
    fputc('\n', options);
}

static void invent_words(void)
{
    static const char *const ends[] = {"\n", "\r", "\n\xEF\xBB\xBF", "\r\n", "\n\n", "\r\n\r\n"};
    FILE *file = fopen("words", "wb");
    fputs(random_below(3) ? "" : "\xEF\xBB\xBF", file);
    for (unsigned left = 1 + random_below(random_below(2) ? 6 : CHOICES); left > 0; left--) {
        char word[SIZE] = "";
        for (unsigned size = 1 + random_below(random_below(20) ? 5 : SIZE - 1); size-- > 0;)
            word[size] = "abcAZ #?\xE9"[random_below(9)];
        if (random_below(30) == 0)
            word[0] = '\0';
        add(&words, word, true);
        fprintf(file, "%s%s", *word ? word : "$HEX[]",
                left > 1 || random_below(2) ? PICK(ends) : "");
    }
    fclose(file);
}

static unsigned invent_mask(unsigned most)
{
    static const char *const texts[] = {"_", "-", "\xC3\xB1", "x", "Q"};
    unsigned count = 0, total = 1;
    fputs("--mask=", options);
    for (unsigned tries = 1 + random_below(POSITIONS); tries > 0; tries--) {
        const char name = "www11ddhHlusa?..."[random_below(17)];
        List *list = &row[count];
        *list = name == 'w' ? words : name == '1' ? letters : (List){.count = 0};
        if (name == '.')
            add(list, PICK(texts), false);
        else if (list->count == 0)
            add_class(list, name);
        if (total * list->count > most)
            continue;
        fputs(name == '.' ? list->choices[0] : (char[]){'?', name, '\0'}, options);
        total *= list->count;
        has_words |= name == 'w';
        count++;
    }
    fputc('\n', options);
    return count;
}

static void list_candidates(unsigned count)
{
    unsigned choices[POSITIONS] = {0};
    for (unsigned moved = 1; moved > 0;) {
        char text[(POSITIONS + 2) * SIZE], *end = stpcpy(text, prefix);
        for (unsigned i = 0; i < count; i++)
            end = stpcpy(end, row[i].choices[choices[i]]);
        stpcpy(end, suffix);
        for (const char *next = text; next < text + strlen(text) + has_nul; next++)
            fputc(set_case ? set_case((unsigned char)*next) : *next, candidates);
        fprintf(candidates, "\t%s\n", text);
        for (moved = count; moved > 0 && ++choices[moved - 1] == row[moved - 1].count; moved--)
            choices[moved - 1] = 0;
    }
}

static void invent_lengths(void)
{
    unsigned longest = 0;
    for (unsigned total = letters.count; total <= CANDIDATES && longest < POSITIONS;
         total *= letters.count)
        row[longest++] = letters;
    const unsigned shortest = random_below(longest + 1);
    fprintf(options, "--min-length=%u\n--max-length=%u\n", shortest, longest);
    for (unsigned length = shortest; length <= longest; length++)
        list_candidates(length);
}

int main(int argc, char **argv)
{
    static const char *const texts[] = {"", "", "", "x", "?d-", "Door_\xC3\xA9"};
    options = fopen("options", "w");
    candidates = fopen("candidates", "w");
    if (argc != 2 || !options || !candidates)
        return 2;
    random_state = strtoull(argv[1], NULL, 10) * 0x9E3779B97F4A7C15u;
    prefix = PICK(texts);
    suffix = PICK(texts);
    fprintf(options, "--prefix=%s\n--suffix=%s\n", prefix, suffix);
    if (random_below(3) == 0) {
        set_case = random_below(2) ? tolower : toupper;
        fprintf(options, "--case=%s\n", set_case == tolower ? "lower" : "upper");
    }
    has_nul = random_below(5) == 0;
    fputs(has_nul ? "--nul\n" : "", options);
    invent_letters();
    invent_words();
    const unsigned masks = random_below(4);
    for (unsigned i = 0; i < masks; i++)
        list_candidates(invent_mask(CANDIDATES / masks));
    if (masks == 0)
        invent_lengths();
    fputs(has_words ? "--words=words\n" : "", options);
    return fclose(options) != 0 || fclose(candidates) != 0;
}
