#!/bin/bash
# Rewinding, save states and clips, in a real window.
. tests/emulator/lib.sh
. tests/front/display.sh

rewind_to_the_start() {
    xdotool keydown grave keydown Tab
    eventually titled 'rewinding at update [01]$'
    xdotool keyup Tab keyup grave
}

replays() {
    "$TESSERA" run "$1" --headless --input played --screenshot again.png --emulate
    cmp last.png again.png
}

saved_count_is() {
    "$TESSERA" run game.rom --emulate --headless --frames 1 --save saves 2>start
    has "count $1 at the start" start
}

test_half_a_minute_is_rewound_and_the_recording_still_replays() {
    counting_game game
    open_window "$TESSERA" run game.rom --emulate --record played --screenshot last.png
    xdotool keydown Left keydown Tab
    eventually logged '^update 1830'
    xdotool keyup Left
    rewind_to_the_start
    xdotool keydown Right sleep 0.3 keydown grave sleep 0.1 keyup grave keyup Right sleep 0.1
    close_window
    has ' 1 right$' played
    lacks '^[0-9]{4} ' played
    replays game.rom
}

test_rewinding_loses_no_save() {
    counting_game game
    open_window "$TESSERA" run game.rom --emulate --save saves
    eventually logged '^update 30'
    xdotool key x
    eventually logged '^count 1$'
    rewind_to_the_start
    saved_count_is 1
    xdotool key F8
    eventually logged '^count 1 at the start'
    close_window
    saved_count_is 1
}

test_a_crash_can_be_rewound() {
    counting_game game
    open_window "$TESSERA" run game --emulate
    eventually logged '^update 30'
    xdotool key z
    eventually titled stopped
    rewind_to_the_start
    xdotool key x
    eventually logged '^count 1$'
    close_window
}

test_a_state_is_loaded_in_a_later_run_and_loses_no_save() {
    counting_game game
    open_window "$TESSERA" run game.rom --emulate --save saves --screenshot saved.png
    xdotool keydown Left
    eventually logged '^update 30'
    xdotool keyup Left key p key F7
    eventually logged 'saved the state as .*/tessera/states/game-[0-9a-f]{8}.state'
    close_window

    open_window "$TESSERA" run game.rom --emulate --save saves --record played --screenshot last.png
    xdotool key x
    eventually logged '^count 1$'
    xdotool sleep 0.2 key p key F10
    eventually logged 'loaded the state'
    close_window
    cmp saved.png last.png
    replays game.rom
    saved_count_is 1
}

make_state() {
    counting_game game
    open_window "$TESSERA" run game.rom --emulate --state state --record played
    xdotool keydown Right
    eventually logged '^update 30'
    xdotool keyup Right key x sleep 0.2 key F7
    eventually test -s state
    close_window
}

from_state() {
    "$TESSERA" run "${ROM:-game.rom}" --emulate --headless --frames 2000 --state "$@"
}

# With other bundled games, the ROM lies elsewhere in the flash, and the snapshot is of no use.
test_a_state_outlives_a_change_of_tessera() {
    make_state
    "$TESSERA" run game.rom --emulate --headless --frames 2000 --input played --screenshot last.png
    from_state state --screenshot short-cut.png
    cmp last.png short-cut.png
    mkdir -p other/bin other/lib/tessera
    cp "$TESSERA" other/bin
    ln -s "$KIT/launcher" other/lib/tessera
    TESSERA=other/bin/tessera from_state state --screenshot replayed.png
    cmp last.png replayed.png
}

test_a_wrong_or_damaged_state_is_refused() {
    make_state
    ROM=pong refuses 1 'belongs to the game game' from_state state
    echo 'some notes' >notes
    refuses 1 'not a save state' from_state notes
    refuses 1 'missing: ' from_state missing
    refuses 1 'must end after that' from_state state --frames 3
    refuses 2 'needs --emulate' "$TESSERA" run game.rom --state state
    for offset in 20 52 70 5000 $(($(wc -c <state) - 1)); do
        cp state damaged
        flip damaged "$offset"
        refuses 1 'is damaged' from_state damaged
        head -c "$offset" state >damaged
        refuses 1 'is damaged' from_state damaged
    done
    cp state newer
    poke newer 12 2
    refuses 1 'version 2 save state' from_state newer
    edit game/game.c 's/4093/4091/'
    ROM=game refuses 1 'another build of game' from_state state
}

test_a_key_films_a_clip() {
    open_window "$TESSERA" run pong --emulate
    xdotool key m sleep 0.3 key m
    eventually logged 'saved a clip as ./pong-1.gif'
    close_window
    [ "$(head -c 6 pong-1.gif)" = GIF89a ]
}

run_tests "$@"
