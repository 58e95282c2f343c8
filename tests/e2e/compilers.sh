# shellcheck shell=sh
# Every kind of output, on every compiler, with no warning. The other groups compile without -O2.

# every_output COMPILER FLAG...
every_output() {
    save bits 'swap 5 not + 13 rotr swap dup shl xor 7 rotl dup 3 shr xor'
    save shifts 'push 1\npush 33\nshl\npush 10\npush 3\nxor\npop\nrol 1\n'
    save empty 'rol 0\n'
    save unread 'push 1\npop\n'
    save unused 'v v 7\n    0 +\n'
    save faulting 'dup v % 1000 1000 * +\n      97 - 5 %\n'
    save large 'xor 16777619 * 4294967291 %'
    save rainbow '\0360\0237\0246\0204\0360\0237\0214\0210'
    { printf +; repeat 300 ' 3 * 1 xor'; } >chain
    { printf xor; repeat 9 ' 5 rotl dup 1 shr swap 1 and 0xedb88320 * xor'; } >dense
    while read -r want flags input arguments; do
        # shellcheck disable=SC2046,SC2086
        st2c -w -o program.c $(echo "$flags" | tr , ' ') "$input"
        if [ "$flags" != --emit=search ]; then
            compile_with "$@" -o program program.c
        else
            # The first search is also compiled whole, and then serves as the library.
            [ -e library.o ] || compile_with "$@" -Dmain=unused_main -c -o library.o program.c
            compile_with "$@" -DST2C_LINKED -o program program.c library.o
        fi
        # shellcheck disable=SC2086
        prints "$want" ./program $arguments 2>trace
    done <<END
2 -O0 shifts
2 -O1 shifts
2 -O2 shifts
2 --interference shifts
2 --trace,--interference shifts
0 -O0 empty
0 --trace empty
0 --interference empty
0 -O0 unread
7 -O0 unused a
7 -O1 unused a
1000000 -O1 faulting a
1000000 --trace faulting a
2278786869 -O0 chain a
2278786869 -O1 chain a
2278786869 -O2 chain a
2868248295 -O0,--initial=2166136261 $EXAMPLES/fnv1a.txt --file rainbow
3780441283 -O2 $EXAMPLES/sdbm.txt 123456
3421780262 -O2 $EXAMPLES/crc32.txt 123456789
$(reference hash dense ab) -O2 dense ab
ab --emit=search dense $(reference hash dense ab)
aVo --emit=search $EXAMPLES/hashcode.txt 95994
0 --emit=search faulting 1000000
$(reference hash bits ab) -O0 bits ab
$(reference hash bits ab) -O1 bits ab
$(reference hash bits ab) -O2 bits ab
ab --emit=search bits --max-length=2 --charset=ab $(reference hash bits ab)
ab --emit=search large $(reference hash large ab)
END
}

test_gcc() {
    requires gcc
    every_output gcc -O2 -funsigned-char
}

test_gcc_11() {
    requires gcc-11
    every_output gcc-11 -O2
}

test_clang() {
    requires clang
    every_output clang -O2 -fsigned-char
}

test_clang_19() {
    requires clang-19
    every_output clang-19 -O1
    st2c --emit=header "$EXAMPLES/crc32.txt" >rounds.h
    st2c --emit=header "$EXAMPLES/sdbm.txt" >>rounds.h
    echo '#include "rounds.h"' >user.c
    for level in -O2 -Os; do compile_with clang-19 $level -c user.c; done
}

test_tcc() {
    requires tcc
    every_output tcc
}
