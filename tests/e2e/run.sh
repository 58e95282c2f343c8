# shellcheck shell=sh
# shellcheck disable=SC2016
# --run

# Every test here ends by checking that this is still empty.
private_folder() {
    mkdir 'tmp dir'
    export TMPDIR="$PWD/tmp dir"
    trap '[ -z "$(ls -A "$PWD/tmp dir")" ] || fail "files were left behind"' EXIT
}

# compiler BODY: a script that stands in for the compiler.
compiler() {
    printf '#!/bin/sh\n%s\n' "$1" >compiler
    chmod +x compiler
    export CC="$PWD/compiler"
}

test_arguments_input_and_status_pass_through() {
    private_folder
    prints 25 st2c -r <"$EXAMPLES/log.txt"
    prints 95994 env CC="$CC  -std=c99" st2c --run "$EXAMPLES/hashcode.txt" aX1
    prints 95994 env CC= st2c --run --runtime=include "$EXAMPLES/hashcode.txt" aX1
    prints 000176fa env POSIXLY_CORRECT=1 st2c --run "$EXAMPLES/hashcode.txt" -- --hex aX1
    printf aX1 | prints 95994 st2c --run "$EXAMPLES/hashcode.txt" -- --file -
    prints aVo st2c --run --emit=search "$EXAMPLES/hashcode.txt" 95994
    exits 2 'unknown option' st2c --run "$EXAMPLES/hashcode.txt" -- --bogus
    echo '0 %' | exits 1 zero st2c -w --run
}

# piped ARGUMENT...: st2c gets Java's hash through a pipe.
piped() {
    echo 'swap 31 * +' | st2c "$@"
}

test_a_piped_program_leaves_no_standard_input_for_data() {
    private_folder
    held='standard input has held the program.*in a file'
    for program in - /dev/stdin; do
        for option in --file --lines; do
            exits 2 "$held" piped --run $program -- --hex $option -
            exits 2 "$held" piped --run $program -- $option=-
            exits 1 "cannot read '/dev/stdin'" piped --run $program -- $option /dev/stdin
        done
    done
    exits 2 "$held" piped --run --emit=search - -- --hashes -
    exits 2 "$held" piped --run --emit=search - -- --words words --prefix -- --words=- 97
    exits 1 "cannot read '/dev/stdin'" piped --run --emit=search - -- --words /dev/stdin 97
    exits 2 "$held" st2c --run - -- --file - <"$EXAMPLES/hashcode.txt"
    printf 123456789 | exits 2 "$held" sh "$EXAMPLES/crc.sh" 16 0x8005 0xffff true true 0 --run - -- --file -
}

# On macOS these names share their offset with standard input, so the data would be empty.
test_a_regular_file_that_is_read_as_standard_input_is_used_up_too() {
    private_folder
    cp "$EXAMPLES/hashcode.txt" input
    ln -s /dev/stdin link
    for program in /dev/stdin /dev/fd/0 link; do
        exits 2 'standard input has held the program' st2c --run $program -- --file - <input
    done
    exits 1 "cannot read '/dev/stdin'" st2c --run /dev/stdin -- --file /dev/stdin <input
    prints 95994 st2c --run /dev/stdin aX1 <input
    requires_dev_fd_3
    exits 2 'standard input has held the program' st2c --run /dev/fd/3 -- --file - <input 3<&0
    save data aX1
    prints 95994 st2c --run /dev/fd/3 -- --file - <data 3<input
}

# The blanks are more than a pipe holds, so the writer is still there when st2c opens it.
# shellcheck disable=SC2094
test_a_named_pipe_is_used_up_under_its_own_name() {
    private_folder
    mkfifo pipe
    { printf 'swap 31 * +'; repeat 200000 '          '; } >pipe &
    exits 2 'standard input has held the program' st2c --run pipe -- --file - <pipe
    kill $! 2>/dev/null || true
}

# Only the subshell's descriptors are redirected, and the `exit` keeps it apart from the shell.
test_a_descriptor_of_another_process_is_not_taken_for_ours() {
    private_folder
    [ -d /proc/$$/fd ] || skip "this system has no /proc/PID/fd"
    echo 'swap 31 * +' | exits 2 'standard input has held the program' \
        sh -c 'exec 5<&0; (exec st2c --run /proc/$$/fd/5 -- --file - 5<&-); exit'
    save data aX1
    prints 95994 sh -c '(exec st2c --run /proc/$$/fd/0 -- --file - <data); exit' <"$EXAMPLES/hashcode.txt"
}

test_a_piped_program_still_takes_files_and_any_password() {
    private_folder
    save data aX1
    prints 95994 piped --run - -- --file data
    prints 95994:aX1 piped --run --emit=search - -- --words data --left 95994
    prints --words=-a piped --run --emit=search - -- --prefix=--words=- \
        "$(reference hash "$EXAMPLES/hashcode.txt" --words=-a)"
    prints 45 piped --run - -
    prints "$(reference hash "$EXAMPLES/hashcode.txt" --file) 45" piped --run - -- -- --file -
    exits 2 'a log takes no argument' st2c --run - -- --file - <"$EXAMPLES/log.txt"
    save input 'swap 31 * +'
    # shellcheck disable=SC2094
    prints "$(reference hash input 'swap 31 * +')" st2c --run input -- --file - <input
}

# All pipes share a device, so only the inode tells these two apart.
test_a_program_from_one_pipe_may_read_data_from_another() {
    requires_dev_fd_3
    private_folder
    echo 'swap 31 * +' | { printf aX1 | prints 95994 st2c --run /dev/fd/3 -- --file -; } 3<&0
}

test_no_shell_sees_a_name_or_a_password() {
    private_folder
    text='$(touch made); `touch made` "'\'
    cp "$EXAMPLES/hashcode.txt" "$text"
    prints "$(reference hash "$text" "$text")" st2c --run "$text" "$text"
    [ ! -e made ]
}

test_only_much_input_is_worth_optimisation() {
    private_folder
    compiler "echo \"\$@\"; exec $CC \"\$@\" -O0"
    prints 25 st2c --run "$EXAMPLES/log.txt" 2>words
    holds words '^-o '
    prints 97 st2c --run "$EXAMPLES/hashcode.txt" a 2>words
    holds words '^-o '
    for option in --file --lines; do
        printf a | prints 97 st2c -O0 --run "$EXAMPLES/hashcode.txt" -- $option=- 2>words
        holds words '^-O2 -o '
    done
    prints a st2c --run --emit=search "$EXAMPLES/hashcode.txt" 97 2>words
    holds words '^-O2 -pthread -o '
}

test_the_compiler_that_built_st2c_links_the_search_if_it_can() {
    private_folder
    name=${CC%% *}
    [ "$name" = "${name##*/}" ] || skip 'CC names its folder, so PATH cannot stand in for it'
    mkdir bin
    real=$(command -v "$name")
    printf '#!/bin/sh\necho "$*" >words\nexec %s "$@" -O0\n' "$real" >"bin/$name"
    chmod +x "bin/$name"
    cp "$(command -v st2c)" bin
    PATH=$PWD/bin:$PATH
    prints a st2c --run --emit=search "$EXAMPLES/hashcode.txt" 97
    holds words 'LINKED.*st2c_search.o$'
    prints a env CC="$CC -g" st2c --run --emit=search "$EXAMPLES/hashcode.txt" 97
    lacks words LINKED

    cannot_link "$real" >"bin/$name"
    prints a st2c --run --emit=search "$EXAMPLES/hashcode.txt" 97 2>stderr
    lacks stderr 'wrong format'
}

test_a_compiler_or_a_folder_that_fails_is_named() {
    private_folder
    exits 1 "compiler 'no-such-cc'" env CC=no-such-cc st2c --run "$EXAMPLES/log.txt"
    exits 1 "compiler 'false' failed" env CC=false st2c --run "$EXAMPLES/log.txt"
    exits 1 "compiler 'true' made no program" env CC=true st2c --run "$EXAMPLES/log.txt"
    exits 1 'no-such-folder' env TMPDIR=no-such-folder st2c --run "$EXAMPLES/log.txt"
    compiler 'kill -KILL $$'
    exits 1 'was stopped' st2c --run "$EXAMPLES/log.txt"
    # A program without its execute bit meets the same refusal as one in a noexec folder.
    compiler ': >"$2"'
    exits 1 'cannot run a program in .*tmp dir' st2c --run "$EXAMPLES/log.txt"
}

# ends_with STATUS: st2c, and all that it started, end at once: `terminal` waits for them all.
ends_with() {
    status=0
    terminal st2c --run "$EXAMPLES/log.txt" >screen || status=$?
    [ $status = "$1" ] || fail "exit status $status: $(cat screen)"
    [ ! -e survived ] || fail 'a child outlived the signal'
}

test_nothing_is_left_after_a_signal() {
    private_folder
    for signal in INT:130 TERM:143; do
        act="kill -${signal%:*} \$PPID; sleep 2; : >survived"
        compiler ': >"$TMPDIR/leftover"; '"$act"
        ends_with "${signal#*:}"
        printf '#!/bin/sh\n%s\n' "$act" >program
        chmod +x program
        compiler 'cp program "$2"'
        ends_with "${signal#*:}"
    done
}

test_a_closed_standard_stream_is_taken_by_no_file() {
    private_folder
    prints 97 sh -c 'st2c --run "$EXAMPLES/hashcode.txt" a 2>&-'
    prints 97 sh -c 'st2c --run "$EXAMPLES/hashcode.txt" a <&-'
    exits 1 'cannot write' sh -c 'st2c --run "$EXAMPLES/hashcode.txt" a >&-'
    exits 1 'cannot read <stdin>' sh -c 'st2c <&-'
}

test_the_programs_options_go_after_two_hyphens() {
    exits 2 "'--hex'.* after --" st2c --run "$EXAMPLES/hashcode.txt" --hex
    exits 2 "'-1'.* after --" st2c "$EXAMPLES/hashcode.txt" -1 -r
}

test_a_compiler_may_print_where_background_writers_stop() {
    private_folder
    compiler "echo talking; exec $CC \"\$@\""
    terminal -t st2c --run "$EXAMPLES/log.txt" >screen
    holds screen '^talking'
    holds screen '^25'
}

# The shell is interactive, since under bash 3.2 `set -m` alone starts no new process group.
test_ctrl_z_stops_the_compiler_too() {
    private_folder
    compiler "sleep 1; kill -TSTP \$PPID; sleep 1; : >went_on; exec $CC \"\$@\""
    terminal -t sh -ic 'st2c --run "$EXAMPLES/log.txt"; sleep 2; [ ! -e went_on ] && fg' >screen
    holds screen '^25'
}

test_a_signal_ends_a_child_that_is_stopped() {
    private_folder
    compiler '(sleep 1; kill -TERM $PPID) & kill -STOP $$; : >survived'
    ends_with 143
}
