#!/bin/sh
# Usage: embed.sh FILE...
# Writes C that holds the files as gen/template.h describes. They go in as bytes, since C99
# promises string literals of only 4,095.
set -eu

echo '#include "gen/template.h"'
number=0
for file; do
    number=$((number + 1))
    echo "static const unsigned char file${number}[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
done

echo 'const TemplateFile template_files[] = {'
number=0
for file; do
    number=$((number + 1))
    echo "{\"${file##*/}\", file$number},"
done
echo '{NULL, NULL}};'
