#!/bin/sh
# Usage: join.sh FILE...
# Writes sources of runtime/ as one file. Each header stands where it is first included, but for the
# public ones, st2c_*.h, which stay as they are.
set -eu
awk 'function put(line) {
    if (line != "" || latest != "") print line
    latest = line
}
function join(path,    line, name) {
    put("")
    while ((getline line <path) > 0) {
        name = line
        if (!sub(/^#include "/, "", name) || !sub(/"$/, "", name)) put(line)
        else if (seen[name]++) continue
        else if (name ~ /^st2c_/) put(line)
        else join("runtime/" name)
    }
    close(path)
}
BEGIN { for (i = 1; i < ARGC; i++) join(ARGV[i]) }' "$@"
