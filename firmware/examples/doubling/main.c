// Pixel doubling: the same cells and sprite at 320x240 and at 640x480. A changes over.
#include "assets.h"

enum { TILE_STONE = 3, TILE_FLOWERS = 26, TILE_LAWN = 30, TILE_TREE }; // of tiles_default

static void init(void) {
    int columns = ts_screen_width() / TS_CELL_SIZE, rows = ts_screen_height() / TS_CELL_SIZE;
    ts_cell stone = ts_tile(&tiles_default, TILE_STONE);
    ts_cell_fill(0, 0, 0, columns, rows, ts_tile(&tiles_default, TILE_LAWN));
    ts_cell_frame(0, 0, 0, columns, rows, stone, stone);
    for (int column = 2; column < columns - 2; column++) {
        ts_cell plant = ts_tile(&tiles_default, column % 3 == 2 ? TILE_TREE : TILE_FLOWERS);
        ts_cell_set(1, column, 2, plant);
        ts_cell_set(1, column, rows - 3, plant);
    }
}

static void update(void) {
    static const ts_scene fine = {.init = init, .update = update};
    static const ts_scene doubled = {.init = init, .update = update, .doubled = true};
    int width = ts_screen_width(), height = ts_screen_height();

    ts_label(width / 2, height / 2 - 32, TS_BLACK | TS_CENTER, "%d x %d", width, height);
    ts_sprite_draw(&sprite_robot, 0, width / 2 - 8, height / 2 - 8, 0);
    ts_label(width / 2, height / 2 + 20, TS_BLACK | TS_SMALL | TS_CENTER, "A changes the size");
    if (ts_pad_pressed(0, TS_A)) {
        ts_scene_go(width == 320 ? &fine : &doubled);
    }
}

const ts_game ts_this_game = {.init = init, .update = update, .doubled = true};
