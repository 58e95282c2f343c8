#!/bin/sh
# Usage: regenerate.sh FOLDER
# Writes the generated files that stand beside the examples into FOLDER, with the st2c on PATH.
set -eu
to=$(cd "$1" && pwd)
cd "$(dirname "$0")"

# One round has the driver pasted, and the others include it.
for example in log hashcode; do
    st2c -o "$to/$example.c" $example.txt
done
for example in fnv1a sdbm; do
    st2c --runtime=include -o "$to/$example.c" $example.txt
done
st2c --runtime=include -O1 -o "$to/sdbm-O1.c" sdbm.txt
st2c -O1 -o "$to/md5-O1.c" md5.txt
st2c --runtime=include -O2 -o "$to/sdbm-O2.c" sdbm.txt
st2c --emit=dot -o "$to/sdbm.dot" sdbm.txt
st2c --emit=header --initial=2166136261 -o "$to/fnv1a.h" fnv1a.txt
