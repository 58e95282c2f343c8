#!/bin/sh
# Usage: install.sh install|uninstall OUT
# `make install` and `make uninstall`. The folders arrive in the environment.
# shellcheck disable=SC2154
set -eu
target=$1
out=$2

# dash and zsh do not expand the ~ of PREFIX=~/.local.
expand() {
    case $1 in \~ | \~/*) printf '%s\n' "$HOME${1#?}" ;; *) printf '%s\n' "$1" ;; esac
}

# place MODE FOLDER FILE...
place() {
    mode=$1 folder=$(expand "$DESTDIR")$(expand "$2")
    shift 2
    if [ "$target" = install ]; then
        (umask 022 && mkdir -p "$folder")
        for file; do install -m "$mode" "$file" "$folder"; done
    else
        for file; do rm -f "$folder/${file##*/}"; done
        case $folder in */doc/st2c | */doc/st2c/*) rmdir "$folder" 2>/dev/null || true ;; esac
    fi
}

# The examples that the manual names. A user's own input may lie beside them.
examples=$(cat README.md docs/*.md | tr -cs 'A-Za-z0-9_./-' '\n' |
    sed -n 's|.*\(tests/examples/[A-Za-z0-9-]*\.[a-z][a-z]*\).*|\1|p' | sort -u)
own=tests/examples/own

place 755 "$bindir" "$out/st2c"
place 644 "$includedir" runtime/st2c_runtime.h "$out/build/st2c_driver.c"
place 644 "$mandir/man1" docs/st2c.1
place 644 "$docdir/docs" docs/*.md docs/*.svg
place 644 "$docdir/$own" $own/Makefile $own/greet.c $own/fnv1a.txt $own/hashcode.txt
# shellcheck disable=SC2086
place 644 "$docdir/tests/examples" $examples
place 644 "$docdir/tests"
place 644 "$docdir" README.md
