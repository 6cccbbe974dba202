#!/usr/bin/env bash
# A game walks through a door between two levels of an LDtk project, and back.
. tests/lib.sh

# Usage: level NAME DOOR_X FIELDS
level() {
    printf '{"identifier": "%s", "iid": "%s", "pxWid": 320, "pxHei": 240, "layerInstances": [
        {"__type": "Entities", "entityInstances": [{"__identifier": "Door", "iid": "%s door",
         "px": [%d, 48], "__pivot": [0.5, 1], "width": 16, "height": 32,
         "fieldInstances": [%s]}]}]}' "$1" "$1" "$1" "$2" "$3"
}

test_a_reference_leads_to_another_level_and_a_name_leads_back() {
    local reference='{"__identifier": "to", "__type": "EntityRef",
        "__value": {"entityIid": "Dark_cave door", "levelIid": "Dark_cave"}}'
    local name='{"__identifier": "map", "__type": "String", "__value": "Yard"}'
    echo "{\"jsonVersion\": \"1.5.3\", \"levels\": [
        $(level Yard 48 "$reference"), $(level Dark_cave 208 "$name")]}" >world.ldtk
    cat >game.txt <<'TEXT'
tessera 1
name doors
map yard world.ldtk level=Yard
map dark_cave world.ldtk level=Dark_cave
use sprite_coin
TEXT
    cat >game.c <<'C'
#include "assets.h"
TS_OBJECT_POOL(4, int);
static ts_place here;
static ts_object *hero;
static int age;

// It steps off the door that it came from, and turns round.
static void walk(ts_object *self) { self->vx = TS_FIXED(age++ < 10 ? -4 : 4); }
static const ts_kind walker = {.sheet = &sprite_coin, .update = walk};

static void enter(void) {
    ts_map_show(0, &here.map);
    hero = ts_object_spawn(&walker, here.x, here.y);
    age = 0;
    ts_log("in %s at %d,%d", ts_map_name(&here.map), here.x, here.y);
}
static void update(void) {
    static const ts_scene room = {.init = enter, .update = update};
    if (ts_door_entered(hero, &here)) {
        ts_scene_go(&room);
    }
}
static void init(void) {
    here = (ts_place){.map = map_yard, .x = 20, .y = 20};
    enter();
}
const ts_game ts_this_game = {.init = init, .update = update, .bare = true};
C
    "$TESSERA" run . --emulate --headless --frames 200 >log 2>&1
    has '^in dark_cave at 200,24$' log
    has '^in yard at 40,24$' log
}

run_tests "$@"
