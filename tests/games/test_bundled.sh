#!/usr/bin/env bash
# What holds for every bundled game, through the `tessera` command.
. "$(dirname "$0")/../lib.sh"

play() {
    "$TESSERA" run "$@" --native --headless
}

# Starts a game from its title, then wanders, pressing Start once more and A now and then.
wander() {
    local update ways=(up right+a down left+a)
    printf '%s\n' '10 1 a' '12 1 none' '40 1 start' '42 1 none' '50 1 a' '52 1 none'
    for ((update = 60; update < 300; update += 23)); do
        echo "$update 1 ${ways[update % 4]}"
    done
}

replays_a_recording() {
    wander >typed.input
    play "$1" --seed 77 --frames 300 --input typed.input --record run.input \
        --screenshot first.png --wav first.wav
    play "$1" --input run.input --screenshot again.png --wav again.wav
    cmp first.png again.png
    cmp first.wav again.wav

    head -n 6 typed.input >idle.input
    play "$1" --seed 77 --frames 300 --input idle.input --screenshot idle.png
    ! cmp -s first.png idle.png || fail "the buttons changed nothing"
}

# The recording ends on the game-over message. Start then skips that and accepts the initials: in
# Scroller's twice, as both players have scored.
keeps_a_high_score() {
    local ending=$ROOT/firmware/games/$1/tests/game-over.input end
    end=$(sed -n 's/^#: frames //p' "$ending")
    {
        grep -v '^#: frames' "$ending"
        printf '%s\n' "$((end + 50)) 1 start" "$((end + 52)) 1 none" \
            "$((end + 90)) 1 down" "$((end + 92)) 1 none" \
            "$((end + 100)) 1 start" "$((end + 102)) 1 none"
        [ "$1" != scroller ] || printf '%s\n' "$((end + 104)) 1 start" "$((end + 106)) 1 none"
    } >whole.input
    play "$1" --input whole.input --frames $((end + 110)) --save kept.sav --screenshot entered.png

    printf '%s\n' '4 1 down' '6 1 none' '8 1 down' '10 1 none' '12 1 a' '14 1 none' >look.input
    play "$1" --input look.input --frames 60 --save kept.sav --screenshot restarted.png
    play "$1" --input look.input --frames 60 --screenshot blank.png
    cmp entered.png restarted.png
    ! cmp -s restarted.png blank.png || fail "the table is empty"
}

for manifest in "$ROOT"/firmware/games/*/game.txt; do
    game=$(basename "$(dirname "$manifest")")
    run_case "${game}_replays_a_recording" replays_a_recording "$game"
    run_case "${game}_keeps_a_high_score" keeps_a_high_score "$game"
done
[ "$FAILURES" = 0 ]
