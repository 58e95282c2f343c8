# shellcheck shell=sh
# shellcheck disable=SC2154 # lib.sh sets count
# Random programs against tests/property/reference.c. SEED moves to other programs, and PROGRAMS
# sets how many of each dialect there are; the slower tests get a share of that.

# One program in 40 is long enough to be split into parts at -O0.
words_for() {
    echo $(($1 % 40 == 0 ? $2 : 1 + $1 % 37))
}

# expect LABEL FILE: the labelled lines that ./all must print.
expect() {
    sed "s/^/$1 /" "$2" >>want
}

test_logs_at_every_level_and_under_interference() {
    : >calls
    for seed in $(seeds "$count"); do
        invent log "$seed" "$(words_for "$seed" 4000)" >input
        for mode in log-O0 log-O1 log-O2 interference-O0 interference-O2; do
            name=log${seed}_$(echo $mode | tr - _)
            set -- "-${mode#*-}"
            [ "${mode%-*}" = log ] || set -- "$@" --interference
            st2c --runtime=include -o program.c "$@" input
            sed "/The driver/,\$d; s/log_/$name/g" program.c >>all.c
            printf 'printf("%s %%u\\n", %sanswer());\n' "$name" "$name" >>calls
            reference "${mode%-*}" input >answer
            expect "$name" answer
        done
    done
    printf '#include <stdio.h>\nint main(void) {\n#include "calls"\n}\n' >>all.c
    compile -I"$ROOT/runtime" -o all all.c
    ./all | diff want -
}

# write_rounds KIND COUNT LEVEL...: all.c, which hashes the samples with a header for each.
write_rounds() {
    kind=$1 rounds=$2
    shift 2
    : >calls
    for seed in $(seeds "$rounds"); do
        invent "$kind" "$seed" "$(words_for "$seed" 3500)" >input
        reference samples input >hashes
        for level; do
            name=round${seed}_${level#-}
            st2c -w --emit=header --name="$name" "$level" input >>rounds.h
            echo "show(\"$name\", ${name}_update);" >>calls
            expect "$name" hashes
        done
    done
    show_rounds
}

# add_round NAME: the optimised header of ./input, as NAME.h and among those of all.c.
add_round() {
    st2c -w --emit=header --name="$1" -o "$1.h" input
    cat "$1.h" >>rounds.h
    echo "show(\"$1\", $1_update);" >>calls
    reference samples input >hashes
    expect "$1" hashes
}

show_rounds() {
    cp "$ROOT"/tests/property/*.h .
    printf '#include "rounds.h"\n#include "show.h"\n#include "sizes.h"\nint main(void) {\n#include "calls"\n}\n' >all.c
}

test_rounds_under_every_reading_of_the_clock() {
    differing=0
    : >calls
    for seed in $(seeds "$count"); do
        invent lanes "$seed" 25 >input
        reference samples input >usual
        for READING in --clock=end --ties=bottom '--clock=end --ties=bottom'; do
            export READING
            name=round$((number = ${number-0} + 1))
            # shellcheck disable=SC2086
            st2c -w --emit=header --name=$name -O$((number % 4 % 3)) $READING input >>rounds.h 2>refusal || {
                holds refusal 'needs [12] value'
                continue
            }
            echo "show(\"$name\", ${name}_update);" >>calls
            reference samples input >hashes
            expect $name hashes
            cmp -s usual hashes || differing=$((differing + 1))
        done
        unset READING
    done
    [ $differing -gt $((count / 40)) ] || fail 'too few programs depend on the reading'
    show_rounds
    compile -o all all.c
    ./all | diff want -
}

# Each is a rotation or a near miss: other counts, another value, a narrower mask, another join.
test_rotations_and_their_near_misses() {
    rotations=0
    : >calls
    for join in or xor sum sub and; do
        for case in 7:7:4294967295 39:7:4294967295 7:8:4294967295 0:0:4294967295 32:64:4294967295 \
            7:7:4294967294 31:31:4294967295 7:7:4294967295:inc; do
            echo "$case" | awk -F : -v join=$join '{ printf "push 2271560481\ninc\ndup\n%s\npush 32\n" \
                "push %s\nsub\nshr\nrol 2\npush %s\nshl\npush %s\nand\n%s\n", $4 ? $4 : "rol 1", $2, $1, $3, join }' >input
            name=log$((number = ${number-0} + 1))
            st2c -O1 input | sed "/The driver/,\$d; s/log_/$name/g; s/st2c_rotl/${name}_rotl/" >one.c
            ! grep -q 'return .*_rotl(' one.c || rotations=$((rotations + 1))
            cat one.c >>all.c
            printf 'printf("%s %%u\\n", %sanswer());\n' $name $name >>calls
            reference log input >answer
            expect $name answer
        done
    done
    [ $rotations = 11 ] || fail "$rotations rotations"
    printf '#include <stdio.h>\nint main(void) {\n#include "calls"\n}\n' >>all.c
    compile -o all all.c
    ./all | diff want -
}

test_rounds_at_every_level() {
    write_rounds lanes "$count" -O0 -O1 -O2
    compile -o all all.c
    ./all | diff want -
}

test_optimised_code_has_no_more_operations_than_plain_code() {
    for seed in $(seeds "$count"); do
        for kind in lanes puzzle; do
            invent $kind "$seed" $((40 + seed % 150)) >input
            for level in 1 2; do st2c -w --emit=dot -O$level input 2>note | grep -c fillcolor >O$level; done
            [ "$(cat O2)" -le "$(cat O1)" ] || fail "$(cat O2 O1 input)"
        done
    done
}

# The words come from the table of operations, so a new one is tried as soon as it has a row.
test_every_binary_word_of_the_table_at_every_level() {
    awk -F '"' '/^OP.* BINARY,/ { if ($2) print "log", $2; if ($4) print "lanes", $4 }' \
        "$ROOT/grammar/ops.def" >words
    holds words '^lanes %$'
    while read -r dialect word; do
        if [ "$dialect" = log ]; then
            printf 'push %s\npush %s\n%s\n' 2271560481 5 "$word" 9 4000000037 "$word" 7 0 "$word" >input
            reference log input >want
            set --
        else
            printf '%s\n' "dup v 40503 * + 2271560481 xor   $word dup 7 $word + dup 4000000037 $word +" \
                '                               ^' >input
            for password in a Zz9; do reference hash input $password; done >want
            set -- a Zz9
        fi
        for level in -O0 -O1 -O2; do
            build $level input
            ./program "$@" | cmp - want || fail "'$word' at $level"
        done
    done <words
}

# Other random programs drop most of their values, so above -O0 they never reach this length.
test_long_programs_in_parts_at_every_level() {
    for seed in $(seeds $((count / 40))); do
        invent woven-log "$seed" 8000 >input
        build -O1 input
        holds program.c 'kept\['
        prints "$(reference log input)" ./program
        invent woven-lanes "$seed" 6000 >input
        for level in -O0 -O1 -O2; do
            build -w $level input
            holds program.c 'st2c_call_mod(.*fault, 1, '
            for password in a 'a1b2c3'; do
                prints "$(reference hash input $password)" ./program $password
            done
        done
        holds program.c 'kept\['
    done
}

test_linear_rounds_in_blocks_on_every_path() {
    write_rounds linear $((count / 4)) -O2
    holds rounds.h _blocks_avx2
    widest_anywhere rounds.h
    for bits in 0 256 512; do
        compile -O2 -DST2C_VECTOR_BITS=$bits -o all all.c
        ./all | diff want -
    done
}

test_rounds_that_are_linear_over_xor_at_every_size_on_every_path() {
    export LONG_SAMPLES=1
    write_rounds xor $((count / 10)) -O0 -O2
    { printf xor; repeat 9 ' 5 rotl dup 1 shr swap 1 and 0xedb88320 * xor not'; } >dense
    for level in O0 O2; do st2c --emit=header --name=round0_$level -$level dense; done >>rounds.h
    for seed in 0 $(seeds $((count / 10))); do
        echo "compare_sizes(\"round$seed\", round${seed}_O2_update, round${seed}_O0_update);" >>calls
    done
    folded=$(grep -c '_fold_avx2(hash' rounds.h || true)
    [ "$folded" -ge $((count / 13)) ] || fail "only $folded rounds have slices and blocks"
    holds rounds.h 'part1\['
    for flags in '-O2' '-O1 -DST2C_VECTOR_BITS=0' -Os; do
        # shellcheck disable=SC2086
        compile $flags -o all all.c
        ./all | diff want -
    done
}

# Long rounds have tables, and on 16-bit targets their entries are computed. The starts give steps
# with one table and with five, and steps that ignore the hash or the byte.
test_computed_tables_on_small_targets() {
    : >calls
    for seed in $(seeds $((count / 12))); do
        polynomial=$((seed * 2654435761 % 4294967296))
        right=" dup 1 shr swap 1 and $polynomial * xor" left=" dup 1 shl swap 31 shr $polynomial * xor"
        for round in "xor$(repeat 8 "$right") $seed xor" "24 shl xor$(repeat 8 "$left")" \
            "$(invent xor "$seed" 3)$(repeat 40 "$right 3 rotl")" "xor$(repeat 12 "$right 3 rotl")" \
            "swap 0 and xor$(repeat 8 "$right")" "0 and xor$(repeat 20 "$left")"; do
            echo "$round" >input
            add_round round$((number = ${number-0} + 1))
        done
    done
    [ "$(grep -c 'uint32_t next =' rounds.h)" -ge $((number * 4 / 5)) ] || fail 'too few are computed'
    holds rounds.h 'if (hash & '
    show_rounds
    compile -Os -o all all.c
    ./all | diff want -
    xors_at_os rounds.h
    compile -Os -o all all.c
    ./all | diff want -
}

# These are among the few polynomials for which distances.c finds no short sum. The long one of each
# has both the highest and the lowest power.
test_blocks_with_more_than_five_distances() {
    export LONG_SAMPLES=1
    : >calls
    for polynomial in 20000001 e0000001; do
        echo "xor dup 1 shl swap 31 shr 0x$polynomial * xor" >input
        add_round round_$polynomial
        [ "$(grep -c 'byte ^= place' round_$polynomial.h)" -gt 5 ] || fail 'a short sum'
    done
    show_rounds
    compile -O1 -o all all.c
    ./all | diff want -
}

test_rounds_that_are_nearly_linear_over_xor() {
    write_rounds near-xor $((count / 4)) -O1 -O2
    compile -o all all.c
    ./all | diff want -
}

test_the_place_of_a_fault_at_every_level() {
    found=0
    for seed in $(seeds $((count * 20))); do
        invent lanes "$seed" 30 >input
        reference hash input 'a1b2c3' >fault
        read -r place byte <fault
        [ -n "$byte" ] || continue
        for level in -O0 -O1 -O2; do
            build -w $level input
            exits 1 "^input:$place: error: .* byte $byte of" ./program a1b2c3
        done
        found=$((found + 1))
        [ $found -lt $((count / 20)) ] || return 0
    done
    fail 'too few of the programs take % by zero'
}

# shellcheck disable=SC2094
test_respelt_programs_give_the_same_code() {
    for seed in $(seeds "$count"); do
        for dialect in log lanes; do
            invent $dialect "$seed" 25 >clean
            invent respelt-$dialect "$seed" 0 <clean >respelt
            for form in clean respelt; do
                st2c -w -o program.c <$form || fail "$dialect $seed is refused"
                # Places differ, and nothing else may.
                sed 's,/\* [0-9]*:[0-9]* ,,; s/fault, [0-9]*, [0-9]*//; /From column/d' program.c | tr -s ' ' >$form.c
            done
            diff clean.c respelt.c || fail "$dialect $seed differs"
        done
    done
}

test_a_sieve_loses_no_match() {
    sieved=0
    for seed in $(seeds $((count / 3))); do
        invent sieved "$seed" $((1 + seed % 4)) >input
        st2c --emit=search -o program.c input
        grep -q sieve_step program.c || continue
        link_search loops -O0
        ./program >instructions || fail "the sieve of $(cat input)"
        sieved=$((sieved + 1))
    done
    [ $sieved -ge $((count / 8)) ] || fail 'too few of the rounds have a sieve'
}

# Vector loops take % by a large number as one subtraction, which is right only above 2^31.
test_remainders_in_vectors_on_both_sides_of_two_to_the_31() {
    for divisor in 1073741825 1500000001 2147483647 2147483648 2147483649 4294967295; do
        echo "xor 16777619 * $divisor %" >input
        st2c --emit=search -o program.c input
        link_search loops -O0
        ./program >instructions || fail "% $divisor"
    done
}
