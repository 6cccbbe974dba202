#!/bin/bash
# 256 objects with their sprites, sliding on solid cells, on the soft CPU.
# shellcheck source=tests/lib.sh
. "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/world/crowd.sh
. "$ROOT/tests/world/crowd.sh"

# on_time BUTTONS [GAME]
on_time() {
    run_crowd "$BUILD" "${2:-$BUILD/tests/world/game}" "$1" 40 stats
    has '"late_frames": 0' stats
    has '"dropped": 0' stats
}

test_256_objects_slide_on_time() {
    on_time none
}

test_they_are_on_time_when_they_hit_each_other_too() {
    on_time a
}

test_224_larger_ones_walk_on_slopes_on_time() {
    mkdir game
    smaller_crowd "$BUILD" game 224
    on_time b+x game
}

test_they_are_on_time_among_part_tiles() {
    on_time up+l
}

test_larger_ones_are_on_time_with_an_update_and_a_bump_each() {
    on_time x
}

test_a_game_has_no_code_for_the_parts_that_it_does_not_call() {
    nm "$KIT/games/scroller/game.elf" >with
    nm "$KIT/examples/objects/game.elf" >without
    has ' platforms_slide$' with
    lacks ' (platforms_slide|depth_sort|ts_map_ray|ts_door_entered|search_step)$' without
}

run_tests "$@"
