# shellcheck shell=sh
# The CUnit suites.

# run_suites FOLDER: they pass, and leave no file where they are started or in $TMPDIR.
run_suites() {
    mkdir tmp
    TMPDIR=$PWD/tmp "$BUILT/$1/suites"
    left=$(find . ! -name . ! -name tmp)
    [ -z "$left" ] || fail "left behind: $left"
}

test_the_compiler() {
    run_suites unit
}

# The search frees nothing that it needs to its end, and the suites start many.
test_the_search() {
    ASAN_OPTIONS=$ASAN_OPTIONS:detect_leaks=0
    run_suites library
}
