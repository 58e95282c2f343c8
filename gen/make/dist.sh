#!/bin/sh
# Usage: dist.sh OUT NAME PARSER
# `make dist`: writes OUT/NAME.tar.gz, with what flex and bison have made in the folder PARSER. It
# shows neither the builder's name nor their umask.
set -eu
umask 022
out=$1
name=$2

# The project's own files, without any that a user has put beside them. Only git and a tarball's own
# list can tell these apart.
own_files() {
    if [ -e .git ]; then
        git ls-files -- . ':!.ci'
    elif [ -f grammar/generated/files ]; then
        cat grammar/generated/files
    fi
}

own_files | grep -q -x Makefile || {
    echo "make dist: cannot tell which files are the project's; run it in a git clone or in an unpacked tarball" >&2
    exit 1
}

private=$(mktemp -d "$out/dist.XXXXXX")
trap 'rm -rf "$private"' EXIT
trap 'exit 1' HUP INT TERM
tree=$private/$name
mkdir -p "$tree/grammar/generated"
own_files >"$tree/grammar/generated/files"
tar -cf "$private/own.tar" -T "$tree/grammar/generated/files"
tar -xf "$private/own.tar" -C "$tree"
cp "$3/scan.c" "$3/parse.c" "$3/parse.h" "$tree/grammar/generated"
cat grammar/scan.l grammar/parse.y | cksum >"$tree/grammar/generated/cksum"
chmod -R u=rwX,go=rX "$tree"

case $(tar --version) in
*GNU*) set -- --owner=0 --group=0 ;;
*) set -- --uid 0 --gid 0 ;;
esac
(cd "$private" && tar --numeric-owner "$@" -czf "$name.tar.gz" "$name")
mv "$tree.tar.gz" "$out"
echo "$out/$name.tar.gz"
