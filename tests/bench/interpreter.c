/* Usage: interpreter LOG
 * The baseline for logs: the plain interpreter that one would write for the puzzle. It checks
 * nothing. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static uint32_t stack[1 << 16];

static uint32_t binary(const char *word, uint32_t a, uint32_t b)
{
    return strcmp(word, "sum") == 0   ? a + b
           : strcmp(word, "and") == 0 ? a & b
           : strcmp(word, "or") == 0  ? a | b
           : strcmp(word, "xor") == 0 ? a ^ b
           : strcmp(word, "sub") == 0 ? a - b
           : strcmp(word, "shl") == 0 ? a << b % 32
                                      : a >> b % 32;
}

/* `end` is just past the top of the stack. Returns where that is afterwards. */
static uint32_t *run(uint32_t *end, const char *word, uint32_t number)
{
    if (strcmp(word, "rol") == 0) {
        const uint32_t top = end[-1];
        memmove(end - number + 1, end - number, (number - 1) * sizeof top);
        *(end - number) = top;
    } else if (strcmp(word, "push") == 0) {
        *end++ = number;
    } else if (strncmp(word, "dup", 3) == 0) {
        const size_t count = word[3] ? (size_t)(word[3] - '0') : 1;
        memcpy(end, end - count, count * sizeof *end);
        end += count;
    } else if (strcmp(word, "not") == 0) {
        end[-1] = ~end[-1];
    } else {
        end--;
        end[-1] = binary(word, end[-1], end[0]);
    }
    return end;
}

int main(int argc, char **argv)
{
    FILE *file = argc == 2 ? fopen(argv[1], "r") : NULL;
    if (!file)
        return 1;
    uint32_t *end = stack + 8, answer = 0;
    for (char line[64]; fgets(line, sizeof line, file);) {
        const size_t size = strcspn(line, " \n");
        const uint32_t number = line[size] == ' ' ? (uint32_t)strtoul(line + size, NULL, 10) : 0;
        line[size] = '\0';
        end = run(end, line, number);
    }
    while (end > stack)
        answer ^= *--end;
    printf("%u\n", answer);
    return fclose(file) != 0;
}
