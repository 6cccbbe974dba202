// The video core against the reference model. `test_video FRAMES SEED` sets the random run.
#include <stdlib.h>
#include <string.h>

#include <glib.h>

#include "hal/registers.h"
#include "tests/board/expect.h"
#include "tests/rtl/scenes.h"

enum { LIST_AT = 0xC000 };

static unsigned random_frames = 120;
static uint32_t random_seed = 1;

static int open_pair(void **state) {
    video_pair *pair = *state = pair_open(WHOLE_CORE, random_seed);
    pair_write(pair, VID_ENABLE, EVERYTHING);
    pair_write(pair, VID_LAYER_MAP(1), VID_LAYER_MAP_PAGE(1));
    return 0;
}

static int close_pair(void **state) {
    pair_close(*state);
    return 0;
}

TEST(every_orientation_with_both_replacements) {
    video_pair *pair = *state;
    dice d = {2};
    for (uint32_t cell = 0; cell < 2 * MODEL_MAP_COLUMNS * MODEL_MAP_ROWS; cell++) {
        const uint32_t from = cell / 16 % 8;
        const uint32_t look = dice_word(&d) & (VID_CELL_TILE_MASK | VID_CELL_PALETTE_MASK);
        pair_write(pair, VID_VRAM + 4 * cell,
                   look | VID_CELL_TURNS(cell) | VID_CELL_FLIP_H(cell / 4) |
                       VID_CELL_FLIP_V(cell / 8) | VID_CELL_FROM1(from) |
                       VID_CELL_TO1(from + dice_range(&d, 1, 7)) | VID_CELL_FROM2(from + 1) |
                       VID_CELL_TO2(from + 1 + dice_range(&d, 1, 7)));
    }
    for (uint32_t scroll = 0; scroll < 16; scroll++) {
        pair_write(pair, VID_ENABLE, scroll % 2 ? EVERYTHING : EVERYTHING ^ VID_ENABLE_LAYER1_MASK);
        pair_write(pair, VID_LAYER_SCROLL_X(0), 67 * scroll);
        pair_write(pair, VID_LAYER_SCROLL_X(1), 1023 - 33 * scroll);
        pair_write(pair, VID_LAYER_SCROLL_Y(scroll % 2), 35 * scroll);
        pair_compare(pair);
    }
}

TEST(sprites_across_every_edge) {
    video_pair *pair = *state;
    dice d = {3};
    for (uint32_t doubled = 0; doubled < 8; doubled++) {
        pair_write(pair, VID_MODE, VID_MODE_DOUBLE(doubled));
        const int right = MACHINE_WIDTH >> doubled % 2;
        const int bottom = MACHINE_HEIGHT >> doubled % 2;
        for (uint32_t i = 0; i < 128; i++) {
            const int width = dice_range(&d, 1, 40);
            const int height = dice_range(&d, 1, 40);
            const int along = dice_range(&d, -20, i & 2 ? right : bottom);
            const int x = i & 2 ? along : (i & 1 ? right : 0) - dice_range(&d, 0, width);
            const int y = i & 2 ? (i & 1 ? bottom : 0) - dice_range(&d, 0, height) : along;
            place_sprite(pair, &d, i, x, y, width, height);
        }
        pair_compare(pair);
    }
}

// Both layers on, eight raster writes on every line, and the bus writing in each of its slots.
static void compare_under_load(video_pair *pair, int top, int lines) {
    for (uint32_t i = 0; i < 8 * MACHINE_HEIGHT; i++) {
        pair_write(pair, LIST_AT + 4 * i, raster_entry(VID_PALETTE(i % 251), i, i % 8 == 7));
    }
    run_list(pair, LIST_AT);
    // Rewriting a word with its own value disturbs nothing, so every line must match.
    const uint32_t word = pair->model.vram[0];
    for (int line = top - 2; line < top + lines; line++) {
        for (unsigned clock = 0; clock < MACHINE_LINE_CLOCKS; clock += 32) {
            pair_write_at(pair, line, clock, VID_VRAM, word);
        }
    }
    pair->vblank_count = pair->rtl.request_count;
    pair_compare(pair);
}

TEST(the_sprite_limit_is_exact) {
    static const struct {
        int count, width, last_width, pixels;
        bool overflow;
    } scenes[] = {
        {138, 16, 16, 2208, false}, {139, 16, 16, 2208, true}, {138, 16, 17, 2192, true},
        {138, 1, 1, 138, false},    {139, 8, 1, 1104, true},   {9, 256, 160, 2208, false},
        {9, 256, 161, 2048, true},  {92, 17, 24, 1571, false}, {256, 16, 16, 2208, true},
    };
    video_pair *pair = *state;
    dice d = {4};
    for (size_t n = 0; n < G_N_ELEMENTS(scenes); n++) {
        for (int i = 0; i < MODEL_SPRITES; i++) {
            const int width = i == scenes[n].count - 1 ? scenes[n].last_width : scenes[n].width;
            place_sprite(pair, &d, i, dice_range(&d, 0, MACHINE_WIDTH - width),
                         i < scenes[n].count ? 100 : 500, width, 20);
        }
        compare_under_load(pair, 100, 20);
        assert_int_equal(pair->shown->sprite_pixels[110], scenes[n].pixels);
        assert_int_equal(pair->shown->overflow_lines, scenes[n].overflow ? 20 : 0);
    }
}

// A row of sprites, one line high and far over the limit, on each side of both edges.
TEST(only_lines_of_the_picture_overflow) {
    static const int lines[] = {-1, 0, MACHINE_HEIGHT - 1, MACHINE_HEIGHT};
    video_pair *pair = *state;
    dice d = {8};
    for (size_t n = 0; n < G_N_ELEMENTS(lines); n++) {
        for (int i = 0; i < MODEL_SPRITES; i++) {
            place_sprite(pair, &d, i, 2 * i, lines[n], 32, 1);
        }
        pair_compare(pair);
        assert_int_equal(VID_STATUS_OVERFLOW_OF(pair_read(pair, VID_STATUS)),
                         lines[n] >= 0 && lines[n] < MACHINE_HEIGHT);
    }
}

TEST(the_raster_list_waits_spills_and_ends) {
    video_pair *pair = *state;
    uint32_t at = LIST_AT;
    pair_write(pair, VID_ENABLE, VID_ENABLE_PICTURE(1));
    pair_write(pair, at, raster_entry(VID_PALETTE(0), 0x111, 62));
    for (uint32_t i = 1; i <= 9; i++) {
        pair_write(pair, at += 4, raster_entry(VID_PALETTE(0), i, i == 9 ? 1 : 0));
    }
    pair_write(pair, at += 4, raster_entry(VID_MODE, 1, 0));
    pair_write(pair, at += 4, raster_entry(VID_PALETTE(NO_TARGET), 0, END_OF_LIST));
    pair_write(pair, at + 4, raster_entry(VID_PALETTE(0), 0xFFF, 0));
    run_list(pair, LIST_AT);
    pair_compare(pair);
    assert_int_equal(pair->shown->pixels[61][0], 0x111);
    assert_int_equal(pair->shown->pixels[62][0], 8);
    assert_int_equal(pair->shown->pixels[63][0], 9);
    assert_int_equal(pair->shown->pixels[479][639], 9);
    pair_write(pair, VID_ENABLE, EVERYTHING);
    pair_compare(pair);
}

// A line for each, over the random colours of both layers.
TEST(every_amount_is_added_to_each_channel_alone) {
    enum { BITS = VID_EFFECT_ADD_GREEN_SHIFT, AMOUNTS = 1 << BITS };
    video_pair *pair = *state;
    for (uint32_t line = 0; line < MACHINE_HEIGHT; line++) {
        const uint32_t add = line % AMOUNTS << line / AMOUNTS % 3 * BITS;
        pair_write(pair, LIST_AT + 4 * line, raster_entry(VID_EFFECT_ADD(0), add, 1));
    }
    run_list(pair, LIST_AT);
    pair_compare(pair);
}

// A quarter of each pixel's sources are clear, and all depths, blends and OVER flags meet.
TEST(every_blend_at_every_depth) {
    video_pair *pair = *state;
    dice d = {5};
    for (uint32_t i = 0; i < 2 * MODEL_MAP_COLUMNS * MODEL_MAP_ROWS; i++) {
        pair_write(pair, VID_VRAM + 4 * i, VID_CELL_TILE(128 + i % 61) | (dice_word(&d) & 0xFC00));
    }
    for (uint32_t i = 0; i < 61 * 32; i++) {
        pair_write(pair, VID_VRAM + 128 * 128 + 4 * i, dice_word(&d) & 0x33333333);
    }
    for (uint32_t frame = 0; frame < 16; frame++) {
        pair_write(pair, VID_MODE, VID_MODE_DOUBLE(frame));
        pair_write(pair, VID_FEATURES, frame / 2);
        pair_write(pair, VID_EFFECT_ADD(frame / 2 % 2), frame < 8 ? 0 : dice_word(&d));
        for (uint32_t i = 0; i < 64; i++) {
            place_sprite(pair, &d, i, (int)i % 8 * 40, (int)i / 8 * 30, 44, 34);
        }
        pair_compare(pair);
    }
}

// Each screen line has a path of its own, and every ninth goes back to the tile layers.
TEST(the_affine_layer_takes_any_path_on_any_line) {
    video_pair *pair = *state;
    dice d = {6};
    random_affine_map(pair, &d, 1);
    for (uint32_t frame = 0; frame < 4; frame++) {
        uint32_t at = LIST_AT;
        for (uint32_t line = 0; line < MACHINE_HEIGHT; line++) {
            const int reach = 1 << (line % 16);
            const uint32_t entries[] = {
                raster_entry(VID_AFFINE_START_X, dice_word(&d) >> (frame % 2 ? 16 : 18), 0),
                raster_entry(VID_AFFINE_START_Y, dice_word(&d) >> (frame % 2 ? 16 : 18), 0),
                raster_entry(VID_AFFINE_STEP_X, (uint32_t)dice_range(&d, -reach, reach - 1), 0),
                raster_entry(VID_AFFINE_STEP_Y, (uint32_t)dice_range(&d, -reach, reach - 1), 0),
                raster_entry(VID_AFFINE_MAP,
                             VID_AFFINE_MAP_PAGE(1) | VID_AFFINE_MAP_WRAP(frame / 2) |
                                 VID_AFFINE_MAP_SHOW(line % 9 != 0),
                             1),
            };
            for (size_t i = 0; i < G_N_ELEMENTS(entries); i++, at += 4) {
                pair_write(pair, at, entries[i]);
            }
        }
        run_list(pair, LIST_AT);
        pair_write(pair, VID_MODE, VID_MODE_DOUBLE(1));
        pair_write(pair, VID_FEATURES, ALL_FEATURES);
        pair_compare(pair);
    }
}

// A program for revision 1 follows one that used everything. Its sprites, colours and raster list
// are full of bits that revision 1 ignored.
TEST(a_write_to_mode_brings_back_revision_1) {
    video_pair *pair = *state;
    static uint16_t before[MACHINE_HEIGHT][MACHINE_WIDTH];
    dice d = {7};
    for (uint32_t i = 0; i < 64; i++) {
        place_sprite(pair, &d, i, (int)i % 8 * 40, (int)i / 8 * 30, 44, 34);
    }
    pair_write(pair, VID_MODE, VID_MODE_DOUBLE(1));
    pair_compare(pair);
    memcpy(before, pair->shown->pixels, sizeof before);

    pair_write(pair, VID_FEATURES, ALL_FEATURES);
    pair_compare(pair);
    assert_memory_not_equal(before, pair->shown->pixels, sizeof before);

    pair_write(pair, VID_AFFINE_MAP, UINT32_MAX);
    pair_write(pair, VID_MODE, UINT32_MAX);
    pair_compare(pair);
    assert_memory_equal(before, pair->shown->pixels, sizeof before);

    // To the list, the address of FEATURES is ENABLE again.
    pair_write(pair, LIST_AT, raster_entry(VID_FEATURES, EVERYTHING, END_OF_LIST));
    run_list(pair, LIST_AT);
    pair_compare(pair);
    assert_int_equal(pair->model.features, 0);
}

TEST(vram_reads_back) {
    video_pair *pair = *state;
    for (uint32_t word = 0; word < MODEL_VRAM_WORDS; word += 7) {
        assert_int_equal(pair_read(pair, VID_VRAM + 4 * word), pair->model.vram[word]);
    }
}

TEST(a_read_outside_vram_changes_nothing) {
    video_pair *pair = *state;
    pair_write(pair, VID_ENABLE, VID_ENABLE_PICTURE(1));
    pair_write(pair, VID_PALETTE(0), 0xA53);
    pair_read(pair, VID_ENABLE);
    pair_read(pair, VID_PALETTE(0));
    pair_compare(pair);
    assert_int_equal(pair->shown->pixels[0][0], 0xA53);
}

// The write is cut off on each of its clocks in turn. It would show the backdrop.
TEST(a_reset_of_one_clock_ends_a_write) {
    enum { WRITE_CLOCKS = 4, CLOCKS = (FRAME_BLANK_LINES + 1) * MACHINE_LINE_CLOCKS };
    static uint16_t vga[CLOCKS];
    shim_video *core = ((video_pair *)*state)->copy.core;
    shim_video_reset(core, 1); // the pair has a read on the bus
    shim_video_request(core, (shim_request){true, VID_PALETTE(0) / 4, 0xFFF});
    shim_video_run(core, WRITE_CLOCKS, vga);
    for (uint32_t delay = 0; delay <= WRITE_CLOCKS; delay++) {
        const bool spared = delay == WRITE_CLOCKS;
        shim_video_reset(core, 1);
        shim_video_request(core, (shim_request){true, VID_ENABLE / 4, VID_ENABLE_PICTURE(1)});
        shim_video_run(core, delay, vga);
        if (!spared) {
            shim_video_reset(core, 1);
        }
        shim_video_run(core, CLOCKS, vga);
        assert_int_equal(vga[CLOCKS - MACHINE_WIDTH / 2] & (VGA_DE | VGA_COLOR),
                         VGA_DE | (spared ? 0xFFF : 0));
    }
}

TEST(random_frames_match) {
    compare_random_frames(*state, random_frames, random_seed);
}

int main(int argc, char **argv) {
    if (argc == 3) {
        random_frames = (unsigned)strtoul(argv[1], NULL, 0);
        random_seed = (uint32_t)strtoul(argv[2], NULL, 0);
    }
#define PAIR_TEST(test) cmocka_unit_test_setup_teardown(test, open_pair, close_pair)
    const struct CMUnitTest tests[] = {
        PAIR_TEST(every_orientation_with_both_replacements),
        PAIR_TEST(sprites_across_every_edge),
        PAIR_TEST(the_sprite_limit_is_exact),
        PAIR_TEST(only_lines_of_the_picture_overflow),
        PAIR_TEST(the_raster_list_waits_spills_and_ends),
        PAIR_TEST(every_amount_is_added_to_each_channel_alone),
        PAIR_TEST(every_blend_at_every_depth),
        PAIR_TEST(the_affine_layer_takes_any_path_on_any_line),
        PAIR_TEST(a_write_to_mode_brings_back_revision_1),
        PAIR_TEST(vram_reads_back),
        PAIR_TEST(a_read_outside_vram_changes_nothing),
        PAIR_TEST(a_reset_of_one_clock_ends_a_write),
        PAIR_TEST(random_frames_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
