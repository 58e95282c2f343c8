#!/bin/sh
# Usage: join.sh FILE...
# Writes sources of runtime/ as one file. Each header stands where it is first included, without its
# guard. The public ones, st2c_*.h, stay included.
set -eu
awk 'function put(line) {
    if (line != "" || latest != "") print line
    latest = line
}
function join(path,    line, name, held) {
    put("")
    while ((getline line <path) > 0) {
        name = line
        if (held) put("#endif")
        held = line == "#endif" && path ~ /h$/ # the last one ends the guard
        if (held || line ~ /^#(ifndef|define) ST2C_[A-Z]*_H$/) continue
        else if (!sub(/^#include "/, "", name) || !sub(/"$/, "", name)) put(line)
        else if (seen[name]++) continue
        else if (name ~ /^st2c_/) put(line)
        else join("runtime/" name)
    }
    close(path)
}
BEGIN { for (i = 1; i < ARGC; i++) join(ARGV[i]) }' "$@"
