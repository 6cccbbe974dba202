// The video model against cases worked out from the register reference with pencil and paper.
#include <string.h>

#include "hal/registers.h"
#include "sim/model/video.h"
#include "tests/harness/unit.h"

// Palette entry n holds colour n, so a pixel tells which entry drew it.
enum { MAP_0 = 0xC000, MAP_1 = 0xE000, IMAGE = 0x8000, LIST = 0x9000, SPRITE_1 = 256 + 1 };

static model_video video;
static uint16_t picture[MODEL_HEIGHT][MODEL_WIDTH];
static model_line lines[MODEL_HEIGHT];

static void put(uint32_t offset, uint32_t value) {
    model_video_write(&video, offset, value);
}

static void draw(void) {
    model_video_begin_frame(&video);
    for (int y = 0; y < MODEL_HEIGHT; y++) {
        lines[y] = model_video_line(&video, picture[y]);
    }
}

static void put_sprite(int number, int x, int y, int width, int depth, uint32_t look) {
    put(VID_SPRITE_ACROSS(number), VID_SPRITE_ACROSS_X(x) |
                                       VID_SPRITE_ACROSS_LAST_COLUMN(width - 1) |
                                       VID_SPRITE_ACROSS_DEPTH(depth) | look);
    put(VID_SPRITE_DOWN(number),
        VID_SPRITE_DOWN_Y(y) | VID_SPRITE_DOWN_LAST_ROW(1) | VID_SPRITE_DOWN_WORD(IMAGE / 4));
}

static void put_entry(int number, uint32_t offset, uint32_t value, int wait) {
    put(LIST + 4 * number, VID_RASTER_ENTRY_TARGET((offset - VID_PALETTE(0)) / 4) |
                               VID_RASTER_ENTRY_VALUE(value) | VID_RASTER_ENTRY_WAIT(wait));
    put(VID_RASTER, LIST | VID_RASTER_RUN(1));
}

// Tile 1 has 1 2 5 6 over 3 4 7 8 in its top left corner. Sprites show 1 to 8 over a row of 9.
static int set_scene(G_GNUC_UNUSED void **state) {
    memset(&video, 0, sizeof video);
    for (int entry = 0; entry < MODEL_COLORS; entry++) {
        put(VID_PALETTE(entry), entry);
    }
    put(VID_ENABLE, 15);
    put(VID_LAYER_MAP(0), MAP_0);
    put(VID_LAYER_MAP(1), MAP_1);
    put(128, 0x87654321);
    put(IMAGE, 0x87654321);
    put(IMAGE + 4, 0x99999999);
    return 0;
}

TEST(tiles_are_a_checkerboard_of_blocks) {
    put(128 + 16, 0xDCBA0009);
    put(MAP_0, VID_CELL_TILE(512 + 1) | VID_CELL_PALETTE(2));
    draw();
    assert_memory_equal(picture[0], ((uint16_t[]){0x21, 0x22, 0x25, 0x26, 0}), 10);
    assert_memory_equal(picture[1], ((uint16_t[]){0x23, 0x24, 0x27, 0x28, 0}), 10);
    assert_memory_equal(picture[2], ((uint16_t[]){0x2A, 0x2B, 0x29, 0, 0}), 10);
}

TEST(a_cell_flips_and_then_turns) {
    // Where the tile's pixel (1, 0) lands, by flips and then by turns.
    static const int lands[4][4][2] = {
        {{1, 0}, {15, 1}, {14, 15}, {0, 14}},
        {{14, 0}, {15, 14}, {1, 15}, {0, 1}},
        {{1, 15}, {0, 1}, {14, 0}, {15, 14}},
        {{14, 15}, {0, 14}, {1, 0}, {15, 1}},
    };
    for (int i = 0; i < 16; i++) {
        put(MAP_0 + 4 * i,
            1 | VID_CELL_TURNS(i % 4) | VID_CELL_FLIP_H(i / 4) | VID_CELL_FLIP_V(i / 8));
    }
    draw();
    for (int i = 0; i < 16; i++) {
        const int *at = lands[i / 4][i % 4];
        assert_int_equal(picture[at[1]][16 * i + at[0]], 2);
    }
}

static uint32_t replacing(int from1, int to1, int from2, int to2) {
    return 1 | VID_CELL_FROM1(from1) | VID_CELL_TO1(to1) | VID_CELL_FROM2(from2) |
           VID_CELL_TO2(to2);
}

TEST(replacements_swap_tie_and_switch_off) {
    put(MAP_0, replacing(1, 2, 2, 1));
    put(MAP_0 + 4, replacing(1, 6, 1, 7));
    put(MAP_0 + 8, replacing(1, 1, 1, 7));
    put(MAP_0 + 12, replacing(0, 3, 1, 0));
    draw();
    assert_memory_equal(picture[0], ((uint16_t[]){2, 1, 5, 6}), 8);
    assert_int_equal(picture[0][16], 6);
    assert_int_equal(picture[0][32], 7);
    assert_memory_equal(&picture[0][48], ((uint16_t[]){0, 2, 5, 6, 3}), 10);
    assert_int_equal(picture[1][48 + 3], 8);
}

TEST(scroll_shift_and_doubling_add_up) {
    put(MAP_0, 1);
    put_sprite(0, -7, 20, 8, 3, 0);
    put(VID_LAYER_SCROLL_X(0), 1024 - 10);
    put(VID_LAYER_SCROLL_Y(0), 512 - 5);
    put(VID_SHIFT_X, 3);
    put(VID_SHIFT_Y, -2);
    put(VID_MODE, 1);
    draw();
    assert_memory_equal(&picture[7][25], ((uint16_t[]){0, 1, 1, 2, 2}), 10);
    assert_int_equal(picture[5][26], 0);
    assert_int_equal(picture[36][0], 256 + 5);
    assert_int_equal(picture[39][7], 256 + 9);
    assert_int_equal(picture[39][8], 0);
}

TEST(sprites_flip_within_their_own_width) {
    put_sprite(0, 0, 0, 5, 3,
               VID_SPRITE_ACROSS_FLIP_H(1) | VID_SPRITE_ACROSS_FLIP_V(1) |
                   VID_SPRITE_ACROSS_CLEAR(4));
    draw();
    assert_memory_equal(picture[1], ((uint16_t[]){0x105, 0, 0x103, 0x102, 0x101, 0}), 12);
    assert_int_equal(picture[0][0], 0x109);
}

TEST(depths_and_over_decide_what_covers_what) {
    for (int depth = 1; depth <= 3; depth++) {
        int column = 4 * depth;
        put(MAP_0 + 4 * (column + 1), 1);
        put(MAP_1 + 4 * (column + 2), 1 | VID_CELL_PALETTE(1));
        put(MAP_0 + 4 * (column + 3), 1 | VID_CELL_OVER(1));
        put(MAP_1 + 4 * (column + 3), 1 | VID_CELL_PALETTE(1));
        for (int i = 0; i < 4; i++) {
            put_sprite(column + i, 16 * (column + i), 0, 8, depth, 0);
        }
    }
    put_sprite(200, 16 * 5, 0, 8, 3, 0); // loses to a sprite that is itself hidden
    draw();
    static const int winners[] = {SPRITE_1, 1,    0x11,     0x11,     SPRITE_1, SPRITE_1,
                                  0x11,     0x11, SPRITE_1, SPRITE_1, SPRITE_1, 0x11};
    for (int i = 0; i < 12; i++) {
        assert_int_equal(picture[0][16 * (4 + i)], winners[i]);
    }
}

TEST(the_first_sprite_over_the_limit_drops_all_after_it) {
    for (int number = 0; number < 137; number++) {
        put_sprite(number, -100, 0, 1, 3, 0);
    }
    put_sprite(137, 0, 0, 16, 3, 0);
    put_sprite(138, 100, 1, 8, 3, 0);
    draw();
    assert_int_equal(lines[0].sprite_pixels, 137 + 16);
    assert_false(lines[0].overflow);
    assert_true(lines[1].overflow);
    assert_int_equal(picture[1][100], 0);
    assert_int_equal(picture[2][100], 256 + 9);
    assert_int_equal(model_video_read(&video, VID_STATUS), 1);

    put_sprite(137, 0, 0, 17, 3, 0);
    put_sprite(138, 100, 0, 8, 3, 0);
    draw();
    assert_int_equal(lines[0].sprite_pixels, 137);
    put_sprite(137, 0, 0, 17, 0, 0);
    draw();
    assert_int_equal(model_video_read(&video, VID_STATUS), 0);
}

TEST(effects_replace_then_add_and_clamp) {
    put_sprite(0, 0, 0, 8, 3, 0);
    put(VID_EFFECT_TO(0), 0xE28);
    put(VID_EFFECT_ADD(0),
        VID_EFFECT_ADD_RED(3) | VID_EFFECT_ADD_GREEN(-16) | VID_EFFECT_ADD_BLUE(-1));
    put(VID_EFFECT_ADD(1), VID_EFFECT_ADD_GREEN(15));
    draw();
    assert_int_equal(picture[0][8], 0xF07);
    assert_int_equal(picture[0][0], 0x1F1);
    put(VID_ENABLE, 14);
    draw();
    assert_int_equal(picture[0][8], 0);
}

TEST(the_raster_list_fills_gaps_waits_and_ends) {
    for (int i = 0; i < 9; i++) {
        put_entry(i, VID_PALETTE(0), 0xA00 + i, i == 8 ? 10 : 0);
    }
    put_entry(9, VID_MODE, 1, 0);
    put_entry(10, VID_EFFECT_ADD(0) + 4 * 32 * 3, VID_EFFECT_ADD_GREEN(1), 63);
    put_entry(11, VID_PALETTE(0), 0, 0);
    draw();
    assert_int_equal(picture[0][0], 0xA07);
    assert_int_equal(picture[10][0], 0xA08);
    assert_int_equal(picture[11][0], 0xA18);
    assert_int_equal(picture[479][0], 0xA18);
    assert_int_equal(model_video_register(&video, VID_MODE), 1); // for the next frame
}

TEST(sprites_follow_a_shift_two_lines_late) {
    put_sprite(0, 0, 0, 8, 3, 0);
    put_sprite(1, 0, 2, 8, 3, 0);
    put_entry(0, VID_SHIFT_X, 100, 63);
    draw();
    assert_int_equal(picture[1][0], 256 + 9);
    assert_int_equal(picture[2][100], SPRITE_1);
    assert_int_equal(picture[2][0], 0);
}

TEST(an_undrawn_frame_has_the_same_side_effects) {
    put_entry(0, VID_PALETTE(1), 0, 62);
    put_entry(1, VID_PALETTE(0), 0x123, 63);
    model_video_begin_frame(&video);
    for (int y = 0; y < MODEL_HEIGHT; y++) {
        model_video_line(&video, NULL);
    }
    draw();
    assert_int_equal(picture[0][0], 0x123);
}

TEST(a_pixel_knows_its_origin) {
    put(MAP_1 + 4 * (64 * 3 + 2), 1);
    put(VID_LAYER_SCROLL_Y(1), 48);
    put_sprite(7, 34, 0, 8, 3, 0);
    model_video_begin_frame(&video);
    model_video_line(&video, NULL);
    model_origin cell = model_video_origin(&video, 33);
    assert_true(cell.source == MODEL_CELL && cell.number == 1 && cell.entry == 2);
    assert_true(cell.column == 2 && cell.row == 3 && cell.cell == 1);
    model_origin sprite = model_video_origin(&video, 34);
    assert_true(sprite.source == MODEL_SPRITE && sprite.number == 7 && sprite.color == SPRITE_1);
    assert_int_equal(model_video_origin(&video, 0).source, MODEL_BACKDROP);
}

// The backdrop is 0x0F8 and the sprite's colour 0xF08, so the channels rise, fall and stay.
TEST(each_blend_gives_its_share) {
    static const uint16_t painted[] = {0xF08, 0xB48, 0x778, 0x4B8, 0xFFF, 0xFFF, 0xFFF, 0xFFF};
    put(VID_PALETTE(0), 0x0F8);
    for (int blend = 0; blend < 8; blend++) {
        put(VID_PALETTE(SPRITE_1 + blend), 0xF08 | VID_PALETTE_BLEND(blend));
    }
    put_sprite(0, 0, 0, 8, 3, 0);
    put_sprite(1, 0, 0, 8, 3, VID_SPRITE_ACROSS_PALETTE(1)); // never seen through the first
    put(VID_FEATURES, VID_FEATURES_TRANSLUCENCY(1));
    draw();
    assert_memory_equal(picture[0], painted, sizeof painted);
    put(VID_MODE, 0);
    draw();
    assert_int_equal(picture[0][4], 0xF08);
}

TEST(a_translucent_layer_1_shows_what_is_behind_it_when_doubled) {
    put(VID_PALETTE(1), 0x800);
    put(VID_PALETTE(0x11), 0x080 | VID_PALETTE_BLEND(VID_PALETTE_BLEND_ALPHA_50));
    put(VID_PALETTE(SPRITE_1), 0x008 | VID_PALETTE_BLEND(VID_PALETTE_BLEND_ALPHA_50));
    for (int column = 0; column < 4; column++) {
        put(MAP_0 + 4 * column, 1);
        put(MAP_1 + 4 * column, 1 | VID_CELL_PALETTE(1) | VID_CELL_OVER(column == 3));
        put_sprite(column, 16 * column, 0, 8, column == 0 ? 0 : column == 1 ? 2 : 3, 0);
    }
    static const uint16_t painted[2][4] = {{0x080, 0x080, 0x044, 0x080},
                                           {0x440, 0x242, 0x224, 0x242}};
    for (int doubled = 0; doubled < 2; doubled++) {
        put(VID_MODE, doubled);
        put(VID_FEATURES, VID_FEATURES_TRANSLUCENCY(1));
        draw();
        for (int column = 0; column < 4; column++) {
            assert_int_equal(picture[0][16 * column << doubled], painted[doubled][column]);
        }
    }
}

TEST(a_sprite_on_top_is_in_front_of_every_cell) {
    put(MAP_0, 1 | VID_CELL_OVER(1));
    put(MAP_1, 1 | VID_CELL_OVER(1) | VID_CELL_PALETTE(1));
    put_sprite(0, 0, 0, 8, 1, VID_SPRITE_ACROSS_ON_TOP(1));
    draw();
    assert_int_equal(picture[0][0], 0x11);
    put(VID_FEATURES, VID_FEATURES_ON_TOP(1));
    draw();
    assert_int_equal(picture[0][0], SPRITE_1);
}

static void put_affine_cell(int column, int row, uint32_t cell) {
    put(MAP_0 + 4 * (64 * row + column), cell | VID_AFFINE_CELL_COPY(cell));
}

static void walk(int x_16, int y_16, int step_x, int step_y, uint32_t wrap) {
    put(VID_MODE, 1);
    put(VID_FEATURES, VID_FEATURES_AFFINE(1));
    put(VID_AFFINE_MAP, MAP_0 | VID_AFFINE_MAP_SHOW(1) | VID_AFFINE_MAP_WRAP(wrap));
    put(VID_AFFINE_START_X, x_16);
    put(VID_AFFINE_START_Y, y_16);
    put(VID_AFFINE_STEP_X, step_x);
    put(VID_AFFINE_STEP_Y, step_y);
    draw();
}

static void expect_doubled(const uint16_t *colors, int count) {
    for (int x = 0; x < 2 * count; x++) {
        assert_int_equal(picture[0][x], colors[x / 2]);
        assert_int_equal(picture[479][x], colors[x / 2]);
    }
}

TEST(the_affine_layer_walks_its_path) {
    put_affine_cell(0, 0, 1 | VID_AFFINE_CELL_PALETTE(2));
    put_affine_cell(63, 0, 1 | VID_AFFINE_CELL_FLIP_H(1));
    put_affine_cell(5, 40, 1 | VID_AFFINE_CELL_SWAP(1) | VID_AFFINE_CELL_FLIP_V(1));

    walk(8, 0, 512, 0, 0); // enlarged twice, from the middle of a pixel
    expect_doubled((uint16_t[]){0x21, 0x22, 0x22, 0x25, 0x25, 0x26, 0x26, 0}, 8);
    walk(16, 16, -1024, 0, 0); // backwards, and off the map
    expect_doubled((uint16_t[]){0x24, 0x23, 0, 0}, 4);
    walk(16, 16, -1024, 0, 1);
    expect_doubled((uint16_t[]){0x24, 0x23, 3, 4}, 4);
    walk(16 * (16 * 5 + 15), 16 * 16 * 40, 0, 1024, 0); // down the tile's top row
    expect_doubled((uint16_t[]){1, 2, 5, 6, 0}, 5);
    model_origin origin = model_video_origin(&video, 4);
    assert_true(origin.source == MODEL_AFFINE_CELL && origin.column == 5 && origin.row == 40);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(tiles_are_a_checkerboard_of_blocks, set_scene),
        cmocka_unit_test_setup(a_cell_flips_and_then_turns, set_scene),
        cmocka_unit_test_setup(replacements_swap_tie_and_switch_off, set_scene),
        cmocka_unit_test_setup(scroll_shift_and_doubling_add_up, set_scene),
        cmocka_unit_test_setup(sprites_flip_within_their_own_width, set_scene),
        cmocka_unit_test_setup(depths_and_over_decide_what_covers_what, set_scene),
        cmocka_unit_test_setup(the_first_sprite_over_the_limit_drops_all_after_it, set_scene),
        cmocka_unit_test_setup(effects_replace_then_add_and_clamp, set_scene),
        cmocka_unit_test_setup(the_raster_list_fills_gaps_waits_and_ends, set_scene),
        cmocka_unit_test_setup(sprites_follow_a_shift_two_lines_late, set_scene),
        cmocka_unit_test_setup(an_undrawn_frame_has_the_same_side_effects, set_scene),
        cmocka_unit_test_setup(a_pixel_knows_its_origin, set_scene),
        cmocka_unit_test_setup(each_blend_gives_its_share, set_scene),
        cmocka_unit_test_setup(a_translucent_layer_1_shows_what_is_behind_it_when_doubled,
                               set_scene),
        cmocka_unit_test_setup(a_sprite_on_top_is_in_front_of_every_cell, set_scene),
        cmocka_unit_test_setup(the_affine_layer_walks_its_path, set_scene),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
