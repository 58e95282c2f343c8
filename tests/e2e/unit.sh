# shellcheck shell=sh
# The CUnit suites.

test_the_compiler() {
    "$BUILT/unit/suites"
}

test_the_search_library() {
    "$BUILT/library/suites"
}
