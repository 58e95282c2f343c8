#!/bin/sh
# Usage: crc.sh WIDTH POLY INIT REFIN REFOUT XOROUT [OPTION]...
# Writes the round of a CRC of up to 32 bits, from its parameters as catalogues list them, and gives
# it to st2c with the OPTIONs. The hash is always the CRC of the bytes so far: each round takes
# XOROUT off it, shifts one byte through the register, and puts XOROUT on again.
set -eu

usage='Usage: crc.sh WIDTH POLY INIT REFIN REFOUT XOROUT [OPTION]...'

refuse() {
    printf 'crc.sh: %s\n%s\n' "$1" "$usage" >&2
    exit 2
}

hexadecimal='0[xX][0-9a-fA-F]\{1,8\}'

# matches TEXT PATTERN
matches() {
    LC_ALL=C expr "x$1" : "x$2\$" >/dev/null
}

# check NAME VALUE. A data sheet that says 1021 means hexadecimal, so only one digit may do without 0x.
check() {
    matches "$2" '[0-9]' || matches "$2" "$hexadecimal" ||
        refuse "$1 must be 0x and up to eight hexadecimal digits, as in 0x1021, or a single digit"
    [ $(($2 >> width)) = 0 ] || refuse "$1 must have at most $width bits, and is $2"
}

# reflect VALUE: its WIDTH bits in the opposite order.
reflect() {
    reflected=0 bit=0
    while [ $bit -lt $width ]; do
        reflected=$((reflected << 1 | $1 >> bit & 1)) bit=$((bit + 1))
    done
    echo $reflected
}

case ${1-} in -h | --help) echo "$usage" && exit ;; esac
[ $# -ge 6 ] || refuse 'a CRC has six parameters'
matches "$1" '[1-9][0-9]\{0,1\}' || matches "$1" "$hexadecimal" ||
    refuse 'WIDTH must be a number from 1 to 32'
[ $(($1 >= 1 && $1 <= 32)) = 1 ] || refuse "WIDTH must be from 1 to 32, and is $1"
width=$(($1)) poly=$2 init=$3 refin=$4 refout=$5 xorout=$6
shift 6
check POLY "$poly"
check INIT "$init"
check XOROUT "$xorout"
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
