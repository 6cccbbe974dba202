#include "tests/world/stage.h"

const char hosted_game[] = TEST_GAME;

TS_OBJECT_POOL(STAGE_OBJECTS, int);

static const ts_map *first_map;
static void (*each_update)(void);

static void init(void) {
    ts_map_show(0, first_map);
}

static void update(void) {
    if (each_update) {
        each_update();
    }
}

const ts_game ts_this_game = {.init = init, .update = update, .bare = true};

void stage_start(const ts_map *map, void (*game_update)(void)) {
    first_map = map;
    each_update = game_update;
    hosted.blind = true;
    hosted_power_on();
    hosted_run(1);
}
