/* Usage: recursive HASHES WORDS PATTERN...
 * The baseline for searches by pattern, as a C programmer would write one: it shares prefixes, and
 * tests a bitmap of the hashes. ROUND_HEADER defines round_round(). A pattern has a character for
 * each position: w a word, d a digit, l a small letter or _, a one of 62, and _ itself. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include ROUND_HEADER

enum { MOST = 40000, WORD_SIZE = 16, BITS = 1 << 20 };

static uint32_t hashes[MOST], bitmap[BITS / 32];
static char words[MOST][WORD_SIZE], password[256];
static size_t hash_count, word_count;

static int compare(const void *left, const void *right)
{
    const uint32_t a = *(const uint32_t *)left, b = *(const uint32_t *)right;
    return (a > b) - (a < b);
}

static inline int may_match(uint32_t hash)
{
    return (bitmap[hash % BITS / 32] >> hash % 32 & 1) != 0;
}

static void report(uint32_t hash, size_t size)
{
    if (!bsearch(&hash, hashes, hash_count, sizeof hash, compare))
        return;
    if (hash_count > 1)
        printf("%u:", hash);
    printf("%.*s\n", (int)size, password);
}

static const char *letters_of(char kind)
{
    return kind == 'd'   ? "0123456789"
           : kind == 'l' ? "abcdefghijklmnopqrstuvwxyz_"
           : kind == 'a' ? "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
           : kind == '_' ? "_"
                         : "";
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static void search(const char *pattern, uint32_t hash, size_t size)
{
    const int is_last = pattern[1] == '\0';
    for (size_t word = 0; *pattern == 'w' && word < word_count; word++) {
        uint32_t next = hash;
        size_t length = 0;
        for (; words[word][length]; length++)
            next = round_round(next, (uint8_t)words[word][length]);
        if (is_last && !may_match(next))
            continue;
        memcpy(password + size, words[word], length);
        is_last ? report(next, size + length) : search(pattern + 1, next, size + length);
    }
    for (const char *letter = letters_of(*pattern); *letter; letter++) {
        const uint32_t next = round_round(hash, (uint8_t)*letter);
        if (is_last && !may_match(next))
            continue;
        password[size] = *letter;
        is_last ? report(next, size + 1) : search(pattern + 1, next, size + 1);
    }
}

static size_t read_list(const char *path)
{
    FILE *file = fopen(path, "r");
    size_t count = 0;
    while (file && count < MOST && fscanf(file, "%15s", words[count]) == 1)
        count++;
    return file && fclose(file) == 0 ? count : 0;
}

int main(int argc, char **argv)
{
    if (argc < 4)
        return 2;
    hash_count = read_list(argv[1]);
    for (size_t i = 0; i < hash_count; i++) {
        hashes[i] = (uint32_t)strtoul(words[i], NULL, 10);
        bitmap[hashes[i] % BITS / 32] |= 1u << hashes[i] % 32;
    }
    qsort(hashes, hash_count, sizeof hashes[0], compare);
    word_count = read_list(argv[2]);
    for (int i = 3; i < argc; i++)
        search(argv[i], 0, 0);
    return 0;
}
