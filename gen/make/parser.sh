#!/bin/sh
# Usage: parser.sh FOLDER [FLAG]...
# Writes FOLDER/parse.c and FOLDER/parse.h with $BISON, each whole or not at all.
set -eu
folder=$1
shift
sh gen/make/bison.sh

draft=$folder/draft$$
mkdir -p "$draft"
trap 'rm -rf "$draft"' EXIT
trap 'exit 1' HUP INT TERM
# BISON may be several words.
# shellcheck disable=SC2086
$BISON "$@" -d -o "$draft/parse.c" grammar/parse.y

# bison writes the files' paths into them, in #line and in a guard. Without the draft's name there,
# every build gives the same bytes.
for file in parse.c parse.h; do
    sed "s|draft$$/||; s|DRAFT$$_||" "$draft/$file" >"$draft/whole"
    mv -f "$draft/whole" "$folder/$file"
done
