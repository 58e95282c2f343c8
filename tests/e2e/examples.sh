# shellcheck shell=sh
# The worked examples, whose values come from the puzzles and from the hashes' own definitions.

test_the_worked_examples_need_only_a_bare_compiler() {
    for example in log fnv1a hashcode sdbm; do
        st2c "$EXAMPLES/$example.txt" >$example.c
        $CC -o $example $example.c
    done
    prints 25 ./log
    prints '3826002220 1294271946' ./fnv1a --initial 2166136261 a ab
    prints 95994 ./hashcode aX1
    prints 3780441283 ./sdbm 123456
}

test_the_generated_files_beside_them_are_current() {
    sh "$EXAMPLES/regenerate.sh" "$PWD"
    for file in *.*; do
        diff "$EXAMPLES/$file" "$file" || fail "run 'make examples' if this change is meant"
    done
}

# From the test vectors of Fowler, Noll and Vo, and from Java.
test_published_hashes_at_every_level() {
    for level in -O0 -O1 -O2; do
        build $level --initial=0x811c9dc5 "$EXAMPLES/fnv1a.txt"
        prints '811c9dc5 e40c292c bf9cf968' ./program --hex '' a foobar
        build $level "$EXAMPLES/hashcode.txt"
        prints '99162322 2112 2112 2147483648' ./program hello Aa BB polygenelubricants
    done
}

test_the_runtime_can_be_included() {
    save input 'push 1\npush 33\nshl\n'
    st2c --runtime=include -o program.c input
    holds program.c '#include "st2c_runtime.h"'
    lacks program.c 'static inline'
    lacks "$ROOT/runtime/st2c_runtime.h" '//@'
    compile -I"$ROOT/runtime" -o program program.c
    prints 2 ./program
    st2c --runtime=include -o program.c "$EXAMPLES/sdbm.txt"
    [ "$(wc -l <program.c)" -le 50 ] || fail "$(wc -l <program.c) lines"
    compile -I"$ROOT/runtime" -o program program.c
    prints 3780441283 ./program 123456
    st2c --runtime=include --emit=search -o search.c "$EXAMPLES/hashcode.txt"
    compile -I"$ROOT/runtime" -o search search.c
    prints aVo ./search 95994
}

test_a_round_comes_first_then_iso_c_and_last_the_part_for_windows() {
    st2c -o program.c "$EXAMPLES/hashcode.txt"
    lacks program.c 'by zero\|trace'
    grep -o 'lane0.0. +=\|The driver\|^int main\|_WIN32' program.c >parts
    prints 'lane0[0] += The driver int main _WIN32' cat parts
    sed -n '/_WIN32/q; s/^#include <\(.*\)\.h>.*/\1/p' program.c >headers
    prints 'errno stdarg stdbool stdint stdio stdlib string' cat headers
}

test_the_driver_is_the_same_for_every_round() {
    st2c "$EXAMPLES/hashcode.txt" | sed -n '/^\/\* The driver/,$p' >driver
    holds driver '^int main'
    echo % >faulting
    for arguments in "-O2 --initial=1 $EXAMPLES/crc32.txt" '--trace faulting'; do
        # shellcheck disable=SC2086
        st2c $arguments | sed -n '/^\/\* The driver/,$p' | head -n "$(wc -l <driver)" | cmp - driver
    done
}
