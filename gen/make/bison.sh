#!/bin/sh
# Fails, with the reason, if $BISON is older than the grammar requires.
set -eu
wanted=$(sed -n 's/^%require "\(.*\)"$/\1/p' grammar/parse.y)
# BISON may be several words.
# shellcheck disable=SC2086
found=$($BISON --version | sed -n '1s/^[^0-9]*\([0-9][0-9.]*\).*/\1/p')
oldest=$(printf '%s\n' "$wanted" "${found:-$wanted}" | sort -t . -k 1,1n -k 2,2n | sed 1q)
[ "$oldest" = "$wanted" ] || {
    echo "bison $found is too old: st2c needs $wanted or later, unless it is built from a release's tarball." >&2
    echo "On macOS, use Homebrew's: brew install bison, then make BISON=\"\$(brew --prefix bison)/bin/bison\"" >&2
    exit 1
}
