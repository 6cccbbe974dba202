#include "tests/engine/puppet.h"

const char hosted_game[] = TEST_GAME;

struct puppet puppet;

static void (*once)(void);

TS_OBJECT_POOL(PUPPET_OBJECTS, int);

static void init(void) {
    if (puppet.init) {
        puppet.init();
    }
}

static void update(void) {
    if (once) {
        once();
        once = NULL;
    }
    if (puppet.update) {
        puppet.update();
    }
}

static unsigned bot(int player) {
    return puppet.bot ? puppet.bot(player) : 0;
}

const ts_game ts_this_game = {.init = init, .update = update, .players = 2, .bot = bot};

void puppet_start(void (*game_init)(void), void (*game_update)(void)) {
    puppet.init = game_init;
    puppet.update = game_update;
    hosted_power_on();
    hosted_run(1);
    hosted.black_frames = 0;
}

void puppet_once(void (*action)(void)) {
    once = action;
    hosted_run(1);
    assert_null(once);
}

void puppet_stops(void (*game_update)(void), const char *text) {
    hosted.blind = true;
    puppet_start(puppet.init, NULL);
    puppet.update = game_update;
    hosted_expect_stop(text);
}

void show_world(void) {
    ts_map_show(0, &map_world);
}

void show_room(void) {
    ts_map_show(0, &map_room);
}

int arrow_at(int frame, int x, int y, unsigned style) {
    if (x < 0 || x >= 16 || y < 0 || y >= 16) {
        return CLEAR;
    }
    return arrow_color(frame, style & TS_FLIP_H ? 15 - x : x, style & TS_FLIP_V ? 15 - y : y);
}
