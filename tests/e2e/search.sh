# shellcheck shell=sh
# --emit=search, at its real sizes. property.sh compares it with a plain enumeration.

build_search() {
    st2c -w --emit=search -o program.c "$@"
    compile -O2 -o program program.c
}

test_order_and_options() {
    build_search "$EXAMPLES/hashcode.txt"
    prints aVo ./program 95994 2>note
    holds note 'may share'
    prints 'Aa BB' ./program --all --max-length 2 --alphabet aAaB 2112
    prints 'BB Aa' ./program --all --max-length=2 --alphabet=BAa --threads 4294967295 -- 0x840
    prints a ./program --alphabet a --initial 1 128
    prints '' ./program --min-length 0 0
    prints "$(printf '\377')" ./program --alphabet "$(printf '\377')" 255
    prints "$(repeat 64 a)" ./program --alphabet a --min-length 64 --max-length 64 \
        "$(reference hash "$EXAMPLES/hashcode.txt" "$(repeat 64 a)")"
    exits 1 'no match' ./program --max-length 2 0
    exits 1 'cannot write' unwritable ./program 97
    ./program --help >help
    holds help --alphabet
}

test_wrong_usage() {
    build_search "$EXAMPLES/hashcode.txt"
    exits 2 'no HASH' ./program
    exits 2 'extra argument' ./program 1 2
    exits 2 'is 4294967295' ./program -1
    exits 2 'is 2147483648' ./program -- -2147483648
    exits 2 '0 to 4294967295' ./program 4294967296
    exits 2 'empty' ./program --alphabet '' 1
    exits 2 '0 to 64' ./program --max-length 65 1
    exits 2 'above' ./program --min-length 9 1
    exits 2 '1 to' ./program --threads 0 1
    exits 2 'unknown option' ./program --fast 1
}

test_the_default_alphabet_is_digits_then_small_then_capital_letters() {
    save input 'v v 5\n    +\n'
    build_search input
    ./program --all --max-length 1 5 | tr -d '\n' >letters
    holds letters '^0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ$'
    prints "$(repeat 64 0)" ./program --min-length 64 --max-length 64 5
    ./program --all --min-length 4 --max-length 4 --threads 5 \
        --alphabet 0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefg 5 >all
    sort -c -u all
    [ "$(wc -l <all)" -eq $((43 * 43 * 43 * 43)) ]
}

test_candidates_that_fault_are_no_match() {
    save input '97 - %'
    build_search input
    prints bb ./program --alphabet ab --min-length 2 0
    save input '0 %'
    build_search input
    exits 1 'no match' ./program 0
}

test_any_number_of_threads_finds_the_same() {
    for round in "$EXAMPLES/fnv1a.txt" "$ROOT/tests/bench/oneway.txt"; do
        build_search "$round"
        hash=$(reference hash "$round" 3a9Z)
        ./program --all --max-length 4 --threads 1 "$hash" >one
        holds one '^3a9Z$'
        ./program --all --max-length 4 --threads 7 "$hash" | cmp - one
        prints "$(head -n 1 one)" ./program --threads 7 "$hash"
    done
}

test_meeting_in_the_middle_fits_its_memory_and_survives_less() {
    st2c --emit=search -o program.c "$EXAMPLES/fnv1a.txt"
    holds program.c undo_step
    $CC -O2 -pthread -o program program.c
    hash=$(reference hash "$EXAMPLES/fnv1a.txt" abcdefghabcdef)
    set -- ./program --all --alphabet abcdefgh --min-length 14 --max-length 14 "$hash"
    capped 64 "$@" --threads 2 >roomy
    holds roomy '^abcdefghabcdef$'
    capped 12 "$@" --threads 200 | cmp - roomy
}

test_progress_shows_only_on_a_terminal() {
    build_search "$ROOT/tests/bench/oneway.txt"
    endless='./program --all --min-length 20 --max-length 20 1 >matches & sleep 1; kill $!'
    terminal sh -c "$endless" >screen
    holds screen 'length 20: .* candidates/s, .* years left'
    sh -c "$endless" 2>stderr
    lacks stderr length
}
