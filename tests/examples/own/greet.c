#include <stdio.h>

#include "fnv1a.h"
#include "hashcode.h"

int main(void)
{
    printf("%lu\n", (unsigned long)hashcode_hash("hello", 5));
    printf("%lu\n", (unsigned long)fnv1a_hash("hello", 5));
    return 0;
}
