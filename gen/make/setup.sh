#!/bin/sh
# Usage: setup.sh SHIPPED GOALS
# `make setup`: installs what is missing for building and testing, and is silent if nothing is.
# SHIPPED is empty unless the parser came with the tarball. GOALS are make's other goals.
set -eu
shipped=$1
goals=$2

has() {
    command -v "$1" >/dev/null 2>&1
}

# CC and CPPFLAGS may each be several words.
# shellcheck disable=SC2086
has_header() {
    echo "#include <$1>" | $CC ${CPPFLAGS-} -E - >/dev/null 2>&1
}

missing=
has "${CC%% *}" || missing="$missing gcc"
has_header stdio.h || missing="$missing libc6-dev"
if [ -z "$shipped" ]; then
    has "${FLEX%% *}" || missing="$missing flex"
    has "${BISON%% *}" || missing="$missing bison"
    ! has "${BISON%% *}" || sh gen/make/bison.sh || old_bison=yes
fi
# Where CUnit cannot be installed, its lack stops only the goals that need it.
case $goals in '' | *test* | *check* | *sanitize* | *coverage*) needs_cunit=yes ;; esac
if [ -n "${needs_cunit-}" ] || has apt-get; then
    has_header CUnit/Basic.h || missing="$missing libcunit1-dev"
fi
[ -n "$missing${old_bison-}" ] || exit 0

# Standard output stays clean for `make setup solve`.
exec >&2
if [ "$(uname)" = Darwin ] || { has brew && ! has apt-get; }; then
    echo "make setup: run 'xcode-select --install' and 'brew install flex bison cunit', then:"
    # shellcheck disable=SC2016
    echo '  export PATH="$(brew --prefix bison)/bin:$(brew --prefix flex)/bin:$PATH"
  export CPPFLAGS="-I$(brew --prefix)/include" LDFLAGS="-L$(brew --prefix)/lib"'
    exit 1
elif [ -n "${old_bison-}" ]; then
    exit 1
elif ! has apt-get; then
    echo "make setup: install these packages (as Debian names them):$missing"
    exit 1
fi

echo "make setup: installing$missing"
sudo=sudo
[ "$(id -u)" != 0 ] || sudo=
# A broken source of other packages should not keep these from being tried.
$sudo apt-get update -qq || true
# shellcheck disable=SC2086
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
