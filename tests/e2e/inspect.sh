# shellcheck shell=sh
# Levels, the trace, the picture and interference.

test_interference_at_both_levels() {
    for level in -O0 -O2; do
        while read -r want text; do
            echo "$text" | tr , '\n' >input
            prints "$want" st2c --interference $level --run input
        done <<'END'
8 push 1,push 2,sum,push 10,inc,sub
4294967294 push 5,push 0,push 2,sub,pop
6 push 1,push 2,sum,push 3,xor,push 9,sum,pop,push 3,push 9,sub
END
    done
}

test_interference_in_a_long_log() {
    for seed in 1 2 3; do
        invent log $seed 120000 >input
        prints "$(reference interference input)" st2c --interference --run input
        prints "$(reference log input)" st2c --run input
    done
}

test_a_trace_shows_each_word_in_columns() {
    prints 97 st2c --trace --run "$EXAMPLES/hashcode.txt" a 2>trace
    tr -s ' ' <trace >rows
    diff - rows <<'END'
place word | lane 0 | lane 1
 byte 'a' | 0 97 |
1:1 v | 0 | 97
1:3 31 | 0 31 | 97
1:6 * | 0 | 97
2:7 ^ | 0 97 |
1:8 + | 97 |
END
    [ "$(sed 's/[^|]/ /g; s/ *$//' trace | sort -u | wc -l)" -eq 1 ] || fail 'ragged columns'
}

test_a_trace_that_cannot_be_written_ends_the_program() {
    : >unwritten
    for example in log hashcode; do
        build --trace "$EXAMPLES/$example.txt"
        status=0
        ./program >answer 2<unwritten || status=$?
        [ $status = 1 ] || fail "exit status $status"
        lacks answer .
    done
}

test_a_trace_follows_hex() {
    prints 00000061 st2c --trace --run "$EXAMPLES/hashcode.txt" -- --hex a 2>trace
    holds trace '^1:3  *31  *|  *00000000  *0000001f  *|  *00000061$'
}

test_verbose_gives_the_depths_of_a_log() {
    { repeat 19 'push 1\n'; repeat 6 'pop\n'; } >input
    exits 0 'ends with 13 values, and holds at most 19$' st2c -v -o program.c input
}

test_the_head_comment_gives_the_initial_hash() {
    for kind in program header search; do
        st2c --emit=$kind --initial=0x1505 "$EXAMPLES/hashcode.txt" | sed '/^ \*\//q' >banner
        holds banner --initial=5381
    done
}

test_a_trace_keeps_to_the_top_of_a_deep_stack() {
    awk 'BEGIN { for (i = 1; i <= 700; i++) print "push", i; print "pop" }' >input
    prints 0 st2c --trace --run input 2>trace
    tail -n 1 trace | tr -s ' ' >row
    prints '701:1 pop | ... 692 693 694 695 696 697 698 699' cat row
}

test_a_trace_shows_interference_and_stops_at_a_fault() {
    save input 'push 5\npush 0\npush 2\nsub\npush 2\nsum\n'
    st2c --trace --interference --run input >answer 2>trace
    holds trace 'sub  *| 4294967294  *5  (reversed)'
    holds trace 'sum  *| 4294967294  *7  (swap due)'
    save input '0 % 77 +'
    exits 1 'input:1:3: error' st2c -w --trace --run input
    lacks stderr 77
}

test_the_picture_is_a_graph_with_places_and_order() {
    requires dot
    cp "$EXAMPLES/sdbm.txt" 'a"b\&lt;.txt'
    st2c --emit=dot 'a"b\&lt;.txt' | dot -Tsvg >picture
    for text in hash byte 65536 2:22 'A &#45; B' ' A' ' B' 'a&quot;b\\&amp;lt;.txt'; do
        holds picture "$text</text>"
    done
    st2c --emit=dot -O2 "$EXAMPLES/sdbm.txt" | dot -Tplain >picture
    holds picture 65599
    [ "$(grep -c ^edge picture)" = 5 ]
    st2c --emit=dot -O2 "$EXAMPLES/log.txt" | dot -Tplain >picture
    holds picture ' 25 '
    st2c --emit=dot "$EXAMPLES/md5.txt" | dot -Tplain >picture
    holds picture 'A rotl B'
    holds picture 0xefcdab89
}

test_the_picture_has_a_colour_for_each_lane() {
    st2c --emit=dot "$EXAMPLES/sdbm.txt" | sed -n 's/.*\\n\([0-9]*\):.*fillcolor=\(.*\)/\1 \2/p' | sort -u >colours
    prints '1 2' cut -d ' ' -f 1 colours
    [ "$(cut -d ' ' -f 2 colours | sort -u | wc -l)" -eq 2 ]
}

test_a_picture_that_is_too_large_gets_a_note() {
    invent woven-log 1 8000 >input
    exits 0 'note: .*too large.*first lines' st2c --emit=dot -o picture input
    head -n 100 input | st2c --emit=dot -o picture 2>stderr
    [ ! -s stderr ]
}

# From RFC 1321's formula: b + ((a + F(b, c, d) + X[0] + T[1]) <<< 7).
test_a_step_of_md5_reads_as_one() {
    sum=$(((0x67452301 + (0xefcdab89 & 0x98badcfe | ~0xefcdab89 & 0x10325476) + 128 + 0xd76aa478) & 0xffffffff))
    for level in -O0 -O1 -O2; do
        prints $(((0xefcdab89 + (sum << 7 | sum >> 25)) & 0xffffffff)) st2c $level --run "$EXAMPLES/md5.txt"
    done
    holds "$EXAMPLES/md5-O1.c" 'st2c_rotl(t1, 7)'
}

test_generated_code_has_no_noise() {
    save faulting '+ dup %'
    for flags in -O0 -O2 --trace --emit=search; do
        st2c $flags -o program.c faulting
        lacks program.c 'ST2C_HAS_\|ifndef ST2C_[NP]\|NOLINT'
        st2c $flags -o program.c "$EXAMPLES/sdbm.txt"
        lacks program.c 'st2c_fault\|branchless_step'
    done
    st2c --trace -o program.c faulting
    lacks program.c 'trace(.*/\* [0-9]\|fault, [0-9].*trace('
    invent log 1 300 | st2c --interference | sed -n '/log_answer(void)/,/^}/p' >body
    holds body '^    log_xor(ring, [0-9]*);  */\* '
    lacks body ';.*;'
}

# Puts the bands together again, each word in its column.
test_the_listing_shows_a_long_round_whole() {
    invent puzzle 1 180 >input
    st2c -w input | sed '/^ \*\//q' >banner
    lacks banner '^ .\{100\}'
    awk '/^ \* From column/ { first = $4 + 0; lane = 0; next }
        first && !/\*\// && ++lane <= 7 && length > 7 {
            text = substr($0, 8); match(text, /^ */)
            lanes[lane] = sprintf("%-" (first - 1 + RLENGTH) "s%s", lanes[lane], substr(text, RLENGTH + 1)) }
        END { for (lane = 1; lane <= 7; lane++) print lanes[lane] }' banner | diff input -
    { printf +; repeat 400 ' 1 +'; } | st2c | sed '/^ \*\//q' >banner
    holds banner 'listing stops at 32 lanes, and at 16 bands'
}
