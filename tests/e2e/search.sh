# shellcheck shell=sh
# --emit=search, at its real sizes. patterns.sh compares it with a plain enumeration.

build_search() {
    st2c -w --emit=search -o program.c "$@"
    link_search whole
}

# For a cap on memory, under which no sanitizer could start.
link_unsanitized() {
    $CC -O2 -pthread -DST2C_LINKED -o program program.c "$BUILT/../st2c_search.o"
}

test_order_and_options() {
    build_search "$EXAMPLES/hashcode.txt"
    prints aVo ./program 95994 2>note
    holds note 'chance alone'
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
    exits 2 'more than 32 bits' ./program -2147483649
    exits 2 'needs --hex' ./program 06745c07
    exits 2 'leave out --hex' ./program --hex -5
    exits 2 'more than 32 bits' ./program --hex 100000000
    exits 2 '0 to ffffffff' ./program --hex cat
    echo word >words
    while IFS='|' read -r pattern arguments; do
        # shellcheck disable=SC2086
        (set -f && exits 2 "$pattern" ./program $arguments 1)
    done <<END
unknown class ?x|--mask ?l?x
unknown class ?w|--charset ?w
a ? ends|--mask a?
a ? ends|--charset a?
backward|--charset z-a
not of ASCII|--charset a-$(printf '\303\251')
empty|--charset=
empty|--mask=
needs --words|--mask ?w
needs a ?w|--words words --mask ??w --mask ?d
exclude|--mask ?l --max-length 3
exclude|--words words --min-length 1
excludes --alphabet|--charset a --alphabet a
standard input|--words - --hashes -
only one file|--hashes words --hashes words
limit of 64 classes|--mask $(repeat 65 '?d')
END
    exits 2 'more than 32 bits' ./program 4294967296
    exits 2 '0 to 4294967295' ./program ''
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

interrupt_often() {
    mkfifo pipe
    for to in matches matches matches matches matches pipe pipe pipe pipe pipe pipe; do
        [ $to != pipe ] || [ "$(getconf PIPE_BUF .)" -ge 4096 ] || continue # it may cut a write
        : >matches
        [ $to != pipe ] || cat pipe >matches &
        ./program --all --threads 2 --min-length 30 --max-length 30 0 >$to &
        until [ -s matches ]; do :; done
        kill $!
        status=0
        wait $! || status=$?
        wait
        [ "$status" = 143 ] || fail "exit status $status"
        [ $(($(wc -c <matches) % 31)) = 0 ] || fail "$to ends in: $(tail -n 1 matches)"
    done
}

test_a_signal_leaves_only_whole_lines() {
    save input '+ 0 *'
    build_search input
    interrupt_often
}

test_a_signal_leaves_only_whole_lines_with_musl() {
    requires musl-gcc
    echo '+ 0 *' | st2c --emit=search -o program.c
    compile_with musl-gcc -o program program.c
    interrupt_often
}

# As ./program and ./list.
prepare_many_hashes() {
    build_search "$EXAMPLES/fnv1a.txt"
    awk 'BEGIN { for (i = 1; i <= 100000; i++) print i * 21001 }' >list
}

# Starts a search of three words for those, which would take hours. It prints to ./matches and ./note.
start_long_search() {
    prepare_many_hashes
    awk 'BEGIN { for (i = 0; i < 10000; i++) print "w" i * 7919 }' >words
    : >matches
    ./program --words words --mask '?w_?w_?w' --hashes list >matches 2>note &
}

# By chance, one candidate in 43,000 matches, so the first matches all start with the first word.
test_an_interrupted_search_for_many_hashes_has_printed_its_first_matches() {
    start_long_search
    eventually 10 grep -q '^[0-9]*:w0_w.*_w' matches
    kill $!
    wait
    cut -d : -f 2 matches | reference lines "$EXAMPLES/fnv1a.txt" | cmp - matches
}

test_a_long_search_warns_before_it_is_stopped() {
    start_long_search
    eventually 10 grep -q 'may be a collision' note
    kill -KILL $!
    wait
    prints 1 grep -c . note
}

# All its matches are due in its first milliseconds, and nothing reads them.
test_a_search_behind_a_full_pipe_warns_too() {
    prepare_many_hashes
    mkfifo pipe
    : >note
    ./program --all --hashes list --min-length 8 1<>pipe 2>note &
    eventually 10 grep -q 'may be a collision' note
}

# Each mask has 10 million trials, and the warning needs 43 million. The hashes that are left then fill
# the pipe, so the search never comes to its last notes.
test_many_small_masks_add_up_to_a_warning() {
    prepare_many_hashes
    mkfifo pipe
    : >note
    ./program --left --hashes list --mask 'a?d?d' --mask 'b?d?d' --mask 'c?d?d' --mask 'd?d?d' --mask 'e?d?d' \
        "$(reference hash "$EXAMPLES/fnv1a.txt" a00)" 1<>pipe 2>note &
    eventually 10 grep -q 'enough candidates.*may be a collision' note
}

# No square is 2, so neither search ends, and only the second has a match.
test_a_long_search_warns_only_if_it_has_a_match() {
    save input 'xor 16777619 * dup *'
    build_search input
    set -- ./program --threads 1 --mask a --mask "$(repeat 20 '?d')"
    "$@" 2 >nothing 2>silence &
    "$@" 2 "$(reference hash input a)" >matches 2>note &
    eventually 20 grep -q 'may be a collision' note
    sleep 1
    lacks silence .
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
        ./program --all --max-length 3 --suffix Z "$hash" >suffixed
        grep 'Z$' one | cmp - suffixed
    done
}

test_meeting_in_the_middle_fits_its_memory_on_any_number_of_threads() {
    requires_memory_cap
    st2c --emit=search -o program.c "$EXAMPLES/fnv1a.txt"
    holds program.c undo_step
    link_unsanitized
    hash=$(reference hash "$EXAMPLES/fnv1a.txt" abcdefghabcdef)
    set -- ./program --all --alphabet abcdefgh --min-length 14 --max-length 14 "$hash"
    capped 64 "$@" --threads 2 >roomy
    holds roomy '^abcdefghabcdef$'
    capped 128 "$@" --threads 256 | cmp - roomy
}

test_progress_shows_only_on_a_terminal() {
    build_search "$ROOT/tests/bench/oneway.txt"
    endless='./program --all --min-length 20 --max-length 20 1 >matches & sleep 1; kill $!'
    terminal sh -c "$endless" >screen
    holds screen 'length 20: .* candidates/s, .* years left'
    sh -c "$endless" 2>stderr
    lacks stderr length
}

build_fnv1a() {
    build_search --initial=2166136261 "$EXAMPLES/fnv1a.txt"
}

test_what_is_known_narrows_the_search() {
    build_fnv1a
    prints cat ./program --charset a-z 108289031
    prints "$(printf '\303\251\303\261\303\251')" ./program --charset "$(printf 'a\303\251\303\261')" \
        --max-length 3 1998938481
    prints door_k7_open ./program --prefix door_ --suffix _open --max-length 2 3405955709
    ./program --all --mask '?u?l?l?l?d?d?d?d' 3724788663 >all
    holds all '^Lamb2026$'
    save words 'red\nlantern\nfox'
    prints lantern ./program --words words 2825673007
    prints red_fox ./program --words - --mask '?w_?w' 1869740826 <words
    save endings "\$HEX[5f666f78]\n_dog\n"
    prints red_fox ./program --words words --words endings 1869740826
    prints agree ./program --hex --charset a-z 20792743
    text=$(repeat 64 'x0')x
    prints "$text" ./program --charset 0 --mask "$(repeat 64 'x?1')x" --initial 0 \
        "$(reference hash "$EXAMPLES/fnv1a.txt" "$text")"
    awk 'BEGIN { for (i = 0; i < 100000; i++) print "w" i }' >words
    text=$(repeat 63 w0)w1
    prints "$text" ./program --words words --mask "$(repeat 64 '?w')" --initial 0 \
        "$(reference hash "$EXAMPLES/fnv1a.txt" "$text")"
    exits 1 'warning: .*a range, use --charset' ./program --alphabet a-z 108289031
    exits 1 'warning: .*UTF-8.*--charset' ./program --alphabet "$(printf '\303\251')" 1
    exits 1 'no match' ./program --alphabet 'z-a_-' 1
    lacks stderr warning
}

test_hashes_as_people_have_them() {
    build_fnv1a
    prints '108289031:cat 3865623817:dog' ./program 3865623817 108289031 2>note
    holds note '^2 of 2 hashes matched'
    for spelling in -429343479 -0x199742f7 0E668BD09h; do prints dog ./program $spelling; done
    prints 108289031:cat ./program 108289031 108289031
    save list '\0357\0273\0277# names\r\n -429343479\t\r\n\r\n0X06745C07 # cat\r108289031\0302\0240\n\032'
    prints '108289031:cat 3865623817:dog' ./program --hashes list
    echo 06745C07 | prints '06745c07:cat e668bd09:dog' ./program --hex --hashes - 0xe668bd09
    exits 2 'error: .*08682060.*--hex' ./program 08682060
    if ./program --max-length 3 108289031 5 >matches 2>note; then fail 'status 0'; fi
    prints 108289031:cat cat matches
    holds note '^1 of 2 hashes matched'
}

test_a_list_is_worked_through_in_passes() {
    build_fnv1a
    save words 'Red\nFox\n'
    save list 'hash,name\n3069416270,fox\n1869740826,\n7,\n108289031,\n'
    set -- ./program --case lower --left --hashes
    if "$@" list --words words --mask '?w_?w' --mask '?w' >first 2>note; then fail 'status 0'; fi
    prints '1869740826:Red_Fox 3069416270:Fox 7 108289031' cat first
    if grep -v : first | "$@" - --max-length 3 >second; then fail 'status 0'; fi
    prints '108289031:cat 7' cat second
    grep : first | prints '1869740826:red_fox 3069416270:fox' "$@" - --mask 'red_fo?l' --mask '?l?l?l'
    prints fox ./program --nul --max-length 3 1332798410
}

# shellcheck disable=SC2016
test_any_word_comes_back_as_text_that_the_search_reads_again() {
    build_search "$EXAMPLES/hashcode.txt"
    save words 'x\n$HEX[]\n$HEX[0062]\n'
    prints '97:a 93315:$HEX[610062]' ./program --words words --mask 'a?w' 97 $((97 * 961 + 98))
    mv stdout found
    cut -d : -f 2 found | ./program --words - --hashes found | cmp - found
}

test_a_list_takes_time_in_proportion_to_its_size() {
    build_fnv1a
    { printf x=108289031; repeat 1000000 ' #1'; repeat 1000000 '\r'; repeat 1000000 'a,108289031\r'; } >list
    prints 108289031:cat ./program --hashes list
    { repeat 2000000 0; printf 108289031; repeat 1000000 ,1; } >list
    prints 108289031:cat ./program --hashes list
}

test_bad_files_are_refused_before_any_search() {
    build_fnv1a
    for line in 12x ffff 4294967296 0x '1\0' '\033[2J'; do
        save list "108289031\r\n\n$line\n"
        exits 1 '^list:3: error: ' ./program --hashes list
        lacks stderr "$(printf '\033')"
    done
    save list '\n# 1\n'
    exits 1 "no hash in 'list'" ./program --hashes list 108289031
    save list '\0357\0273\0277\r\n\n'
    exits 1 "no word in 'list'" ./program --words list 1
    echo cat | gzip >list
    exits 1 '^list:1: error: .*NUL.*compressed' ./program --words list 108289031
    save list '\0377\03761\0'
    exits 1 '^list:1: error: .*NUL.*UTF-16' ./program --hashes list
    exits 1 'missing.*No such file' ./program --words missing 1
    exits 1 'Is a directory' ./program --hashes .
    dd of=sparse bs=1048576 seek=257 count=0 </dev/null 2>dd.log
    exits 1 'limit of 256 MiB' ./program --words sparse 1
}

test_every_message_calls_standard_input_by_one_name() {
    build_fnv1a
    exits 1 "no hash in '<stdin>'" ./program --hashes -
    exits 1 "no word in '<stdin>'" ./program --words - 1
    exits 1 "cannot read '<stdin>'" ./program --hashes - <&-
    exits 2 "the words of '<stdin>'" ./program --words words --words - --mask '?w' 1
    printf 'a\t1\n' | exits 1 "'<stdin>' seems to be a table" ./program --words - 1
}

test_a_million_hashes_and_many_words_fit_their_memory() {
    requires_memory_cap
    st2c --emit=search --initial=2166136261 -o program.c "$EXAMPLES/fnv1a.txt"
    link_unsanitized
    awk 'BEGIN { for (i = 0; i < 1000000; i++) print 108289031 + i }' >list
    if cat list list list | capped 200 ./program --hashes - --mask 'ca?l' >matches 2>note; then fail 'status 0'; fi
    prints 108289031:cat cat matches
    exits 1 'limit of 1,000,000' ./program --hashes list 1
    { dd if=/dev/zero bs=1048576 count=20 2>dd.log | tr '\0' a | fold -w 1; printf '\ndog'; } >words
    prints dog capped $((128 + 3 * 40)) ./program --words words 3865623817
    prints dog capped $((128 + 3 * 40)) ./program --case lower --words words 3865623817
    exits 1 'out of memory' capped 32 ./program --words words 3865623817
}

# 62 + 62^2 candidates are shorter than "cat", and 12 * 62^2 + 10 * 62 + 29 come before it.
test_the_note_on_chance_counts_up_to_where_the_search_stopped() {
    build_fnv1a
    prints cat ./program 108289031 2>note
    holds note "give 1.18e-05 matches among the $((62 + 13 * 62 * 62 + 10 * 62 + 30)) candidates"
    lacks note collision
    prints cat ./program --all --max-length 4 108289031 2>note
    lacks note collision
    ./program --all --min-length 5 --max-length 5 3724788663 1 >matches 2>note || true
    holds note 'give 0.427 matches among the 916132832 candidates'
    holds note 'may be a collision.*--mask'
}

# strangers COUNT LENGTH searches for the hashes of that many random passwords. It sets $unwarned to
# how often another password is printed with no warning, and $warned to how often there is a warning.
strangers() {
    awk -v count="$1" -v size="$2" 'BEGIN { srand(1)
        letters = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
        for (i = 1; i <= count * size; i++) printf "%s%s", substr(letters, 1 + int(rand() * 62), 1), i % size ? "" : "\n"
    }' | reference lines input >hashed
    unwarned=0 warned=0
    while IFS=: read -r hash password; do
        found=$(./program "$hash" 2>note)
        if grep -q collision note; then
            warned=$((warned + 1))
        elif [ "$found" != "$password" ]; then
            unwarned=$((unwarned + 1))
        fi
    done <hashed
}

test_a_stranger_comes_with_a_warning_and_a_good_hash_with_none() {
    for case in '4:swap 31 * +' '6:swap 13 rotr +' '4:swap 31 * + 1000003 %' '3:xor 33 * 1000 %'; do
        echo "${case#*:}" >input
        build_search input
        strangers 20 "${case%%:*}"
        [ $unwarned -le 1 ] || fail "$unwarned strangers with no warning for $case"
    done
    ./program --threads 1 230 >one 2>&1
    ./program --threads 3 230 2>&1 | cmp - one
    echo 'xor 16777619 *' >input
    build_search input
    strangers 20 4
    [ $warned = 0 ] || fail "$warned false alarms"
}

test_nothing_else_in_a_search_takes_a_warning_away() {
    build_search "$EXAMPLES/hashcode.txt"
    prints '2112:Aa 47671:007' ./program 2112 47671 2>note
    holds note collision
    prints 'Aa BB' ./program --all --mask Aa --mask '?u?d' --mask BB 2112 2>note
    holds note collision
    build_search "$EXAMPLES/ror13.txt"
    # shellcheck disable=SC2046
    set -- --mask '?1?1?1?1' $(repeat 1000 ' --mask=k7_?d')
    ./program "$@" 1841830453 >matches 2>note
    holds note collision
    text=$(repeat 10000 x)
    ./program --mask '?1?1?1?1' --suffix "$text" "$(reference hash "$EXAMPLES/ror13.txt" "zzzz$text")" >matches 2>note
    holds note collision
}

# The passwords end in a digit, and the search has only letters.
test_a_password_just_outside_the_candidates_is_not_passed_off_under_a_weak_hash() {
    printf '%s\n' grep3 bash5 perl6 word1 nail7 >passwords
    for round in hashcode ror13; do
        build_search "$EXAMPLES/$round.txt"
        reference lines "$EXAMPLES/$round.txt" <passwords | while IFS=: read -r hash _; do
            ./program --charset a-z --max-length 5 "$hash" >>matches 2>note || continue
            holds note 'collision\|weak'
        done
    done
    holds matches grenq
}

test_only_a_match_without_a_warning_has_the_note_on_a_weak_hash() {
    build_search "$EXAMPLES/hashcode.txt"
    prints grenq ./program --charset a-z --max-length 5 98619421 2>note
    holds note "weak.*'abc' and 'acD'.*just outside"
    lacks note 'narrow\|collision'
    prints aVo ./program 95994 2>note
    lacks note weak
    exits 1 'no match' ./program --max-length 3 1
    lacks stderr 'weak\|collision'
    for round in 'xor 16777619 *' '98 - % 5 +'; do # the second takes % by zero on abc
        save input "$round"
        build_search input
        prints a ./program --mask a "$(reference hash input a)" 2>note
        lacks note weak
    done
}

# figure_between LEAST MOST: of the note in ./note.
figure_between() {
    awk -v least="$1" -v most="$2" '/would give/ { holds = $6 > least && $6 < most } END { exit !holds }' note ||
        fail "$(cat note)"
}

# Two letters never share a CRC, and no name is among them. Each is a false match for one hash in
# 2^16, or in 2^24.
test_a_narrow_hash_warns_where_its_candidates_do_not_collide() {
    awk 'BEGIN { for (i = 0; i < 1000; i++) print "sensor_" i "_name" }' >names
    echo "xor $(repeat 8 'dup 1 shr swap 1 and 0xa001 * xor ')" >input
    reference lines input <names | cut -d : -f 1 >list
    build_search input
    if ./program --max-length 2 --hashes list >matches 2>note; then fail 'status 0'; fi
    figure_between 45 75
    holds note collision
    echo "xor $(repeat 8 'dup 1 shr swap 1 and 0xdf3261 * xor ')" >input
    build_search input
    ./program --mask '?1?1?1' --hashes list >matches 2>note || true
    figure_between 8 22
}

# Three of the four hashes are matched by the first mask, so the second has 26^3 trials, not four
# times as many: (4 * 10 + 17576) / 2^32.
test_the_note_weighs_a_row_by_the_hashes_that_were_still_wanted() {
    build_search "$EXAMPLES/fnv1a.txt"
    printf '1\n2\n3\nzzz\n' | reference lines "$EXAMPLES/fnv1a.txt" | cut -d : -f 1 >list
    ./program --mask '?d' --mask '?l?l?l' --hashes list >matches 2>note
    holds note 'give 4.1e-06 matches among the 17586 candidates'
}

test_the_note_counts_only_the_rows_that_were_searched() {
    save input '0 * + 1 + 30 %'
    build_search input
    prints "$(repeat 29 0)" ./program --max-length 64 29 2>note
    holds note 'give [0-9.]* matches among the 1 candidate tried'
}

test_ten_thousand_masks_fit_their_memory() {
    requires_memory_cap
    st2c --emit=search -o program.c "$EXAMPLES/fnv1a.txt"
    link_unsanitized
    # shellcheck disable=SC2046
    prints k9999abc capped 128 ./program $(awk 'BEGIN { for (i = 0; i < 10000; i++) print "--mask=k" i "?l?l?l" }') \
        "$(reference hash "$EXAMPLES/fnv1a.txt" k9999abc)"
}

# Each of these would otherwise run for days.
test_a_hash_that_the_round_cannot_give_is_no_match_at_once() {
    while IFS='|' read -r round reason; do
        save input "$round"
        build_search input
        exits 1 "^no match for 12345: .*$reason" ./program --max-length 64 12345
        prints '' ./program --all --initial 12345 --min-length 0 --max-length 0 12345
    done <<'END'
xor 1000 %|never gives more than 999
xor 1000 % 20000 +|never gives less than 20000
xor 256 *|bits 0x000000ff .* never change
+ 0 * 7 +|always gives 7
0 * + 3 * 1 +|ignores the byte
v 0 *   + 77777 *\n      ^|ignores the hash
END
    save input 'xor 1000 %'
    build_search input
    prints '' ./program --all --initial 12345 --min-length 0 --max-length 64 12345
    if ./program --max-length 64 12345 97 >matches; then fail 'status 0'; fi
    prints 97:a cat matches
}
