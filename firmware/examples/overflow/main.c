// The sprite limit. A line has 276 units and each of these takes 2, so 138 fit. Any more drop from
// just the lines that are full, starting with those drawn first, and the status register says so.
#include "assets.h"

enum { FRAME_BLOCKS = 8, FRAME_HEART = 17 }; // of sprite_default
enum { UNITS = 276, UNITS_EACH = 2, HEARTS = 12, MOST = 150, TOP = 232 };

static int count;

static void init(void) {
    ts_backdrop(0x224);
    ts_text(0, 20, 24, TS_GREY | TS_CENTER, "Left and right change the number");
    count = UNITS / UNITS_EACH;
}

static void update(void) {
    count = ts_clamp(count + ts_pad_x(0), HEARTS, MOST);

    // The hearts sit half their height up, so their tops are on lines with room to spare.
    for (int i = 0; i < HEARTS; i++) {
        ts_sprite_draw(&sprite_default, FRAME_HEART, 8 + 16 * i, TOP - 8, 0);
    }
    for (int i = HEARTS; i < count; i++) {
        ts_sprite_draw(&sprite_default, FRAME_BLOCKS + i / 4 % 4, 172 + 3 * i, TOP, 0);
    }

    bool dropped = ts_sprites_dropped();
    ts_text(0, 20, 8, TS_WHITE | TS_CENTER, "%3d sprites, %3d units", count, count * UNITS_EACH);
    ts_text(0, 20, 10, (dropped ? TS_RED : TS_GREEN) | TS_CENTER,
            dropped ? "OVERFLOW" : "All fit ");
}

const ts_game ts_this_game = {.init = init, .update = update};
