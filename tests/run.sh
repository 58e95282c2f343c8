#!/bin/sh
# Usage: run.sh OUT [GROUP | GROUP:NAME]...
# Runs each function named test_NAME in tests/e2e/GROUP.sh, in a shell and an empty folder of its
# own. JOBS of them run side by side, by default one more than the cores, and each may take LIMIT
# seconds. NO_SKIP=1 makes a skip a failure. MAKE names GNU Make, if that is not `make`.
set -u
ROOT=$PWD
OUT=$(cd "$1" && pwd)
shift
export ROOT OUT
jobs=${JOBS:-$(($(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1) + 1))} # some tests only wait
limit=${LIMIT:-300}

# What the calling make passes down is not meant for the makes that tests start.
unset MAKEFLAGS MFLAGS MAKELEVEL CFLAGS ONLY WERROR ST2CFLAGS READING NO_COLOR PREFIX DESTDIR
scratch=$(mktemp -d) || exit 1
trap 'chmod -R u+w "$scratch"; rm -rf "$scratch"' EXIT
trap 'exit 130' HUP INT TERM

# To the tests, and to the manual's commands that they run, `make` is the make that started them.
mkdir "$scratch/bin" && ln -s "$(command -v "${MAKE:-make}")" "$scratch/bin/make" || exit 1
PATH=$scratch/bin:$PATH
unset MAKE

# run GROUP:NAME prints the test's line, and the end of its log if it failed.
# shellcheck disable=SC2016
run() {
    log=$scratch/$1.log started=$(date +%s)
    (cd "$scratch/${1%:*}-${1#*:}" && "$OUT/build/tests/limit" "$limit" sh -euc \
        '. "$ROOT/tests/lib.sh"; . "$ROOT/tests/e2e/$0.sh"; "test_$1"' "${1%:*}" "${1#*:}") \
        >"$log" 2>&1 </dev/null
    status=$?
    title="${1%:*}: $(echo "${1#*:}" | tr _ ' ')"
    if [ $status = 0 ]; then
        echo passed >>"$scratch/results"
        echo "ok       $title ($(($(date +%s) - started)) s)"
    elif [ $status = 77 ] && [ -z "${NO_SKIP-}" ]; then
        echo skipped >>"$scratch/results"
        echo "skipped  $title: $(cat "$log")"
    else
        printf 'FAILED   %s\n%s\n' "$title" "$(tail -n 40 "$log" | sed 's/^/    /')"
    fi
}

# Prints GROUP:NAME for each test of its arguments. bash 3.2 cannot parse this case inside $( ).
list_tests() {
    for group; do
        case $group in
        *:*) echo "$group" ;;
        *) sed -n "s/^test_\([a-z0-9_]*\)() {\$/$group:\1/p" "tests/e2e/$group.sh" || return ;;
        esac
    done
}

# The groups run from last to first, so that the cores have other work while Wine starts.
if [ $# = 0 ]; then
    for file in tests/e2e/*.sh; do set -- "$(basename "$file" .sh)" "$@"; done
fi
tests=$(list_tests "$@") || exit 2

# A test belongs to whichever job makes its folder.
: >"$scratch/results"
while [ $((jobs -= 1)) -ge 0 ]; do
    for test in $tests; do
        ! mkdir "$scratch/${test%:*}-${test#*:}" 2>/dev/null || run "$test"
    done &
done
wait
passed=$(grep -c passed "$scratch/results")
skipped=$(grep -c skipped "$scratch/results")
failed=$(($(echo "$tests" | wc -l) - passed - skipped))
echo "$passed passed, $failed failed, $skipped skipped"
[ $failed = 0 ]
