# shellcheck shell=sh
# --emit=header

# Writes rounds.h, which includes headers of every kind, and use.c, whose check() tests them.
write_headers() {
    save 2.txt '+ 9 %'
    save 'my round (a-b).txt' '%'
    save _wide__.txt '1000 * + 1000 1000 * + 3 5 - +'
    { printf +; repeat 300 ' 3 * 1 xor'; } >chain.txt
    save bits.txt '1 swap shl + 5 not xor 3 20 shl + 40 rotr dup rotl'
    st2c --emit=header -O2 "$EXAMPLES/sdbm.txt" >1.h
    st2c --emit=header -O0 --name=Java --initial=7 "$EXAMPLES/hashcode.txt" >2.h
    st2c --emit=header 2.txt >3.h
    st2c --emit=header 'my round (a-b).txt' >4.h
    st2c --emit=header -O1 _wide__.txt >5.h
    st2c --emit=header -O0 chain.txt >6.h
    st2c --emit=header -O0 --name=rest 'my round (a-b).txt' >7.h
    for level in 0 1 2; do st2c --emit=header -O$level --name=bits$level bits.txt; done >8.h
    st2c --emit=header "$EXAMPLES/crc32.txt" >9.h
    for number in 1 2 3 4 5 6 7 8 9 1; do echo "#include \"$number.h\""; done >rounds.h
    bits=$(reference hash bits.txt z1)
    cat >use.c <<END
#include "rounds.h"
static uint8_t many[2100];
static int check(void)
{
    uint32_t hash = SDBM_INITIAL, rest = 205;
    for (size_t i = 0; i < sizeof many; i++)
        many[i] = 'z';
    return sdbm_update(&hash, "123", 3) && sdbm_update(&hash, "456", 3) && hash == 3780441283u &&
           crc32_hash("123456789", 9) == 0xcbf43926u &&
           crc32_hash(many, sizeof many) == $(reference hash "$EXAMPLES/crc32.txt" "$(repeat 2100 z)")u &&
           sdbm_hash(many, 300) == $(reference hash "$EXAMPLES/sdbm.txt" "$(repeat 300 z)")u &&
           sdbm_hash(NULL, 0) == 0 && Java_hash("\xff", 1) == 472 &&
           Java_round(JAVA_INITIAL, 1) == 218 && lanes_2_round(0, 20) == 2 &&
           wide_round(0, 255) == 1254998 && chain_hash("a", 1) == 2278786869u &&
           bits0_hash("z1", 2) == ${bits}u && bits1_hash("z1", 2) == ${bits}u &&
           bits2_hash("z1", 2) == ${bits}u &&
           !my_round_a_b_update(&rest, "a", 2) && rest == 205 &&
           rest_update(&rest, "a", 1) && rest == 11;
}
END
}

test_headers_share_a_unit_of_c() {
    write_headers
    echo 'int main(void) { return !check(); }' >>use.c
    compile -O2 -o use use.c
    ./use
    lacks 4.h '_round(\|_hash('
}

test_headers_share_a_unit_of_cxx() {
    requires c++
    write_headers
    echo 'int main() { return !check(); }' >>use.c
    c++ -x c++ -std=c++11 -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror -o use use.c
    ./use
}

test_headers_are_freestanding_and_keep_no_state() {
    requires gcc nm
    write_headers
    echo 'uint32_t f(const void *p, size_t n) { return sdbm_hash(p, n) + crc32_hash(p, n) + chain_hash(p, n); }' >>rounds.h
    gcc -ffreestanding -nostdinc -isystem "$(gcc -print-file-name=include)" -fno-stack-protector \
        -x c -c -o rounds.o rounds.h
    nm rounds.o >symbols
    lacks symbols ' [bBdDCU] [a-z_]'
}

test_headers_that_paste_the_runtime_and_that_include_it_share_a_unit() {
    echo 'rotl 1 or dup dup % +' >round.txt
    st2c --emit=header --name=pasted round.txt >pasted.h
    for name in first second; do st2c --emit=header --runtime=include --name=$name round.txt >$name.h; done
    for order in 'pasted first second' 'first second pasted'; do
        for name in $order; do echo "#include \"$name.h\""; done >use.c
        echo 'int main(void) { return pasted_round(6, 1) != 13 || second_round(6, 1) != 13; }' >>use.c
        compile -I"$ROOT/runtime" -o use use.c
        ./use
    done
}

# released/sdbm.h is just as the previous release wrote it.
test_a_header_of_the_previous_release_shares_a_unit_with_a_new_one() {
    st2c --emit=header --name=new "$EXAMPLES/sdbm.txt" >new.h
    cp "$ROOT/tests/released/sdbm.h" old.h
    text=$(repeat 300 z)
    want=$(reference hash "$EXAMPLES/sdbm.txt" "$text")u
    for order in 'old new' 'new old'; do
        for name in $order; do echo "#include \"$name.h\""; done >use.c
        echo "int main(void) { return new_hash(\"$text\", 300) != $want || sdbm_hash(\"$text\", 300) != $want; }" >>use.c
        compile -O2 -o use use.c
        ./use
    done
}

test_two_rounds_with_one_name_clash() {
    st2c --emit=header --name=same "$EXAMPLES/sdbm.txt" >both.c
    st2c --emit=header --name=same "$EXAMPLES/fnv1a.txt" >>both.c
    exits 1 'redefin' compile -c both.c
    echo '+ 1 + 3 *' | st2c --emit=header --name=same >both.c
    echo '+ 2147483649 + 2147483651 *' | st2c --emit=header --name=same >>both.c
    exits 1 'redefin.*same_hash' compile -c both.c
}

test_values_hold_where_int_has_16_bits() {
    requires avr-gcc simavr
    write_headers
    cat >>use.c <<'END'
#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/sleep.h>
int main(void)
{
    UCSR0B = 1 << TXEN0;
    for (const char *next = sizeof(int) == 2 && check() ? "right\n" : "wrong\n"; *next; next++) {
        loop_until_bit_is_set(UCSR0A, UDRE0);
        UDR0 = (uint8_t)*next;
    }
    cli();
    sleep_mode();
    return 0;
}
END
    for level in -O0 -Os; do
        # shellcheck disable=SC2086
        avr-gcc $STRICT $level -mmcu=atmega1284p -o use.elf use.c
        simavr -m atmega1284p -f 16000000 use.elf >serial 2>&1
        holds serial right
    done
}

test_a_header_starts_with_its_functions_and_names_no_folder() {
    st2c --emit=header "$EXAMPLES/hashcode.txt" >far.h
    (cd "$EXAMPLES" && st2c --emit=header hashcode.txt) | cmp - far.h
    head -n 40 far.h >screen
    for name in hash update round; do holds screen "hashcode_$name("; done
}

test_code_for_size_has_no_tables() {
    requires gcc size
    for round in hashcode crc32; do
        use_header st2c "$EXAMPLES/$round.txt"
        gcc -Os -c use.c
        [ "$(size use.o | awk 'NR == 2 { print $4 }')" -lt 300 ] || fail "$(size use.o)"
    done
}

test_small_targets_get_small_code() {
    requires avr-gcc avr-nm i686-linux-gnu-gcc size
    for case in sdbm:300 crc32:1400; do
        use_header st2c "$EXAMPLES/${case%:*}.txt"
        avr-gcc -std=c99 -mmcu=atmega328p -c use.c
        avr-nm use.o >symbols
        lacks symbols ' [rRdDbB] '
        i686-linux-gnu-gcc -O2 -Wstack-usage=64 -Werror -c use.c
        [ "$(size use.o | awk 'NR == 2 { print $4 }')" -lt "${case#*:}" ] || fail "$(size use.o)"
    done
    holds use.c 'next ^= 0xedb88320u;'
    st2c -O1 "$EXAMPLES/crc32.txt" >plain.c
    holds plain.c '\* 0xedb88320u'
}

test_a_target_without_vector_registers_gets_no_avx() {
    requires x86_64-linux-gnu-gcc
    for round in sdbm crc32; do
        use_header st2c "$EXAMPLES/$round.txt"
        x86_64-linux-gnu-gcc -O2 -mgeneral-regs-only -Wstack-usage=1400 -Werror -S use.c
        lacks use.s '%[xyz]mm\|__cpu_model'
    done
}
