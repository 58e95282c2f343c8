# shellcheck shell=sh
# Random programs against tests/property/reference.c. SEED moves to other programs, and PROGRAMS
# sets how many of each dialect there are; the searches and the faults get a share of that.

first=$((${SEED:-0} * 100000 + 1))
count=${PROGRAMS:-120}

seeds() {
    awk -v first="$first" -v count="$1" 'BEGIN { while (count-- > 0) print first++ }'
}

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
            st2c -o program.c "$@" input
            sed "/The driver/,\$d; s/log_/$name/g" program.c >>all.c
            printf 'printf("%s %%u\\n", %sanswer());\n' "$name" "$name" >>calls
            reference "${mode%-*}" input >answer
            expect "$name" answer
        done
    done
    printf '#include <stdio.h>\nint main(void) {\n#include "calls"\n}\n' >>all.c
    compile -o all all.c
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
    cp "$ROOT/tests/property/samples.h" "$ROOT/tests/property/show.h" .
    printf '#include "rounds.h"\n#include "show.h"\nint main(void) {\n#include "calls"\n}\n' >all.c
}

test_rounds_at_every_level() {
    write_rounds lanes "$count" -O0 -O1 -O2
    compile -o all all.c
    ./all | diff want -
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

# widest_anywhere FILE: makes the code for AVX-512's width run wherever AVX2 does.
widest_anywhere() {
    sed 's/avx512f,avx512bw/avx2/; s/"avx512bw"/"avx2"/' "$1" >edited
    ! cmp -s edited "$1" || fail 'no code for AVX-512'
    mv edited "$1"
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
                sed 's,/\* [0-9]*:[0-9]* ,,; s/fault, [0-9]*, [0-9]*//' program.c | tr -s ' ' >$form.c
            done
            diff clean.c respelt.c || fail "$dialect $seed differs"
        done
    done
}

# Jobs and tables are shrunk, so that short passwords meet all that long ones do.
compare_search() {
    st2c -w --emit=search input | sed 's/\(MAX_MIDDLES =\) 1 << 16/\1 30/; s/\(MAX_ENDINGS =\) 1 << 21/\1 130/' >program.c
    holds program.c 'MAX_MIDDLES = 30'
    widest_anywhere program.c
    compile -O2 -DST2C_VECTOR_BITS=$(($1 % 3 * 256)) -o program program.c
    for case in "a1$(printf '\377')B:7:B1aa1" 'abcdefghijklmnopqrs:3:sa' 'xy:11:yxxyxyyyxy'; do
        alphabet=${case%%:*} length=${case#*:}
        hash=$(reference hash input "${case##*:}" | sed 's/.*:.*/0/')
        reference search input "$alphabet" "${length%:*}" "$hash" >want
        set -- ./program --alphabet "$alphabet" --min-length 0 --max-length "${length%:*}" "$hash"
        for threads in 1 4; do
            "$@" --threads $threads --all 2>stderr | cmp want - || fail "all matches for $(cat input)"
            "$@" --threads $threads 2>stderr >got || [ ! -s want ]
            head -n 1 want | cmp - got || fail "the first match for $(cat input)"
        done
    done
}

test_searches_against_plain_enumeration() {
    for seed in $(seeds $((count / 12))); do
        invent lanes "$seed" $((seed % 10 == 0 ? 1500 : 14)) >input
        compare_search "$seed"
    done
}

test_meeting_in_the_middle_against_plain_enumeration() {
    for seed in $(seeds $((count / 20))); do
        invent reversible "$seed" 6 >input
        compare_search "$seed"
        holds program.c undo_step
    done
}

test_a_sieve_loses_no_match() {
    sieved=0
    printf '#define main search\n#include "program.c"\n#include "tests/property/sieve.h"\n' >check.c
    for seed in $(seeds $((count / 3))); do
        invent sieved "$seed" $((1 + seed % 4)) >input
        st2c --emit=search -o program.c input
        grep -q sieve_step program.c || continue
        compile -I"$ROOT" -o check check.c
        ./check || fail "the sieve of $(cat input)"
        sieved=$((sieved + 1))
        [ $((sieved % 12)) != 1 ] || compare_search "$seed"
    done
    [ $sieved -ge $((count / 8)) ] || fail 'too few of the rounds have a sieve'
}
