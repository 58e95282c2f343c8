#include "st2c_runtime.h" //@if include
#include <stdint.h>       //@if embed
//@include shared/hashing.c

/* The driver: prints the answer. */

#include <stdio.h>
#include <stdlib.h> //@if trace

int main(int argc, char **argv)
{
    if (argc > 1) {
        fputs("error: a log takes no argument\n", stderr);
        return 2;
    }
    (void)argv;
    printf("%lu\n", (unsigned long)log_answer());
    if (ferror(stdout) || fclose(stdout) != 0) {
        perror("error: cannot write the answer");
        return 1;
    }
    return 0;
}
