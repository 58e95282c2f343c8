# shellcheck shell=sh
# Generated programs, built with MinGW and run under Wine.

MINGW=x86_64-w64-mingw32-gcc
JAPAN=$(printf '\346\227\245\346\234\254')
MACRON=$(printf '\304\201')

start_wine() {
    requires $MINGW wine wineserver
    export WINEPREFIX="$PWD/wine" WINEDEBUG=-all LC_ALL=C.UTF-8
    export WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe,winedevice.exe,plugplay.exe,explorer.exe= # for a quick start
    trap 'wineserver -k || true; rm -rf wine' EXIT
}

# build_exe ARGUMENT...: as program.exe. With CRT_glob.o, MinGW's start-up code expands ? and *.
build_exe() {
    st2c -o program.c "$@"
    compile_with $MINGW -static -o program.exe program.c "$($MINGW -print-file-name=CRT_glob.o)"
}

# Runs it, and drops the CRs of its output.
exe() {
    wine program.exe "$@" >output || return
    tr -d '\r' <output
}

sdbm() {
    reference hash "$EXAMPLES/sdbm.txt" "$1"
}

check_arguments() {
    set -- "$JAPAN" "$MACRON" '??' '*' "a \"b\" \\" ''
    for password; do sdbm "$password"; done >want
    exe "$@" | cmp - want
    # Wine would quote these again, so a batch file passes them on as they are typed.
    printf '@program.exe a"b"" c d\r\n' >typed.bat
    wine cmd /c typed.bat >answer
    prints "$(sdbm 'ab" c d')" tr -d '\r' <answer
}

test_arguments_are_utf_8_as_they_were_typed() {
    start_wine
    build_exe "$EXAMPLES/sdbm.txt"
    check_arguments
}

# MinGW stands in for the compiler. It links Microsoft's present runtime, but lacks this header.
test_so_they_are_by_the_branch_for_msvc() {
    start_wine
    echo 'enum { _crt_argv_unexpanded_arguments = 1 }; int _configure_wide_argv(int);' >startup.h
    st2c "$EXAMPLES/sdbm.txt" | sed 's/^#ifdef _MSC_VER/#if 1/; s/<corecrt_startup.h>/"startup.h"/' >program.c
    $MINGW -dumpspecs | sed 's/-lmsvcrt/-lucrt/' >specs
    compile_with $MINGW -specs=specs -D_UCRT -c program.c
    lacks program.o wgetmainargs
    $MINGW -specs=specs -o program.exe program.o "$($MINGW -print-file-name=CRT_glob.o)"
    check_arguments
}

test_files_are_read_as_bytes_under_any_name() {
    start_wine
    save "$JAPAN.txt" 'a\r\nb\032c'
    for level in -O0 -O2; do
        build_exe $level "$EXAMPLES/sdbm.txt"
        prints 3681667469 exe --file - <"$JAPAN.txt"
        prints 3681667469 exe --file "$JAPAN.txt"
    done
}

test_a_search_takes_its_masks_and_lists_as_they_are() {
    start_wine
    build_exe --emit=search "$EXAMPLES/sdbm.txt"
    save words 'x\032\r\n12\r\n'
    prints 123456 exe --words - --mask '?w?d?d?d?d' 3780441283 <words
    sdbm "$MACRON$JAPAN" >"$MACRON"
    prints "$(cat "$MACRON"):$MACRON$JAPAN" exe --charset "$JAPAN$MACRON" --hashes "$MACRON"
    : >alblcl
    prints cat exe --mask '?l?l?l' "$(sdbm cat)"
    exits 1 'cannot write' onto_full_disk wine program.exe 97
}

onto_full_disk() {
    "$@" >/dev/full
}

test_a_failed_write_ends_each_kind_of_program() {
    start_wine
    build_exe "$EXAMPLES/sdbm.txt"
    for arguments in a --help '--file program.c' '--lines program.c'; do
        # shellcheck disable=SC2086
        exits 1 'cannot write' onto_full_disk wine program.exe $arguments
    done
    { yes | wine program.exe --lines - 2>error || echo $? >status; } | head -n 1 >first
    prints 1 cat status
    holds error 'cannot write'
    build_exe "$EXAMPLES/log.txt"
    exits 1 'cannot write' onto_full_disk wine program.exe
    for example in log sdbm; do
        build_exe --trace "$EXAMPLES/$example.txt"
        wine program.exe >answer 2>trace
        if wine program.exe >answer 2>/dev/full; then fail "the trace of $example is lost in silence"; fi
    done
}
