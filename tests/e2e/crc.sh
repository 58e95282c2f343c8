# shellcheck shell=sh
# CRCs, against their published check values and against gzip.

# Each row is a name, the CRC of 123456789 and the parameters, from Greg Cook's Catalogue of
# parametrised CRC algorithms. They cover widths below a byte and between bytes, both bit orders and a
# mixed one, and initial values that change when they are reflected.
crcs() {
    cat <<'END'
CRC-3/GSM 0x4 3 0x3 0x0 false false 0x7
CRC-3/ROHC 0x6 3 0x3 0x7 true true 0x0
CRC-5/EPC-C1G2 0x00 5 0x09 0x09 false false 0x00
CRC-5/USB 0x19 5 0x05 0x1f true true 0x1f
CRC-8/SMBUS 0xf4 8 0x07 0x00 false false 0x00
CRC-12/UMTS 0xdaf 12 0x80f 0x000 false true 0x000
CRC-16/GENIBUS 0xd64e 16 0x1021 0xffff false false 0xffff
CRC-16/MODBUS 0x4b37 16 0x8005 0xffff true true 0x0000
CRC-16/RIELLO 0x63d0 16 0x1021 0xb2aa true true 0x0000
CRC-24/BLE 0xc25a56 24 0x00065b 0x555555 true true 0x000000
CRC-31/PHILIPS 0x0ce9e46c 31 0x04c11db7 0x7fffffff false false 0x7fffffff
CRC-32/BZIP2 0xfc891918 32 0x04c11db7 0xffffffff false false 0xffffffff
CRC-32/ISO-HDLC 0xcbf43926 32 0x04c11db7 0xffffffff true true 0xffffffff
END
}

# shellcheck disable=SC2086
test_each_kind_of_parameter_gives_its_check_value() {
    crcs | while read -r name check parameters; do
        for level in 0 2; do
            sh "$EXAMPLES/crc.sh" $parameters -v -O$level --emit=header --name="crc${level}_$((number = ${number-0} + 1))" \
                >>crcs.h 2>notes
            holds notes 'linear over xor'
        done
        echo "show(\"$name\", crc0_$((number - 1))_hash, crc2_${number}_hash);" >>calls
        echo "$name $((check)) $((check)) same" >>want
    done
    [ "$(grep -c 'part0\[256' crcs.h)" = 1 ] || fail 'only the mixed bit order needs more than one table'
    cat >all.c <<'END'
#include <stdio.h>
#include "crcs.h"
static void show(const char *name, uint32_t literal(const void *, size_t), uint32_t fast(const void *, size_t))
{
    char text[4900];
    for (size_t i = 0; i < sizeof text; i++)
        text[i] = (char)(i * i % 127);
    printf("%s %u %u %s\n", name, literal("123456789", 9), fast("123456789", 9),
           literal(text, sizeof text) == fast(text, sizeof text) ? "same" : "different");
}
int main(void)
{
#include "calls"
}
END
    for flags in -O0 -Os; do
        compile $flags -o all all.c
        ./all | diff want -
    done
    xors_at_os crcs.h
    compile -Os -o all all.c
    ./all | diff want -
}

# The catalogue has no CRC that reflects only its input. That one is CRC-16/ARC, whose 0xbb3d is read backwards.
test_the_script_takes_any_pair_of_bit_orders() {
    prints 0000bcdd sh "$EXAMPLES/crc.sh" 16 0x8005 0 true false 0 --run - -- --hex 123456789
    prints 65535 sh "$EXAMPLES/crc.sh" 16 0x8005 0xffff true true 0 --run - ''
}

# shellcheck disable=SC2016,SC2086
test_the_script_refuses_what_is_no_crc() {
    while IFS='|' read -r pattern parameters; do
        exits 2 "$pattern" sh "$EXAMPLES/crc.sh" $parameters
    done <<'END'
six parameters|16 0x8005
WIDTH must be from 1 to 32|64 0x1b 0 true true 0
WIDTH must be a number|0 0 0 true true 0
WIDTH must be a number|010 0x7 0 true true 0
POLY must have at most 16 bits|16 0x18005 0 true true 0
INIT must have at most 3 bits|3 3 8 true true 0
POLY must be 0x|16 a001 0 true true 0
POLY must be 0x|16 1021 0xffff false false 0
POLY must be 0x|8 07 0 false false 0
INIT must be 0x|16 0x8005 65535 true true 0
XOROUT must be 0x|8 0x07 0 false false 55
XOROUT must be 0x|16 0x8005 0 true true x[$(:>made)]
true or false|16 0x8005 0 yes true 0
END
    [ ! -e made ]
}

test_the_script_shows_its_usage_when_asked() {
    for option in -h --help; do
        prints 'Usage: crc.sh WIDTH POLY INIT REFIN REFOUT XOROUT [OPTION]...' sh "$EXAMPLES/crc.sh" $option 2>stderr
        lacks stderr .
    done
}

test_crc_32_of_a_long_file_is_that_of_gzip() {
    st2c -O2 -o program.c "$EXAMPLES/crc32.txt"
    holds program.c hash_fold_avx2
    cat "$ROOT"/docs/*.md "$ROOT"/runtime/search/*/*.c "$ROOT"/gen/*/*.c >text
    for flags in '-O2' '-O2 -DST2C_VECTOR_BITS=0' -Os; do
        # shellcheck disable=SC2086
        compile $flags -o program program.c
        for size in 64 1279 1280 1500 131071 133121 300000; do
            dd if=text bs=$size count=1 of=data 2>dd.log
            prints "$(gzip <data | tail -c 8 | od -An -tx1 | awk '{ print $4 $3 $2 $1 }')" ./program --hex --file data
        done
    done
}

test_a_search_of_crc_32_meets_in_the_middle() {
    st2c --emit=search -o program.c "$EXAMPLES/crc32.txt"
    holds program.c undo_step
    link_search whole
    ./program --all --mask '?d?d?d?d?d?d?d?d?d' 0xcbf43926 >all
    holds all '^123456789$'
}

# shellcheck disable=SC2086
test_a_crc_on_an_avr_is_small_and_takes_no_ram() {
    requires avr-gcc avr-size
    while read -r most parameters; do
        use_header sh "$EXAMPLES/crc.sh" $parameters
        avr-gcc $STRICT -Os -mmcu=atmega328p -nostartfiles -o use.elf use.c
        avr-size use.elf >sizes
        awk -v most="$most" 'NR == 2 { exit $1 > most || $2 + $3 > 0 }' sizes || fail "$parameters: $(cat sizes)"
    done <<'END'
130 8 0x31 0 true true 0
200 16 0x8005 0xffff true true 0
200 16 0x1021 0xffff false false 0
260 32 0x1edc6f41 0xffffffff true true 0xffffffff
END
}

# code_size LEVEL COMPILER...: the bytes of code of the header of ./input. At -O1 it has only the
# arithmetic.
code_size() {
    use_header st2c "$1" input
    shift
    "$@" -Os -c use.c
    size use.o | awk 'NR == 2 { print $4 }'
}

test_a_crc_for_size_on_32_bits_is_its_arithmetic() {
    requires clang size
    cp "$EXAMPLES/crc32.txt" input
    for target in thumbv6m-none-eabi thumbv7em-none-eabi riscv32; do
        set -- clang --target=$target -ffreestanding
        "$@" -c -o empty.o -x c /dev/null 2>/dev/null || skip "clang cannot compile for $target"
        arithmetic=$(code_size -O1 "$@")
        optimised=$(code_size -O2 "$@")
        [ "$optimised" -le "$arithmetic" ] || fail "it is larger on $target"
    done
}

test_a_step_with_more_tables_takes_whichever_is_smaller_on_an_avr() {
    requires avr-gcc clang size
    for case in 5:same:same 12:less:same 60:less:same; do
        { printf xor; repeat "${case%%:*}" ' dup 13 shl xor dup 17 shr xor dup 5 shl xor'; } >input
        st2c --emit=header -o tables.h input
        holds tables.h 'part3\['
        got=${case%%:*}
        for compiler in 'avr-gcc -mmcu=atmega328p' 'clang --target=thumbv6m-none-eabi -ffreestanding'; do
            # shellcheck disable=SC2086
            saved=$(($(code_size -O1 $compiler) - $(code_size -O2 $compiler)))
            got=$got:$(if [ $saved -gt 20 ]; then echo less; elif [ $saved -lt -20 ]; then echo more; else echo same; fi)
        done
        [ "$got" = "$case" ] || fail "got $got, want $case"
    done
}

test_a_long_round_becomes_five_tables() {
    { printf xor; repeat 1000 ' dup 1 shr swap 1 and 0xedb88320 * xor 3 rotl not'; } >input
    st2c -O2 -o program.c input
    holds program.c 'part3\[(hash >> 24)\]'
    compile -o program program.c
    prints "$(reference hash input a1b2c3)" ./program a1b2c3
}
