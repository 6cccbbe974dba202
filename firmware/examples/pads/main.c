// Both pads. A button is yellow while it is held, and each press is counted once.
#include "assets.h"

enum { TILE_YELLOW = 9, TILE_GREY = 12, TILE_CORNER = 14, TILE_EDGE }; // of tiles_default

static const struct {
    unsigned button;
    int column, row;
} layout[] = {
    {TS_UP, 3, 1},     {TS_LEFT, 2, 2},  {TS_RIGHT, 4, 2}, {TS_DOWN, 3, 3},
    {TS_SELECT, 7, 3}, {TS_START, 8, 3}, {TS_X, 12, 1},    {TS_Y, 11, 2},
    {TS_A, 13, 2},     {TS_B, 12, 3},    {TS_L, 1, 0},     {TS_R, 14, 0},
};

static int presses[2];

static int top_row(int player) {
    return 1 + 7 * player;
}

static void init(void) {
    ts_backdrop(0x224);
    ts_pause_buttons(0); // Start and Select are ours
    for (int player = 0; player < 2; player++) {
        presses[player] = 0;
        ts_cell_frame(0, 2, top_row(player), 16, 5, ts_tile(&tiles_default, TILE_CORNER),
                      ts_tile(&tiles_default, TILE_EDGE));
    }
}

static void update(void) {
    for (int player = 0; player < 2; player++) {
        for (int i = 0; i < TS_COUNT(layout); i++) {
            int tile = ts_pad_held(player, layout[i].button) ? TILE_YELLOW : TILE_GREY;
            ts_cell_set(1, 2 + layout[i].column, top_row(player) + layout[i].row,
                        ts_tile(&tiles_default, tile));
            presses[player] += ts_pad_pressed(player, layout[i].button) != 0;
        }
        ts_label(160, top_row(player) * TS_CELL_SIZE + 22, TS_WHITE | TS_SMALL | TS_CENTER,
                 "Pad %d: %d presses", player + 1, presses[player]);
    }
}

const ts_game ts_this_game = {.init = init, .update = update, .doubled = true};
