// Eight sprites share one image, and each leaves out a different colour index.
#include "assets.h"

enum { TILE_LAWN = 30 }; // of tiles_default

static void init(void) {
    ts_cell_fill(0, 0, 0, 20, 15, ts_tile(&tiles_default, TILE_LAWN));
}

static void update(void) {
    ts_layer_scroll(0, (int)ts_updates() / 4, 0);
    for (int index = 0; index < 8; index++) {
        int x = 52 + index % 4 * 72, y = 64 + index / 4 * 100;
        ts_sprite_draw(&sprite_rings, 0, x, y, TS_CLEAR(index));
        ts_label(x, y + 38, TS_BLACK | TS_SMALL | TS_CENTER, "Index %d", index);
    }
}

const ts_game ts_this_game = {.init = init, .update = update, .doubled = true};
