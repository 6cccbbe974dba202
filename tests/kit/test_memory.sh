#!/usr/bin/env bash
# What the build keeps in RAM, and games that run from flash. BIG_GAME sets the large game's sizes.
. tests/kit/lib.sh

# number PATTERN FILE: the number in the first match of a pattern that has one.
number() {
    grep -Eo -m1 -- "$1" "$2" | grep -Eo '[0-9]+'
}

# with_variables BYTES STATEMENT: a game with that many more bytes of variables, and a large table.
with_variables() {
    tiny_game game "static volatile char room[$1]; room[zero] += data_table[zero]; $2"
    head -c 70000 /dev/zero >game/table
    echo 'data table table' >>game/game.txt
}

test_a_small_game_has_the_per_frame_code_in_ram() {
    tiny_game game 'ts_log("%d", 7);'
    "$TESSERA" build game >sizes
    has '; 100% of the engine.s per-frame code is in RAM$' sizes
    "$TESSERA" run game --headless --frames 3 --profile >profile
    has ' video_commit +0 +RAM$' profile
}

# The engine's loop alone takes most of RAM, so this program starts in its place.
test_a_program_that_fits_lies_all_in_ram() {
    tiny_game game ''
    echo 'void start(void) { ts_stop("started"); }' >>game/game.c
    TESSERA_CFLAGS=-Wl,--defsym=engine_main=start "$TESSERA" build game >sizes
    has '^Code all in RAM$' sizes
    refuses 1 '^started$' "$TESSERA" run game/build/game.rom --headless --frames 1
}

test_a_large_game_is_right_on_time_and_names_its_lines() {
    local code constants variables updates machine
    read -r code constants variables updates <<<"${BIG_GAME:-48 128 32 12}"
    "$TESSERA" new game
    "$ROOT/tests/kit/big_game.py" game "$code" "$constants" "$variables" "$updates" >expected
    "$TESSERA" build game >sizes
    (($(number '^Code [0-9]+' sizes) > (code + constants) * 1024 - 8192))
    for machine in --emulate ''; do
        refuses 1 'in last \(game/src/last.c:2\): a null' \
            "$TESSERA" run game $machine --headless --frames $((updates + 1))
        has "^$(cat expected)$" stderr
    done
    "$TESSERA" run game --headless --frames "$updates" --stats stats --profile >profile
    has '"late_frames": 0' stats
    has ' f40 +1[6-9] +flash$' profile
}

# Each step of the cache's size, and the last bytes before the game is refused.
test_the_cache_takes_what_the_variables_leave() {
    local size most sizes=
    with_variables 65536 ''
    refuses 1 'Its largest are room[.0-9]* \(65536\)' "$TESSERA" build game
    most=$((65536 - ($(number 'at least [0-9]+' stderr) - 65536) - 64))
    for size in $(seq 1000 3500 $most) $most; do
        with_variables "$size" 'ts_log("%d", room[0] + 5);'
        "$TESSERA" build game >sizes
        (($(number '^RAM +[0-9]+' sizes) <= 65536))
        sizes+="$(number '[0-9]+ cache' sizes) "
        "$TESSERA" run game --emulate --headless --frames 3 2>log
        has '^5$' log
    done
    [[ $sizes =~ ^(16384 )+(8192 )+(4096 )+$ ]] || fail "the caches were $sizes"
    with_variables $((most + 128)) 'ts_log("%d", room[0] + 5);'
    refuses 1 'needs at least 65[5-7][0-9][0-9] bytes of RAM' "$TESSERA" build game
}

test_hot_functions_stay_in_ram_and_the_rest_of_ram_is_the_heap() {
    with_variables 100 'void quick(void), slow(void); quick(); slow();'
    cat >game/more.c <<'C'
#include <stdlib.h>
#include <string.h>
#include "tessera.h"
__attribute__((hot)) void quick(void) { ts_log("quick"); }
void slow(void) {
    __asm__(".rept 400; nop; .endr"); // too large for the first share of RAM
    int total = 0;
    for (char *block; (block = malloc(1000)); total += 1000) { memset(block, 0x55, 1000); }
    ts_log("heap %d", total);
}
C
    "$TESSERA" build game >sizes
    "$TESSERA" run game --headless --frames 4 --profile >profile 2>log
    has ' quick +[0-9]+ +RAM$' profile
    has ' slow +[1-9][0-9]* +flash$' profile
    local promised
    promised=$(number '[0-9]+ are the heap' sizes)
    ((promised >= 16384 && $(number '^heap [0-9]+' log) > promised - 1500))
}

test_the_manifest_sizes_the_stack_and_the_heap() {
    tiny_game game 'volatile char big[6000]; big[0] = 1; void *malloc(size_t); ts_log("got %d", big[0] && malloc(29000));'
    refuses 1 'stack overflow' "$TESSERA" run game --emulate --headless --frames 3
    printf 'stack 8\nheap 29\n' >>game/game.txt
    "$TESSERA" run game --emulate --headless --frames 3 2>log
    has '^got 1$' log
    edit game/game.txt 's/heap 29/heap 56/'
    refuses 1 'needs at least .* its heap' "$TESSERA" build game
    edit game/game.txt 's/heap 56/heap 56K/'
    refuses 1 'game.txt:4: heap takes a number of KiB' "$TESSERA" build game
}

test_a_save_may_come_from_flash() {
    with_variables 100 'char got[8]; if (ts_save_read(got, 8)) { ts_log("%s", got); } ts_save_write("constant" + 1, 8);'
    "$TESSERA" run game --headless --frames 4 --save save
    "$TESSERA" run game --headless --frames 4 --save save 2>log
    has '^onstant$' log
}

test_a_write_to_a_constant_in_flash_is_named() {
    with_variables 100 '((volatile char *)data_table)[5] = 1;'
    refuses 1 'game.c:5\): a write to a constant' "$TESSERA" run game --headless --frames 4
}

test_constructors_run_first() {
    tiny_game game 'extern int made; ts_log("made %d", made);'
    echo 'int made; __attribute__((constructor)) static void make(void) { made = 4; }' >game/make.c
    "$TESSERA" run game --emulate --headless --frames 3 2>log
    has '^made 4$' log
}

run_tests "$@"
