// The whole-picture shift moves both layers and every sprite with two register writes.
#include "assets.h"

static int x, y;

static void init(void) {
    ts_map_show(0, &map_glade);
    x = y = 0;
}

static void update(void) {
    x = ts_clamp(x + 3 * ts_pad_x(0), -120, 120);
    y = ts_clamp(y + 3 * ts_pad_y(0), -90, 90);
    ts_shift(x, y);
    if (ts_pad_pressed(0, TS_A)) {
        ts_shake(6, 30); // the same registers
    }

    ts_sprite_draw(&sprite_robot, 0, 136, 176, 0);
    ts_label(160, 96, TS_BLACK | TS_CENTER, "%d, %d", x, y);
    ts_label(160, 116, TS_BLACK | TS_SMALL | TS_CENTER, "The pad shifts, A shakes");
}

const ts_game ts_this_game = {.init = init, .update = update, .doubled = true};
