# shellcheck shell=sh
# Large programs: refused at once past a limit, and no trouble below it.

test_source_past_the_limit() {
    requires_memory_cap
    dd of=sparse bs=1048576 seek=257 count=0 </dev/null 2>dd.log
    exits 1 'limit of 256 MiB' capped 32 st2c sparse
    exits 1 'out of memory' capped 32 st2c </dev/zero
    exits 1 'limit of 256 MiB' capped 400 st2c </dev/zero
}

test_a_stack_at_and_past_the_limit() {
    { repeat 4 'push 5\n'; repeat 5592404 'dup3\n'; echo inc; } >input
    prints 3 st2c --run input
    requires_memory_cap
    echo dup >>input
    exits 1 'input:5592410:1: error: .*limit of 16,777,216' capped 256 st2c input
}

test_a_round_at_and_past_the_limit() {
    { printf '+ 0 + dup'; repeat 24999 ' 3 * 1 xor'; } >input
    exits 0 'note: past 50,000 words' st2c -w -o program.c input
    for level in -O0 -O1 -O2; do
        st2c -w $level -o program.c input
        awk '/^{/ { lines = 0 } ++lines > 700 { exit 1 }' program.c || fail 'a long function'
    done
    compile -o program program.c
    prints "$(awk 'BEGIN { h = 97; for (i = 0; i < 24999; i++) { h = h * 3 % 2^32; h += h % 2 ? -1 : 1 }
        printf "%.0f", h }')" ./program a
    echo ' +' >>input
    exits 1 'limit of 100,000 words' st2c input
}

test_a_million_lines_are_folded_in_little_memory() {
    requires_memory_cap
    { echo 'push 1'; repeat 1000000 'inc\n'; } >input
    exits 0 'note: past 50,000 words' capped 24 st2c -o program.c input
    holds program.c 'return 1000001u;'
    exits 1 'out of memory' capped 24 st2c -O0 input
}

test_fifty_thousand_words_are_still_literal() {
    { echo 'push 1'; repeat 49999 'inc\n'; } >input
    st2c -o program.c input 2>stderr
    [ ! -s stderr ]
    holds program.c '/\* 50000:1  inc \*/'
}

test_a_deep_stack_is_not_on_the_c_stack() {
    { repeat 3 'push 5\n'; repeat 6000 'dup3\n'; } >input
    SANITIZE='' build -O0 input # the compiler would take a minute to instrument it
    holds program.c 'static uint32_t lane0\[18003\];'
    prints 5 ./program
}

test_reversals_of_a_deep_stack() {
    { echo 'push 0x80000001'; repeat 499998 'push 0x80000000\n'; repeat 500000 'dup\nor\n'; } >input
    prints 2147483649 st2c --interference --run input
}

test_two_thousand_lanes() {
    awk 'BEGIN { print "+ v 7"; for (i = 2; i < 2000; i++) print "  v"; print "    dup" }' >input
    build -w input
    prints 7 ./program a
}

test_lines_of_twenty_megabytes() {
    dd if=/dev/zero bs=1000000 count=20 2>dd.log >nuls
    { printf 'push 7 #'; cat nuls; echo; tr '\0' ' ' <nuls; printf 'push '; tr '\0' 0 <nuls; echo 1; } >input
    prints 6 st2c --run input
    { printf '+ '; tr '\0' x <nuls; } >input
    exits 1 'input:1:3: error: unknown word .x*\.\.\.' st2c input
    [ "$(wc -c <stderr)" -lt 500 ]
}

# A vectoriser would take half a minute over these.
test_many_remainders_stay_out_of_the_vector_loops() {
    { repeat 492 'dup '; repeat 493 '% '; echo 3 xor; } >input
    st2c --emit=search -o program.c input
    holds program.c '^DEFINE_LOOPS(portable'
    lacks program.c '^DEFINE_LOOPS(avx2'
    exits 1 'no match' st2c --run --emit=search input -- --max-length 1 7
}

test_deep_rolls_either_way_round_the_ring() {
    awk 'BEGIN { for (i = 0; i < 3000; i++) {
        printf "push %.0f\n", 2147483648 * (i % 7 == 0) + i * 2654435 % 2147483647
        print "rol", 1 + i * 37 % (i + 1); print "dup\nor" }
        for (i = 1; i < 3000; i++) print "sub" }' >input
    for level in -O0 -O2; do
        prints "$(reference interference input)" st2c --run --interference $level input
    done
}

test_what_was_pasted_after_a_long_log_is_named() {
    for case in 'HTML:</code></pre>' 'prose:What is left on the stack?'; do
        { repeat 8000 'push 1\n'; echo "${case#*:}"; } >input
        exits 1 "^input:8001:1: error: .*${case%%:*}" st2c input
    done
}
