/* Usage: inputs log LINES | bytes COUNT | words COUNT
 * Writes the benchmark's inputs, the same on every run. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/random.h"

static long lines_left;

/* Instructions are parted by ';', and a '?' is a number of up to five digits. */
static void write_instructions(const char *text)
{
    for (; *text && lines_left > 0; text++) {
        if (*text == '?')
            printf("%u", 32 + random_below(99000));
        else
            putchar(*text == ';' ? '\n' : *text);
        lines_left -= *text == ';';
    }
}

/* The shape of real puzzle inputs: four words of state, then rounds like MD5's of about 30
 * instructions, a third of them rolls, on a stack that is never deeper than 8. */
static void write_log(long lines)
{
    static const char *const mixers[] = {
        "dup3;rol 2;dup;rol 4;and;rol 3;not;rol 2;rol 2;and;or;",
        "dup3;dup;rol 3;not;and;rol 3;rol 2;and;rol 2;or;",
        "dup3;rol 3;xor;xor;",
        "dup3;not;rol 2;or;rol 2;xor;",
    };
    lines_left = lines;
    write_instructions("push 19088743;push 2309737967;push 4275878552;push 1985229328;");
    for (unsigned round = 0; lines_left > 0; round++) {
        write_instructions(mixers[round / 16 % 4]);
        write_instructions("rol 5;rol 5;rol 5;rol 5;push ?;sum;sum;push ?;sum;"
                           "dup;push ?;shl;rol 2;push 32;push ?;sub;shr;push 4294967295;and;xor;"
                           "rol 4;rol 3;");
    }
}

static void write_words(long count)
{
    while (count-- > 0) {
        for (unsigned letters = 4 + random_below(9); letters > 0; letters--)
            putchar((int)('a' + random_below(26)));
        putchar('\n');
    }
}

static void write_bytes(long count)
{
    for (; count > 0; count -= 4096) {
        uint32_t block[1024];
        for (size_t i = 0; i < 1024; i++)
            block[i] = random_next();
        fwrite(block, 1, count < 4096 ? (size_t)count : 4096, stdout);
    }
}

int main(int argc, char **argv)
{
    if (argc != 3)
        return 2;
    const long count = strtol(argv[2], NULL, 10);
    if (strcmp(argv[1], "log") == 0)
        write_log(count);
    else if (strcmp(argv[1], "words") == 0)
        write_words(count);
    else
        write_bytes(count);
    return fclose(stdout) != 0;
}
