#!/usr/bin/env bash
# Long demos of one bundled game, for mk/tests/games.mk. Usage: soak.sh rtl|native NAME
. "$(dirname "$0")/../lib.sh"

game=$2
demo=(--demo --headless --seed "${SEED:-1}")
summary=$(mktemp)
trap 'rm -f "$summary"' EXIT

soak_rtl() {
    local figure frames=3600
    if [ "$game" = adventure ]; then
        frames=62000 # the whole journey
    fi
    "$TESSERA" run "$game" "${demo[@]}" --frames "$frames" --screenshot rtl.png --stats stats.json \
        2>log
    "$TESSERA" run "$game" "${demo[@]}" --frames "$frames" --screenshot native.png --native
    tr -d '{}" \n' <stats.json | sed 's/,/, /g; s/:/ /g; s/$/\n/' >"$summary"
    for figure in late_frames overflow_lines audio_underruns dropped; do
        has "$figure 0(,|$)" "$summary"
    done
    cmp rtl.png native.png
    [ "$game" != adventure ] || has 'lit the lamp' log
}

soak_native() {
    "$KIT/games/$game/refereed" "${demo[@]}" --frames 1000000 >"$summary" 2>log ||
        fail "$(tail -n 40 log)"
    has '^100000[01] updates' "$summary"
    if grep -rq --include='*.c' 'cleared level' "$ROOT/firmware/games/$game"; then
        has 'cleared level' log
        echo "$(grep -c 'cleared level' log) levels cleared" >>"$summary"
    fi
}

run_case "soak-$1-$game" "soak_$1"
sed 's/^/# /' "$summary"
[ "$FAILURES" = 0 ]
