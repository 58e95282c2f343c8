# shellcheck shell=sh
# The generated program's own command line.
# The plain driver comes with -O0, and the tuned one with -O2.

test_a_log_takes_no_argument() {
    build "$EXAMPLES/log.txt"
    exits 2 'no argument' ./program x
    exits 1 'cannot write' unwritable ./program
}

test_passwords_and_options() {
    for driver in -O0 -O2; do
        build $driver "$EXAMPLES/hashcode.txt"
        prints "$(reference hash "$EXAMPLES/hashcode.txt" eastersdev)" ./program
        prints '0 45 97' ./program '' - a
        prints 00000061 ./program a --hex
        prints "$((45 * 31 + 120))" ./program -- -x
        prints 10 ./program --initial 010 ''
        prints 4294967295 ./program --initial=0XffffFFFF ''
        ./program --help >help
        holds help '--lines PATH'
    done
}

test_numbers_of_every_length_are_spelt_right() {
    for driver in -O0 -O2; do
        build $driver "$EXAMPLES/hashcode.txt"
        for value in 0 9 10 99 100 1000 10000 100001 1000000 10000000 99999999 100000000 999999999 \
            1000000000 4294967295; do
            prints $value ./program --initial $value ''
        done
    done
}

test_wrong_usage() {
    for driver in -O0 -O2; do
        build $driver "$EXAMPLES/hashcode.txt"
        for value in '' 12x -1 +1 ' 1' 0x 4294967296 99999999999999999999999; do
            exits 2 '0 to 4294967295' ./program --initial "$value"
        done
        exits 2 'must follow' ./program --file
        exits 2 'unknown option .-\\x1b' ./program "$(printf '%s\033' -)"
        exits 2 'unknown option' ./program --filed x
        exits 2 'not more' ./program --file - a
        exits 2 'not more' ./program --file - --lines -
        exits 2 'not more' ./program --file a --file b
    done
}

test_a_file_is_all_its_bytes() {
    for driver in -O0 -O2; do
        build $driver --initial=2166136261 "$EXAMPLES/fnv1a.txt"
        save data 'a\0'
        prints 723832900 ./program --file data
        prints 723832900 ./program --file - <data
        prints 2166136261 ./program --file /dev/null
    done
}

test_a_file_or_a_line_needs_constant_memory() {
    for driver in -O0 -O2; do
        save input '+ 1 +'
        st2c $driver -o program.c input
        $CC -O2 -o program program.c
        for option in --file --lines; do
            dd if=/dev/zero bs=1048576 count=40 2>dd.log | prints 41943040 capped 16 ./program $option -
        done
    done
}

test_lines_lose_their_ends_and_the_first_its_mark() {
    for driver in -O0 -O2; do
        build $driver "$EXAMPLES/hashcode.txt"
        save list '\0357\0273\0277aX1\r\n\na\rb\n\r\nb'
        prints "95994 0 $(((97 * 31 + 13) * 31 + 98)) 0 98" ./program --lines list
        save list '\0357\0273\0277'
        ./program --lines list >hashes
        [ ! -s hashes ]
        save list '\0377\0376a\0'
        ./program --lines list >hashes 2>warning
        holds warning UTF-8
    done
}

test_lines_around_the_edge_of_a_read() {
    for driver in -O0 -O2; do
        save input 'v 1 +\n'
        echo '  dup' >>input
        build $driver -w input
        for size in 253 254 255 256 257 510 131069 131070 131071 131072 131073 262142 262143; do
            { repeat $size a; printf '\r\nbc\n'; repeat $size a; } >list
            prints "$size 2 $size" ./program --lines list
        done
        repeat 100000 'abc\n' >list
        ./program --lines list | uniq -c >counts
        holds counts '^ *100000 3$'
    done
}

test_failed_reads_and_writes() {
    for driver in -O0 -O2; do
        build $driver "$EXAMPLES/hashcode.txt"
        for option in --file --lines; do
            exits 1 'missing.*No such file' ./program $option missing
            exits 1 'Is a directory' ./program $option .
            exits 1 'cannot write' unwritable ./program $option program.c
        done
        exits 1 'cannot write' unwritable ./program a
        exits 1 'cannot write' unwritable ./program --help
    done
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
    for driver in -O0 -O2; do
        save input '98 - % 5 +'
        build $driver input
        save list 'a\nccb\na\n'
        if ./program --lines list >hashes 2>error; then fail 'no fault'; fi
        prints 5 cat hashes
        holds error 'byte 3 of line 2'
        if ./program a ab >hashes 2>error; then fail 'no fault'; fi
        prints 5 cat hashes
        holds error 'byte 2 of password 2'
    done
}

test_a_typed_line_is_answered_at_once() {
    for driver in -O0 -O2; do
        build $driver "$EXAMPLES/hashcode.txt"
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
    done
}
