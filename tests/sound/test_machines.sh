#!/usr/bin/env bash
# The engine's music on the RTL, beside the model's.
# shellcheck source=tests/lib.sh
. tests/lib.sh

# The sound of frames $2 to $3 in a WAV file, counted back from its end.
frames() {
    tail -c $(($2 * 525 * 4)) "$1" | head -c $((($2 - $3) * 525 * 4)) || true
}

# The line of vblank on which a pause or a change of gain lands depends on the CPU's speed. Music
# that was started, or entered at a cue, is the same on every machine.
test_the_rtl_starts_and_returns_to_a_score_as_the_model_does() {
    for machine in '' --native; do
        "$TESSERA" run "$BUILD/tests/sound/game" $machine --headless --frames 330 \
            --wav "sound$machine.wav" --stats "stats$machine"
    done
    has '"audio_underruns": 0' stats
    has '"late_frames": 0' stats
    for stretch in '285 35' '8 0'; do
        read -r from to <<<"$stretch"
        frames sound.wav "$from" "$to" >rtl
        frames sound--native.wav "$from" "$to" >model
        cmp rtl model
        [ "$(tr -d '\0' <rtl | wc -c)" -gt 1000 ]
    done
}

run_tests "$@"
