# shellcheck shell=sh
# The Makefile, in fresh copies of the tree.

# shellcheck disable=SC2016
test_solve_and_find() {
    check_out_built
    prints 25 make -j4 setup solve INPUT=tests/examples/log.txt
    cp tests/examples/hashcode.txt java.txt
    save st2c.txt 'push 6\n'
    prints 6 make solve INPUT=st2c.txt
    holds out/st2c.c 'push 6'
    prints 6 make solve INPUT=st2c.txt <&-
    cp st2c.txt out/kept.c
    exits 2 'would replace INPUT' make solve INPUT=out/kept.c
    cmp st2c.txt out/kept.c
    save st2c.txt 'pop\n'
    exits 2 'st2c.txt:1:1: error' make solve INPUT=st2c.txt
    exits 2 'INPUT=' env INPUT=java.txt make solve
    exits 2 'HASH=' make find INPUT=java.txt

    prints 0 make solve INPUT=java.txt PASSWORD=
    prints 128 make solve INPUT=java.txt PASSWORD=a INITIAL=1
    prints 159 make solve INPUT=java.txt PASSWORD=a ST2CFLAGS='-O2 --initial=2 --runtime=include'
    prints "$(reference hash java.txt eastersdev)" env PASSWORD=x ST2C_PASSWORD==x make solve INPUT=java.txt
    env PASSWORD='hunter2$(shell touch made)' INITIAL=7 HASH=1 make solve INPUT=java.txt >answer 2>notes
    holds notes 'note: PASSWORD in the environment is not used.*make solve PASSWORD='
    holds notes 'note: INITIAL in'
    lacks notes 'hunter2\|HASH'
    env PASSWORD=x make solve INPUT=java.txt PASSWORD=a INITIAL=-1 >answer 2>notes
    prints 66 cat answer
    lacks notes environment
    for lost in 'PASSWORD= a' "$(printf 'PASSWORD=\na')" 'PASSWORD:= a' 'PASSWORD = a' 'PASSWORD:=a$b' 'ALPHABET+= a'; do
        [ ! -r /proc/$$/cmdline ] || exits 2 'drops the blanks' make solve INPUT=java.txt "$lost"
    done
    prints 3039 make solve INPUT=java.txt 'PASSWORD:=a '
    text='-a $b $(shell touch made); `touch made` '\''c'\'' "d" # \ %  *'
    cp java.txt "./$text.txt"
    prints "$(reference hash java.txt "$text")" make solve INPUT="$text.txt" PASSWORD="$text"
    [ ! -e made ]
    [ -f "out/$text.c" ]

    prints '$;' make find INPUT=java.txt HASH=1175 ALPHABET='$;'
    prints ab make find INPUT=tests/examples/fnv1a.txt HASH=1294271946 INITIAL=2166136261
    for flags in '--mask ?lX?d' "--mask '?lX?d' --all" '--prefix "" --mask="?lX?d"'; do
        prints aX1 make find INPUT=java.txt HASH=95994 FINDFLAGS="$flags"
    done
    text="it's  *\$(x) \\"
    prints "${text}a" make find INPUT=java.txt HASH="$(reference hash java.txt "${text}a")" FINDFLAGS="--prefix \"$text\""
    for flags in "--mask '?l" "--mask ?l'X'" '--mask "?l"X' "--prefix it's" "--prefix=a='b'"; do
        exits 2 'quote in FINDFLAGS' make find INPUT=java.txt HASH=1 FINDFLAGS="$flags"
    done
    prints '$b' make find INPUT=java.txt HASH=1214 FINDFLAGS='--prefix $'
    echo 2112 | prints 2112:Aa make find INPUT=java.txt FINDFLAGS='--hashes - --charset A-Ba'
    echo cat >words
    for flags in '--words ~/words' '--words=~/words'; do
        # shellcheck disable=SC2088
        prints cat env HOME="$PWD" make find INPUT='~/java.txt' HASH=98262 FINDFLAGS="$flags"
    done
    exits 2 'no match' make find INPUT=java.txt HASH=1 FINDFLAGS=--max-length=1

    printf '#!/bin/sh\necho "$*" >flags\nexec %s "$@" -O0\n' "$CC" >compiler
    chmod +x compiler
    prints 97 make solve INPUT=java.txt PASSWORD=a CC=./compiler
    lacks flags -O2
    prints a make find INPUT=java.txt HASH=97 CC=./compiler CFLAGS=
    lacks flags LINKED
    printf ./compiler >out/build/st2c_search.by
    prints a make find INPUT=java.txt HASH=97 CC=./compiler CFLAGS=-O0
    lacks flags LINKED
    prints a make find INPUT=java.txt HASH=97 CC=./compiler CFLAGS=
    holds flags 'LINKED.*st2c_search.o'
    cannot_link "$CC" >compiler
    prints a make find INPUT=java.txt HASH=97 CC=./compiler 2>stderr
    lacks stderr 'wrong format'
    [ -z "$(find out -type d -name 'run.*')" ]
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

test_only_what_changed_is_rebuilt_and_clean_empties_out() {
    check_out_built
    make -j4 2>steps
    make -q
    sleep 1
    touch gen/analysis/passes.h templates/command/help.txt
    make CFLAGS=-O0 2>steps
    holds steps simplify.o
    holds steps embedded.o
    lacks steps scan.o
    make help >targets
    holds targets 'make solve .*INPUT.*--interference'
    mkdir elsewhere
    : >elsewhere/kept
    make clean OUT="$PWD/elsewhere"
    prints .gitignore ls -A out
    prints kept ls elsewhere
    for folder in '' 'out elsewhere'; do exits 2 'OUT must name one folder' make -n clean OUT="$folder"; done
}

test_the_habits_of_packagers() {
    check_out_built
    rm -f out/build/gen/main.o
    : >tests/examples/mine.txt
    make -j4 V=1 >commands
    holds commands ' -c -o .* gen/main.c'
    make -n check >commands
    holds commands tests/run.sh
    # shellcheck disable=SC2088
    set -- DESTDIR='~/stage' prefix=/opt/x mandir=/man
    HOME=$PWD/home PREFIX=/elsewhere make install V=0 "$@" >commands
    [ ! -s commands ]
    ls home/stage/opt/x/bin/st2c home/stage/man/man1/st2c.1
    manual=home/stage/opt/x/share/doc/st2c
    for page in "$manual"/*.md "$manual"/docs/*.md; do
        sed 's/^(//' "$page" | tr ']' '\n' | sed -n "s|^(\([^#)][^#)]*\).*|${page%/*}/\1|p"
    done >links
    holds links examples/log.c
    xargs ls <links >found
    [ ! -e $manual/tests/examples/mine.txt ]
    HOME=$PWD/home make uninstall "$@"
    [ -z "$(find home -type f -o -name st2c)" ]
}

test_a_clone_keeps_its_line_ends() {
    requires git
    check_out
    git init -q .
    git add .
    git -c core.autocrlf=true checkout-index -a --prefix=clone/
    cmp clone/gen/make/solve.sh gen/make/solve.sh
}

test_a_missing_tool_names_its_package() {
    check_out
    exits 2 'no-bison is missing: install the package bison' make BISON=no-bison
    exits 2 'no-flex is missing: install the package flex' make FLEX=no-flex out/build/scan.o
    mkdir mock
    for tool in apt-get sudo; do
        printf '#!/bin/sh\necho "$*" >>asked\n' >mock/$tool
        chmod +x mock/$tool
    done
    exits 0 'installing flex$' env PATH="$PWD/mock:$PATH" make setup FLEX=no-flex
    holds asked 'install .* flex$'
    rm asked
    PATH="$PWD/mock:$PATH" make setup >said 2>&1
    [ ! -s said ]
    [ ! -e asked ]

    printf '#!/bin/sh\necho "bison (GNU Bison) 3.5.1"\n' >mock/bison
    printf '#!/bin/sh\necho Darwin\n' >mock/uname
    chmod +x mock/bison mock/uname
    for target in setup all; do
        exits 2 'bison 3.5.1 is too old.* 3.6 .*tarball' make $target BISON=mock/bison
        holds stderr 'brew install bison'
    done
    exits 2 'brew install flex bison cunit' env PATH="$PWD/mock:$PATH" make setup
}

test_the_tarball_installs_without_flex_and_bison() {
    requires git
    mkdir tree
    (
        umask 077 && cd tree && check_out && chmod -R go= .
        git init -q . && git add . && : >tests/examples/mine.txt && make dist
    )
    tar -tzf tree/out/st2c-*.tar.gz | sort >shipped
    lacks shipped mine.txt
    tar -tvzf tree/out/st2c-*.tar.gz | awk '{ print $1 }' | sort -u >modes
    prints '-rw-r--r-- drwxr-xr-x' cat modes
    gzip -dc tree/out/st2c-*.tar.gz | dd bs=1 skip=265 count=64 2>dd.log | tr -d '\0' >owner
    [ ! -s owner ]
    tar -xzf tree/out/st2c-*.tar.gz
    rm -r tree
    touch -t 200001010000 st2c-*/grammar/generated/*
    set -- FLEX=no-flex BISON=no-bison CFLAGS=-O0 SEARCH_FLAGS=-pthread DESTDIR="$PWD/a stage" PREFIX=/opt/st2c
    (cd st2c-* && : >docs/mine.txt && tar -tzf "$(make dist)" | sort | cmp - ../shipped)
    (cd st2c-* && make clean && make -j4 install "$@")

    # A machine with no apt-get, and a compiler that cannot see CUnit.
    mkdir -p bin no-cunit/CUnit
    echo '#error' >no-cunit/CUnit/Basic.h
    for tool in make sh cat tr sed cksum cmp cp mv rm mktemp uname as ld "${CC%% *}"; do
        ! command -v "$tool" >/dev/null || ln -s "$(command -v "$tool")" bin
    done
    set -- "$@" CPPFLAGS="-I$PWD/no-cunit"
    prints 25 env PATH="$PWD/bin" make -C st2c-*/ --no-print-directory setup solve "$@" INPUT=tests/examples/log.txt
    exits 2 'cunit' env PATH="$PWD/bin" make -C st2c-*/ --no-print-directory setup test "$@"
    echo '/* changed */' >>"$(echo st2c-*/grammar/parse.y)"
    exits 2 'no-.* is missing' make -C st2c-*/ --no-print-directory "$@"

    mv st2c-* gone
    prints 95994 'a stage/opt/st2c/bin/st2c' --run "$EXAMPLES/hashcode.txt" aX1
    'a stage/opt/st2c/bin/st2c' --runtime=include -o short.c "$EXAMPLES/hashcode.txt"
    compile -I'a stage/opt/st2c/include' -o short short.c
    prints 95994 ./short aX1
    cmp 'a stage/opt/st2c/share/doc/st2c/docs/command.md' "$ROOT/docs/command.md"
    holds 'a stage/opt/st2c/share/man/man1/st2c.1' '^.TH ST2C 1'
    (cd gone && make uninstall "$@")
    [ -z "$(find 'a stage' -type f)" ]
}
