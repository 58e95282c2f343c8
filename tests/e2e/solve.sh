# shellcheck shell=sh
# `make solve` and `make find`. texts.sh has the tests of users' text.

JAVA=INPUT=tests/examples/hashcode.txt

test_solve_prints_the_answer_and_leaves_the_c() {
    check_out_built
    prints 25 make -j4 setup solve INPUT=tests/examples/log.txt
    save st2c.txt 'push 6\n'
    prints 6 make solve INPUT=st2c.txt
    holds out/st2c.c 'push 6'
    prints 6 make solve INPUT=st2c.txt <&-
    save st2c.txt 'pop\n'
    exits 2 'st2c.txt:1:1: error' make solve INPUT=st2c.txt
    [ -z "$(find out -type d -name 'run.*')" ]
}

test_solve_does_not_replace_its_input() {
    check_out_built
    cp tests/examples/log.txt out/kept.c
    exits 2 'would replace INPUT' make solve INPUT=out/kept.c
    cmp tests/examples/log.txt out/kept.c
}

test_solve_takes_a_password_an_initial_hash_and_flags() {
    check_out_built
    prints 0 make solve $JAVA PASSWORD=
    prints 128 make solve $JAVA PASSWORD=a INITIAL=1
    prints 159 make solve $JAVA PASSWORD=a ST2CFLAGS='-O2 --initial=2 --runtime=include'
    prints 159 env ST2CFLAGS=--initial=2 make solve $JAVA PASSWORD=a
}

test_find_takes_a_hash_an_initial_hash_and_flags() {
    check_out_built
    exits 2 'HASH=' make find $JAVA
    prints ab make find INPUT=tests/examples/fnv1a.txt HASH=1294271946 INITIAL=2166136261
    echo 2112 | prints 2112:Aa make find $JAVA FINDFLAGS='--hashes - --charset A-Ba'
    exits 2 'no match' make find $JAVA HASH=1 FINDFLAGS=--max-length=1
}

test_an_option_that_lacks_its_value_changes_no_answer() {
    check_out_built
    for option in --prefix --suffix --mask --charset --alphabet --words --hashes; do
        exits 2 "a value must follow '$option'" make find $JAVA HASH=97 ALPHABET=a FINDFLAGS="--all $option"
    done
    prints --a make find $JAVA HASH=$(((45 * 31 + 45) * 31 + 97)) FINDFLAGS='--prefix --'
    prints dog make find INPUT=tests/examples/fnv1a.txt HASH=-429343479 INITIAL=2166136261
    exits 2 'HASH is a number' make find $JAVA HASH=--prefix FINDFLAGS='a 3105'
    prints a make find $JAVA HASH=97 ST2CFLAGS=-o
    prints 128 make solve $JAVA PASSWORD=a INITIAL=1 ST2CFLAGS=-o
}

test_a_variable_that_is_set_only_in_the_environment_is_refused() {
    check_out_built
    exits 2 'INPUT is set only in the environment' env $JAVA make solve
    for case in solve:PASSWORD solve:INITIAL find:INITIAL find:HASH find:ALPHABET find:FINDFLAGS; do
        target=${case%:*} name=${case#*:}
        for option in -s -e; do
            exits 2 "$name is set only.*unset it.*make $target $name=" env "$name=7654" make $option "$target" $JAVA
            lacks stderr 7654
        done
    done
    exits 2 PASSWORD env PASSWORD= make solve $JAVA
}

test_the_environment_is_harmless_where_it_is_overruled_or_not_taken() {
    check_out_built
    prints 66 env PASSWORD=x HASH=1 ALPHABET=x FINDFLAGS=x make solve $JAVA PASSWORD=a INITIAL=-1
    prints a env PASSWORD=x HASH=1 make find $JAVA HASH=97
    prints "$(reference hash "$EXAMPLES/hashcode.txt" eastersdev)" env ST2C_PASSWORD==x make -e solve $JAVA
}

test_a_tilde_is_the_home_folder() {
    check_out_built
    echo cat >words
    for flags in '--words ~/words' '--words=~/words'; do
        # shellcheck disable=SC2088
        prints cat env HOME="$PWD" make find INPUT='~/tests/examples/hashcode.txt' HASH=98262 FINDFLAGS="$flags"
    done
}

# Writes ./compiler, which leaves its arguments in ./flags.
spy_on_compiler() {
    printf '#!/bin/sh\necho "$*" >flags\nexec %s "$@" -O0\n' "$CC" >compiler
    chmod +x compiler
}

test_solve_does_not_optimise() {
    check_out_built
    spy_on_compiler
    prints 97 make solve $JAVA PASSWORD=a CC=./compiler
    lacks flags -O2
}

test_find_links_the_library_only_with_its_own_compiler_and_no_flags() {
    check_out_built
    spy_on_compiler
    set -- make find $JAVA HASH=97 CC=./compiler CPPFLAGS=
    prints a "$@" CFLAGS=
    lacks flags LINKED
    printf ./compiler >out/build/st2c_search.by
    prints a "$@" CFLAGS=-O0
    lacks flags LINKED
    prints a "$@" CFLAGS=
    holds flags 'LINKED.*st2c_search.o'
    cannot_link "$CC" >compiler
    prints a "$@" 2>stderr
    lacks stderr 'wrong format'
}

# The first pair also builds the scanner and links st2c, twice over.
test_runs_side_by_side_keep_their_own_answers() {
    check_out_built
    rm -f out/st2c out/build/generated/scan.c out/build/gen/main.o
    for day in 1 2; do
        mkdir day$day
        echo "push $day" >day$day/input.txt
        echo "+ $day +" >day$day/round.txt
    done
    for _ in 1 2 3 4 5 6 7 8; do
        for day in 1 2; do make solve INPUT=day$day/input.txt >answer$day 2>log$day & done
        wait
        prints '1 2' cat answer1 answer2
        holds out/input.c '^}$'
    done
    for day in 1 2; do make find INPUT=day$day/round.txt HASH=99 >answer$day 2>log$day & done
    wait
    prints 'b a' cat answer1 answer2
}
