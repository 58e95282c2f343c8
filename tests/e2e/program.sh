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
    ./program --help >help
    holds help '--lines PATH'
}

test_numbers_of_every_length_are_spelt_right() {
    build "$EXAMPLES/hashcode.txt"
    for value in 0 9 10 99 100 1000 10000 100001 1000000 10000000 99999999 100000000 999999999 \
        1000000000 4294967295; do
        prints $value ./program --initial $value ''
    done
}

test_wrong_usage() {
    build "$EXAMPLES/hashcode.txt"
    for value in '' 12x - -0x1 --1 -2147483649 +1 ' 1' 0x 4294967296 99999999999999999999999; do
        exits 2 '0 to 4294967295' ./program --initial "$value"
    done
    exits 2 'must follow' ./program --file
    exits 2 'unknown option .-\\x1b' ./program "$(printf '%s\033' -)"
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
    save input '+ 1 +'
    st2c -o program.c input
    $CC -O2 -o program program.c
    for option in --file --lines; do
        dd if=/dev/zero bs=1048576 count=40 2>dd.log | prints 41943040 capped 16 ./program $option -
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

test_what_is_no_list_is_refused_but_may_be_hashed_whole() {
    build "$EXAMPLES/hashcode.txt"
    for case in 'UTF-16:\0377\0376a\0' 'UTF-16:\0376\0377\0a' 'UTF-16:a\0\n\0' 'UTF-16:\0a\0b\0\n' \
        'gzip:\037\0213\010\n' 'archive:PK\03\04\n' 'archive:\03757zXZ\n'; do
        save list "${case#*:}"
        exits 1 "^error: cannot read 'list': .*${case%%:*}" ./program --lines list
        exits 1 "${case%%:*}" ./program --lines - <list
        ./program --file list >answer
    done
    save list 'a\0\nb\0\n'
    prints '3007 3038' ./program --lines - <list
}

test_lines_around_the_edge_of_a_read() {
    save input 'v 1 +\n'
    echo '  dup' >>input
    build -w input
    for size in 510 511 512 513 131067 131068 131069 131070 131071 131072 131073 262142 262143; do
        { repeat $size a; printf '\r\nbc\n'; repeat $size a; } >list
        prints "$size 2 $size" ./program --lines list
        { repeat $size a; printf '\r\357\273\277bc\r\357\273\277'; repeat $size a; printf '\r'; } >list
        prints "$size 2 $size" ./program --lines list
        prints "$size 2 $size" ./program --lines - <list
    done
    repeat 400000 'abc\r\n' >list
    for path in list -; do
        ./program --lines $path <list | uniq -c >counts
        prints '400000 3' sed 's/^ *//' counts
    done
}

test_failed_reads_and_writes() {
    build "$EXAMPLES/hashcode.txt"
    for option in --file --lines; do
        exits 1 'missing.*No such file' ./program $option missing
        exits 1 'Is a directory' ./program $option .
        exits 1 'cannot write' unwritable ./program $option program.c
    done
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
        exits 1 'byte 140001 of line 1' ./program --lines long
    done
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
