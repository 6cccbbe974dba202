#!/bin/bash
# The save file, on the testcard (testcard.c), which adds 1 to a saved count in each update.
. tests/lib.sh

TESTCARD=$BUILD/tests/front/testcard

counting() {
    echo '1 2 select+r' >count.input
    "$TESTCARD" --headless --input count.input "$@"
}

saved_count() {
    "$TESTCARD" --headless --frames 1 --save saves "$@" 2>&1 | sed -n 's/^count //p'
}

test_a_save_survives_a_restart_and_only_with_save() {
    counting --frames 3 --save saves
    [ "$(saved_count)" = 3 ]
    counting --frames 2 2>log
    lacks 'count 3' log
    [ ! -e ../data ]
}

test_a_recording_carries_its_starting_save() {
    counting --frames 3 --save saves
    counting --frames 2 --save saves --record played 2>first
    "$TESTCARD" --headless --input played 2>second
    has 'count 5' second
    cmp first second
    [ "$(saved_count)" = 5 ]
}

test_killing_the_simulator_loses_nothing() {
    echo '1 2 select+r' >count.input
    local reported
    for _ in 1 2 3 4 5; do
        : >log
        "$TESTCARD" --headless --input count.input --save saves 2>log &
        until [ "$(wc -l <log)" -gt 10 ]; do sleep 0.01; done
        kill -KILL $!
        wait $! || true
        reported=$(sed -n 's/^count //p' log | tail -n 1)
        [ "$(saved_count)" -ge "$reported" ]
    done
}

test_a_full_disk_keeps_the_old_file() {
    counting --frames 3 --save saves
    (
        trap '' XFSZ
        ulimit -f 64
        refuses 1 'saves: cannot write it' counting --frames 3 --save saves
    )
    [ "$(saved_count)" = 3 ]
    [ "$(echo saves*)" = saves ]
}

test_two_simulators_share_a_file() {
    echo '1 2 select+r' >count.input
    "$TESTCARD" --headless --input count.input --frames 60 --save saves --seed 1 &
    "$TESTCARD" --headless --input count.input --frames 50 --save saves --seed 2
    wait $!
    [ "$(saved_count --seed 1) $(saved_count --seed 2)" = '60 50' ]
}

test_another_kind_of_file_is_refused_and_left_alone() {
    echo 'my only copy of this text' >notes
    refuses 1 'notes: this is not a Tessera save file' counting --save notes
    has 'my only copy' notes
    counting --frames 1 --save saves
    head -c 5000 saves >short
    refuses 1 'short: .*5000 bytes' counting --save short
    printf '\2' | dd of=saves bs=1 seek=12 conv=notrunc
    refuses 1 'saves: .*version 2.*update Tessera' counting --save saves
}

run_tests "$@"
