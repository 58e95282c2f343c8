#!/bin/sh
# Usage: lint.sh OUT FLAG...
# `make lint`. Templates are C only once they are filled in, so clang-tidy reads what they become.
set -eu
out=$1
shift
sources=$(echo grammar/*.c grammar/support/*.c gen/*.c gen/*/*.c runtime/search/*.c \
    runtime/search/*/*.c tests/*.c tests/unit/*.c tests/library/*.c tests/property/*.c tests/bench/*.c \
    tests/fuzz/*.c)

# None of the project's paths holds a blank.
# shellcheck disable=SC2086
clang-format --dry-run --Werror $sources grammar/*.h grammar/support/*.h gen/*/*.h runtime/*.[ch] \
    runtime/common/*.h runtime/search/*/*.h templates/*/*.[ch] tests/*.h tests/unit/*.h \
    tests/library/*.h tests/property/*.h tests/bench/*.h tests/examples/own/*.c
scripts=$(echo gen/make/*.sh tests/*.sh tests/*/*.sh)
[ ! -d .ci ] || scripts="$scripts .ci/run"
# shellcheck disable=SC2086
shellcheck $scripts

filled=$out/build/filled
mkdir -p "$filled"
echo 'dup v % 4294967291 %' >"$filled/faulting.txt"
echo '      dup' >>"$filled/faulting.txt"
printf 'push 1\npush 2\nrol 2\nshl\ndup\nshr\ndup\n' >"$filled/log.txt"
fill() {
    name=$1
    shift
    "$out/st2c" -w -o "$filled/$name" "$@"
}
fill log.c "$filled/log.txt"
fill ring.c --trace --interference "$filled/log.txt"
fill blocks.c -O2 tests/examples/sdbm.txt
fill fold.c -O2 tests/examples/crc32.txt
fill trace.c --trace "$filled/faulting.txt"
fill meet.c --emit=search tests/examples/sdbm.txt
fill search.c --emit=search "$filled/faulting.txt"
fill sieve.c --emit=search tests/bench/oneway.txt
echo '0 * + 3 * 1 +' >"$filled/length.txt"
fill length.c --emit=search "$filled/length.txt"
fill tuned.c -O2 "$filled/faulting.txt"
fill round.h --emit=header --name=round tests/examples/sdbm.txt
fill fnv1a.h --emit=header tests/examples/fnv1a.txt
fill hashcode.h --emit=header tests/examples/hashcode.txt

# One file a run: with more, the analyser of clang-tidy 14 loses track of va_start.
# A generated file leaves out the search library, which is read by itself.
# The analyser would spend nine tenths of the time on far paths through a few functions, so it has a
# smaller budget for each.
tidy() {
    xargs -P "$(getconf _NPROCESSORS_ONLN)" -I {} clang-tidy --quiet --config-file=.clang-tidy {} -- \
        -Xclang -analyzer-config -Xclang max-nodes=20000 \
        "$@" -I"$filled" -DROUND_HEADER='"round.h"' -x c 2>"$filled/log"
}
# shellcheck disable=SC2086
printf '%s\n' $sources tests/examples/own/greet.c tests/property/show.h tests/property/sizes.h |
    grep -v tests/bench/avr.c | tidy "$@"
echo tests/bench/avr.c | tidy --target=avr -mmcu=atmega328p -isystem /usr/lib/avr/include
printf '%s\n' "$filled"/*.c | tidy "$@" -DST2C_LINKED
