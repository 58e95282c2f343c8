#!/bin/sh
# Usage: run.sh OUT [GROUP]...
# Runs the CUnit suites (the group "unit"), then each function named test_* in tests/e2e/GROUP.sh,
# in a shell and an empty folder of its own. NO_SKIP=1 makes a missing tool a failure.
set -u
ROOT=$PWD
OUT=$(cd "$1" && pwd)
shift
export ROOT OUT

# What the calling make passes down is not meant for the makes that tests start.
unset MAKEFLAGS MFLAGS MAKELEVEL CFLAGS ONLY WERROR ST2CFLAGS READING NO_COLOR PREFIX DESTDIR
scratch=$(mktemp -d) || exit 1
trap 'chmod -R u+w "$scratch"; rm -rf "$scratch"' EXIT
trap 'exit 130' HUP INT TERM
passed=0 failed=0 skipped=0

# record NAME STATUS
record() {
    if [ "$2" = 0 ]; then
        passed=$((passed + 1))
        echo "ok       $1"
    elif [ "$2" = 77 ] && [ -z "${NO_SKIP-}" ]; then
        skipped=$((skipped + 1))
        echo "skipped  $1: $(cat "$scratch/log")"
    else
        failed=$((failed + 1))
        echo "FAILED   $1"
        tail -n 40 "$scratch/log" | sed 's/^/    /'
    fi
}

run_group() {
    if [ "$1" = unit ]; then
        : >"$scratch/log"
        "$OUT/build/tests/unit/suites"
        record 'the CUnit suites' $?
        return
    fi
    names=$(sed -n 's/^test_\([a-z0-9_]*\)() {$/\1/p' "tests/e2e/$1.sh") || exit 2
    for name in $names; do
        mkdir "$scratch/$1-$name"
        (cd "$scratch/$1-$name" &&
            sh -euc '. "$ROOT/tests/lib.sh"; . "$ROOT/tests/e2e/$0.sh"; "test_$1"' "$1" "$name") \
            >"$scratch/log" 2>&1 </dev/null
        status=$?
        record "$1: $(echo "$name" | tr _ ' ')" $status
    done
}

if [ $# = 0 ]; then
    set -- unit
    for file in tests/e2e/*.sh; do set -- "$@" "$(basename "$file" .sh)"; done
fi
for group; do run_group "$group"; done
echo "$passed passed, $failed failed, $skipped skipped"
[ $failed = 0 ]
