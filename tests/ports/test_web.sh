#!/bin/bash
# `tessera build --web`, and the page's player under Node.js. browsers.py has the real browsers.
. tests/emulator/lib.sh

without_browser() {
    node "$ROOT/tests/ports/no_browser.js" "$@"
}

test_each_game_gives_the_simulators_picture_and_sound() {
    for rom in "$KIT"/games/*/game.rom; do
        "$TESSERA" build "$rom" --web page.html
        without_browser page.html demo 7 120
        "$TESSERA" run "$rom" --emulate --headless --demo --seed 7 --frames 120 \
            --screenshot last.png --wav all.wav
        cmp picture <("$BUILD/tests/ports/rgba" last.png)
        cmp sound <(tail -c +45 all.wav)
    done
}

test_a_page_is_small_and_asks_for_nothing() {
    tiny_game game ''
    "$TESSERA" build game --web page.html --quiet
    "$TESSERA" build game/build/game.rom --web /dev/stdout | cmp - page.html
    grep -v '^<script class="rom"' page.html >player
    [ "$(wc -c <player)" -lt 150000 ]
    lacks 'https?:|src="|url\(|@import|fetch\(|@[A-Z]+@' player
}

test_a_title_stays_text() {
    tiny_game game ''
    cat >>game/game.txt <<'TEXT'
title "</title><script>@ROMS@ & \1"
TEXT
    "$TESSERA" build game --web page.html
    has '^<title>&lt;/title&gt;&lt;script&gt;@ROMS@ &amp; \\1</title>$' page.html
    [ "$(grep -c '<script' page.html)" = 3 ]
}

test_a_page_replaces_only_a_page() {
    tiny_game game ''
    echo '<!DOCTYPE html><p>My own site' >index.html
    refuses 1 "index.html: .*not a game's web page" "$TESSERA" build game --web index.html
    has 'My own site' index.html
    "$TESSERA" build game -o game.rom
    refuses 1 'game.rom: ' "$TESSERA" build game.rom --web game.rom
    refuses 1 'game.c: ' "$TESSERA" build game --web game/game.c
    refuses 2 'need a game.s folder' "$TESSERA" build game.rom --web page.html --native
    flip game.rom 200
    refuses 1 'damaged code' "$TESSERA" build game.rom --web page.html
    [ ! -e page.html ]
}

test_the_launchers_page_has_every_game() {
    "$TESSERA" build "$KIT/launcher/game.rom" --web index.html
    games=("$KIT"/games/*/game.rom)
    [ "$(grep -c 'class="rom"' index.html)" = $((1 + ${#games[@]})) ]
    without_browser index.html demo 1 400
    "$TESSERA" run --emulate --headless --demo --seed 1 --frames 400 --screenshot last.png
    cmp picture <("$BUILD/tests/ports/rgba" last.png)
}

test_saves_go_from_the_simulator_to_the_page_and_back() {
    counting_game game
    "$TESSERA" build game.rom --web page.html
    echo '3 1 a' >press
    "$TESSERA" run game.rom --emulate --headless --frames 9 --input press --save imported
    without_browser page.html saves imported exported
    "$TESSERA" run game.rom --emulate --headless --frames 1 --save exported 2>log
    has 'count 2 at the start' log
}

test_a_full_storage_loses_the_saves_of_neither_tab() {
    counting_game game
    counting_game other
    "$TESSERA" build game.rom --web page.html
    without_browser page.html full other.rom >out
    has 'game count 3 at the start' out
    has 'other count 1 at the start' out
}

test_a_crash_has_a_message() {
    tiny_game game '*nowhere = 1;'
    "$TESSERA" build game --web page.html
    without_browser page.html demo 0 9 >out
    has '^fault: address at 0x' out
}

test_any_display_gets_60_frames_a_second() {
    without_browser "$KIT/web/page.html" pace
}

test_namesakes_with_no_id_are_noticed() {
    counting_game game
    "$TESSERA" build game.rom --web page.html
    tiny_game other ''
    cp game/game.txt other
    "$TESSERA" build other -o other.rom
    without_browser page.html namesakes other.rom >out
    lacks '^(first|moved|updated): .' out
    has '^namesake: Another game called' out
    has '^dropped: Another game called' out
}

run_tests "$@"
