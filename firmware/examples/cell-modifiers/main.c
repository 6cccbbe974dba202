// One tile in 32 cells: each cell turns, flips and recolours it in its own way.
#include "assets.h"

enum { TILE_FLOOR = 13, TILE_FLAG = 21 };              // of tiles_default
enum { CLEAR, WHITE, YELLOW, RED, GREEN, BLUE, GREY }; // its colour indices

static const struct {
    const char *name;
    unsigned flips;
    ts_cell colors;
} rows[] = {
    {"As drawn", 0, 0},
    {"Flip H", TS_FLIP_H, 0},
    {"Flip V", TS_FLIP_V, 0},
    {"Red to blue", 0, TS_REPLACE(RED, BLUE)},
    {"Two pairs", 0, TS_REPLACE(RED, GREEN) | TS_REPLACE2(WHITE, YELLOW)},
    {"Swap", 0, TS_REPLACE(RED, WHITE) | TS_REPLACE2(WHITE, RED)},
    {"Red to clear", 0, TS_REPLACE(RED, CLEAR)},
    {"Clear to grey", 0, TS_REPLACE(CLEAR, GREY)},
};

static void init(void) {
    ts_cell flag = ts_tile(&tiles_default, TILE_FLAG);
    ts_cell_fill(0, 0, 0, 20, 15, ts_tile(&tiles_default, TILE_FLOOR));
    for (int row = 0; row < TS_COUNT(rows); row++) {
        for (int turns = 0; turns < 4; turns++) {
            ts_cell turned = ts_cell_turn(flag, rows[row].flips, turns);
            ts_cell_set(1, 10 + 2 * turns, 4 + row, turned | rows[row].colors);
        }
    }
}

static void update(void) {
    ts_label(48, 44, TS_YELLOW | TS_SMALL, "Quarter turns");
    for (int turns = 0; turns < 4; turns++) {
        ts_label(168 + 32 * turns, 44, TS_YELLOW | TS_SMALL | TS_CENTER, "%d", turns);
    }
    for (int row = 0; row < TS_COUNT(rows); row++) {
        ts_label(48, 68 + TS_CELL_SIZE * row, TS_WHITE | TS_SMALL, "%s", rows[row].name);
    }
}

const ts_game ts_this_game = {.init = init, .update = update, .doubled = true};
