#include <stdio.h>

#include "hashcode.h"

int main(void)
{
    printf("%lu\n", (unsigned long)hashcode_hash("hello", 5));
    return 0;
}
