#!/usr/bin/env bash
# What holds for every bundled game, through the `tessera` command.
. "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/games/scores.sh
. "$ROOT/tests/games/scores.sh"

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
    differ first.png idle.png
}

keeps_a_high_score() {
    enters_a_high_score "$ROOT/firmware/games/$1" >whole.input
    play "$1" --input whole.input --save kept.sav --screenshot entered.png

    looks_at_the_high_scores >look.input
    play "$1" --input look.input --save kept.sav --screenshot restarted.png
    play "$1" --input look.input --screenshot blank.png
    cmp entered.png restarted.png
    differ restarted.png blank.png
}

riscv() {
    "$(sed -n 's/^riscv: //p' "$KIT/toolchain")$1" "${@:2}"
}

# Its objects hold its code, its dialogue and its tables, but none of the engine and no assets.
adventure_has_over_100_kb_of_its_own() {
    local source size objects=("$KIT"/games/adventure/console/data-*.o)
    for source in "$ROOT"/firmware/games/adventure/*.c; do
        objects+=("$KIT/games/adventure/console/$(basename "$source" .c)"-*.o)
    done
    size=$(riscv size -t "${objects[@]}" | awk 'END { print $1 }')
    [ "$size" -gt 102400 ] || fail "it has $size bytes"
}

# With less, its menus and pastimes are late on the RTL.
adventure_has_the_largest_cache() {
    riscv nm "$KIT/games/adventure/game.elf" >symbols
    has '^00004000 A __cache_size$' symbols
}

run_case adventure_has_the_largest_cache adventure_has_the_largest_cache
run_case adventure_has_over_100_kb_of_its_own adventure_has_over_100_kb_of_its_own
for manifest in "$ROOT"/firmware/games/*/game.txt; do
    game=$(basename "$(dirname "$manifest")")
    run_case "${game}_replays_a_recording" replays_a_recording "$game"
    if [ "$game" != adventure ]; then # which cannot be lost, and takes a quarter of an hour to win
        run_case "${game}_keeps_a_high_score" keeps_a_high_score "$game"
    fi
done
[ "$FAILURES" = 0 ]
