#!/bin/sh
# Usage: embed.sh FILE...
# Writes C that holds the files as gen/emit/template.h describes. They go in as bytes, since C99
# promises string literals of only 4,095.
set -eu

echo '#include "gen/emit/template.h"'
number=0
for file; do
    number=$((number + 1))
    echo "static const unsigned char file${number}[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
done

echo 'const Template templates[] = {'
number=0
for file; do
    number=$((number + 1))
    case $file in templates/*) name=${file#*/} ;; *) name=${file##*/} ;; esac
    echo "{\"$name\", file$number, sizeof file$number - 1},"
done
echo '{NULL, NULL, 0}};'
