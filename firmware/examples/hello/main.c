// Text, two ways: tile text stays until it is changed, and a label is drawn in every update.
#include "assets.h"

enum { TILE_FLOOR = 13, TILE_CORNER, TILE_EDGE }; // of tiles_default

static void init(void) {
    ts_cell_fill(0, 0, 0, 40, 30, ts_tile(&tiles_default, TILE_FLOOR));
    ts_cell_frame(1, 9, 10, 22, 9, ts_tile(&tiles_default, TILE_CORNER),
                  ts_tile(&tiles_default, TILE_EDGE));
    ts_text(1, 20, 13, TS_YELLOW | TS_CENTER, "Hello, Tessera");
}

static void update(void) {
    int bob = ts_whole(4 * ts_sin((int)ts_updates() * 3));
    ts_label(320, 244 + bob, TS_WHITE | TS_CENTER, "This is update %u", (unsigned)ts_updates() + 1);
}

const ts_game ts_this_game = {.init = init, .update = update};
