// The video core at its limit. All 256 sprites show. 138 of them, 16 pixels wide, cross the middle
// lines: 2,208 sprite pixels on each. Behind them every cell of both layers is turned and flipped
// at random, and the raster list makes four writes on every line.
#include "assets.h"

enum { FRAME_SHARD, FRAME_ORB };
enum { SHARDS = 138, ORBS = 59, HUES = 16, LINES = 480, LAST_X = 640 - 16 };

// A shard never swings so far that it leaves the middle lines, and no orb comes near them.
enum { MIDDLE = LINES / 2, SHARD_SWING = 48, ORB_DISTANCE = 178, ORB_SWING = 36 };

static int8_t shard_wave[256], orb_wave[256];
static unsigned hue_styles[HUES];

// A colour of the wheel. Shades 0 to 15 run from black through the pure hue to white.
static unsigned wheel(int angle, int shade) {
    unsigned color = 0;
    for (int channel = 0; channel < 3; channel++) {
        int pure = ts_clamp(9 + ts_whole(9 * ts_cos(angle - 85 * channel)), 1, 15);
        int level = shade <= 8 ? pure * shade / 8 : pure + (15 - pure) * (shade - 7) / 8;
        color = color << 4 | (unsigned)level;
    }
    return color;
}

static void make_hues(void) {
    int first = ts_sheet_palette(&sprite_gems);
    for (int hue = 0; hue < HUES; hue++) {
        int palette = hue ? ts_palette_new(first) : first;
        for (int shade = 1; shade < 16; shade++) {
            ts_color_set(palette, shade, wheel(hue * 256 / HUES, shade));
        }
        hue_styles[hue] = TS_PALETTE(palette);
    }
}

// The arcs of these tiles join up however they are turned.
static void scatter_arcs(int layer) {
    ts_cell arcs = ts_tile(&tiles_arcs, layer);
    for (int row = 0; row < 32; row++) {
        for (int column = 0; column < 64; column++) {
            unsigned flip = ts_random(2) ? TS_FLIP_H : 0;
            ts_cell_set(layer, column, row, ts_cell_turn(arcs, flip, ts_random(4)));
        }
    }
}

// The list is written once. The layers roll through its ripples and colours.
static void make_raster_list(void) {
    int palette = ts_cell_palette(ts_tile(&tiles_arcs, 0));
    ts_raster_begin(4 * LINES);
    for (int line = 0; line < LINES; line++) {
        ts_raster_scroll(line, 0, ts_whole(12 * ts_sin(line)));
        ts_raster_scroll(line, 1, ts_whole(20 * ts_cos(line)));
        ts_raster_color(line, palette, 3, wheel(140 + line / 6, 3));
        ts_raster_color(line, palette, 4, wheel(130 + line / 4, 4));
    }
}

static void init(void) {
    for (int angle = 0; angle < 256; angle++) {
        shard_wave[angle] = (int8_t)ts_whole(SHARD_SWING * ts_sin(angle));
        orb_wave[angle] = (int8_t)ts_whole(ORB_SWING * ts_sin(angle));
    }
    make_hues();
    scatter_arcs(0);
    scatter_arcs(1);
    make_raster_list();
}

// Each sprite of a braid is to the right of the one before, so none can hide another.
static void update(void) {
    if (ts_pad_pressed(0, TS_START)) {
        ts_game_exit();
    }

    unsigned time = ts_updates();
    ts_layer_scroll(0, 0, (int)time / 2);
    ts_layer_scroll(1, 0, -(int)time);

    for (unsigned i = 0; i < SHARDS; i++) {
        int x = (int)(i * (LAST_X * 256 / (SHARDS - 1)) / 256);
        int y = MIDDLE + shard_wave[(i * 3 + i % 2 * 100 + time * 2) % 256];
        ts_sprite_draw(&sprite_gems, FRAME_SHARD, x, y, hue_styles[(i + time / 2) / 8 % HUES]);
    }
    for (unsigned i = 0; i < ORBS; i++) {
        int x = (int)(i * (LAST_X * 256 / (ORBS - 1)) / 256);
        int y = ORB_DISTANCE + orb_wave[(i * 9 + i % 2 * 128 - time * 3) % 256];
        unsigned style = hue_styles[(i + time / 4) / 4 % HUES];
        ts_sprite_draw(&sprite_gems, FRAME_ORB, x, MIDDLE - y, style);
        ts_sprite_draw(&sprite_gems, FRAME_ORB, LAST_X - x, MIDDLE + y, style);
    }
}

const ts_game ts_this_game = {.init = init, .update = update, .bare = true};
