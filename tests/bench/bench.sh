#!/bin/sh
# Usage: bench.sh OUT
# `make bench`: each row races st2c, or what it generates, against a baseline. docs/speed.md has the
# method. SHRINK=N divides the inputs' sizes by N, which only tries the benchmark out.
set -eu
st2c=$1/st2c
work=$(mktemp -d "$1/bench.XXXXXX")
here=tests/bench
shrink=${SHRINK:-1}
length=$((shrink > 1 ? 3 : 5))
trap 'rm -rf "$work"' EXIT
trap 'exit 1' HUP INT TERM

# CC may be several words.
# shellcheck disable=SC2086
build() {
    built=$work/$1
    shift
    $CC -O2 -I. -pthread -o "$built" "$@"
}

generate() {
    generated=$1
    shift
    "$st2c" -w -o "$work/$generated.c" "$@"
    build "$generated" "$work/$generated.c"
}

# vocabulary COUNT: that many words, as $work/list.
vocabulary() {
    "$work/inputs" words $(($1 / shrink)) >"$work/list"
}

# passwords COUNT AWK: that many of a pattern's candidates, as $work/passwords. In the expression, word
# is one of the list, and digits(N) and letters(N) are random.
passwords() {
    awk -v count="$1" "
        function pick(set, size, text) {
            for (text = \"\"; size-- > 0;) text = text substr(set, 1 + int(rand() * length(set)), 1)
            return text
        }
        function digits(size) { return pick(\"0123456789\", size) }
        function letters(size) { return pick(\"abcdefghijklmnopqrstuvwxyz_\", size) }
        { list[NR] = \$0 }
        END { srand(1); while (count-- > 0) { word = list[1 + int(rand() * NR)]; print $2 } }
    " "$work/list" >"$work/passwords"
}

# race RUNS OURS... vs THEIRS... sets $ours and $theirs (seconds), their KiB, and $outputs.
race() {
    runs=$((shrink > 1 ? 1 : $1))
    shift
    "$work/race" "$runs" "$@" >"$work/result" 2>"$work/errors" || {
        cat "$work/errors" >&2
        exit 1
    }
    read -r ours theirs our_kib their_kib outputs <"$work/result"
}

# row WHAT FLOOR GOAL RATIO OURS THEIRS UNIT, where the last four are expressions for awk.
row() {
    awk -v what="$1" -v floor="$2" -v goal="$3" "BEGIN {
        ratio = $4
        mark = floor != \"-\" && ratio < floor + 0 ? \"  below the floor\" : \"\"
        printf \"%-73s %7.2f %5s %4s %8.1f %8.1f %s%s\\n\", what, ratio, floor, goal, $5, $6, $7, mark
    }"
}

speed() {
    row "$1" "$2" "$3" "${4:-1} * $theirs / $ours" "$ours * 1000" "$theirs * 1000" '"ms"'
}

require_agreement() {
    [ "$outputs" = same ] || {
        echo "bench: the two sides disagree in: $1" >&2
        exit 1
    }
}

# Like speed, where both sides must have printed the same.
agreed_speed() {
    require_agreement "$1"
    speed "$@"
}

# has TOOL WHAT
has() {
    command -v "$1" >/dev/null || {
        printf '%-73s skipped: %s is not installed\n' "$2" "$1"
        return 1
    }
}

prepare() {
    for tool in race inputs interpreter; do build $tool $here/$tool.c; done
    build invent tests/property/invent.c
    "$work/invent" puzzle 3 95 >"$work/spread.txt"
    "$work/invent" puzzle 3 180 >"$work/dense.txt"
    for round in sdbm fnv1a oneway tangled; do
        build ${round}_by_hand -DROUND=$round $here/by_hand.c
    done
    "$work/inputs" bytes $((268435456 / shrink)) >"$work/bytes"
    "$work/inputs" words $((4000000 / shrink)) >"$work/words"
    vocabulary 10000
    cp tests/examples/fnv1a.txt tests/examples/ror13.txt tests/examples/crc32.txt $here/xorshift.txt "$work"
    for lines in 7771 77710 777100 10000000; do
        "$work/inputs" log $((lines / shrink)) >"$work/$lines.txt"
    done
    sync # or the first rows would race against the writing of these files
}

hashing() {
    generate literal -O0 tests/examples/sdbm.txt
    generate sdbm -O2 tests/examples/sdbm.txt
    generate fnv1a -O2 tests/examples/fnv1a.txt
    race 5 "$work/literal" --file "$work/bytes" vs "$work/sdbm_by_hand" file "$work/bytes"
    agreed_speed 'sdbm -O0, --file, 256 MiB / by hand' 0.9 -
    race 9 "$work/sdbm" --file "$work/bytes" vs "$work/sdbm_by_hand" file "$work/bytes"
    agreed_speed 'sdbm -O2, --file, 256 MiB / by hand' 7 20
    race 9 "$work/sdbm" --file "$work/bytes" vs "$work/sdbm_by_hand" read "$work/bytes"
    speed 'sdbm -O2, --file, 256 MiB / only reading the file' - -
    race 5 "$work/fnv1a" --file "$work/bytes" vs "$work/fnv1a_by_hand" file "$work/bytes"
    agreed_speed 'FNV-1a, --file, 256 MiB / by hand' 0.9 1
    race 7 "$work/fnv1a" --lines "$work/words" vs "$work/fnv1a_by_hand" lines "$work/words"
    agreed_speed 'FNV-1a, --lines, 4 million words / getline and printf' 0.6 1
}

keys() {
    "$st2c" --emit=header --name=round -o "$work/sdbm.h" tests/examples/sdbm.txt
    build keys -DROUND_HEADER="\"$work/sdbm.h\"" $here/keys.c
    build keys_by_hand $here/keys.c
    bytes=$((200000000 / shrink))
    while read -r size floor goal; do
        race 5 "$work/keys" "$size" $bytes vs "$work/keys_by_hand" "$size" $bytes
        agreed_speed "sdbm's header, keys of $size bytes / by hand" "$floor" "$goal"
    done <<END
8 0.8 1
32 2 4
200 3.5 8
1000 6 14
65536 12 25
END
    "$st2c" --emit=header --name=round -o "$work/ror13_keys.h" "$work/ror13.txt"
    build ror13_keys -DROUND_HEADER="\"$work/ror13_keys.h\"" $here/keys.c
    build ror13_keys_by_hand -DROR13 $here/keys.c
    race 15 "$work/ror13_keys" 32 $bytes vs "$work/ror13_keys_by_hand" 32 $bytes
    agreed_speed "ROR13's header, keys of 32 bytes / by hand" 0.9 1
    for size in 200 65536; do
        what="sdbm's header, keys of $size bytes, gcc-11 / $CC"
        has gcc-11 "$what" || continue
        gcc-11 -O2 -I. -DROUND_HEADER="\"$work/sdbm.h\"" -o "$work/keys_old" $here/keys.c
        race 9 "$work/keys_old" $size $((4 * bytes)) vs "$work/keys" $size $((4 * bytes))
        agreed_speed "$what" 0.7 -
    done
}

# has_library NAME WHAT FLAG...: builds the keys' program with it.
has_library() {
    name=$1 what=$2
    shift 2
    build "keys_$name" $here/keys.c "$@" 2>/dev/null || {
        printf '%-73s skipped: %s is not installed\n' "$what" "$name"
        return 1
    }
}

xor() {
    echo 'swap 7 rotl xor' >"$work/rotated.txt"
    for round in crc32 rotated; do
        "$st2c" --emit=header --name=round -o "$work/${round}_keys.h" "$work/$round.txt"
        build ${round}_keys -DROUND_HEADER="\"$work/${round}_keys.h\"" $here/keys.c
    done
    build crc32_by_hand -DCRC32 $here/keys.c
    build rotated_by_hand -DROTATED $here/keys.c
    bytes=$((1000000000 / shrink))
    while read -r size floor goal; do
        race 9 "$work/crc32_keys" "$size" $((bytes / 10)) vs "$work/crc32_by_hand" "$size" $((bytes / 10))
        agreed_speed "CRC-32's header, keys of $size bytes / one table, by hand" "$floor" "$goal"
    done <<END
32 0.9 1
64 2.5 6
END
    while read -r name size floor goal flags; do
        what="CRC-32's header, keys of $size bytes / $name"
        # shellcheck disable=SC2086
        has_library "$name" "$what" $flags || continue
        all=$((size < 64 ? bytes / 20 : size < 65536 ? bytes / 4 : bytes))
        race 7 "$work/crc32_keys" "$size" $all vs "$work/keys_$name" "$size" $all
        agreed_speed "$what" "$floor" "$goal"
    done <<END
zlib 15 - 1 -DZLIB -lz
zlib 1279 - 1 -DZLIB -lz
zlib 1500 0.6 1 -DZLIB -lz
zlib 4096 1 2 -DZLIB -lz
zlib 65536 1 3 -DZLIB -lz
zlib 1048576 2 4 -DZLIB -lz
libdeflate 1048576 - 1 -DLIBDEFLATE -ldeflate
END
    generate crc32_program -O2 "$work/crc32.txt"
    race 9 "$work/crc32_program" --file "$work/bytes" vs "$work/sdbm_by_hand" read "$work/bytes"
    speed 'CRC-32, --file, 256 MiB / only reading the file' 0.5 0.8
    race 3 "$work/rotated_keys" 1048576 $bytes vs "$work/rotated_by_hand" 1048576 $bytes
    agreed_speed "the header of swap 7 rotl xor, keys of 1048576 bytes / by hand" 8 20
}

# on_avr FLAG sets $value, $cycles (a byte) and $flash, for the CRC that the flag picks.
on_avr() {
    set -- avr-gcc -std=c99 -Os -mmcu=atmega328p -I. "$1" $here/avr_crc.c
    "$@" -nostartfiles -o "$work/alone.elf"
    flash=$(avr-size "$work/alone.elf" | awk 'NR == 2 { print $1 + $2 }')
    "$@" $here/avr.c -o "$work/whole.elf"
    simavr -m atmega328p -f 16000000 "$work/whole.elf" >"$work/serial" 2>&1
    value=$(sed -n 's/.*result \([0-9a-f]*\) .*/\1/p' "$work/serial")
    cycles="($(sed -n 's/.*result [0-9a-f]* \([0-9]*\).*/\1/p' "$work/serial") / 100)"
}

# ratio_to BASELINE OURS, to two places.
ratio_to() {
    awk "BEGIN { printf \"%.2f\", $1 / $2 }"
}

# The floors are 95 cycles a byte and the flash that each line gives, as ratios to the baseline's.
avr() {
    has avr-gcc 'CRCs on an AVR' && has simavr 'CRCs on an AVR' || return 0
    while read -r name macro most parameters; do
        on_avr "-D$macro"
        their_value=$value their_cycles=$cycles their_flash=$flash
        # shellcheck disable=SC2086
        PATH=${st2c%/*}:$PATH sh tests/examples/crc.sh $parameters --emit=header --name=round -o "$work/avr.h"
        on_avr -DROUND_HEADER="\"$work/avr.h\""
        [ "$value" = "$their_value" ] && outputs=same || outputs=different
        what="$name's header on an ATmega328P"
        require_agreement "$what"
        row "$what, speed / a loop over the bits" "$(ratio_to "$their_cycles" 95)" 3 \
            "$their_cycles / $cycles" "$cycles" "$their_cycles" '"cycles a byte"'
        row "$what, flash / a loop over the bits" "$(ratio_to "$their_flash" "$most")" 1 \
            "$their_flash / $flash" "$flash" "$their_flash" '"bytes"'
    done <<END
CRC-8/MAXIM MAXIM 130 8 0x31 0 true true 0
CRC-16/MODBUS MODBUS 200 16 0x8005 0xffff true true 0
CCITT-FALSE CCITT 200 16 0x1021 0xffff false false 0
CRC-32C CRC32C 260 32 0x1edc6f41 0xffffffff true true 0xffffffff
END
}

# search ROUND FILE THREADS: all the matches for the hash of the last candidate.
search() {
    hash=$("$st2c" --run "$2" "$(printf "%${length}s" '' | tr ' ' Z)")
    generate "$1_search" --emit=search "$2"
    race 3 "$work/$1_search" --all --threads "$3" --max-length $length "$hash" \
        vs "$work/$1_by_hand" search $length "$hash"
}

fnv1a_for_z3() {
    term='#x00000000'
    i=0
    while [ $((i += 1)) -le $length ]; do
        echo "(declare-const c$i (_ BitVec 8))"
        echo "(assert (or (and (bvuge c$i #x30) (bvule c$i #x39))"
        echo "  (and (bvuge (bvor c$i #x20) #x61) (bvule (bvor c$i #x20) #x7a))))"
        term="(bvmul (bvxor $term ((_ zero_extend 24) c$i)) #x01000193)"
    done
    echo "(assert (= $term (_ bv$hash 32))) (check-sat)"
}

searching() {
    search oneway $here/oneway.txt 1
    agreed_speed 'search to 5 letters, two %, a sieve, 1 thread / recursive C' 5 16
    search oneway $here/oneway.txt 2
    agreed_speed 'search to 5 letters, two %, a sieve, 2 threads / recursive C' 8 30
    search tangled $here/tangled.txt 1
    agreed_speed 'search to 5 letters, two %, no sieve, 1 thread / recursive C' 5 8
    search tangled $here/tangled.txt 2
    agreed_speed 'search to 5 letters, two %, no sieve, 2 threads / recursive C' 8 16
    what='first password of 5 letters, FNV-1a / z3'
    has z3 "$what" || return 0
    hash=$("$st2c" --run "$work/fnv1a.txt" "$(printf "%${length}s" '' | tr ' ' Z)")
    generate fnv1a_search --emit=search "$work/fnv1a.txt"
    fnv1a_for_z3 >"$work/fnv1a.smt2"
    race 1 "$work/fnv1a_search" --threads 1 --min-length $length "$hash" vs z3 "$work/fnv1a.smt2"
    speed "$what" - -
}

# repeated LETTER COUNT: the patterns of 1 to COUNT such letters.
repeated() {
    awk -v letter="$1" -v count="$2" 'BEGIN { while (count-- > 0) print text = text letter }'
}

# pattern ROUND PATTERNS OPTION...: all the matches for the hashes of the lines of $work/passwords,
# in $turns runs.
pattern() {
    round=$1 patterns=$2
    shift 2
    if [ ! -e "$work/${round}_recursive" ]; then
        generate "${round}_search" --emit=search "$work/$round.txt"
        "$st2c" -w --emit=header --name=round -o "$work/$round.h" "$work/$round.txt"
        build "${round}_recursive" -DROUND_HEADER="\"$work/$round.h\"" $here/recursive.c
    fi
    "$st2c" -w --run "$work/$round.txt" -- --lines "$work/passwords" >"$work/hashes"
    hashes=--hashes=$work/hashes
    [ "$(wc -l <"$work/hashes")" -gt 1 ] || hashes=$(cat "$work/hashes")
    set -- --all --threads 1 "$@" "$hashes"
    # shellcheck disable=SC2086
    race "$turns" "$work/${round}_search" "$@" vs "$work/${round}_recursive" "$work/hashes" "$work/list" $patterns
}

backwards() {
    turns=3
    set -- "$(repeated l $((length + 1)))" --charset a-z_ --max-length $((length + 1))
    passwords 1000 "letters($length + 1)"
    pattern fnv1a "$@"
    agreed_speed 'search to 6 letters of 27, FNV-1a, 1,000 hashes / recursive C' 20 100
    set -- "$(repeated l $((length + 2)))" --charset a-z_ --max-length $((length + 2))
    passwords 1 "letters($length + 2)"
    pattern fnv1a "$@"
    agreed_speed 'search to 7 letters of 27, FNV-1a / recursive C' 50 1000
    pattern ror13 "$@"
    agreed_speed 'search to 7 letters of 27, ROR13 / recursive C' 50 500
    pattern xorshift "$@"
    agreed_speed 'search to 7 letters of 27, a product and a xorshift / recursive C' 50 500
    pattern crc32 "$@"
    agreed_speed 'search to 7 letters of 27, CRC-32 / recursive C with one table' 50 1000
}

# wide_against_narrow ROUND WHAT OPTION...: the search with AVX-512 against the same with AVX2.
wide_against_narrow() {
    round=$1 what="$2, AVX-512 / AVX2"
    shift 2
    if ! grep -q -w avx512bw /proc/cpuinfo 2>/dev/null; then
        printf '%-73s skipped: this processor has no AVX-512\n' "$what"
        return
    fi
    build narrow -DST2C_VECTOR_BITS=256 "$work/${round}_search.c"
    set -- --all --threads 1 --hashes "$work/hashes" "$@"
    race 5 "$work/${round}_search" "$@" vs "$work/narrow" "$@"
    agreed_speed "$what" 0.85 1.5
}

masks() {
    turns=5
    vocabulary 40000
    passwords 1 'word "_" word'
    pattern fnv1a w_w --words "$work/list" --mask '?w_?w'
    agreed_speed 'search of ?w_?w, 40,000 words, FNV-1a, one hash / recursive C' 50 1000
    vocabulary 10000
    passwords 1 'word digits(4)'
    pattern spread wdddd --words "$work/list" --mask '?w?d?d?d?d'
    agreed_speed 'search of ?w?d?d?d?d, a round of 95 words, one hash / recursive C' 2.5 8
    passwords 1000 'word digits(4)'
    pattern spread wdddd --words "$work/list" --mask '?w?d?d?d?d'
    agreed_speed 'search of ?w?d?d?d?d, a round of 95 words, 1,000 hashes / recursive C' 2 8
    wide_against_narrow spread 'the same search' --words "$work/list" --mask '?w?d?d?d?d'
    turns=25 # short runs vary more
    passwords 1000 'digits(2) word'
    pattern dense ddw --words "$work/list" --mask '?d?d?w'
    agreed_speed 'search of ?d?d?w, a round of 180 words, 1,000 hashes / recursive C' 4 8
    vocabulary 40000
    passwords 1000 'digits(2) word'
    pattern fnv1a ddw --words "$work/list" --mask '?d?d?w'
    agreed_speed 'search of ?d?d?w, 40,000 words, FNV-1a, 1,000 hashes / recursive C' 2 5
}

puzzles() {
    turns=25
    echo ZZZ >"$work/passwords"
    set -- "$(repeated a $((length < 4 ? length : 4)))" --max-length $((length < 4 ? length : 4))
    pattern spread "$@"
    agreed_speed 'search to 4 letters, a round of 95 words, one hash / recursive C' 5 8
    pattern dense "$@"
    agreed_speed 'search to 4 letters, a round of 180 words, one hash / recursive C' 3.2 8
    what="search to 4 letters, a round of 180 words, gcc-11 / $CC"
    has gcc-11 "$what" || return 0
    gcc-11 -O2 -pthread -o "$work/old_search" "$work/dense_search.c"
    set -- --all --threads 1 "$2" "$3" "$(cat "$work/hashes")"
    race 5 "$work/old_search" "$@" vs "$work/dense_search" "$@"
    agreed_speed "$what" 0.7 -
}

# shellcheck disable=SC2086
running() {
    printf '#include <stdio.h>\nint main(void) { return puts("1") < 0; }\n' >"$work/puts.c"
    race 41 "$st2c" --run "$work/7771.txt" vs $CC -o "$work/puts" "$work/puts.c" 'then' "$work/puts"
    speed '--run, 7,771 lines / compiling and running a puts' 0.85 0.95
    race 21 "$st2c" -w --run "$work/dense.txt" eastersdev vs $CC -o "$work/puts" "$work/puts.c" 'then' "$work/puts"
    speed '--run, a round of 180 words / compiling and running a puts' 0.4 0.8
    race 21 "${MAKE:-make}" -s solve OUT="${st2c%/*}" INPUT="$work/dense.txt" vs $CC -o "$work/puts" "$work/puts.c" 'then' "$work/puts"
    speed 'make solve, a round of 180 words / compiling and running a puts' 0.4 0.7
    race 21 "${MAKE:-make}" -s find OUT="${st2c%/*}" INPUT="$work/fnv1a.txt" INITIAL=2166136261 HASH=108289031 \
        vs $CC -o "$work/puts" "$work/puts.c" 'then' "$work/puts"
    speed 'make find, FNV-1a, a short password / compiling and running a puts' 0.1 0.3
    race 21 "$st2c" --run --emit=search --initial=2166136261 "$work/fnv1a.txt" 108289031 \
        vs $CC -o "$work/puts" "$work/puts.c" 'then' "$work/puts"
    speed '--run, a search, FNV-1a, a short password / compiling and running a puts' 0.2 0.4
    awk -v count=$((20000 / shrink)) 'BEGIN { print "push 1\npush 2\npush 0x80000000"
        for (i = 0; i < count; i++) print "dup3"
        for (i = 0; i < count; i++) print (i == count / 2 ? "dup\nor\n" : "") "rol", 3 * count }' >"$work/rolls.txt"
    race 3 "$st2c" --run --interference "$work/rolls.txt" vs "$st2c" --run "$work/rolls.txt"
    speed '--run --interference, 20,000 deep rolls / without interference' 0.33 -
    what='--run with CC=tcc, 7,771 lines / a Python interpreter'
    if has tcc "$what" && has python3 "$what"; then
        python=$(python3 -c 'import sys; print(sys.executable)') # not a wrapper that finds it
        compiler=$CC CC=tcc
        race 41 "$st2c" --run "$work/7771.txt" vs "$python" $here/interpreter.py "$work/7771.txt"
        CC=$compiler
        agreed_speed "$what" 3 8
    fi
    race 5 "$st2c" --run "$work/10000000.txt" vs "$work/interpreter" "$work/10000000.txt"
    agreed_speed '--run, ten million lines / a C interpreter' 0.3 1
    allowed="(4 * $(wc -c <"$work/10000000.txt") / 1048576 + 64)"
    row 'memory of --run, ten million lines / 4 times the file and 64 MiB' 1 - "$allowed / ($our_kib / 1024)" \
        "$our_kib / 1024" "$allowed" '"MiB"'
}

# shellcheck disable=SC2086
translating() {
    for lines in 7771 77710; do "$st2c" -O0 -o "$work/$lines.c" "$work/$lines.txt"; done
    race 5 "$st2c" "$work/7771.txt" vs $CC -o "$work/log" "$work/7771.c"
    speed 'translating 7,771 lines / cc on the result' 10 -
    race 2 $CC -o "$work/log" "$work/77710.c" vs $CC -o "$work/log" "$work/7771.c"
    speed 'cc, words a second: 77,710 literal / 7,771' 0.7 - 10
    race 3 "$st2c" -O0 "$work/777100.txt" vs "$st2c" -O0 "$work/77710.txt"
    speed 'st2c -O0, lines a second: 777,100 / 77,710' 0.7 - 10
    row 'st2c -O0, lines a megabyte: 777,100 / 77,710' 0.7 - "10 * $their_kib / $our_kib" \
        "$our_kib / 1024" "$their_kib / 1024" '"MiB"'
}

prepare
printf '%-73s %7s %5s %4s %8s %8s\n' 'work / baseline' ratio floor goal st2c baseline
for group in ${ROWS:-hashing keys xor avr searching backwards masks puzzles running translating}; do
    $group
done
