# shellcheck shell=sh
# CRCs, against their published check values and against gzip.

# Each row is the check value (of 123456789), the initial hash, and a round's start, its step for one
# bit and its end. They are CRC-8/SMBUS, CRC-8/MAXIM-DOW, CRC-16/XMODEM, CRC-16/ARC, CRC-32/BZIP2 and
# CRC-32/JAMCRC.
crcs() {
    cat <<'END'
0xf4|0|xor|dup 1 shl swap 7 shr 1 and 7 * xor|255 and
0xa1|0|xor|dup 1 shr swap 1 and 0x8c * xor|
0x31c3|0|8 shl xor|dup dup + swap 15 shr 2 % 0x1021 * xor|65535 and
0xbb3d|0|xor|dup 1 shr swap 1 and 0 swap - 0xa001 and xor|
0xfc891918|0|24 shl swap not xor|dup 1 shl swap 31 shr 0x04c11db7 * xor|not
0x340bc6d9|-1|xor|dup 1 shr swap 1 and 0xedb88320 * xor|
END
}

test_each_width_and_bit_order_gives_its_check_value() {
    repeat 700 'a1b2c3d' >long
    crcs | while IFS='|' read -r check initial start step end; do
        echo "$start $(repeat 8 "$step ") $end" >input
        for level in -O0 -O1 -O2; do
            build $level input
            prints $((check)) ./program --initial "$initial" 123456789
            prints "$(reference hash input "$(cat long)")" ./program --file long
        done
        holds program.c 'table\[256\]'
        lacks program.c 'part[0-3]'
    done
}

test_crc_32_of_a_long_file_is_that_of_gzip() {
    st2c -O2 -o program.c "$EXAMPLES/crc32.txt"
    holds program.c hash_fold_avx2
    for flags in '-O2' '-O2 -DST2C_VECTOR_BITS=0' -Os; do
        # shellcheck disable=SC2086
        compile $flags -o program program.c
        for size in 2047 2048 2049 131071 133121 300000; do
            cat "$ROOT"/docs/*.md "$ROOT"/runtime/search/*/*.c "$ROOT"/gen/*/*.c >text
            dd if=text bs=$size count=1 of=data 2>dd.log
            prints "$(gzip <data | tail -c 8 | od -An -tx1 | awk '{ print $4 $3 $2 $1 }')" ./program --hex --file data
        done
    done
}

test_a_search_of_crc_32_meets_in_the_middle() {
    st2c --emit=search -o program.c "$EXAMPLES/crc32.txt"
    holds program.c undo_step
    link_search whole
    ./program --all --mask '?d?d?d?d?d?d?d?d?d' 0xcbf43926 >all
    holds all '^123456789$'
}

test_a_long_round_becomes_five_tables() {
    { printf xor; repeat 1000 ' dup 1 shr swap 1 and 0xedb88320 * xor 3 rotl not'; } >input
    st2c -O2 -o program.c input
    holds program.c 'part3\[(hash >> 24)\]'
    compile -o program program.c
    prints "$(reference hash input a1b2c3)" ./program a1b2c3
}
