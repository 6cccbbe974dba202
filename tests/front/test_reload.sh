#!/bin/bash
# Live reload through the tessera command, in a real window, on both machines.
. tests/lib.sh
. tests/front/display.sh

write_game() {
    cat >game/game.c <<END
#include "assets.h"
static void init(void) { ts_map_show(0, &picture_scene); }
static void update(void) {
    ts_tint(TS_TILES, $1);
    if (ts_pad_pressed(0, TS_A)) ts_log("alive");
    if (ts_pad_pressed(0, TS_B)) *(volatile int *)0 = 0;
}
const ts_game ts_this_game = {.init = init, .update = update, .bare = true};
END
}

# The testcard's picture has a square at 100 + seed, 100.
write_picture() {
    "$BUILD/tests/front/testcard" --headless --frames 1 --seed "$1" --screenshot game/scene.png
}

reloads() {
    mkdir game
    printf 'tessera 1\nname game\npicture scene scene.png\n' >game/game.txt
    write_game 0,0,0
    write_picture 0
    open_window "$TESSERA" run game "$@"
    eventually shows 200 200 8899ff

    write_picture 15
    eventually shows 290 200 8899ff

    write_game nonsense,0,0
    eventually logged "game.c:4:.*nonsense"
    xdotool key x
    eventually logged alive

    write_game 15,0,0
    eventually shows 600 500 ff0000

    xdotool key z
    eventually titled stopped
    write_game 0,15,0
    eventually shows 600 500 00ff00

    xdotool key x F9
    eventually logged 'saved a test'
    close_window
    "$TESSERA" test game "$@" | grep -q '1 passed'
}

test_on_the_rtl() {
    reloads
}

test_natively() {
    reloads --native
}

test_files_that_come_and_go_are_noticed() {
    "$TESSERA" new 'mon jeu'
    open_window "$TESSERA" run 'mon jeu' --native
    echo 'int ts_this_game = 1;' >'mon jeu/a.c'
    eventually logged 'multiple definition'
    sed -i.old 's/77bbff/224466/' 'mon jeu/level.tmx'
    rm 'mon jeu/a.c'
    eventually shows 320 100 224466
    close_window
}

test_a_deleted_build_folder_and_a_late_header_are_got_over() {
    mkdir game elsewhere
    printf 'tessera 1\nname game\npicture scene scene.png\n' >game/game.txt
    write_game 0,0,0
    write_picture 0
    open_window "$TESSERA" run game --native
    rm -r game/build
    write_game 15,0,0
    eventually shows 600 500 ff0000

    write_game GREEN
    sed -i.old '1a\
#include "../elsewhere/green.h"' game/game.c
    eventually logged 'green.h: No such file'
    echo '#define GREEN 0, 15, 0' >elsewhere/green.h
    eventually shows 600 500 00ff00
    close_window
}

run_tests "$@"
