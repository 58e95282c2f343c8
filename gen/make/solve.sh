#!/bin/sh
# Usage: solve.sh solve|find OUT [FLAG]...
# `make solve` and `make find`: translates, compiles with the FLAGs and runs, always afresh, with
# nothing but the answer on standard output. Each VARIABLE on make's command line arrives as
# ST2C_VARIABLE, behind an "=" that tells an empty one from an absent one. ST2C_UNUSED names those
# that are set only in the environment.
# The compiler and each set of flags may be several words.
# shellcheck disable=SC2086
set -euf
target=$1
out=$2
shift 2
flags=$*

usage() {
    echo "make $target: $1" >&2
    exit 2
}

# Sets $path. Most shells do not expand the ~ of INPUT=~/input.txt, and none does inside quotes.
expand() {
    path=$1
    case $1 in \~/*) [ -e "$1" ] || path=$HOME${1#?} ;; esac
}

for name in $ST2C_UNUSED; do
    case $target:$name in solve:HASH | solve:ALPHABET | solve:FINDFLAGS | find:PASSWORD) continue ;; esac
    echo "make $target: note: $name in the environment is not used; give it after the target, as in make $target $name=..." >&2
done

# make drops the blanks at the start of a value. Where its own arguments can be read, that shows.
if [ -n "$ST2C_PASSWORD$ST2C_ALPHABET" ] && [ -r /proc/$PPID/cmdline ] &&
    tr '\0\n' '\n.' </proc/$PPID/cmdline | grep -E -q '^(PASSWORD|ALPHABET)=[[:space:]]'; then
    usage 'make drops the blanks at the start of PASSWORD and ALPHABET; use st2c --run for this one'
fi

expand "${ST2C_INPUT#=}"
input=$path
[ -n "$input" ] || usage 'name the program, as in INPUT=tests/examples/sdbm.txt'
findflags=${ST2C_FINDFLAGS#=}
has_hashes=${ST2C_HASH#=}
for flag in $findflags; do
    case $flag in --hashes | --hashes=*) has_hashes=yes ;; esac
done
[ "$target" = solve ] || [ -n "$has_hashes" ] ||
    usage "give the hash, as in HASH=95994, or FINDFLAGS='--hashes FILE'"
stem=${input##*/}
case $stem in ?*.*) stem=${stem%.*} ;; esac

# shellcheck disable=SC3013 # every shell has -ef, and so has POSIX since 2024
[ ! "$input" -ef "$out/$stem.c" ] || usage 'the C would replace INPUT; move or rename it'

# Other runs may have the same stem, so this one works in a folder of its own, and only shows its C.
private=$(mktemp -d "$out/run.XXXXXX")
trap 'rm -rf "$private"' EXIT
trap 'exit 1' HUP INT PIPE QUIT TERM

set -- $ST2CFLAGS
[ -z "$ST2C_INITIAL" ] || set -- "$@" "--initial$ST2C_INITIAL"
[ "$target" = solve ] || set -- "$@" --emit=search
"$out/st2c" -v "$@" -o "$private/program.c" -- "$input"
cp "$private/program.c" "$private/shown.c"
mv -f "$private/shown.c" "$out/$stem.c"

compile() {
    $CC -Iruntime $flags ${CPPFLAGS-} ${CFLAGS-} ${LDFLAGS-} -o "$private/program" "$private/program.c" "$@"
}

# Linking may fail even under the name of the compiler that made the library, since PATH decides what
# that name means.
link_search() {
    [ "$target" = find ] && [ "$(cat "$out/build/st2c_search.by")" = "$CC${CPPFLAGS-}${CFLAGS-}" ] &&
        compile -DST2C_LINKED "$out/build/st2c_search.o" >/dev/null 2>&1
}

link_search || compile >&2

set --
if [ "$target" = find ]; then
    [ -z "$ST2C_ALPHABET" ] || set -- "--alphabet$ST2C_ALPHABET"
    before=
    for flag in $findflags; do
        case $before:$flag in
        --words:* | --hashes:*) expand "$flag" && flag=$path ;;
        *:--words=* | *:--hashes=*) expand "${flag#*=}" && flag=${flag%%=*}=$path ;;
        esac
        set -- "$@" "$flag"
        before=$flag
    done
    [ -z "${ST2C_HASH#=}" ] || set -- "$@" -- "${ST2C_HASH#=}"
elif [ -n "$ST2C_PASSWORD" ]; then
    set -- -- "${ST2C_PASSWORD#=}"
fi
# In the background, so that a signal to this script alone also ends a long search at once. There
# it must be handed the standard input, and a closed one cannot be.
{ true 3<&0; } 2>/dev/null || exec </dev/null
{ "$private/program" "$@" <&3 3<&- & } 3<&0
trap 'kill $! 2>/dev/null; exit 1' HUP INT PIPE QUIT TERM
wait $!
