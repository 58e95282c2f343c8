/* Usage: by_hand file PATH | lines PATH | search LENGTH HASH | read PATH
 * The baselines for hashes, as a C programmer would write them. -DROUND picks the hash. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef ROUND
#define ROUND fnv1a
#endif

static inline uint32_t sdbm(uint32_t hash, uint8_t byte)
{
    return byte + (hash << 6) + (hash << 16) - hash;
}

static inline uint32_t fnv1a(uint32_t hash, uint8_t byte)
{
    return (hash ^ byte) * 16777619u;
}

static inline uint32_t oneway(uint32_t hash, uint8_t byte)
{
    hash = fnv1a(hash, byte);
    hash += hash % 65521;
    return hash ^ hash % 251;
}

static inline uint32_t tangled(uint32_t hash, uint8_t byte)
{
    hash = fnv1a(hash, byte);
    return hash ^ hash % 65521 * (hash % 65519);
}

static void hash_file(FILE *file, int only_read)
{
    static uint8_t block[1 << 17];
    uint32_t hash = 0;
    for (size_t size = 0; (size = fread(block, 1, sizeof block, file)) > 0;)
        for (size_t i = 0; i < size && !only_read; i++)
            hash = ROUND(hash, block[i]);
    printf("%u\n", hash);
}

static void hash_lines(FILE *file)
{
    char *line = NULL;
    size_t capacity = 0;
    for (ssize_t size = 0; (size = getline(&line, &capacity, file)) > 0;) {
        uint32_t hash = 0;
        for (ssize_t i = 0; i < size - 1; i++)
            hash = ROUND(hash, (uint8_t)line[i]);
        printf("%u\n", hash);
    }
    free(line);
}

static const char alphabet[] = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
static char password[65];

/* NOLINTNEXTLINE(misc-no-recursion) */
static void search(uint32_t hash, uint32_t target, long done, long length)
{
    for (size_t i = 0; i < sizeof alphabet - 1; i++) {
        const uint32_t next = ROUND(hash, (uint8_t)alphabet[i]);
        if (done + 1 < length) {
            password[done] = alphabet[i];
            search(next, target, done + 1, length);
        } else if (next == target) {
            printf("%.*s%c\n", (int)done, password, alphabet[i]);
        }
    }
}

int main(int argc, char **argv)
{
    if (argc == 4) {
        for (long length = 1; length <= strtol(argv[2], NULL, 10); length++)
            search(0, (uint32_t)strtoul(argv[3], NULL, 10), 0, length);
        return 0;
    }
    FILE *file = argc == 3 ? fopen(argv[2], "rb") : NULL;
    if (!file)
        return 1;
    if (strcmp(argv[1], "lines") == 0)
        hash_lines(file);
    else
        hash_file(file, strcmp(argv[1], "read") == 0);
    return fclose(file) != 0;
}
