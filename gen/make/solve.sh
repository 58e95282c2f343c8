#!/bin/sh
# Usage: solve.sh solve|find OUT [FLAG]...
# `make solve` and `make find`: translates, compiles with the FLAGs and runs, always afresh, with
# nothing but the answer on standard output. Each VARIABLE on make's command line arrives as
# ST2C_VARIABLE, behind an "=" that tells an empty one from an absent one. ST2C_INHERITED names
# those that are set only in the environment.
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

# Such a variable may be meant for this run, or for some other program. Either guess could give the
# answer to another question.
for name in $ST2C_INHERITED; do
    case $target:$name in solve:HASH | solve:ALPHABET | solve:FINDFLAGS | find:PASSWORD) continue ;; esac
    usage "$name is set only in the environment; unset it, or if it is meant, give it after the target, as in make $target $name=..."
done

# make drops the blanks and line ends at the start of a value, and expands a $ after := and its kin.
# Where its own arguments can be read, that shows.
if [ -r /proc/$PPID/cmdline ]; then
    lost=$(tr '\0\n' '\n ' </proc/$PPID/cmdline | LC_ALL=C sed -n -E \
        's/^[[:space:]]*(INPUT|PASSWORD|ALPHABET)[[:space:]]*([:+?!]*=[[:space:]]|[:!]+=.*[$]).*/\1/p')
    [ -z "$lost" ] ||
        usage "make drops the blanks at the start of $lost, and expands a \$ after :=; use st2c --run for this one"
fi

# Moves the first word of $rest to $word. Quotes may enclose it, or all that follows its first "=".
take_word() {
    word=${rest%%[[:space:]\'\"]*}
    rest=${rest#"$word"}
    case $rest in \'*) quote=\' ;; \"*) quote=\" ;; *) return 0 ;; esac
    rest=${rest#?}
    value=${rest%%"$quote"*}
    case ${word#--*=}:${rest#"$value"} in
    :"$quote" | :"$quote"[[:space:]]*) ;;
    *) usage "a quote in FINDFLAGS must enclose a whole value, as in --mask '?lX?d' or --prefix=\"it's\"" ;;
    esac
    word=$word$value
    rest=${rest#"$value$quote"}
}

# The arguments of the program. FINDFLAGS come last, so that an option that lacks its value finds
# none of ours to take.
set --
hash=${ST2C_HASH#=}
has_hashes=$hash
if [ "$target" = find ]; then
    case $hash in --*) usage 'HASH is a number; options go in FINDFLAGS' ;; esac
    [ -z "$hash" ] || set -- "$hash"
    [ -z "$ST2C_ALPHABET" ] || set -- "$@" "--alphabet$ST2C_ALPHABET"
    rest=${ST2C_FINDFLAGS#=} before=
    while rest=${rest#"${rest%%[![:space:]]*}"} && [ -n "$rest" ]; do
        take_word
        case $word in --hashes | --hashes=*) has_hashes=yes ;; esac
        case $before:$word in
        --words:* | --hashes:*) expand "$word" && word=$path ;;
        *:--words=* | *:--hashes=*) expand "${word#*=}" && word=${word%%=*}=$path ;;
        esac
        set -- "$@" "$word"
        before=$word
    done
elif [ -n "$ST2C_PASSWORD" ]; then
    set -- -- "${ST2C_PASSWORD#=}"
fi

expand "${ST2C_INPUT#=}"
input=$path
[ -n "$input" ] || usage 'name the program, as in INPUT=tests/examples/sdbm.txt'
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

# Ours come after ST2CFLAGS, to overrule them. The first is -v, so that an option there that lacks
# its value can take nothing that bears on the answer.
translate() {
    set -- $ST2CFLAGS -v
    [ -z "$ST2C_INITIAL" ] || set -- "$@" "--initial$ST2C_INITIAL"
    [ "$target" = solve ] || set -- "$@" --emit=search
    "$out/st2c" "$@" -o "$private/program.c" -- "$input"
}

compile() {
    $CC -Iruntime $flags ${CPPFLAGS-} ${CFLAGS-} ${LDFLAGS-} -o "$private/program" "$private/program.c" "$@"
}

# Linking may fail even under the name of the compiler that made the library, since PATH decides what
# that name means.
link_search() {
    [ "$target" = find ] && [ "$(cat "$out/build/st2c_search.by")" = "$CC${CPPFLAGS-}${CFLAGS-}" ] &&
        compile -DST2C_LINKED "$out/build/st2c_search.o" >/dev/null 2>&1
}

translate
cp "$private/program.c" "$private/shown.c"
mv -f "$private/shown.c" "$out/$stem.c"
link_search || compile >&2

# In the background, so that a signal to this script alone also ends a long search at once. There
# it must be handed the standard input, and a closed one cannot be.
{ true 3<&0; } 2>/dev/null || exec </dev/null
{ "$private/program" "$@" <&3 3<&- & } 3<&0
trap 'kill $! 2>/dev/null; exit 1' HUP INT PIPE QUIT TERM
wait $!
