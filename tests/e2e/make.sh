# shellcheck shell=sh
# Building, installing and the tarball, in fresh copies of the tree.

# mock TOOL COMMAND: a stand-in in ./mock, which runs the command.
mock() {
    mkdir -p mock
    printf '#!/bin/sh\n%s\n' "$2" >"mock/$1"
    chmod +x "mock/$1"
}

test_only_what_a_change_can_affect_is_rebuilt() {
    check_out_built
    make -j4 2>steps
    make -q
    sleep 1
    touch gen/analysis/simplify.c templates/command/help.txt
    make CFLAGS=-O0 2>steps
    holds steps simplify.o
    holds steps embedded.o
    lacks steps 'scan.o\|bounds.o\|st2c_search'
    for header in gen/analysis/passes.h grammar/ops.def runtime/st2c_runtime.h; do
        make -n -W $header >commands
        holds commands gen/analysis/evaluate.c
    done
}

test_help_lists_the_targets() {
    check_out
    make help >targets
    holds targets 'make solve .*INPUT.*--interference'
    holds targets 'make bench '
}

test_clean_empties_out_and_nothing_else() {
    check_out_built
    mkdir elsewhere
    : >elsewhere/kept
    make clean OUT="$PWD/elsewhere"
    prints .gitignore ls -A out
    prints kept ls elsewhere
    for folder in '' 'out elsewhere'; do exits 2 'OUT must name one folder' make -n clean OUT="$folder"; done
}

# Make takes a -, @ or + at the start of a recipe as meant for itself.
test_a_failed_build_installs_nothing_whatever_the_compiler() {
    check_out_built
    echo 'not C' >>gen/main.c
    for compiler in '' ' ' -cc @cc +cc true false; do
        exits 2 'main.o' env CC="$compiler" make install DESTDIR=stage
        exits 2 'main.o' make install CC="$compiler" DESTDIR=stage
    done
    [ ! -e stage ]
}

test_an_empty_compiler_means_cc() {
    requires cc
    check_out_built
    rm -f out/build/gen/main.o
    prints 25 env CC= make solve INPUT=tests/examples/log.txt
}

# On macOS the linker signs a program with its name, and with -g it records the times of the objects.
test_two_builds_give_the_same_bytes() {
    echo 'int main(void) { return 0; }' >empty.c
    for name in one two; do $CC -g -o $name empty.c; done
    cmp -s one two || skip 'the linker does not give the same bytes twice'
    check_out
    for build in first second; do
        make clean
        make -j4 CFLAGS='-O0 -g' SEARCH_FLAGS=-pthread
        cat out/st2c out/build/generated/* >$build
    done
    cmp first second
}

test_v_shows_the_commands_and_check_runs_the_tests() {
    check_out_built
    rm -f out/build/gen/main.o
    make -j4 V=1 >commands
    holds commands ' -c -o .* gen/main.c'
    make V=0 solve INPUT=tests/examples/log.txt >answer
    prints 25 cat answer
    make -n check >commands
    holds commands tests/run.sh
}

# On the BSDs, `make` is another program.
test_the_tests_call_the_make_that_started_them() {
    check_out_built
    mock make 'exit 1'
    ln -s "$(command -v make)" mock/gmake
    PATH=$PWD/mock:$PATH gmake test ONLY=make:help_lists_the_targets >said
    holds said '^1 passed'
}

test_install_heeds_the_folders_of_gnu_and_uninstall_undoes_it() {
    check_out_built
    # shellcheck disable=SC2088
    set -- DESTDIR='~/stage' prefix=/opt/x mandir=/man
    HOME=$PWD/home PREFIX=/elsewhere make install "$@"
    ls home/stage/opt/x/bin/st2c home/stage/man/man1/st2c.1
    HOME=$PWD/home make uninstall "$@"
    [ -z "$(find home -type f -o -name st2c)" ]
}

# check_manual PREFIX: every link of the manual that is installed there leads to a file.
check_manual() {
    for page in "$1"/share/doc/st2c/*.md "$1"/share/doc/st2c/docs/*.md; do
        sed 's/^(//' "$page" | tr ']' '\n' | sed -n "s|^(\([^#)][^#)]*\).*|${page%/*}/\1|p"
    done >links
    holds links examples/log.c
    xargs ls <links >found
}

test_the_manual_is_installed_with_its_examples_alone() {
    check_out_built
    : >tests/examples/mine.txt
    make install PREFIX=prefix
    check_manual prefix
    [ ! -e prefix/share/doc/st2c/tests/examples/mine.txt ]
}

# There a-z lacks the i.
test_the_manual_is_whole_in_a_turkish_locale() {
    PATH=$PATH:/usr/sbin
    requires localedef locale-gen
    check_out_built
    localedef -i tr_TR -f UTF-8 "$PWD/tr_TR.UTF-8"
    set -- env LOCPATH="$PWD" LC_ALL=tr_TR.UTF-8
    prints UTF-8 "$@" locale charmap
    "$@" make install PREFIX=prefix
    check_manual prefix
}

test_a_clone_keeps_its_line_ends() {
    requires git
    check_out
    git init -q .
    git add .
    git -c core.autocrlf=true checkout-index -a --prefix=clone/
    cmp clone/gen/make/solve.sh gen/make/solve.sh
}

test_lint_refuses_a_tracked_name_that_the_readme_lacks() {
    requires git
    check_out_built
    git init -q .
    git add .
    : >untracked
    sh tests/layout.sh
    mkdir general
    for stray in numbers general/.kept Makefile.old; do
        : >$stray
        git add $stray
        exits 2 "^$stray\$" make lint
        git rm -q -f $stray
    done
}

test_a_missing_tool_names_its_package() {
    check_out
    exits 2 'no-bison is missing: install the package bison' make BISON=no-bison
    exits 2 'no-flex is missing: install the package flex' make FLEX=no-flex out/build/scan.o
    exits 2 'flex is missing: install the package flex' make FLEX= out/build/generated/scan.c
}

# On a Mac, setup would advise brew before it tried apt-get.
test_setup_installs_only_what_is_missing() {
    check_out
    mock uname 'echo Linux'
    for tool in apt-get sudo; do mock $tool 'echo "$*" >>asked'; done
    exits 0 'installing flex$' env PATH="$PWD/mock:$PATH" make setup FLEX=no-flex
    holds asked 'install .* flex$'
    rm asked
    PATH="$PWD/mock:$PATH" make setup >said 2>&1
    [ ! -s said ]
    [ ! -e asked ]
}

# slowly TOOL COMMAND: a stand-in in ./mock, which gives make a second to start the next goal too soon.
slowly() {
    mock "$1" "sleep 1; $2"
}

test_under_j_setup_comes_before_the_build() {
    check_out_built
    rm -f out/build/generated/scan.c
    mock uname 'echo Linux'
    slowly apt-get "[ \$1 = update ] || ln -s '$(command -v flex)' mock/new-flex"
    slowly sudo 'exec "$@"'
    PATH=$PWD/mock:$PATH make -j4 setup out/build/generated/scan.c FLEX=new-flex
}

test_under_j_solve_comes_before_find() {
    check_out_built
    make -j4
    slowly cc "case \$* in *-pthread*) ;; *) sleep 3 ;; esac; exec $CC \"\$@\" -O0"
    prints '98 a' make -j4 solve find INPUT=tests/examples/hashcode.txt PASSWORD=b HASH=97 CC=mock/cc
}

test_under_j_clean_runs_alone() {
    check_out
    slowly find "exec '$(command -v find)' \"\$@\""
    PATH=$PWD/mock:$PATH make -j4 clean out/build/generated/scan.c
    [ -s out/build/generated/scan.c ]
}

test_an_old_bison_is_named_with_the_cure_for_macos() {
    check_out
    mock uname 'echo Darwin'
    mock bison 'echo "bison (GNU Bison) 3.5.1"'
    for target in setup all; do
        exits 2 'bison 3.5.1 is too old.* 3.6 .*tarball' make $target BISON=mock/bison
        holds stderr 'brew install bison'
    done
    exits 2 'brew install flex bison cunit' env PATH="$PWD/mock:$PATH" make setup
}

test_the_tarball_shows_nothing_of_its_builder() {
    unpack_tarball
    tar -tzf tarball.tar.gz | sort >shipped
    holds shipped /Makefile
    lacks shipped mine.txt
    tar -tvzf tarball.tar.gz | awk '{ print $1 }' | sort -u >modes
    prints '-rw-r--r-- drwxr-xr-x' cat modes
    gzip -dc tarball.tar.gz | dd bs=1 skip=265 count=64 2>dd.log | tr -d '\0' >owner
    [ ! -s owner ]
    (cd st2c-* && : >docs/mine.txt && tar -tzf "$(make dist)" | sort | cmp - ../shipped)
}

test_dist_refuses_where_it_cannot_tell_the_projects_files() {
    requires git
    check_out
    exits 2 'cannot tell which files' make dist
    git init -q .
    exits 2 'cannot tell which files' make dist
    [ -z "$(find out -name '*.gz' -o -name 'dist.*')" ]
}

BARE='FLEX=no-flex BISON=no-bison CFLAGS=-O0 SEARCH_FLAGS=-pthread'

# shellcheck disable=SC2086
test_the_tarball_installs_without_flex_and_bison() {
    unpack_tarball
    touch -t 200001010000 st2c-*/grammar/generated/*
    set -- $BARE DESTDIR="$PWD/a stage" PREFIX=/opt/st2c
    (cd st2c-* && make clean && make -j4 install "$@")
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

# shellcheck disable=SC2086
test_the_tarball_solves_where_neither_apt_get_nor_cunit_is() {
    unpack_tarball
    make -j4 -C st2c-*/ $BARE
    mkdir -p bin no-cunit/CUnit
    echo '#error' >no-cunit/CUnit/Basic.h
    for tool in make sh cat tr sed cksum cmp cp mv rm mktemp uname as ld "${CC%% *}"; do
        ! command -v "$tool" >/dev/null || ln -s "$(command -v "$tool")" bin
    done
    set -- env PATH="$PWD/bin" make -C st2c-*/ --no-print-directory $BARE CPPFLAGS="-I$PWD/no-cunit"
    prints 25 "$@" setup solve INPUT=tests/examples/log.txt
    exits 2 'cunit' "$@" setup test
}

# shellcheck disable=SC2086
test_a_changed_grammar_in_the_tarball_needs_bison_again() {
    unpack_tarball
    echo '/* changed */' >>"$(echo st2c-*/grammar/parse.y)"
    exits 2 'no-.* is missing' make -C st2c-*/ --no-print-directory $BARE
}
