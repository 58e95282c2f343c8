# shellcheck shell=sh
# shellcheck disable=SC2154 # lib.sh sets first and count
# Searches of random rounds, patterns and hashes, against a plain enumeration. SEED and PROGRAMS are
# as in property.sh.

# build_small BITS. Vectorising takes the compiler long, so it does that for only one width.
build_small() {
    st2c -w --emit=search -o program.c input
    widest_anywhere program.c
    link_search small -DST2C_VECTOR_BITS="$1" -O$(($1 == 256 ? 2 : 1))
}

# Picks that many hashes of the candidates, and one more that they are unlikely to have.
pick_hashes() {
    awk -F : -v count="$1" -v seed="$2" '{ hashes[NR] = $1 }
        END { srand(seed); for (i = 0; i < count && NR > 0; i++) print hashes[1 + int(rand() * NR)]
              if (NR == 0 || (count > 1 && seed % 2)) print 123456789 }' hashed >hashes
}

# compare SEED: one random search by ./program, of the round in ./input.
compare() {
    pattern "$1"
    reference lines input <candidates >hashed
    check_search "$1" $(($1 % 3 == 0 ? 1 : 1 + $1 * $1 % 300))
}

# check_search SEED HASHES: the search that ./options describes, whose candidates are in ./hashed.
check_search() {
    pick_hashes "$2" "$1"
    awk -F : 'NR == FNR { wanted[$1] = 1; next } $1 in wanted' hashes hashed >all
    awk -F : '!seen[$1]++' all >first
    want_status=$(($(sort -u hashes | wc -l) != $(wc -l <first)))
    seed_of_search=$1
    set --
    if [ $((seed_of_search % 4)) = 1 ]; then
        set -- --left
        { echo none; cut -d : -f 1 first; } >matched
        sort -n -u hashes | grep -v -x -F -f matched | tee -a all >>first
    fi
    while IFS= read -r option; do set -- "$@" "$option"; done <options
    for threads in 1 2 5; do
        for matches in all first; do
            status=0
            # shellcheck disable=SC2046
            ./program "$@" --hashes hashes --threads $threads $([ $matches = first ] || echo --all) \
                >got 2>stderr || status=$?
            cmp $matches got || fail "$matches matches on $threads threads of $* for $(cat input stderr)"
            [ $status = $want_status ] || fail "exit status $status of $* for $(cat input stderr)"
        done
    done
}

# compare_rounds KIND WORDS COUNT
compare_rounds() {
    for seed in $(seeds "$3"); do
        invent "$1" "$seed" "$2" >input
        build_small $((seed % 3 * 256))
        [ "$1" != reversible ] || holds program.c undo_step
        for turn in 0 1 2 3; do compare $((seed * 4 + turn + $2 * 1000)); done
    done
}

test_any_rounds() {
    compare_rounds lanes 14 $((count / 12))
}

test_rounds_of_a_puzzles_size() {
    compare_rounds puzzle 180 $((count / 60))
}

test_rounds_too_long_to_interleave() {
    compare_rounds puzzle 500 1
    holds program.c 'the bytes are widened first'
    holds program.c '^DEFINE_LOOPS(avx2'
}

test_reversible_rounds() {
    compare_rounds reversible 6 $((count / 20))
}

# The table of the small library holds 700 entries, which is fewer than the words times the hashes.
test_more_hashes_than_the_table_holds_keep_their_order() {
    awk 'BEGIN { for (i = 0; i < 130; i++) print "w" i * 37 }' >words
    awk '{ list[NR] = $0 } END { for (i = 1; i <= NR; i++) for (d = 0; d < 10; d++) for (j = 1; j <= NR; j++)
        print list[i] d "_" list[j] }' words >candidates
    printf '%s\n' --words=words '--mask=?w?d_?w' >options
    for round in 'xor 16777619 *' '+'; do
        echo "$round" >input
        build_small 256
        reference lines input <candidates >hashed
        for seed in 4 5; do check_search $seed 23; done
    done
}

test_rounds_that_are_linear_over_xor_or_nearly() {
    by_matrix=0
    for seed in $(seeds $((count / 12))); do
        # One step of a CRC keeps inverse.c from finding the way back.
        echo "$(invent "$([ $((seed % 5)) != 0 ] || echo near-)xor" "$seed" 2) dup 1 shr swap 1 and 0xedb88320 * xor" >input
        build_small $((seed % 3 * 256))
        ! grep -q 'table\[256\]' program.c || by_matrix=$((by_matrix + 1))
        for turn in 0 1 2 3; do compare $((seed * 4 + turn + 7000)); done
    done
    [ $by_matrix -gt 0 ] || fail 'no round was undone by its matrix'
}

test_rounds_with_a_sieve() {
    compare_rounds sieved 1 $((count / 20))
}

test_rounds_that_fault_or_ignore_an_input() {
    turn=0
    for round in '97 - % 5 +' '0 * + 3 * 1 +' 'v 0 *   +\n      ^' 'xor 256 *' 'xor 33 * 1000 %' '+'; do
        save input "$round"
        build_small 256
        for _ in 1 2 3 4; do compare $((first + (turn += 1))); done
    done
}

test_a_round_too_long_for_vectors() {
    { printf 'xor 3 *'; repeat 50 ' dup 7 % + 3 *'; echo; } >input
    st2c --emit=search -o program.c input
    holds program.c '^DEFINE_LOOPS(portable'
    lacks program.c '^DEFINE_LOOPS(avx2'
    link_search whole
    for turn in 1 2 3; do compare $((first + turn)); done
}

test_threads_do_not_race() {
    requires clang
    clang -g -fsanitize=thread -I"$ROOT/runtime" -c -o library.o "$BUILT/small.c"
    for kind in reversible lanes; do
        invent $kind "$first" 8 >input
        st2c -w --emit=search -o program.c input
        clang -g -fsanitize=thread -DST2C_LINKED -o program program.c library.o
        # The sanitizer of older compilers cannot start where addresses are very random.
        ! command -v setarch >/dev/null || {
            mv program sanitized
            printf '#!/bin/sh\nexec setarch -R ./sanitized "$@"\n' >program
            chmod +x program
        }
        for turn in 1 2 3; do compare $((first + turn)); done
    done
}
