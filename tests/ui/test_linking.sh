#!/usr/bin/env bash
# What a game gets of the menus depends on what it calls.
. tests/kit/lib.sh

# titled_game STATEMENT: a game with a title screen, which logs the items of its menu.
titled_game() {
    mkdir -p game
    cp "$ROOT/docs/tutorial/title.png" game
    printf 'tessera 1\nname titled\ncard title.png\n' >game/game.txt
    cat >game/game.c <<C
#include "assets.h"
static void list(const char *heading, const char *const *items, int count, int chosen) {
    ts_log("menu: %s, %s of %d", items[0], items[1], count);
}
static void update(void) { $1 }
const ts_game ts_this_game = {.update = update, .draw_menu = list};
C
}

# title_offers PATTERN: on the console and natively.
title_offers() {
    local machine
    for machine in --emulate --native; do
        "$TESSERA" run game $machine --headless --frames 2 2>log
        has "^menu: $1$" log
    done
}

test_the_title_offers_high_scores_only_if_the_game_submits_them() {
    titled_game 'ts_log("%u", ts_score_best());'
    title_offers 'Start, Exit of 2'
    titled_game 'ts_score_submit(0, 1);'
    title_offers 'Start, High scores of 3'
}

test_a_game_has_only_the_parts_that_it_calls() {
    tiny_game game 'ts_label(0, 0, 0, "plain");'
    "$TESSERA" build game --quiet
    nm game/build/game.elf >names
    lacks ' (theme_now|prose_wrap|ts_panel|ts_scene_push|beneath)$' names
    tiny_game game 'ts_say("said", 0);'
    "$TESSERA" build game --quiet
    nm game/build/game.elf >names
    has ' prose_wrap$' names
    lacks ' (ts_menu_draw|maps_set_aside|objects_bring_back)$' names
}

run_tests "$@"
