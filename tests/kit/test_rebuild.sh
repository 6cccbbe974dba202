#!/usr/bin/env bash
# A build equals a clean build, replaces only what builds made, and trusts only what it made itself.
. tests/kit/lib.sh

# logs PATTERN OPTION...: the game in game/ builds, runs and writes such a line.
logs() {
    "$TESSERA" run game --headless --frames 3 "${@:2}" 2>log || fail "$(cat log)"
    has "$1" log
}

# with_header LINE: puts a line before the rest of the game.
with_header() {
    { echo "$1" && cat game/game.c; } >game.new
    mv game.new game/game.c
}

fill_with_zeros() {
    local size
    size=$(wc -c <"$1")
    head -c "$size" /dev/zero >"$1"
}

test_any_damaged_file_is_made_again() {
    tiny_game game 'ts_log("%s", data_words); ts_sound_play(&sound_coin);'
    printf 'use sound_coin\ndata words words.txt\n' >>game/game.txt
    printf sound >game/words.txt
    "$TESSERA" build game --quiet --native
    cp -R game/build whole
    local file
    # In the build of `make coverage` the compiler also leaves notes for gcov, which no build reads.
    for file in $(cd whole && find . -type f ! -name '*.stamp' ! -name '.*' ! -name '*.gcno'); do
        touch -r "game/build/$file" date
        fill_with_zeros "game/build/$file"
        touch -r date "game/build/$file"
        "$TESSERA" build game --quiet --native
        [ "$file" = ./inputs ] || cmp "whole/$file" "game/build/$file"
    done
    for file in game/build/*/*.stamp; do
        fill_with_zeros "$file"
    done
    chmod -x game/build/game
    logs '^sound$' --native
}

test_a_change_shows_whatever_its_size_and_date() {
    tiny_game game 'ts_log("%d", VALUE);'
    with_header '#include "value.h"'
    echo '#define VALUE 1' >game/value.h
    logs '^1$' --emulate
    echo '#define VALUE 2' >other.h
    touch -r game/value.h other.h
    cp -p other.h game/value.h
    logs '^2$' --emulate
}

test_a_new_date_alone_compiles_nothing() {
    tiny_game game ''
    "$TESSERA" build game --quiet
    touch marker
    sleep 0.02
    touch game/game.c
    (cd game && "$TESSERA" build . --quiet)
    find game/build -newer marker -name '*.o' >rebuilt
    lacks . rebuilt
}

test_a_file_that_the_assembler_reads_is_followed() {
    tiny_game game 'extern const char text[] __asm__("text"); ts_log("%s", text);'
    with_header '__asm__(".data\ntext: .incbin \"text.bin\"\n.byte 0\n.text");'
    printf old >game/text.bin
    logs '^old$' --native
    printf new >game/text.bin
    logs '^new$' --native
    logs '^new$' --emulate
}

test_a_new_header_hides_an_old_one() {
    tiny_game game 'ts_log("%d", EXIT_FAILURE);'
    with_header '#include <stdlib.h>'
    logs '^1$' --emulate
    echo '#define EXIT_FAILURE 5' >game/stdlib.h
    logs '^5$' --emulate
    rm game/stdlib.h
    logs '^1$' --emulate
}

test_flags_in_a_file_and_the_compilers_variables_count() {
    tiny_game game 'ts_log("%d", FLAG + FOUND);'
    with_header '#include <found.h>'
    mkdir one two
    echo '#define FOUND 10' >one/found.h
    echo '#define FOUND 20' >two/found.h
    echo -DFLAG=1 >flags
    export TESSERA_CFLAGS=@flags CPATH=one
    logs '^11$' --emulate
    echo -DFLAG=2 >flags
    logs '^12$' --emulate
    CPATH=two logs '^22$' --emulate
}

test_an_asset_follows_a_file_that_matches_its_name_better() {
    "$TESSERA" new hop
    mv hop/tiles.png hop/TILES.PNG
    "$TESSERA" build hop --quiet -o first.rom
    cp "$KIT/defaults/art/tiles.png" hop/tiles.png
    "$TESSERA" build hop --quiet -o second.rom || true
    "$TESSERA" build hop --quiet --into clean -o clean.rom || true
    differ first.rom second.rom
    cmp second.rom clean.rom
}

test_c_files_under_src_are_compiled_wherever_the_game_is() {
    tiny_game game 'int door(void); ts_log("door %d", door());'
    mkdir -p game/src/things/door game/notes game/src/.old
    echo 'static inline int key(int n) { TS_ASSERT(n); return n; }' >game/key.h
    printf '#include "assets.h"\n#include "key.h"\nint door(void) { return key(ts_updates()); }\n' \
        >game/src/things/door/GAME.C
    echo nonsense | tee game/notes/a.c >game/src/.old/a.c
    ln -s .. game/src/things/round
    echo 'source src/things/door/GAME.C' >>game/game.txt
    logs '^door 2$' --native
    cp -R game moved
    "$TESSERA" build moved --quiet
    cmp game/build/game.rom moved/build/game.rom
}

test_a_build_spares_what_it_did_not_make() {
    tiny_game game ''
    local name
    for name in game game.so game.rom assets.h inputs console; do
        mkdir "with-$name"
        echo precious >"with-$name/$name"
        refuses 1 'no build made it' "$TESSERA" build game --into "with-$name"
        has precious "with-$name/$name"
    done
    refuses 1 "the game's own folder" "$TESSERA" build game --into game/.
    echo precious >notes.txt
    refuses 1 'not a ROM' "$TESSERA" build game -o notes.txt
    has precious notes.txt
    "$TESSERA" build game -o /dev/stdout >piped.rom
    cmp piped.rom game/build/game.rom
    cp game/build/assets.h game
    refuses 1 'game/assets.h: this is from an earlier build' "$TESSERA" build game
}

test_a_build_writes_through_no_link_that_came_with_the_game() {
    tiny_game game ''
    "$TESSERA" build game --quiet
    echo precious >notes.txt
    local file
    for file in $(cd game/build && find . -type f -not -name '.*'); do
        ln -sf "$PWD/notes.txt" "game/build/$file"
    done
    "$TESSERA" build game --quiet
    [ "$(cat notes.txt)" = precious ]
}

# plant FILE: a program that leaves a trace.
plant() {
    printf '#!/bin/sh\ntouch "%s/ran"\n' "$PWD" >"$1"
    chmod +x "$1"
}

test_nothing_that_came_with_a_rom_is_run_or_read() {
    tiny_game game '*nowhere = 1;'
    "$TESSERA" build game --quiet --native -o tiny.rom
    cp -R game tiny
    refuses 1 'game.c:5' "$TESSERA" run tiny.rom --emulate --headless --frames 3
    refuses 1 'crash: ' "$TESSERA" run tiny.rom --native --headless --frames 3
    local name
    for name in game game.so game.elf; do
        cp game/build/game* tiny/build
        plant "tiny/build/$name"
        refuses 1 'for the console only' "$TESSERA" run tiny.rom --native --headless --frames 3
        refuses 1 'in 0x[0-9a-f]+: a null' "$TESSERA" run tiny/build/game.rom --emulate --headless
    done
    # Building the game must not put a seal on what lay there.
    cp game/build/game* tiny/build
    plant tiny/build/game
    "$TESSERA" build tiny --quiet
    refuses 1 'for the console only' "$TESSERA" run tiny/build/game.rom --native --headless
    [ ! -e ran ]
}

install_another() {
    mkdir -p other/bin other/lib/tessera
    cp "$TESSERA" other/bin
    ln -s "$KIT"/{include,console,native,defaults} other/lib/tessera
    cp "$KIT/toolchain" other/lib/tessera
}

test_a_changed_command_converts_the_assets_again() {
    install_another
    "$TESSERA" new hop
    other/bin/tessera build hop --quiet
    other/bin/tessera build hop >same
    lacks '^sprite_hero .* built$' same
    echo >>other/bin/tessera
    other/bin/tessera build hop >changed
    has '^sprite_hero .* built$' changed
}

test_another_installations_build_is_not_trusted() {
    install_another
    tiny_game game ''
    other/bin/tessera build game --quiet --native
    refuses 1 'for the console only' "$TESSERA" run game/build/game.rom --native --headless
}

test_a_data_file_is_an_array() {
    tiny_game game 'unsigned sum = 0; for (int i = 0; i < DATA_ALL_SIZE; i++) { sum = sum * 3 + data_all[i]; } ts_log("%u %d %d [%s]", sum, (int)sizeof data_all, DATA_ONE_SIZE, data_text);'
    printf 'data all "all bytes.bin"\nDATA one one\ndata text text.txt\n' >>game/game.txt
    python3 -c 'import sys; sys.stdout.buffer.write(bytes(range(256)) * 9)' >'game/all bytes.bin'
    sum=$(python3 -c 'import functools as f; print(f.reduce(lambda s, b: (s * 3 + b) % 2**32, bytes(range(256)) * 9, 0))')
    printf 1 >game/one
    printf '%s' '"é??/\0*/' >game/text.txt
    logs "^$sum 2304 1 " --emulate
    grep -qF '["é??/\0*/]' log
    printf changed >game/text.txt
    logs "^$sum 2304 1 .changed.$" --native
    echo 'data Text one' >>game/game.txt
    refuses 1 'game.txt:6: data_Text is already named' "$TESSERA" build game
    edit game/game.txt 's/^data Text one/data gone gone.bin/'
    refuses 1 'game.txt:6: .*gone.bin' "$TESSERA" build game
}

test_a_build_with_nothing_to_do_repeats_the_warnings() {
    tiny_game game 'int unused;'
    echo 'sprite ghost ghost.tga' >>game/game.txt
    printf '\0\0\2\0\0\0\0\0\0\0\0\0\1\0\1\0\40\10\377\377\377\1' >game/ghost.tga
    printf '\0\0\0\0\0\0\0\0TRUEVISION-XFILE.\0' >>game/ghost.tga
    "$TESSERA" build game --quiet
    echo '# which moves the next line' | cat - game/game.txt >moved
    mv moved game/game.txt
    "$TESSERA" build game --quiet 2>again
    rm -r game/build
    "$TESSERA" build game --quiet 2>clean
    has 'warning: .*ghost.tga.*game.txt:4' clean
    has 'warning: unused variable' clean
    cmp clean again
}

run_tests "$@"
