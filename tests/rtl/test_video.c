// The video core against the reference model. `test_video FRAMES SEED` sets the random run.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#include <cmocka.h>

#include "common/alloc.h"
#include "hal/registers.h"
#include "sim/training/dice.h"
#include "tests/rtl/rig.h"

enum { EVERYTHING = 0xF, LIST_AT = 0xC000, NO_TARGET = 1023, END_OF_LIST = 63 };

static unsigned random_frames = 120;
static uint32_t random_seed = 1;

static int open_rig(void **state) {
    video_rig *rig = *state = rig_open(random_seed);
    rig_write(rig, VID_ENABLE, EVERYTHING);
    rig_write(rig, VID_LAYER_MAP(1), VID_LAYER_MAP_PAGE(1));
    return 0;
}

static int close_rig(void **state) {
    rig_close(*state);
    return 0;
}

// A sprite with a random look and image.
static void place_sprite(video_rig *rig, dice *d, uint32_t number, int x, int y, int width,
                         int height) {
    const uint32_t look = dice_word(d) & ~(VID_SPRITE_ACROSS_X_MASK | VID_SPRITE_ACROSS_DEPTH_MASK |
                                           VID_SPRITE_ACROSS_LAST_COLUMN_MASK);
    rig_write(rig, VID_SPRITE_ACROSS(number),
              look | VID_SPRITE_ACROSS_X(x) | VID_SPRITE_ACROSS_LAST_COLUMN(width - 1) |
                  VID_SPRITE_ACROSS_DEPTH(dice_one_in(d, 2) ? 3 : dice_range(d, 1, 2)));
    rig_write(rig, VID_SPRITE_DOWN(number),
              VID_SPRITE_DOWN_Y(y) | VID_SPRITE_DOWN_LAST_ROW(height - 1) |
                  VID_SPRITE_DOWN_WORD(dice_word(d)));
}

static uint32_t raster_entry(uint32_t offset, uint32_t value, uint32_t wait) {
    return VID_RASTER_ENTRY_TARGET((offset - VID_PALETTE(0)) / 4) | VID_RASTER_ENTRY_VALUE(value) |
           VID_RASTER_ENTRY_WAIT(wait);
}

static void run_list(video_rig *rig, uint32_t address) {
    rig_write(rig, VID_RASTER, VID_RASTER_RUN(1) | VID_RASTER_WORD(address / 4));
}

static void every_orientation_with_both_replacements(void **state) {
    video_rig *rig = *state;
    dice d = {2};
    for (uint32_t cell = 0; cell < 2 * MODEL_MAP_COLUMNS * MODEL_MAP_ROWS; cell++) {
        const uint32_t from = cell / 16 % 8;
        const uint32_t look = dice_word(&d) & (VID_CELL_TILE_MASK | VID_CELL_PALETTE_MASK);
        rig_write(rig, VID_VRAM + 4 * cell,
                  look | VID_CELL_TURNS(cell) | VID_CELL_FLIP_H(cell / 4) |
                      VID_CELL_FLIP_V(cell / 8) | VID_CELL_FROM1(from) |
                      VID_CELL_TO1(from + dice_range(&d, 1, 7)) | VID_CELL_FROM2(from + 1) |
                      VID_CELL_TO2(from + 1 + dice_range(&d, 1, 7)));
    }
    for (uint32_t scroll = 0; scroll < 16; scroll++) {
        rig_write(rig, VID_ENABLE, scroll % 2 ? EVERYTHING : EVERYTHING ^ VID_ENABLE_LAYER1_MASK);
        rig_write(rig, VID_LAYER_SCROLL_X(0), 67 * scroll);
        rig_write(rig, VID_LAYER_SCROLL_X(1), 1023 - 33 * scroll);
        rig_write(rig, VID_LAYER_SCROLL_Y(scroll % 2), 35 * scroll);
        rig_compare(rig);
    }
}

static void sprites_across_every_edge(void **state) {
    video_rig *rig = *state;
    dice d = {3};
    for (uint32_t doubled = 0; doubled < 8; doubled++) {
        rig_write(rig, VID_MODE, VID_MODE_DOUBLE(doubled));
        const int right = MACHINE_WIDTH >> doubled % 2;
        const int bottom = MACHINE_HEIGHT >> doubled % 2;
        for (uint32_t i = 0; i < 128; i++) {
            const int width = dice_range(&d, 1, 40);
            const int height = dice_range(&d, 1, 40);
            const int along = dice_range(&d, -20, i & 2 ? right : bottom);
            const int x = i & 2 ? along : (i & 1 ? right : 0) - dice_range(&d, 0, width);
            const int y = i & 2 ? (i & 1 ? bottom : 0) - dice_range(&d, 0, height) : along;
            place_sprite(rig, &d, i, x, y, width, height);
        }
        rig_compare(rig);
    }
}

// Both layers on, eight raster writes on every line, and the bus writing in each of its slots.
static void compare_under_load(video_rig *rig, int top, int lines) {
    for (uint32_t i = 0; i < 8 * MACHINE_HEIGHT; i++) {
        rig_write(rig, LIST_AT + 4 * i, raster_entry(VID_PALETTE(i % 251), i, i % 8 == 7));
    }
    run_list(rig, LIST_AT);
    // Rewriting a word with its own value disturbs nothing, so every line must match.
    const uint32_t word = rig->model.vram[0];
    for (int line = top - 2; line < top + lines; line++) {
        for (unsigned clock = 0; clock < MACHINE_LINE_CLOCKS; clock += 32) {
            rig_write_at(rig, line, clock, VID_VRAM, word);
        }
    }
    rig->vblank_count = rig->rtl.request_count;
    rig_compare(rig);
}

static void the_sprite_limit_is_exact(void **state) {
    static const struct {
        int count, width, last_width, pixels;
        bool overflow;
    } scenes[] = {
        {138, 16, 16, 2208, false}, {139, 16, 16, 2208, true}, {138, 16, 17, 2192, true},
        {138, 1, 1, 138, false},    {139, 8, 1, 1104, true},   {9, 256, 160, 2208, false},
        {9, 256, 161, 2048, true},  {92, 17, 24, 1571, false}, {256, 16, 16, 2208, true},
    };
    video_rig *rig = *state;
    dice d = {4};
    for (size_t n = 0; n < COUNT_OF(scenes); n++) {
        for (int i = 0; i < MODEL_SPRITES; i++) {
            const int width = i == scenes[n].count - 1 ? scenes[n].last_width : scenes[n].width;
            place_sprite(rig, &d, i, dice_range(&d, 0, MACHINE_WIDTH - width),
                         i < scenes[n].count ? 100 : 500, width, 20);
        }
        compare_under_load(rig, 100, 20);
        assert_int_equal(rig->shown->sprite_pixels[110], scenes[n].pixels);
        assert_int_equal(rig->shown->overflow_lines, scenes[n].overflow ? 20 : 0);
    }
}

static void the_raster_list_waits_spills_and_ends(void **state) {
    video_rig *rig = *state;
    uint32_t at = LIST_AT;
    rig_write(rig, VID_ENABLE, VID_ENABLE_PICTURE(1));
    rig_write(rig, at, raster_entry(VID_PALETTE(0), 0x111, 62));
    for (uint32_t i = 1; i <= 9; i++) {
        rig_write(rig, at += 4, raster_entry(VID_PALETTE(0), i, i == 9 ? 1 : 0));
    }
    rig_write(rig, at += 4, raster_entry(VID_MODE, 1, 0));
    rig_write(rig, at += 4, raster_entry(VID_PALETTE(NO_TARGET), 0, END_OF_LIST));
    rig_write(rig, at + 4, raster_entry(VID_PALETTE(0), 0xFFF, 0));
    run_list(rig, LIST_AT);
    rig_compare(rig);
    assert_int_equal(rig->shown->pixels[61][0], 0x111);
    assert_int_equal(rig->shown->pixels[62][0], 8);
    assert_int_equal(rig->shown->pixels[63][0], 9);
    assert_int_equal(rig->shown->pixels[479][639], 9);
    rig_write(rig, VID_ENABLE, EVERYTHING);
    rig_compare(rig);
}

static void vram_reads_back(void **state) {
    video_rig *rig = *state;
    for (uint32_t word = 0; word < MODEL_VRAM_WORDS; word += 7) {
        assert_int_equal(rig_read(rig, VID_VRAM + 4 * word), rig->model.vram[word]);
    }
}

// ---- Random frames, in which all features mix.

static uint32_t random_register(dice *d) {
    return VID_ENABLE + 4 * (uint32_t)dice_range(d, 0, 23);
}

// Any bits at all, but more often than not a value that leaves something to see.
static uint32_t random_value(video_rig *rig, dice *d, uint32_t offset) {
    if (dice_one_in(d, 6)) {
        return dice_word(d);
    }
    if (offset == VID_ENABLE) {
        return EVERYTHING;
    }
    if (offset == VID_SHIFT_X || offset == VID_SHIFT_Y) {
        return (uint32_t)dice_range(d, -40, 40);
    }
    if (offset == VID_EFFECT_FROM(0) || offset == VID_EFFECT_FROM(1)) {
        return rig->model.palette[dice_range(d, 0, MODEL_COLORS - 1)];
    }
    const bool add = offset == VID_EFFECT_ADD(0) || offset == VID_EFFECT_ADD(1);
    return add && dice_one_in(d, 2) ? 0 : dice_word(d);
}

static int random_coordinate(dice *d, int extent, int limit) {
    return dice_one_in(d, 16)   ? dice_range(d, -limit, limit - 1)
           : dice_one_in(d, 16) ? limit - dice_range(d, 0, 1)
                                : dice_range(d, -40, extent);
}

static void random_sprites(video_rig *rig, dice *d) {
    const int largest = 1 << dice_range(d, 3, 8);
    const int band = dice_one_in(d, 3) ? 40 : MACHINE_HEIGHT;
    for (uint32_t i = 0; i < MODEL_SPRITES; i++) {
        place_sprite(rig, d, i, random_coordinate(d, MACHINE_WIDTH, 1024),
                     random_coordinate(d, band, 512), dice_range(d, 1, largest),
                     dice_range(d, 1, largest));
        if (dice_one_in(d, 10)) {
            rig_write(rig, VID_SPRITE_ACROSS(i), dice_word(d));
        }
    }
}

// The list starts anywhere, may wrap, and may run off its end into whatever follows.
static void random_list(video_rig *rig, dice *d) {
    const uint32_t start = dice_one_in(d, 4) ? VID_VRAM_SIZE - 40 : dice_word(d) & 0xFFFC;
    const int count = dice_range(d, 1, 400);
    for (int i = 0; i < count; i++) {
        const uint32_t target =
            dice_one_in(d, 2) ? random_register(d) : VID_PALETTE(dice_range(d, 0, NO_TARGET));
        const bool ends = i == count - 1 && !dice_one_in(d, 4);
        const uint32_t wait = ends ? END_OF_LIST : dice_one_in(d, 4) ? dice_range(d, 1, 9) : 0;
        rig_write(rig, (start + 4 * (uint32_t)i) % VID_VRAM_SIZE,
                  raster_entry(target, random_value(rig, d, target), wait));
    }
    run_list(rig, start);
}

// In a line's gap, a write could race the raster list, so there it goes to a sprite.
static void random_late_writes(video_rig *rig, dice *d) {
    for (int line = dice_range(d, -2, 8); line < MACHINE_HEIGHT; line += dice_range(d, 1, 60)) {
        const unsigned clock = (unsigned)dice_range(d, 0, MACHINE_LINE_CLOCKS - 40);
        const uint32_t offsets[] = {
            VID_SPRITE_ACROSS(0) + 4 * (uint32_t)dice_range(d, 0, 2 * MODEL_SPRITES - 1),
            VID_VRAM + (dice_word(d) & 0xFFFC),
            VID_PALETTE(dice_range(d, 0, MODEL_COLORS - 1)),
            random_register(d),
        };
        const uint32_t offset = offsets[clock < RIG_GAP_CLOCKS ? 0 : dice_range(d, 0, 3)];
        rig_write_at(rig, line, clock, offset, random_value(rig, d, offset));
    }
}

static void random_frames_match(void **state) {
    video_rig *rig = *state;
    dice d = {random_seed};
    for (unsigned frame = 0; frame < random_frames; frame++) {
        for (uint32_t offset = VID_ENABLE; offset <= VID_EFFECT_ADD(1); offset += 4) {
            rig_write(rig, offset, random_value(rig, &d, offset));
        }
        // Thinning the words out makes clear pixels, so that what lies behind them shows.
        const uint32_t start = dice_word(&d);
        for (uint32_t i = 0; i < 2048; i++) {
            const uint32_t keep = frame % 32 < 16 ? (dice_word(&d) & 0x11111111) * 15 : ~0U;
            rig_write(rig, 4 * (start + i) % VID_VRAM_SIZE, dice_word(&d) & keep);
        }
        for (uint32_t i = 0; i < MODEL_COLORS; i += dice_range(&d, 1, 4)) {
            rig_write(rig, VID_PALETTE(i), dice_word(&d));
        }
        random_sprites(rig, &d);
        if (dice_one_in(&d, 2)) {
            random_list(rig, &d);
        }
        if (dice_one_in(&d, 2)) {
            random_late_writes(rig, &d);
        }
        rig_compare(rig);
    }
}

int main(int argc, char **argv) {
    if (argc == 3) {
        random_frames = (unsigned)strtoul(argv[1], NULL, 0);
        random_seed = (uint32_t)strtoul(argv[2], NULL, 0);
    }
#define RIG_TEST(test) cmocka_unit_test_setup_teardown(test, open_rig, close_rig)
    const struct CMUnitTest tests[] = {
        RIG_TEST(every_orientation_with_both_replacements),
        RIG_TEST(sprites_across_every_edge),
        RIG_TEST(the_sprite_limit_is_exact),
        RIG_TEST(the_raster_list_waits_spills_and_ends),
        RIG_TEST(vram_reads_back),
        RIG_TEST(random_frames_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
