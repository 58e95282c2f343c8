#!/bin/sh
# Usage: crc.sh WIDTH POLY INIT REFIN REFOUT XOROUT [OPTION]...
# Writes the round of a CRC of up to 32 bits, from its parameters as catalogues list them, and gives
# it to st2c with the OPTIONs. The hash is always the CRC of the bytes so far: each round takes
# XOROUT off it, shifts one byte through the register, and puts XOROUT on again.
set -eu

refuse() {
    printf 'crc.sh: %s\nUsage: crc.sh WIDTH POLY INIT REFIN REFOUT XOROUT [OPTION]...\n' "$1" >&2
    exit 2
}

# check NAME VALUE MOST. The shell would read a decimal with a leading zero as octal.
check() {
    expr "x$2" : 'x0$' \| "x$2" : 'x[1-9][0-9]\{0,9\}$' \| "x$2" : 'x0[xX][0-9a-fA-F]\{1,8\}$' >/dev/null ||
        refuse "$1 must be a number of up to 32 bits: 0x hexadecimal, or decimal with no leading zero"
    [ $(($2)) -le "$3" ] || refuse "$1 must be at most $3, and is $(($2))"
}

# reflect VALUE: its WIDTH bits in the opposite order.
reflect() {
    reflected=0 bit=0
    while [ $bit -lt $width ]; do
        reflected=$((reflected << 1 | $1 >> bit & 1)) bit=$((bit + 1))
    done
    echo $reflected
}

[ $# -ge 6 ] || refuse 'a CRC has six parameters'
check WIDTH "$1" 32
width=$(($1)) poly=$2 init=$3 refin=$4 refout=$5 xorout=$6
shift 6
[ $width -gt 0 ] || refuse 'WIDTH must be at least 1'
check POLY "$poly" $(((1 << width) - 1))
check INIT "$init" $(((1 << width) - 1))
check XOROUT "$xorout" $(((1 << width) - 1))
case $refin,$refout in
true,true | false,false) byte= ;;
true,false | false,true) # The register shifts as REFOUT says, so the byte's bits are reversed.
    byte='dup 4 shr swap 0x0f and 4 shl or dup 2 shr 0x33 and swap 0x33 and 2 shl or'
    byte="$byte dup 1 shr 0x55 and swap 0x55 and 1 shl or" ;;
*) refuse 'REFIN and REFOUT must each be true or false' ;;
esac

if [ "$refout" = true ]; then # The register lies in the low bits, and shifts right.
    init=$(reflect "$init") start=xor end=
    step=$(printf 'dup 1 shr swap 1 and 0x%x * xor' "$(reflect "$poly")")
else # It lies in the high bits, and shifts left.
    byte="$byte 24 shl" start="$((32 - width)) shl xor" end="$((32 - width)) shr"
    step=$(printf 'dup 1 shl swap 31 shr 0x%x * xor' $((poly << (32 - width))))
fi
echo "$byte swap $xorout xor $start $step $step $step $step $step $step $step $step $end $xorout xor" |
    st2c --initial=$((init ^ xorout)) "$@"
