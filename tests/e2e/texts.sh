# shellcheck shell=sh
# shellcheck disable=SC2016 # every $ here is meant as text
# Users' text reaches `make solve` and `make find` unchanged. .ci/run repeats this with Make 4.4.

JAVA=INPUT=tests/examples/hashcode.txt

java() {
    reference hash "$EXAMPLES/hashcode.txt" "$1"
}

check_that_nothing_is_expanded() {
    for text in '-a $b $(shell touch made); `touch made` '\''c'\'' "d" # \ %  *' 'pa$(s' '${error x}$'; do
        cp tests/examples/hashcode.txt "./$text.txt"
        prints "$(java "$text")" make solve INPUT="$text.txt" PASSWORD="$text"
        [ -f "out/$text.c" ]
        prints '$' make find $JAVA HASH=36 ALPHABET="$text"
        for name in HASH INITIAL FINDFLAGS; do
            exits 2 'error: \|quote in FINDFLAGS' make find $JAVA HASH=97 "$name=$text"
            lacks stderr '\.mk:\|Makefile:[0-9]*: \*'
        done
        exits 2 'only in the environment' env PASSWORD="$text" make solve $JAVA
        make -n test PASSWORD="$text" >commands
    done
    [ ! -e made ]
}

test_nothing_is_expanded_in_a_clone() {
    check_out_built
    check_that_nothing_is_expanded
}

test_nothing_is_expanded_in_the_tarball() {
    unpack_tarball
    cd st2c-*/ || exit
    # The first build of a tree runs recipes and shells that later ones do not.
    prints 36 make -j4 solve $JAVA PASSWORD='$' HASH='$(shell touch made)' CFLAGS=-O0 SEARCH_FLAGS=-pthread
    check_that_nothing_is_expanded
}

test_what_make_itself_would_change_is_refused() {
    check_out_built
    for lost in 'PASSWORD= a' "$(printf 'PASSWORD=\na')" 'PASSWORD:= a' 'PASSWORD = a' 'PASSWORD:=a$b' 'ALPHABET+= a'; do
        [ ! -r /proc/$$/cmdline ] || exits 2 'drops the blanks' make solve $JAVA "$lost"
    done
    prints 3039 make solve $JAVA 'PASSWORD:=a '
}

test_quotes_in_findflags_enclose_whole_values() {
    check_out_built
    for flags in '--mask ?lX?d' "--mask '?lX?d' --all" '--prefix "" --mask="?lX?d"'; do
        prints aX1 make find $JAVA HASH=95994 FINDFLAGS="$flags"
    done
    text="it's  *\$(x) \\"
    prints "${text}a" make find $JAVA HASH="$(java "${text}a")" FINDFLAGS="--prefix \"$text\""
    prints '$b' make find $JAVA HASH=1214 FINDFLAGS='--prefix $'
    for flags in "--mask '?l" "--mask ?l'X'" '--mask "?l"X' "--prefix it's" "--prefix=a='b'"; do
        exits 2 'quote in FINDFLAGS' make find $JAVA HASH=1 FINDFLAGS="$flags"
    done
}
