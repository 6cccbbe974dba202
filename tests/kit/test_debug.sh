#!/usr/bin/env bash
# What a game's author is told when it goes wrong, and the profile.
. tests/kit/lib.sh

# stops STATEMENT PATTERN
stops() {
    tiny_game game "$1"
    refuses 1 "$2" "$TESSERA" run game --headless --frames 5
}

test_a_null_pointer_gives_its_line() {
    stops '*nowhere = 1;' 'in update \(game/game.c:5\): a null or stray pointer'
    stops 'zero = *nowhere;' 'game/game.c:5\): a null or stray pointer'
}

test_a_trap_gives_its_line() {
    stops '__builtin_trap();' 'game/game.c:5\): an illegal instruction'
}

test_a_stack_overflow_gives_its_function() {
    stops 'deep(0);' 'in deep \(game/game.c:3\): stack overflow'
    stops 'volatile char big[9000]; big[0] = 1; zero = big[0];' 'game.c:[45]\): stack overflow'
}

test_a_failed_assertion_gives_its_line() {
    stops 'TS_ASSERT(zero == 1);' 'game.c:5: assertion failed: zero == 1'
}

test_an_endless_update_gives_its_line() {
    stops 'while (!ts_pad_pressed(0, TS_A)) {}' 'never ends.*game/game.c:5'
}

test_gdb_stops_in_a_native_game() {
    tiny_game game '*nowhere = 1;'
    gdb -nx -batch -ex run -ex backtrace \
        --args "$TESSERA" run game --native --headless --frames 5 >out 2>&1
    has 'SIGSEGV' out
    has '^#0 .*update .* at .*game.c:5' out
}

test_the_profile_finds_the_slow_function() {
    tiny_game game 'void dawdle(void); dawdle();'
    echo 'void dawdle(void) { for (volatile int i = 0; i < 10000; i++) {} }' >game/slow.c
    "$TESSERA" run game --headless --frames 4 --profile >out
    # Each turn of the loop is five instructions, of three to seven cycles.
    cycles=$(awk '$3 == "dawdle" { print $1 }' out)
    [ "$cycles" -ge 150000 ]
    [ "$cycles" -le 350000 ]
}

run_tests "$@"
