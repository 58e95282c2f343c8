# shellcheck shell=sh
# What the tests in e2e/ share. They run under `set -eu`, so a command that fails fails the test. But the
# shell passes over one that stands before && or after !, and all those of a function whose status is
# tested, as `prints` and `exits` do. A check in such a place needs its own `|| fail` or `|| exit`.

BUILT=$OUT/build/tests
PATH=$OUT:$BUILT:$BUILT/property:$PATH
EXAMPLES=$ROOT/tests/examples
STRICT='-std=c99 -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror'
# A sanitizer's report must not look like st2c's own exit status 1.
export ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99 TERM=xterm LC_ALL=C
export EXAMPLES
unset OUT

fail() {
    printf '%s\n' "$*"
    exit 1
}

skip() {
    printf '%s\n' "$*"
    exit 77
}

requires() {
    for tool; do
        command -v "$tool" >/dev/null || skip "$tool is not installed"
    done
}

# FreeBSD has that name only where fdescfs is mounted.
requires_dev_fd_3() {
    [ -e /dev/fd/3 ] 3</dev/null || skip 'this system has no /dev/fd/3'
}

# save FILE TEXT, where TEXT has printf's %b escapes.
save() {
    printf '%b' "$2" >"$1"
}

# repeat COUNT TEXT, where TEXT has awk's escapes.
repeat() {
    awk -v count="$1" -v text="$2" 'BEGIN { while (count-- > 0) printf "%s", text }'
}

# prints WANT COMMAND...: it succeeds, and its output, with blanks for line ends, is WANT.
prints() {
    want=$1
    shift
    "$@" >stdout || fail "exit status $? from: $*"
    got=$(tr '\n' ' ' <stdout)
    [ "$got" = "$want " ] || fail "got '$got', want '$want', from: $*"
}

# exits STATUS PATTERN COMMAND...: it prints nothing, and PATTERN is on its standard error.
exits() {
    want=$1 pattern=$2 got=0
    shift 2
    "$@" >stdout 2>stderr || got=$?
    [ "$got" = "$want" ] || fail "exit status $got, want $want, from: $*: $(cat stderr)"
    [ ! -s stdout ] || fail "output from: $*"
    holds stderr "$pattern"
}

# holds FILE PATTERN, and lacks FILE PATTERN
holds() {
    grep -q -e "$2" "$1" || fail "no '$2' in: $(head -n 30 "$1")"
}

lacks() {
    [ -f "$1" ] || fail "there is no $1"
    ! grep -e "$2" "$1" || fail "'$2' is in $1"
}

# eventually SECONDS COMMAND...: it succeeds within that time.
eventually() {
    seconds=$1
    shift
    until "$@"; do
        [ $((seconds -= 1)) -ge 0 ] || fail "in the end there is no success from: $*"
        sleep 1
    done
}

# The flags and the compiler may each be several words.
# shellcheck disable=SC2086
compile() {
    $CC $STRICT ${SANITIZE-} -pthread "$@"
}

# shellcheck disable=SC2086
compile_with() {
    compiler=$1
    shift
    if [ "$compiler" = tcc ]; then tcc -Wall -Werror -pthread "$@"; else $compiler $STRICT -pthread "$@"; fi
}

# build ARGUMENT...: translates, and compiles to ./program.
build() {
    st2c -o program.c "$@"
    compile -o program program.c
}

# use_header COMMAND...: writes use.c, with the header that st2c or crc.sh makes, and a call of its hash.
use_header() {
    "$@" --emit=header --name=round >use.c
    echo 'uint32_t f(const void *p, size_t n) { return round_hash(p, n); }' >>use.c
}

# link_search LIBRARY FLAG...: compiles the search in program.c to ./program, with the library that
# tests.mk has made: whole, small or loops.
link_search() {
    library=$BUILT/$1.o
    shift
    compile -O2 -DST2C_LINKED "$@" -o program program.c "$library"
}

# cannot_link COMPILER: writes a script that stands for another machine's compiler.
cannot_link() {
    printf '#!/bin/sh\ncase $* in *st2c_search.o*) echo "wrong format" >&2; exit 1 ;; esac\n'
    printf 'exec %s "$@" -O0\n' "$1"
}

# A test calls this before `capped`, which runs in a subshell and so cannot skip it.
# shellcheck disable=SC3045
requires_memory_cap() {
    (ulimit -v 1048576) 2>/dev/null || skip 'ulimit -v cannot cap memory on this system'
}

# capped MIB COMMAND...: with that much address space, in which no sanitizer could start.
# shellcheck disable=SC3045
capped() (
    ulimit -v $(($1 * 1024)) || exit
    shift
    [ -z "${SANITIZE-}" ] || PATH=$ROOT/out:$PATH
    exec "$@"
)

# The seeds of random tests.
first=$((${SEED:-0} * 100000 + 1))
# shellcheck disable=SC2034
count=${PROGRAMS:-60}

seeds() {
    awk -v first="$first" -v count="$1" 'BEGIN { while (count-- > 0) print first++ }'
}

# widest_anywhere FILE: makes the code for AVX-512 run wherever AVX2 does.
widest_anywhere() {
    sed 's/avx512f,avx512bw/avx2/; s/"avx512bw"/"avx2"/; s/(avx512, ISA_AVX512/(avx512, ISA_AVX2/' "$1" >edited
    ! cmp -s edited "$1" || fail 'no code for AVX-512'
    mv edited "$1"
}

# xors_at_os FILE: makes -Os take the conditional xors, as a 16-bit target does.
xors_at_os() {
    sed 's/^#elif SIZE_MAX <= 0xffff$/#elif 1/' "$1" >edited
    ! cmp -s edited "$1" || fail 'no code for 16-bit targets'
    mv edited "$1"
}

# unwritable COMMAND...: with a standard output that is open only for reading.
unwritable() {
    : >unwritten
    "$@" 1<unwritten
}

# Makes the current folder a fresh checkout.
check_out() {
    requires flex bison
    for entry in Makefile README.md .clang-format .clang-tidy .gitattributes docs gen grammar runtime templates tests; do
        cp -Rp "$ROOT/$entry" .
    done
    rm -rf grammar/generated
    mkdir out
    cp "$ROOT/out/.gitignore" out
}

# The same, with what has been built already. If that is missing or stale, make builds it again.
check_out_built() {
    check_out
    [ ! -e "$ROOT/out/st2c" ] || cp -Rp "$ROOT/out/build" "$ROOT/out/st2c" out
}

# Leaves st2c-VERSION in the current folder, and the tarball that it came from, as `make dist` writes
# that in a private clone which also holds a user's own file.
unpack_tarball() {
    requires git
    mkdir clone
    (
        umask 077
        cd clone || exit
        check_out
        chmod -R go= .
        git init -q .
        git add .
        : >tests/examples/mine.txt
        make dist
    )
    mv clone/out/st2c-*.tar.gz tarball.tar.gz
    rm -rf clone
    tar -xzf tarball.tar.gz
}
