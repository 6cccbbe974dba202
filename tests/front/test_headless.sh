#!/bin/bash
# The headless loop, its options and its files, on the testcard (testcard.c).
. tests/lib.sh

testcard() {
    "$BUILD/tests/front/testcard" --headless "$@"
}

test_frames_counts_updates() {
    echo '1 1 right' >right
    printf '1 1 right\n6 1 none\n' >five
    testcard --frames 5 --input right --screenshot 5.png --stats stats.json
    testcard --frames 6 --input right --screenshot 6.png
    testcard --frames=9 --input five --screenshot still.png
    cmp 5.png still.png
    differ 5.png 6.png
    has '"video_frames": 5,' stats.json
    has '"sprite_pixels_max": 32,' stats.json
}

test_a_recording_repeats_its_run() {
    printf '3 1 Right + A\n4 2 start\n7 1 none\n' >typed
    testcard --frames 20 --seed 5 --demo --input typed --record played --screenshot a.png 2>a.log
    testcard --input played --record again --screenshot b.png 2>b.log
    has 'seed 5, demo 1' b.log
    has 'pads 081 008 in update 4' b.log
    has '^3 1 a\+right$' played
    cmp a.log b.log
    cmp a.png b.png
    cmp played again
}

test_the_wav_holds_every_sample() {
    testcard --frames 10 --wav sound.wav
    [ "$(wc -c <sound.wav)" = $((44 + 10 * 525 * 4)) ]
    od -An -tu4 -j24 -N4 sound.wav | grep -qw 31500
    # The tone starts on line 0, after the 45 lines of vblank, on the left.
    [ "$(od -An -td2 -j$((44 + 44 * 4)) -N8 sound.wav | xargs)" = '0 0 256 0' ]
}

test_a_program_that_ends_stops_the_run() {
    echo '4 2 select+a' >end
    testcard --input end --stats stats.json
    has '"updates": 3,' stats.json
}

test_a_crash_exits_with_1_and_its_recording_crashes_again() {
    echo '4 2 select+b' >assert
    refuses 1 'crash: asked to' testcard --input assert --frames 9 --record played --screenshot last.png
    [ -s last.png ]
    refuses 1 'testcard crashed in update 4' testcard --input played
    echo '2 2 select+x' >fault
    refuses 1 'crash: (Illegal instruction|Trace)' testcard --input fault
}

test_an_endless_update_exits_with_1() {
    echo '2 2 select+y' >spin
    refuses 1 'update 2 of testcard never ends' testcard --input spin
}

test_another_rom_boots_with_fresh_variables() {
    echo '3 2 select+l' >switch
    testcard --input switch --frames 5 --stats stats.json 2>log
    has 'boot 1 of rom 300000' log
    has '"updates": 5,' stats.json
}

test_an_interrupted_run_keeps_its_files() {
    "$BUILD/tests/front/testcard" --headless --record played --screenshot last.png 2>log &
    until grep -q boot log; do sleep 0.02; done
    kill $!
    status=0
    wait $! || status=$?
    [ "$status" = 143 ]
    testcard --input played --screenshot again.png
    cmp last.png again.png
}

test_with_no_display_it_saves_a_screenshot() {
    unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER XDG_RUNTIME_DIR
    echo mine >testcard-1.png
    "$BUILD/tests/front/testcard" 2>log
    has 'no display.*testcard-2.png' log
    has PNG testcard-2.png
    has mine testcard-1.png
}

test_wrong_usage_exits_with_2() {
    refuses 2 "frames takes a whole number.*'0'" testcard --frames 0
    refuses 2 "seed takes.*'4294967296'" testcard --seed 4294967296
    refuses 2 "seed takes.*'-1'" testcard --seed -1
    refuses 2 'screenshot takes a file name' testcard --screenshot --demo
    refuses 2 'wav takes a file name' testcard --wav
    refuses 2 'demo takes no value' testcard --demo=no
    refuses 2 'trace-frames takes' testcard --trace-frames 5-4
    refuses 2 'lockstep needs the RTL' testcard --lockstep
}

refuses_input() {
    printf '# a comment\r\n%b\r\n' "$1" >bad
    refuses 1 "$2" testcard --frames 1 --input bad
}

test_a_bad_recording_names_its_line() {
    refuses 1 'missing: cannot read' testcard --input missing
    refuses_input '5 1 jump' "bad:2: expected a button.*'jump'"
    refuses_input '5 3 a' "bad:2: expected player 1 or 2, not '3'"
    refuses_input '5 1' 'bad:2: expected a button'
    refuses_input '5 1 a+' 'bad:2: expected a button'
    refuses_input '5 1 up a' "bad:2: expected '\+' between"
    refuses_input '1.5 1 a' "bad:2: expected an update's number"
    refuses_input '5\xc2\xa01 a' 'bad:2: byte 0xC2'
    refuses_input '9 1 a\n5 1 b' 'bad:3: update 5 comes after update 9'
    refuses_input '5 1 a\n5 1 b' 'bad:3: player 1 already has'
    refuses_input '#: version 2' 'bad:2: .*version 2.*update Tessera'
    refuses_input '#: save 131071 0000' 'bad:2: .*within the save area'
    refuses_input '5\x00' 'bad: this is UTF-16'
    dd if=/dev/null of=huge bs=1048576 seek=33 2>/dev/null
    refuses 1 'huge: .*limit' testcard --input huge
}

test_files_are_checked_before_the_run() {
    echo '1 1 a' >typed
    refuses 1 'nowhere/a.png: cannot write' testcard --screenshot nowhere/a.png
    refuses 1 'typed: this command reads it' testcard --input typed --record ./typed
    has '1 1 a' typed
}

run_tests "$@"
