#!/bin/sh
# Copies the joined search library with its jobs, tables and buffers shrunk, so that short passwords
# meet all that long ones do.
set -eu
text=$(cat)
for size in MAX_STEMS=150 JOB_SIZE=4000 MAX_ENTRIES=700 MAX_MATCHES=3 MAX_HITS=128 LONG_TAIL=20 \
    CHECK_IN_AFTER=5; do
    edited=$(printf '%s\n' "$text" | sed "s/ ${size%=*} = [0-9][0-9 <]*/ $size/")
    [ "$edited" != "$text" ] || { echo "shrink.sh: there is no ${size%=*}" >&2; exit 1; }
    text=$edited
done
printf '%s\n' "$text"
