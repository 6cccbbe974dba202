#!/bin/bash
# The window, its keys and its controllers, on the testcard (testcard.c). The window opens at twice
# the console's size, and with seed 0 the testcard's sprite covers 100,100 to 131,131.
. tests/lib.sh
. tests/front/display.sh

TESTCARD=$BUILD/tests/front/testcard
SPRITE=8899ff # palette entry 259

open_testcard() {
    open_window "$TESTCARD" --seed 0
    eventually shows 200 200 $SPRITE
}

order() {
    echo "$*" >order.new
    mv order.new order
    eventually not test -e order
}

test_it_scales_by_whole_numbers_and_shows_its_speed() {
    open_testcard
    shows 263 263 $SPRITE
    shows 264 263 000000
    eventually titled 'testcard - Tessera - [0-9]+ fps \([0-9]+%\) native'
    xdotool windowsize "$WINDOW" 1000 800 # room for 1x, in the middle
    eventually shows 280 260 $SPRITE
    eventually shows 200 200 000000
    shows 311 291 $SPRITE
    shows 312 291 000000
    close_window
}

test_keys_work_both_pads_and_a_tap_is_never_lost() {
    open_testcard
    xdotool keydown Up keydown x keydown d keydown 2
    eventually logged 'pads 011 088'
    xdotool keyup Up keyup x keyup d keyup 2 key --delay 0 Return
    eventually logged 'pads 008 000'
    close_window
}

test_controllers_come_and_go() {
    open_testcard
    order plug 0
    order plug 1
    order plug 2
    order button 0 0 1
    order axis 1 0 -30000
    eventually logged 'pads 001 040'
    order unplug 0
    eventually logged 'pads 000 040'
    order button 2 6 1 # the third has taken over as player 1
    eventually logged 'pads 008 040'
    close_window
}

test_pause_step_screenshot_and_saving_a_test() {
    open_testcard
    xdotool keydown Right
    eventually shows 200 200 000000
    xdotool key p
    eventually titled 'paused at update'
    local update
    update=$(xdotool getwindowname "$WINDOW" | grep -Eo '[0-9]+$')
    xdotool key o o
    eventually titled "paused at update $((update + 2))$"
    xdotool key F12 F9
    eventually logged 'saved a test as ./play-1.input'
    close_window
    has "^#: frames $((update + 2))$" play-1.input
    "$TESTCARD" --headless --input play-1.input --screenshot again.png
    cmp again.png play-1.png
    cmp again.png testcard-1.png
}

test_fast_forward_outruns_the_clock() {
    open_testcard
    xdotool keydown Tab
    eventually titled ' - [0-9]{3,} fps'
    xdotool keyup Tab
    close_window
}

test_viewers_meters_help_and_a_click_draw_over_the_game() {
    open_testcard
    xdotool key F2
    eventually shows 130 68 2266aa # tile 1
    xdotool key F3
    eventually shows 100 428 2266aa # its row in the map
    xdotool key F4
    eventually shows 800 140 $SPRITE
    xdotool key F5
    eventually shows 330 80 $SPRITE
    xdotool key Escape F6
    eventually shows 1279 210 55dd77 # the sprite's bar
    shows 1279 190 000000
    xdotool key F1
    eventually not shows 640 644 2266aa
    xdotool key Escape mousemove 220 220 click 1
    eventually shows 214 220 ffffff
    xdotool key Escape
    close_window
}

test_a_failed_build_or_a_crash_waits_for_the_fix() {
    open_testcard
    order broken
    xdotool key Up
    eventually logged 'pads 010'
    xdotool keydown 1 key f
    eventually titled 'stopped at update'
    xdotool keyup 1
    order rebuilt
    eventually titled fps
    [ "$(grep -c 'boot 1 of' log)" = 2 ]
    close_window
}

test_saves_go_to_the_users_data_folder() {
    open_testcard
    xdotool keydown 1 key e
    eventually logged 'count 1'
    xdotool keyup 1
    close_window
    [ -s "../data/tessera/saves" ]
    open_testcard
    eventually logged 'count [1-9]'
    lacks 'count 0' log
    close_window
}

heard_the_tone() {
    [ "$(od -An -v -td2 -w4 heard | grep -Ec '^ +-256 +0$')" -gt 1000 ]
}

test_the_sound_reaches_the_device() {
    SDL_DISKAUDIOFILE=heard AUDIO=disk open_testcard
    eventually heard_the_tone
    close_window
}

run_tests "$@"
