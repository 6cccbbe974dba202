#!/usr/bin/env bash
# The launcher and the bundled games together.
# shellcheck source=tests/lib.sh
. tests/lib.sh

test_fits_4_mib_with_a_bitstream_and_saves() {
    "$TESSERA" flash --board icebreaker-vga --flash-size 4 --games-only --dry-run
}

test_the_launcher_and_the_first_seven_games_take_under_3_mib() {
    local size
    size=$(cat "$KIT"/{launcher,games/{bouncer,gravity-pong,lightbike,pong,scroller,shooter,snake}}/game.rom |
        wc -c)
    [ "$size" -lt $((3 << 20)) ] || fail "they take $size bytes"
}

# Every card slides in beside its neighbours, and every game runs its demo and comes back.
# A turn takes under 40 seconds. The first is the adventure's, whose demo logs "Home" once.
test_the_tour_goes_twice_round() {
    local games=("$KIT"/games/*/game.rom)
    "$TESSERA" run --native --headless --frames $(((2 * ${#games[@]} + 1) * 40 * 60)) 2>log
    [ "$(grep -c '^Home$' log)" = 3 ] || fail "the tour did not begin a third round: $(cat log)"
}

run_tests "$@"
