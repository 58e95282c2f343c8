# shellcheck shell=sh
# The CUnit suites.

test_the_compiler() {
    "$BUILT/unit/suites"
}

# The search frees nothing that it needs to its end, and the suites start many.
test_the_search() {
    ASAN_OPTIONS=$ASAN_OPTIONS:detect_leaks=0 "$BUILT/library/suites"
}
