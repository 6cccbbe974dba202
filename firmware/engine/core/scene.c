#include "engine/core/scene.h"

enum { WIDTH = 640, HEIGHT = 480 };

static ts_point screen = {WIDTH, HEIGHT};
static uint32_t updates;
static int depth, world_depth;

void scene_reset(bool doubled) {
    screen = (ts_point){WIDTH >> doubled, HEIGHT >> doubled};
    scene_set_depth(0, 0);
    world_depth = 0;
}

void scene_set_depth(int pushed, uint32_t its_updates) {
    depth = pushed;
    updates = its_updates;
}

int scene_depth(void) {
    return depth;
}

void scene_set_world_depth(int pushed) {
    world_depth = pushed;
}

int scene_world_depth(void) {
    return world_depth;
}

bool scene_has_world(void) {
    return depth == world_depth;
}

void scene_refuse_if_pushed(const char *what) {
    if (!scene_has_world()) {
        ts_stop(
            "a pushed scene cannot show %s: use ts_scene_visit, or draw with sprites and panels",
            what);
    }
}

void scene_count_update(void) {
    updates++;
}

bool scene_doubled(void) {
    return screen.x != WIDTH;
}

ts_point scene_screen(void) {
    return screen;
}

uint32_t ts_updates(void) {
    return updates;
}

int ts_screen_width(void) {
    return screen.x;
}

int ts_screen_height(void) {
    return screen.y;
}
