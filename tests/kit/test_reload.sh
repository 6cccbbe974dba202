#!/usr/bin/env bash
# Live reload, and saving a test, in a real window.
. tests/kit/lib.sh
. tests/front/display.sh

# The pixel is well inside the picture at either size of window.
sky_is() {
    shows 320 100 "$1"
}

reloads() {
    tiny_game 'mon jeu' 'ts_backdrop(0x123);'
    open_window "$TESSERA" run 'mon jeu' "$@"
    eventually sky_is 112233
    edit 'mon jeu/game.c' 's/0x123/0x456/'
    eventually sky_is 445566

    edit 'mon jeu/game.c' 's/0x456/oops/'
    eventually logged 'game.c:5:.*oops'
    sky_is 445566
    edit 'mon jeu/game.c' 's/ts_backdrop(oops)/*nowhere = 1/'
    eventually logged 'crashed'
    edit 'mon jeu/game.c' 's/\*nowhere = 1/void paint(void); paint()/'
    eventually logged 'undefined reference'
    printf '#include "assets.h"\nvoid paint(void) { ts_backdrop(0x789); }\n' >'mon jeu/new.c'
    eventually sky_is 778899
    close_window
}

test_saving_c_reloads_the_rtl() {
    reloads
}

test_saving_c_reloads_a_native_game() {
    reloads --native
}

test_saving_an_asset_reloads_and_the_play_becomes_a_test() {
    "$TESSERA" new hop
    open_window "$TESSERA" run hop --native
    eventually sky_is 77bbff
    edit hop/level.tmx 's/77bbff/224466/'
    eventually sky_is 224466
    xdotool keydown Right sleep 0.3 keyup Right key F9
    eventually test -s hop/tests/play-1.png
    close_window
    has ' 1 right$' hop/tests/play-1.input
    "$TESSERA" test hop play-1 --native
}

run_tests "$@"
