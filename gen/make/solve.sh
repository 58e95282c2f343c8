#!/bin/sh
# Usage: solve.sh solve|find OUT
# `make solve` and `make find`: translates, compiles and runs, always afresh, with nothing but the
# answer on standard output. Each VARIABLE on make's command line arrives as ST2C_VARIABLE, behind
# an "=" that tells an empty one from an absent one.
set -euf
target=$1
out=$2

usage() {
    echo "make $target: $1" >&2
    exit 2
}

input=${ST2C_INPUT#=}
[ -n "$input" ] || usage 'name the program, as in INPUT=tests/examples/sdbm.txt'
[ "$target" = solve ] || [ -n "${ST2C_HASH#=}" ] || usage 'give the hash, as in HASH=95994'
stem=${input##*/}
case $stem in ?*.*) stem=${stem%.*} ;; esac
source=$out/$stem.c
program=$out/bin/$stem.out

# The flags and the compiler may each be several words.
# shellcheck disable=SC2086
set -- $ST2CFLAGS
[ -z "$ST2C_INITIAL" ] || set -- "$@" "--initial$ST2C_INITIAL"
[ "$target" = solve ] || set -- "$@" --emit=search
"$out/st2c" -v "$@" -o "$source" -- "$input"

# A log runs once, so optimising it would only cost time.
set -- -Iruntime
grep -q '^static uint32_t log_answer(' "$source" || set -- "$@" -O2
[ "$target" = solve ] || set -- "$@" -pthread
mkdir -p "$out/bin"
rm -f "$program"
# shellcheck disable=SC2086
$CC "$@" ${CPPFLAGS-} ${CFLAGS-} ${LDFLAGS-} -o "$program" "$source" >&2

set --
if [ "$target" = find ]; then
    [ -z "$ST2C_ALPHABET" ] || set -- "--alphabet$ST2C_ALPHABET"
    set -- "$@" -- "${ST2C_HASH#=}"
elif [ -n "$ST2C_PASSWORD" ]; then
    set -- -- "${ST2C_PASSWORD#=}"
fi
exec "$program" "$@"
