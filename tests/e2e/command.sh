# shellcheck shell=sh
# The st2c command: its options, its input and its output.

test_standard_input_and_output() {
    st2c <"$EXAMPLES/log.txt" >first.c
    st2c - -o - <"$EXAMPLES/log.txt" | cmp - first.c
    cp "$EXAMPLES/log.txt" ./-w
    st2c -vo -- -- -w
    holds ./-- 'from -w'
    echo pop | exits 1 '^<stdin>:1:1: error: ' st2c
}

test_help_version_and_verbose() {
    st2c --help >help
    holds help 'push 10'
    holds help 'v 31 \* +'
    prints "st2c $(sed -n 's/^VERSION = //p' "$ROOT/Makefile")" st2c --version
    exits 0 'sdbm.txt: lanes dialect, 3 lanes, 14 words$' st2c -v -o out.c "$EXAMPLES/sdbm.txt"
    exits 0 'log dialect, 1 lane, 5 words$' st2c --verbose -o out.c "$EXAMPLES/log.txt"
}

test_the_dialect_can_be_overruled() {
    save input 'xor\n'
    prints 97 st2c --run input a
    exits 1 'input:1:1: error' st2c -x log input
}

test_wrong_usage_is_one_line() {
    cp "$EXAMPLES/log.txt" log
    cp "$EXAMPLES/hashcode.txt" lanes
    while IFS='|' read -r pattern arguments; do
        # shellcheck disable=SC2086
        exits 2 "^st2c: error: .*$pattern" st2c $arguments
        [ "$(wc -l <stderr)" -eq 1 ] || fail "more than a line for $arguments"
    done <<'END'
unknown option '--bogus'|--bogus log
unknown option '-q'|log -q
needs a value|log -o
needs a file|log --output=
takes no value|--trace=1 log
extra argument 'lanes'|log lanes
0, 1 or 2|-O3 log
takes error|-Wall log
log or lanes|-x forth log
search or dot|--emit=exe log
embed or include|--runtime=link log
-2147483648 to 4294967295, in decimal or 0x hexadecimal|--initial=4294967296 lanes
1 to 4294967295|--tab-width=0 lanes
--name takes|--emit=header --name=2x lanes
--name takes|--emit=header --name=a__b lanes
--name takes|--emit=header --name= lanes
start or end|--clock=noon lanes
top or bottom|--ties=left lanes
--clock applies|--clock=start log
--ties applies|--ties=top log
--name applies|--name=x lanes
--initial applies|--initial=1 log
--interference applies|--interference lanes
--interference excludes|--interference -O1 log
only to --emit=program$|--interference --emit=dot log
--trace|--trace -O log
--trace|--trace --emit=header lanes
header applies|--emit=header log
search applies|--emit=search log
search excludes -O0|--emit=search -O0 lanes
excludes -O0|--emit=dot -O0 lanes
only to --emit=program, header or search|--emit=dot --initial=1 lanes
--run applies only to --emit=program or search|--run --emit=dot lanes
excludes --output|--run -o x lanes
END
}

test_warnings_can_be_hidden_or_refuse() {
    save input 'v 100 * +\n   ^\n'
    exits 0 'input:2:4: warning: ' st2c -o out.c input
    exits 1 'input:2:4: error: ' st2c -Werror input
    st2c -w -Werror -o out.c input 2>stderr
    [ ! -s stderr ]
}

test_colour_only_on_a_terminal() {
    save input 'pop\n'
    escape=$(printf '\033')
    exits 1 'error' st2c input
    lacks stderr "$escape"
    terminal st2c input >screen || true
    holds screen "$escape\[1;31merror"
    terminal env NO_COLOR=1 st2c input >screen || true
    holds screen 'input:1:1: error'
    lacks screen "$escape"
}

test_failed_reads_and_writes() {
    exits 1 'missing: No such file' st2c missing
    exits 1 'Is a directory' st2c .
    exits 1 'cannot write standard output' unwritable st2c "$EXAMPLES/log.txt"
    exits 1 'cannot write standard output' unwritable st2c --help
    exits 1 'cannot write none/out.c: No such file' st2c -o none/out.c "$EXAMPLES/log.txt"
    exits 1 'Is a directory' st2c -o . "$EXAMPLES/log.txt"
}

test_an_output_file_is_replaced_whole_or_not_at_all() {
    mkdir folder
    echo old >folder/out.c
    chmod 640 folder/out.c
    echo pop | exits 1 error st2c -o folder/out.c
    repeat 5000 'push 1\n' >long
    # Room enough for the profile of a coverage build, but not for the C.
    (ulimit -f 100 && exits 1 'too large' st2c -o folder/out.c long)
    prints old cat folder/out.c
    prints out.c ls -A folder

    ln -s folder/out.c link
    st2c -o link long
    [ -h link ]
    holds folder/out.c 'int main'
    prints folder/out.c find folder -perm 640
    (umask 027 && st2c -o folder/new.c long)
    prints folder/new.c find folder -name new.c -perm 640
}

# bound COMMAND...: permissions bind it, even if the user is root.
bound() {
    if [ "$(id -u)" = 0 ]; then setpriv --bounding-set=-dac_override,-fowner "$@"; else "$@"; fi
}

test_a_folder_that_may_not_be_written_is_named() {
    [ "$(id -u)" != 0 ] || requires setpriv
    bound true 2>/dev/null || skip 'root cannot give up its privileges here'
    mkdir folder
    echo old | tee locked.c >folder/out.c
    ln -s folder/out.c link
    chmod a-w folder locked.c
    for name in folder/out.c folder/new.c link; do
        exits 1 "cannot write $name: the folder '[./]*folder' .*Permission denied" bound st2c -o $name "$EXAMPLES/log.txt"
    done
    exits 1 'cannot write locked.c: Permission denied' bound st2c -o locked.c "$EXAMPLES/log.txt"
    if [ "$(id -u)" = 0 ]; then # only root can give files away
        chmod 1777 folder
        chmod 666 folder/out.c
        chown -R 1 folder
        exits 1 "the folder 'folder'" bound st2c -o folder/out.c "$EXAMPLES/log.txt"
    fi
    prints old cat folder/out.c
    prints out.c ls -A folder
}

test_a_pipe_is_written_in_place() {
    mkfifo pipe
    cat pipe >got.c &
    st2c -o pipe "$EXAMPLES/log.txt"
    wait
    [ -p pipe ]
    holds got.c 'int main'
}

# shellcheck disable=SC2094
test_the_input_is_never_the_output() {
    cp "$EXAMPLES/log.txt" input
    ln input hard
    ln -s input soft
    for name in ./input hard soft; do
        exits 2 'is the input' st2c -o $name input
    done
    exits 2 'is the input' st2c -o input <input
    exits 2 'is the input' st2c -o input /dev/stdin <input
    exits 2 'is the input' sh -c 'st2c input >>input'
    cmp input "$EXAMPLES/log.txt"
}

# name_stays_text END SHOWN: for a name with that end, which a message shows so.
name_stays_text() {
    mkdir '*a*'
    name=$(printf '*a*/b"\\??=*%%s\n\033[2J\342\200\256')$1
    save "$name" '%\n'
    save nul '\0'
    build "$name"
    exits 1 '^\*a\*/b"\\??=\*%s\\x0a\\x1b\[2J<U+202E>'"$2:1:1: error" ./program --file nul
    lacks program.c "$(printf '[\033\342\377]')"
    save "$name" '+ +\n'
    exits 1 '\\x1b\[2J<U+202E>' st2c "$name"
    exits 1 'cannot read.*\\x1b' st2c "$name.missing"
}

test_names_stay_text() {
    name_stays_text .txt .txt
}

test_a_name_that_is_not_utf_8_stays_text() {
    end=$(printf '\377.txt')
    touch "$end" 2>/dev/null || skip 'this file system takes only names in UTF-8'
    name_stays_text "$end" '\\xff.txt'
}

test_an_open_file_keeps_what_it_holds() {
    requires_dev_fd_3
    echo before >file
    st2c -o /dev/fd/3 "$EXAMPLES/log.txt" 3>>file
    st2c -o /dev/stderr "$EXAMPLES/log.txt" 2>>file
    { echo first >&3; st2c -o /dev/fd/3 "$EXAMPLES/log.txt"; echo last >&3; } 3>other
    st2c "$EXAMPLES/log.txt" >code
    { echo before; cat code code; } | cmp - file
    { echo first; cat code; echo last; } | cmp - other
}

test_a_dangling_link_gets_a_whole_file_or_none() {
    mkdir folder
    ln -s new.c folder/link
    ln -s folder/link chain
    repeat 5000 'push 1\n' >long
    (ulimit -f 100 && exits 1 'too large' st2c -o chain long)
    prints link ls -A folder
    st2c -o chain long
    [ -h chain ]
    [ -h folder/link ]
    holds folder/new.c 'int main'
    ln -s loop loop
    exits 1 'cannot write loop' st2c -o loop long
}

# A link keeps the temporary file, to show that st2c did not write on to its end. If the signal
# comes too late for that, the test tries again.
test_a_signal_ends_a_write_at_once_and_leaves_the_old_file() {
    mkdir folder
    { echo 'push 1'; repeat 400000 'inc\n'; } >long
    for _ in $(seeds 30); do
        rm -f kept
        echo old >folder/out.c
        st2c -O0 -o folder/out.c long &
        until set -- folder/st2c-*; [ -e "$1" ] || ! grep -q -m 1 '^old' folder/out.c; do :; done
        kill -STOP $! || true
        ln "$1" kept || true
        kill $! || true
        kill -CONT $! || true
        status=0
        wait $! || status=$?
        prints out.c ls -A folder
        if [ $status = 143 ] && [ -e kept ] && ! grep -q 'int main' kept; then
            prints old cat folder/out.c
            return
        fi
    done
    fail 'st2c always went on to the end'
}

test_other_readings_of_the_clock() {
    save late 'v 100 - +\n   ^\n'
    save tied '7 v\n    - ^\n8 ^\n'
    prints 3 st2c --run --clock=start --ties=top late a
    prints 4294967293 st2c --run --clock=end late a
    prints 4294967295 st2c --run tied a
    prints 1 st2c --run --ties=bottom tied a
    for kind in program header search dot; do
        st2c -w --emit=$kind --clock=end --ties=bottom -o out late
        holds out ' \* Read with --clock=end'
        holds out ' \* Read with --ties=bottom'
    done
    st2c -w --clock=start -o out late
    lacks out 'Read with'
}
