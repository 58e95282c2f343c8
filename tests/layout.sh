#!/bin/sh
# The first part of `make lint`: the README's table of the tree has each name that git tracks at the
# top level, apart from dot-files, the Makefile and the README.
set -euf
[ -e .git ] || exit 0 # an unpacked tarball

# Each row becomes a pattern that leaves its name out.
# shellcheck disable=SC2016
listed=$(sed -n '/^## The tree/,/^## /s/^| `\([^`]*\)` |.*/:!\1/p' README.md)
# shellcheck disable=SC2086
strays=$(git ls-files -- . ':!.*' ':!Makefile' ':!README.md' $listed)
if [ -n "$strays" ]; then
    printf "make lint: git tracks these, but the README's table of the tree lacks them:\n%s\n" "$strays" >&2
    exit 1
fi
