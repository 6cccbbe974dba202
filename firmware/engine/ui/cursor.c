#include "engine/ui/cursor.h"

#include "engine/core/scene.h"
#include "engine/ui/theme.h"

enum { ARROW_STEPS = 4 };

static int thickness(void) {
    return scene_doubled() ? 1 : 2;
}

int cursor_arrow_size(void) {
    return ARROW_STEPS * thickness();
}

void cursor_arrow(int x, int y, ts_side pointing) {
    ts_ink ink = theme_now().highlight;
    int unit = thickness();
    for (int step = 0; step < ARROW_STEPS; step++) {
        int along = (step - ARROW_STEPS / 2) * unit;
        int length =
            (2 * (pointing & (TS_UP | TS_LEFT) ? step : ARROW_STEPS - 1 - step) + 1) * unit;
        if (pointing & (TS_UP | TS_DOWN)) {
            ts_bar(x - length / 2, y + along, length, unit, ink);
        } else {
            ts_bar(x + along, y - length / 2, unit, length, ink);
        }
    }
}

void cursor_outline(ts_box box) {
    ts_ink ink = theme_now().highlight;
    int unit = thickness();
    ts_bar(box.x, box.y, box.width, unit, ink);
    ts_bar(box.x, box.y + box.height - unit, box.width, unit, ink);
    ts_bar(box.x, box.y, unit, box.height, ink);
    ts_bar(box.x + box.width - unit, box.y, unit, box.height, ink);
}

void cursor_sound(pack_default_asset which) {
    if (pack_default(which) != PACK_NONE) {
        ts_sound_play(&(ts_sound){pack_default(which)});
    }
}

static int way(unsigned buttons, unsigned back, unsigned on) {
    return !!(buttons & on) - !!(buttons & back);
}

int cursor_move(int chosen, int count, int columns, unsigned buttons) {
    if (count <= 0) {
        return 0;
    }
    int from = ts_clamp(chosen, 0, count - 1);
    int rows = (count + columns - 1) / columns;
    int row = (from / columns + way(buttons, TS_UP, TS_DOWN) + rows) % rows;
    int length = ts_min(columns, count - row * columns);
    int column = ts_min(from % columns, length - 1);
    int to = row * columns + (column + way(buttons, TS_LEFT, TS_RIGHT) + length) % length;
    if (to != from) {
        cursor_sound(PACK_SOUND_MOVE);
    }
    return to;
}
