#!/bin/sh
# Usage: coverage.sh BUILD
# Prints the line coverage of each file in grammar/ and gen/, and of them all, from gcov's counts.
set -eu
gcov -n "$1"/grammar/*.o "$1"/grammar/*/*.o "$1"/gen/*.o "$1"/gen/*/*.o "$1"/scan.o "$1"/parse.o | awk -F "[':% ]" '
    /^File / { file = $3; sub(/^\.\//, "", file) }
    /^Lines / && file ~ /^(grammar|gen)\// {
        printf "%6.1f%% of %4d  %s\n", $3, $6, file
        run += $3 * $6
        lines += $6
    }
    /^Lines / { file = "" }
    END { printf "%6.1f%% of %4d  in all\n", run / lines, lines }'
