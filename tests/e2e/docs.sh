# shellcheck shell=sh
# The README and the manual say what is so.

# Prints the lines of the blocks of one kind in the README and the manual.
blocks() {
    awk -v kind="$1" '/^```/ { inside = $0 == "```" kind; next } inside' "$ROOT/README.md" "$ROOT"/docs/*.md
}

# Runs the command in $command. What the page shows below it must be in its output, in that order.
run_shown() {
    [ -n "$command" ] || return 0
    case $command in *'| dot '*) command -v dot >/dev/null || command=${command%%|*} ;; esac
    [ "$command" != 'make dist' ] || [ -d .git ] || return 0
    sh -c "$command" >actual 2>&1 </dev/null || grep -q 'error: ' shown || fail "$command: $(cat actual)"
    awk 'BEGIN { more = getline want <"shown" } more > 0 && $0 == want { more = getline want <"shown" }
        END { exit more > 0 }' actual || fail "$command printed: $(cat actual)"
}

test_every_command_that_is_shown_prints_what_is_shown() {
    check_out_built
    ! command -v git >/dev/null || { git init -q .; git add .; } # for `make dist`
    # `make test` in the README must not start this test again.
    export ONLY=examples HOME="$PWD/home" PATH="$PWD/home/.local/bin:$PATH"
    blocks console >session
    sed -n '/^\.EX/,/^\.EE/p' docs/st2c.1 | sed '/^\.E[XE]/d; s/\\-/-/g; s/\\(aq/'\''/g; s/\\(ha/^/g; s/\\(ti/~/g; s/\\e/\\/g' >>session
    holds session '^\$ make setup test'
    command=
    while IFS= read -r line; do
        case $line in
        '$ '*)
            run_shown
            command=${line#??}
            : >shown
            ;;
        *) printf '%s\n' "$line" >>shown ;;
        esac
    done <session
    run_shown
}

# shellcheck disable=SC2016
test_the_well_known_hashes_give_their_values() {
    grep '^|.*| 0x[0-9a-f]* |$' "$ROOT/docs/writing-a-hash.md" | tr -d '`' >table
    [ "$(wc -l <table)" -eq 14 ]
    while IFS='|' read -r _ _ round initial text want _; do
        file=$(echo "$round" | sed -n 's/.*](\(.*\)).*/\1/p')
        if [ -n "$file" ]; then cp "$ROOT/docs/$file" input; else echo "$round" >input; fi
        for level in -O0 -O2; do
            # shellcheck disable=SC2086
            prints $((${want% })) st2c -Werror $level --initial $initial --run input $text
        done
    done <table
}

# shellcheck disable=SC2016
test_the_lines_of_lists_that_are_shown_are_read_as_shown() {
    sed -n '/^### Lists/,/^## /s/^| `\(.*\)` | \([^,]*\).* |$/\2|\1/p' "$ROOT/docs/finding-a-password.md" >table
    [ "$(wc -l <table)" -eq 22 ]
    st2c --emit=search -o program.c "$EXAMPLES/fnv1a.txt"
    link_search whole
    while IFS='|' read -r want line; do
        printf '%s\n' "$line" >list
        case $want in
        'no hash') exits 1 '^list:1: error: there is no hash' ./program --hashes list ;;
        'an error') exits 1 '^list:1: error: .*column alone' ./program --hashes list ;;
        *) ./program --left --mask '~' --hashes list 2>note | prints "$want" cat ;;
        esac
    done <table
}

# shellcheck disable=SC2016
test_each_spelling_that_is_shown_is_the_same_hash() {
    sed -n '/^| spelling /,/^$/s/^| `\([^`]*\)` .*/\1/p' "$ROOT/docs/finding-a-password.md" >table
    [ "$(wc -l <table)" -eq 8 ]
    st2c --emit=search --initial=2166136261 -o program.c "$EXAMPLES/fnv1a.txt"
    link_search whole
    sed '$d' table | prints 3865623817:dog ./program --hashes -
    sed 1,2d table | prints e668bd09:dog ./program --hex --hashes -
}

# recipe PATTERN LINE: gives the search that line, by the one command of the manual that has the pattern.
recipe() {
    printf '%s\n' "$2" | tee names.h >tests/examples/listing.lst
    sh -c "$(blocks console | sed -n "/$1.*search/s/^. //p") --max-length 3"
}

# shellcheck disable=SC2016
test_the_recipes_cut_no_hash_short() {
    st2c --emit=search --initial=2166136261 -o program.c "$EXAMPLES/fnv1a.txt"
    link_search whole
    mv program search
    mkdir -p tests/examples
    { sed 1,2d "$EXAMPLES/listing.lst"; echo '00401005 68 09 bd 68 e6  PUSH  E668BD09h'; } >lines
    while IFS= read -r line; do prints 3865623817:dog recipe push "$line"; done <lines
    exits 1 'it is empty' recipe push "$(sed -n 2p "$EXAMPLES/listing.lst")"
    exits 1 'more than 32 bits' recipe push 'push $0x1e668bd09'
    prints 108289031:cat recipe define '#define CAT 0x06745C07u'
    for spelling in "0x0674'5c07" 0x0674_5c07; do
        exits 1 "no hash in 'define CAT $spelling'" recipe define "#define CAT $spelling"
    done
}

test_the_code_that_is_shown_is_from_the_examples_or_the_source() {
    cat "$EXAMPLES"/*.[ch] "$EXAMPLES"/own/Makefile "$EXAMPLES"/own/*.c \
        "$ROOT"/grammar/*.h "$ROOT"/gen/*/*.h >examples
    { blocks c; blocks make; } >shown
    holds shown 'lane0'
    grep -v -x -F -f examples shown >strays || true
    lacks strays .
}

test_every_option_is_in_the_manual_and_the_man_page() {
    # Only an entry of its own counts: the line after a .TP, or the first cell of a table's row.
    sed -n '/^\.TP/{n;p;}' "$ROOT/docs/st2c.1" | sed 's/\\-/-/g' | tr ' ="' '\n' >page
    cut -d '|' -f 2 -s "$ROOT/docs/command.md" | tr ' =`' '\n' >manual
    st2c --help | tr ' ,' '\n' | sed -n 's/^\(--*[a-zA-Z][a-zA-Z0-9-]*\).*/\1/p' >options
    holds options tab-width
    while read -r option; do
        holds page "^$option\$"
        holds manual "^$option\$"
    done <options
    st2c --run --emit=search "$EXAMPLES/fnv1a.txt" -- --help | sed -n 's/^  \(--[a-z-]*\).*/\1/p' >options
    holds options mask
    while read -r option; do holds "$ROOT/docs/finding-a-password.md" "\`${option}[ \`]"; done <options
}

test_the_man_page_formats_without_a_warning() {
    requires groff
    groff -man -ww -z "$ROOT/docs/st2c.1" 2>warnings
    lacks warnings .
}

# includes_only FOLDER PATTERN: all that the folder's files include of the project matches it.
includes_only() {
    cat "$ROOT/$1"/*.[chly] | grep '^#include "' | grep -v "\"\($2\)\"" >strays || true
    lacks strays .
}

test_includes_run_one_way() {
    earlier='runtime/common'
    for folder in grammar/support grammar gen/analysis gen/emit gen/command; do
        [ $folder != gen/analysis ] || earlier="$earlier\\|runtime"
        earlier="$earlier\\|$folder"
        includes_only $folder "\\($earlier\\)/[^/]*\\|parse.h"
    done
    earlier='common/[^/]*'
    includes_only runtime/common "$earlier"
    includes_only runtime "$earlier"
    earlier="$earlier\\|st2c_runtime.h\\|st2c_search.h"
    for room in base input output engine verdict; do
        earlier="$earlier\\|search/$room/$room.h"
        includes_only runtime/search/$room "$earlier"
    done
}
