// The raster list writes registers between lines: one layer scrolls at many speeds, and the one
// backdrop colour becomes a sunset.
#include "assets.h"

enum { SKY_STEP = 9, MOUNTAINS = 72, FOREST = 144, SEA = 176, WAVE_STEP = 2, BOTTOM = 240 };

static const uint16_t sky[] = {0x114, 0x215, 0x326, 0x427, 0x638, 0x738, 0x948, 0xA48,
                               0xC57, 0xD67, 0xE76, 0xF86, 0xF96, 0xFB6, 0xFC7, 0xFD8};

static void init(void) {
    ts_scenery_show(0, &picture_coast);
}

static void update(void) {
    int time = (int)(ts_updates() % 4096); // by then every band is back where it began
    ts_raster_begin(TS_COUNT(sky) + 3 + (BOTTOM - SEA) / WAVE_STEP);

    ts_raster_scroll(0, 0, time / 8); // the clouds
    for (int band = 0; band < TS_COUNT(sky); band++) {
        int line = band * SKY_STEP;
        ts_raster_color(line, 0, 0, sky[band]);
        if (line == MOUNTAINS) {
            ts_raster_scroll(line, 0, time / 4);
        }
    }
    ts_raster_scroll(FOREST, 0, time / 2);
    for (int line = SEA; line < BOTTOM; line += WAVE_STEP) {
        int ripple = ts_whole(3 * ts_sin(line * 12 + time * 4));
        ts_raster_scroll(line, 0, time * (line - SEA + 20) / 32 + ripple);
    }
}

const ts_game ts_this_game = {.init = init, .update = update, .doubled = true};
