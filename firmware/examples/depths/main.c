// A sprite goes in front of both layers, between them or behind both. A TS_OVER cell hides it
// whatever its depth.
#include "assets.h"

enum { TILE_GREEN = 10, TILE_BLUE, TILE_GREY }; // of tiles_default

static const struct {
    const char *name;
    unsigned style;
} depths[] = {{"In front", 0}, {"Between", TS_BETWEEN}, {"Behind", TS_BEHIND}};

static void init(void) {
    ts_backdrop(0x224);
    ts_cell_fill(0, 7, 4, 2, 9, ts_tile(&tiles_default, TILE_GREEN));
    ts_cell_fill(1, 11, 4, 2, 9, ts_tile(&tiles_default, TILE_BLUE));
    ts_cell_fill(0, 15, 4, 2, 9, ts_tile(&tiles_default, TILE_GREY) | TS_OVER);
}

static void update(void) {
    ts_label(128, 48, TS_GREEN | TS_SMALL | TS_CENTER, "Layer 0");
    ts_label(192, 48, TS_CYAN | TS_SMALL | TS_CENTER, "Layer 1");
    ts_label(256, 48, TS_GREY | TS_SMALL | TS_CENTER, "TS_OVER");

    int sway = ts_whole(10 * ts_sin((int)ts_updates() * 2));
    for (int i = 0; i < TS_COUNT(depths); i++) {
        int y = 80 + 48 * i;
        ts_label(24, y + 4, TS_WHITE | TS_SMALL, "%s", depths[i].name);
        for (int x = 88; x < 296; x += 16) {
            ts_sprite_draw(&sprite_robot, 0, x + sway, y, depths[i].style);
        }
    }
}

const ts_game ts_this_game = {.init = init, .update = update, .doubled = true};
