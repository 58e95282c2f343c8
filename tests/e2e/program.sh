# shellcheck shell=sh
# The generated program's own command line.

test_a_log_takes_no_argument() {
    build "$EXAMPLES/log.txt"
    exits 2 'no argument' ./program x
    exits 1 'cannot write' unwritable ./program
}

test_passwords_and_options() {
    build "$EXAMPLES/hashcode.txt"
    prints "$(reference hash "$EXAMPLES/hashcode.txt" eastersdev)" ./program
    prints '0 45 97' ./program '' - a
    prints 00000061 ./program a --hex
    prints "$((45 * 31 + 120))" ./program -- -x
    prints 10 ./program --initial 010 ''
    prints 4294967295 ./program --initial -1 ''
    prints 2147483648 st2c --initial=-2147483648 --run "$EXAMPLES/hashcode.txt" ''
    prints 4294967295 ./program --initial=0XffffFFFF ''
    prints 2166136261 ./program --initial -0x7ee3623b ''
    prints 2147483648 st2c --initial=-0X80000000 --run "$EXAMPLES/hashcode.txt" ''
    ./program a --help --bogus >help
    holds help '--lines PATH'
}

test_each_input_starts_from_the_initial_hash() {
    build "$EXAMPLES/hashcode.txt"
    prints '00000080 0000004c' ./program a --initial=1 --hex -- -
    save list 'a\n\n-'
    prints '128 1 76' ./program --lines=list --initial 1
}

test_wrong_usage() {
    build "$EXAMPLES/hashcode.txt"
    for value in '' 12x - -0x80000001 --1 -2147483649 +1 ' 1' 0x -0x 0x-1 811C9DC5h 4294967296 99999999999999999999999; do
        exits 2 'takes -2147483648 to 4294967295, in decimal or 0x hexadecimal' ./program --initial "$value"
    done
    exits 2 'must follow' ./program --file
    exits 2 "unknown option '-x y'" ./program '-x y'
    exits 2 'unknown option' ./program --filed x
    exits 2 'not more' ./program --file - a
    exits 2 'not more' ./program --file - --lines -
    exits 2 'not more' ./program --file a --file b
}

test_a_file_is_all_its_bytes() {
    build --initial=2166136261 "$EXAMPLES/fnv1a.txt"
    save data 'a\0'
    prints 723832900 ./program --file data
    prints 723832900 ./program --file - <data
    prints 2166136261 ./program --file /dev/null
}

test_a_file_or_a_line_needs_constant_memory() {
    requires_memory_cap
    save input '0 * + 1 +'
    st2c -o program.c input
    $CC -O2 -o program program.c
    for option in --file --lines; do
        dd if=/dev/zero bs=1048576 count=20 2>dd.log | tr '\0' a | prints 20971520 capped 16 ./program $option -
    done
}

test_lines_lose_their_ends_and_their_byte_order_marks() {
    build "$EXAMPLES/hashcode.txt"
    save list '\0357\0273\0277aX1\r\n\na\r\0357\0273\0277b\n\r\nb'
    prints '95994 0 97 98 0 98' ./program --lines list
    save list '\0357\0273\0277'
    ./program --lines list >hashes
    [ ! -s hashes ]
}

# By the scanner's pattern for a line end, CR CR CR LF is CR and then CR CR LF.
test_cr_cr_lf_is_one_line_end_as_in_a_source() {
    build "$EXAMPLES/hashcode.txt"
    while IFS='|' read -r text want; do
        save list "$text"
        prints "$want" ./program --lines list
    done <<'END'
a\r\r\nb\r\r\n|97 98
a\r\rb|97 0 98
a\r\r|97 0
a\r\r\r\nb|97 0 98
a\r\r\rb\r|97 0 0 98
a\n\r\n\r\r\n\nb|97 0 0 0 98
END
}

test_a_list_holds_no_nul_but_a_file_may() {
    build "$EXAMPLES/hashcode.txt"
    for text in '\0377\0376a\0' '\0376\0377\0a' ':\04>\04B\04\0'; do
        save list "$text"
        exits 1 '^list:1: error: .*NUL.*UTF-16.*compressed' ./program --lines list
        ./program --file list >answer
    done
    echo cat | gzip | exits 1 NUL ./program --lines -
    save list 'a\nb\0\nc\n'
    if ./program --lines list >hashes 2>error; then fail 'no error'; fi
    prints 97 cat hashes
    holds error '^list:2: error: .*NUL'
}

test_a_nul_is_placed_after_every_line_end_before_it() {
    build "$EXAMPLES/hashcode.txt"
    while IFS='|' read -r text want line; do
        save list "$text"
        if ./program --lines list >hashes 2>error; then fail 'no error'; fi
        prints "$want" cat hashes
        holds error "^list:$line: error: .*NUL"
    done <<'END'
a\r\0|97|2
a\r\r\0|97 0|3
a\r\r\r\0|97 0 0|4
a\r\r\n\0|97|2
a\r\r\r\nb\0|97 0|3
a\n\0357\0273\0277\0|97|2
END
}

test_earlier_hashes_come_before_an_error_on_a_shared_stream() {
    save input '98 - % 5 +'
    build input
    save nul 'a\n\0'
    save fault 'a\nb'
    for arguments in '--lines nul' '--lines fault' 'a b'; do
        # shellcheck disable=SC2086
        if ./program $arguments >both 2>&1; then fail 'no error'; fi
        prints '5 error' sed 's/.* \(error\):.*/\1/' both
    done
}

# The round counts bytes.
test_only_the_start_of_a_line_loses_a_byte_order_mark() {
    save input '0 * + 1 +'
    build input
    mark=$(printf '\357\273\277')
    for size in 1 2 3 4 4096 131069 131072 262144; do
        { printf %s "$mark"; repeat $size a; printf '%s\r\n\357\273\n' "$mark"; repeat $size a; } >list
        prints "$((size + 3)) 2 $size" ./program --lines list
    done
    { printf a; repeat 200000 "$mark"; echo; printf aa; repeat 200000 "$mark"; echo; printf aaa; repeat 200000 "$mark"; } >list
    prints '600001 600002 600003' ./program --lines - <list
}

test_short_lines_may_give_far_more_output_than_input() {
    build "$EXAMPLES/hashcode.txt"
    repeat 100000 '\n' | ./program --initial -1 --lines - | uniq -c >counts
    prints '100000 4294967295' sed 's/^ *//' counts
}

test_a_file_around_the_edge_of_a_read() {
    save input '0 * + 1 +'
    build input
    for size in 131071 131072 131073 262144; do
        repeat $size a | prints $size ./program --file -
    done
}

test_failed_reads_and_writes() {
    build "$EXAMPLES/hashcode.txt"
    for option in --file --lines; do
        exits 1 'missing.*No such file' ./program $option missing
        exits 1 'Is a directory' ./program $option .
        exits 1 'cannot write' unwritable ./program $option program.c
    done
    yes | exits 1 'cannot write' unwritable ./program --lines -
    exits 1 'cannot write' unwritable ./program a
    exits 1 'cannot write' unwritable ./program --help
}

test_remainder_by_zero_at_every_level() {
    save nul '\0'
    { repeat 140000 a; cat nul; } >long
    for level in -O0 -O1 -O2; do
        for case in '1:1|% 1' '1:5|dup %' '2:3|\n0 % 1' '1:7|v 0   %\n    ^' '1:9|dup v 0 % % +\n      ^'; do
            save input "${case#*|}"
            build -w $level input
            exits 1 "^input:${case%%|*}: error: % by zero at byte 1 of the file" ./program --file nul
        done
        save input '%'
        build $level input
        exits 1 'byte 140001 of the file' ./program --file long
    done
    save input '98 - %'
    build input
    { printf 'a\r\357\273\277'; repeat 140000 a; echo b; } >long
    if ./program --lines long >hashes 2>error; then fail 'no fault'; fi
    holds error 'byte 140001 of line 2'
}

test_hashes_before_a_fault_are_kept() {
    save input '98 - % 5 +'
    build input
    save list 'a\nccb\na\n'
    if ./program --lines list >hashes 2>error; then fail 'no fault'; fi
    prints 5 cat hashes
    holds error 'byte 3 of line 2'
    if ./program a ab >hashes 2>error; then fail 'no fault'; fi
    prints 5 cat hashes
    holds error 'byte 2 of password 2'
}

test_a_typed_line_is_answered_at_once() {
    build "$EXAMPLES/hashcode.txt"
    : >screen
    # shellcheck disable=SC2094
    {
        echo aX1
        for _ in 1 2 3 4 5 6 7 8 9 10; do grep -q 95994 screen || sleep 1; done
        cp screen early
        printf 'a\n\004'
    } | terminal -t ./program --lines - >screen
    holds early '^95994'
    holds screen '^97'
}
