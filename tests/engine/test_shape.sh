#!/bin/bash
# The engine's shape: calls go downwards only, and no module shares its variables.
# shellcheck source=tests/lib.sh
. "$(dirname "$0")/../lib.sh"

# Prints "USER PROVIDER" for each pair of modules where one uses a name that the other defines.
uses() {
    local sources
    mapfile -t sources < <(cd "$ROOT/firmware" && find engine shell -name '*.c')
    (cd "$BUILD/host/firmware" && nm -A -P -g "${sources[@]/%.c/.o}") >symbols
    awk '{ sub(/\.o:$/, "", $1) }
         $3 ~ /^[Uvw]$/ { users[$2] = users[$2] " " $1; next }
         { provider[$2] = $1 }
         END { for (name in provider) { n = split(users[name], list, " ")
                                        for (i = 1; i <= n; i++) print list[i], provider[name] } }' \
        symbols | sort -u
}

# has_no_cycle PAIRS: tsort names the members of any cycle, but not every tsort then fails.
has_no_cycle() {
    tsort "$1" >order 2>cycle || return 1
    [ ! -s cycle ]
}

test_no_cycle_joins_the_modules() {
    uses >pairs
    has '^engine/loop engine/video/video$' pairs
    has_no_cycle pairs || fail "$(cat cycle)"
    echo 'engine/core/log engine/loop' >>pairs
    answers_no has_no_cycle pairs
}

test_each_folder_uses_only_those_beneath_it() {
    uses >pairs
    lacks '^engine/[^ ]* shell/' pairs
    lacks '^engine/[a-z]*/[^ ]* engine/loop' pairs
    lacks '^engine/core/[^ ]* engine/(video|audio|world)/' pairs
    lacks '^engine/video/[^ ]* engine/(audio|world)/' pairs
    lacks '^engine/audio/[^ ]* engine/(video|world)/' pairs
    lacks '^engine/(core|video|audio|world)/[^ ]* engine/ui/' pairs
    lacks '^engine/world/[^ ]* engine/audio/' pairs
}

test_no_module_shares_a_variable() {
    uses >pairs
    has ' ts_sprite_draw T ' symbols
    grep -vE ' _?(ts_these_changes|ts_this_path_area|__[a-z_.]*)' symbols >own
    lacks ' [BCDS] ' own
}

test_a_game_with_no_objects_has_none_of_their_code() {
    nm "$KIT/examples/objects/game.elf" >with
    nm "$KIT/examples/hello/game.elf" >without
    has ' collide_objects$' with
    lacks ' (collide_objects|ts_scene_slide|ts_marker_next)$' without
}

run_tests "$@"
