#!/bin/sh
# Usage: dist.sh OUT NAME PARSER
# `make dist`: writes OUT/NAME.tar.gz, with what flex and bison have made in the folder PARSER. It
# shows neither the builder's name nor their umask.
set -eu
umask 022
out=$1
name=$2
tree=$out/build/$name

rm -rf "$tree"
mkdir -p "$tree/out"
cp -R Makefile README.md .clang-format .clang-tidy .gitattributes docs gen grammar runtime templates tests "$tree"
cp out/.gitignore "$tree/out"
mkdir -p "$tree/grammar/generated"
cp "$3/scan.c" "$3/parse.c" "$3/parse.h" "$tree/grammar/generated"
cat grammar/scan.l grammar/parse.y | cksum >"$tree/grammar/generated/cksum"
chmod -R u=rwX,go=rX "$tree"

case $(tar --version) in
*GNU*) set -- --owner=0 --group=0 ;;
*) set -- --uid 0 --gid 0 ;;
esac
(cd "$out/build" && tar --numeric-owner "$@" -czf "$name.tar.gz" "$name")
mv "$tree.tar.gz" "$out"
echo "$out/$name.tar.gz"
