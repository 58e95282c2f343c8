# shellcheck shell=sh
# Other systems' compilers.

# Only opening a file of over 2 GiB can fail for its size, so the round stops at its first byte.
test_a_32_bit_program_opens_a_file_of_any_size() {
    requires i686-linux-gnu-gcc
    dd of=sparse bs=1048576 seek=2049 count=0 </dev/null 2>dd.log
    echo % | st2c -o program.c
    compile_with i686-linux-gnu-gcc -static -o program program.c
    exits 1 'by zero at byte 1 of the file' ./program --file sparse
    repeat 5000 a1 >long
    for round in sdbm crc32; do
        st2c -O2 -o program.c "$EXAMPLES/$round.txt"
        compile_with i686-linux-gnu-gcc -O2 -static -o program program.c
        prints "$(reference hash "$EXAMPLES/$round.txt" "$(cat long)")" ./program --file long
    done
    st2c --emit=search -o search.c "$EXAMPLES/hashcode.txt"
    compile_with i686-linux-gnu-gcc -static -o search search.c
    prints aVo ./search 95994
}

test_gcc_11_vectorises() {
    requires gcc-11 x86_64-linux-gnu-gcc-11
    for output in -O2:vpmaddwd --emit=search:'vp.*ymm'; do
        st2c "${output%:*}" -o program.c "$EXAMPLES/sdbm.txt"
        gcc-11 -O2 -S program.c
        holds program.s "${output#*:}"
    done
    st2c -O2 -o program.c "$EXAMPLES/crc32.txt"
    gcc-11 -O2 -S program.c
    holds program.s 'vpxor.*ymm'
}

test_cygwin_gets_no_avx() {
    requires x86_64-linux-gnu-gcc
    st2c --emit=header -o sdbm.h "$EXAMPLES/sdbm.txt"
    x86_64-linux-gnu-gcc -E sdbm.h >linux
    holds linux avx512bw
    x86_64-linux-gnu-gcc -E -D__CYGWIN__ sdbm.h >cygwin
    lacks cygwin avx512bw
}

test_a_search_starts_a_thread_for_each_core_that_it_may_use() {
    requires taskset
    st2c --emit=search -o program.c "$ROOT/tests/bench/tangled.txt"
    link_search whole
    core=$(taskset -cp $$ | sed 's/.*: //; s/[-,].*//')
    for case in :1 --threads=3:3; do
        # shellcheck disable=SC2086
        taskset -c "$core" ./program --all --min-length 20 --max-length 20 ${case%:*} 1 >matches &
        sleep 1
        ls /proc/$!/task >threads
        kill $!
        [ "$(wc -l <threads)" -eq "${case#*:}" ] || fail "threads: $(cat threads)"
    done
}

test_a_search_picks_the_widest_vectors_that_it_may() {
    requires x86_64-linux-gnu-gcc
    st2c --emit=search -o program.c "$EXAMPLES/fnv1a.txt"
    want=portable
    for set in 0:portable:none 256:avx2:avx2 512:avx512:avx512bw; do
        ! grep -q -w "${set##*:}" /proc/cpuinfo || want=$(echo "$set" | cut -d : -f 2)
        link_search loops -DST2C_VECTOR_BITS="${set%%:*}"
        prints "$want" ./program
    done
}

# With -mno-evex512 clang crashes on the code for AVX-512, as zig cc does. CC is as the manual gives it.
test_vectors_that_are_ruled_out_are_not_compiled() {
    requires clang-19 x86_64-linux-gnu-gcc
    check_out
    export CC='clang-19 -mno-evex512 -DST2C_VECTOR_BITS=0'
    make -j2 CFLAGS=-O0
    prints aVo out/st2c --run --emit=search "$EXAMPLES/hashcode.txt" 95994
    for output in -O2 --emit=search; do
        st2c $output -o program.c "$EXAMPLES/sdbm.txt"
        clang-19 -O2 -mno-evex512 -DST2C_VECTOR_BITS=256 -S program.c
        holds program.s ymm
        clang-19 -E -DST2C_VECTOR_BITS=256 program.c >narrow
        lacks narrow 'target("avx512'
        clang-19 -E -DST2C_VECTOR_BITS=0 program.c >portable
        lacks portable 'target("avx'
    done
}

# It is one on FreeBSD.
test_sig_atomic_t_may_be_a_long() {
    save long.h '#include <signal.h>\n#define sig_atomic_t long\n'
    for file in gen/command/scratch.c runtime/search/output/signals.c; do
        compile -std=c11 -D_GNU_SOURCE=1 -D_FILE_OFFSET_BITS=64 -include long.h \
            -I"$ROOT" -I"$ROOT/runtime" -c "$ROOT/$file"
    done
}

# On macOS and FreeBSD, stat gives a name such as /dev/stdin another device than the open file has.
# shellcheck disable=SC2094
test_stat_may_hide_the_file_behind_a_descriptor() {
    check_out_built
    cat >hiding.h <<'END'
#include <string.h>
#include <sys/stat.h>
#define stat(path, file) (stat(path, file) ? -1 : ((file)->st_dev += strncmp(path, "/dev/", 5) == 0 && S_ISREG((file)->st_mode), 0))
END
    rm -f out/build/gen/command/*.o
    make -j2 CFLAGS='-O0 -include hiding.h'
    cp "$EXAMPLES/hashcode.txt" input
    exits 2 'is the input' out/st2c -o input /dev/stdin <input
    exits 2 'is the input' sh -c 'out/st2c -o /dev/stdout input >>input'
    exits 2 'standard input has held the program' out/st2c --run /dev/stdin -- --file - <input
    cmp input "$EXAMPLES/hashcode.txt"
}

test_no_locale_changes_what_is_written() {
    name=$(printf '\303\251.txt')
    cp "$EXAMPLES/hashcode.txt" "$name"
    for locale in C C.UTF-8 no_such_locale; do
        LC_ALL=$locale LOCPATH=$PWD st2c "$name" >program.c
        holds program.c "from $name: "
    done
    grep -r -l setlocale "$ROOT/gen" "$ROOT/grammar" >users || true
    lacks users .
}

test_the_makefile_avoids_what_make_3_81_lacks() {
    grep -h -v '^#' "$ROOT/Makefile" "$ROOT"/gen/make/*.mk "$ROOT/tests/tests.mk" >rules
    lacks rules ': *private \|override export\|export override\|[^=] != \|::=\|\.ONESHELL\|[$](file '
}

# Its getopt_long would stop at a lone "-".
test_options_may_follow_standard_input_with_musl() {
    requires musl-gcc
    check_out
    make -j2 CC=musl-gcc CFLAGS=-O0 SEARCH_FLAGS=-pthread
    prints 00000061 out/st2c --run - -- --hex a <"$EXAMPLES/hashcode.txt"
    out/st2c - -O2 <"$EXAMPLES/sdbm.txt" >program.c
    holds program.c 65599
}
