#!/bin/sh
# `make setup`: installs what is missing for building and testing, and is silent if nothing is.
set -eu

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
has "${FLEX%% *}" || missing="$missing flex"
has "${BISON%% *}" || missing="$missing bison"
has_header CUnit/Basic.h || missing="$missing libcunit1-dev"
! has "${BISON%% *}" || [ -d grammar/generated ] || sh gen/make/bison.sh || old_bison=yes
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
