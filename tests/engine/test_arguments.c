// Every call does what tessera.h says at the edges of its arguments, and stops past them.
#include <string.h>

#include "tests/engine/puppet.h"

enum { WHITE = 0xFFF, RED = 0xF55 };

// ---- Stops. Each action runs with i from 0 up.

// clang-format off
#define STOPS(X) \
    X(a_missing_frame, "sprite_arrow has no frame 3: it has 3", ts_sprite_draw(&sprite_arrow, i, 0, 0, 0)) \
    X(a_negative_frame, "has no frame -1", ts_sprite_draw(&sprite_arrow, -1, 0, 0, 0)) \
    X(a_frame_that_would_wrap, "has no frame 65536", ts_sprite_draw(&sprite_arrow, i << 16, 0, 0, 0)) \
    X(a_missing_animation, "has no animation -1", ts_sprite_play(&(ts_sprite){.sheet = &sprite_arrow}, -1)) \
    X(a_sprite_with_no_sheet, "has no sheet", ts_sprite_show(&(ts_sprite){0}, 0, 0)) \
    X(a_missing_turn, "add turns=", ts_sprite_draw_turned(&sprite_arrow, 0, 0, 0, i, TS_ONE, 0)) \
    X(a_missing_size, "add sizes=", ts_sprite_draw_turned(&sprite_arrow, 0, 0, 0, 0, 2 * TS_ONE, 0)) \
    X(a_missing_tile, "tiles_all has no tile 13: it has 13", ts_tile(&tiles_all, i)) \
    X(a_tile_number_for_a_cell, "0x5 is no cell", ts_cell_set(1, 0, 0, 5)) \
    X(a_cell_of_another_scene, "is no cell of this scene", ts_cell_set(1, 0, 0, 0x3FFF)) \
    X(a_cell_far_outside_the_map, "not pixels", ts_cell_set(0, 32768, 0, TS_SOLID)) \
    X(a_missing_layer, "there is no layer 2", ts_cell_set(i, 0, 0, TS_EMPTY)) \
    X(a_missing_layers_properties, "there is no layer 2", ts_layer_properties(i)) \
    X(scrolling_the_status_bar, "layer 2 cannot scroll", (ts_strip_show(1, 0), ts_layer_scroll(TS_STRIP, 1, 1))) \
    X(a_negative_status_bar, "a status bar of -1 rows", ts_strip_show(-1, 0)) \
    X(a_missing_class, "no tile of class \"door\"", ts_map_place(0, 0, 0, "door")) \
    X(a_missing_point, "has no point 0", ts_marker_point(&(ts_marker){0}, 0)) \
    X(a_missing_ink, "there is no ink 8", ts_block(1 + i)) \
    X(a_colour_of_24_bits, "0xFF8800 is no colour", ts_backdrop(0xFF8800)) \
    X(a_flash_of_24_bits, "is no colour", ts_flash(0xFFFFFF, 4)) \
    X(a_missing_palette, "in palette 32", ts_palette_new(32)) \
    X(a_sprite_palette_for_a_cell, "not for tiles", ts_cell_with_palette(TS_EMPTY, 16)) \
    X(a_tile_palette_for_a_sprite, "TS_PALETTE takes 16 to 31, and was given 15", (void)TS_PALETTE(31 - i)) \
    X(a_missing_clear_index, "TS_CLEAR takes 0 to 15, and was given 16", (void)TS_CLEAR(i)) \
    X(an_index_too_high_to_replace, "TS_REPLACE takes 0 to 7, and was given 8", (void)TS_REPLACE(i, 0)) \
    X(a_negative_replacement, "TS_REPLACE takes 0 to 7, and was given -1", (void)TS_REPLACE2(0, -1)) \
    X(a_tint_of_nothing_known, "give TS_TILES", ts_tint(i, 1, 1, 1)) \
    X(a_third_pad, "there is no player 2", ts_pad_held(i, TS_A)) \
    X(a_negative_player, "there is no player -1", ts_score_submit(-1, 5)) \
    X(a_missing_group, "there is no group 8", ts_object_first(i)) \
    X(an_object_past_the_numbers, "keep within 32767", ts_object_spawn(&(ts_kind){0}, 0, 40000)) \
    X(an_object_of_no_kind, "needs a kind", ts_object_spawn(NULL, 0, 0)) \
    X(a_box_inside_out, "a box of -8x8", ts_object_spawn(&(ts_kind){.box = {8, 0, -8, 8}}, 0, 0)) \
    X(a_negative_seek, "give 0 or more", ts_object_seek(&(ts_object){0}, 0, 0, -1)) \
    X(no_effort, "an effort of 0%", ts_path_effort(0)) \
    X(a_colour_for_a_themes_ink, "there is no ink 4095", (ts_theme_use(&(ts_theme){.ink = 0xFFF}), ts_line_height(0))) \
    X(a_visit_of_another_size, "the same `doubled`", ts_scene_visit(&(ts_scene){.doubled = true})) \
    X(a_long_raster_list, "past its 9 entries", (i ? ts_raster_scroll(i, 0, i) : ts_raster_begin(9))) \
    X(a_negative_raster_list, "list of -1 entries", ts_raster_begin(-1)) \
    X(a_raster_entry_with_no_list, "call ts_raster_begin first", ts_raster_scroll(0, 0, 0)) \
    X(raster_lines_out_of_order, "line 7 comes after line 8", (i ? ts_raster_scroll(9 - i, 0, 0) : ts_raster_begin(9))) \
    X(a_raster_scroll_of_no_layer, "layer 2 cannot scroll", (ts_raster_begin(1), ts_raster_scroll(0, 2, 0))) \
    X(a_raster_colour_of_no_palette, "no colour 16 in palette 0", (ts_raster_begin(1), ts_raster_color(0, 0, 16, 0))) \
    X(a_raster_write_to_vram, "cannot write to 0x100", (ts_raster_begin(1), ts_raster_write(0, 0x100, 0))) \
    X(a_misaligned_write, "0x1 is no word", ts_video_write(1, 0)) \
    X(too_much_vram, "asks for 50000 bytes", ts_vram_new(50000)) \
    X(a_slide_from_two_sides, "one of TS_LEFT", ts_scene_slide(&(ts_scene){0}, TS_LEFT | TS_UP)) \
    X(no_scene, "needs a scene", ts_scene_go(NULL)) \
    X(a_division_by_zero, "division by zero", ts_div(TS_ONE, 0)) \
    X(endless_text, "2000 bytes of text", ts_log("%2000d", 1)) \
    X(an_assertion, "test_arguments.c:", TS_ASSERT(i < 7))
// clang-format on

#define DEFINE_STOP(name, text, action)                                                            \
    static void name(void) {                                                                       \
        for (int i = 0; i < 20; i++) {                                                             \
            action;                                                                                \
        }                                                                                          \
    }                                                                                              \
    TEST(stops_at_##name) {                                                                        \
        puppet.init = show_room;                                                                   \
        puppet_stops(name, text);                                                                  \
    }
#define LIST_STOP(name, text, action) cmocka_unit_test(stops_at_##name),

STOPS(DEFINE_STOP)

// ---- Text

static void write_a_screenful(void) {
    char text[30 * 41];
    for (int i = 0; i < TS_COUNT(text); i++) {
        text[i] = i % 41 == 40 ? '\n' : 'H';
    }
    text[TS_COUNT(text) - 1] = '\0';
    ts_text(0, 0, 0, TS_RED, "%s", text);
    ts_log("%300s|", "end");
    ts_text(1, 0, 0, TS_WHITE, "H");
}

TEST(long_text_is_never_cut) {
    puppet_start(write_a_screenful, NULL);
    assert_int_equal(hosted_count(RED), (40 * 30 - 1) * hosted_count(WHITE));
    assert_non_null(strstr(hosted_log(), "  end|\n"));
}

TEST(a_cut_falls_between_characters) {
    char text[5];
    assert_int_equal(ts_format(text, sizeof text, "ab%s", "\xE2\x82\xAC"), 2);
    assert_int_equal(ts_format(text, sizeof text, "a%sb", "\xE2\x82\xAC"), 4);
    assert_int_equal(ts_format(text, sizeof text, "%02X%+d", 171, 5), 4);
    assert_string_equal(text, "AB+5");
}

static void write_wide_labels(void) {
    static const char line[] = "The quick brown fox jumps over the dog";
    int width = ts_label(3, 0, TS_WHITE, "%s\n%s", line, line);
    TS_ASSERT(width > 256 && width < 640);
    int x = 3;
    for (const char *letter = line; *letter; letter++) {
        x += ts_label(x, 100, TS_WHITE, "%c", *letter);
    }
    TS_ASSERT(x == 3 + width);
}

TEST(a_label_may_be_wider_than_a_sprite_and_have_lines) {
    puppet_start(NULL, write_wide_labels);
    assert_true(hosted_count(WHITE) > 3000);
    assert_memory_equal(hosted.frame->pixels[0], hosted.frame->pixels[100],
                        16 * 640 * sizeof(uint16_t));
    assert_memory_equal(hosted.frame->pixels[16], hosted.frame->pixels[100],
                        16 * 640 * sizeof(uint16_t));
}

static void draw_a_huge_bar(void) {
    ts_bar(-100000, 400, INT32_MAX, INT32_MAX, TS_RED);
}

TEST(a_bar_of_any_size_is_clipped) {
    puppet_start(NULL, draw_a_huge_bar);
    assert_int_equal(hosted_count(RED), 640 * 80);
    assert_int_equal(hosted_dropped(), 0);
}

// ---- Layers

static bool shown[3];

static void fill_layers(void) {
    ts_strip_show(1, 0x000);
    ts_cell_set(0, 5, 5, ts_block(TS_RED));
    ts_cell_set(1, 6, 5, ts_block(TS_WHITE));
    ts_cell_fill(TS_STRIP, 0, 0, 2, 1, ts_block(TS_WHITE));
}

static void enable_layers(void) {
    for (int layer = 0; layer <= TS_STRIP; layer++) {
        ts_layer_enable(layer, shown[layer]);
    }
}

static void fill_layer_1(void) {
    ts_cell_fill(1, 0, 0, 64, 32, ts_block(TS_WHITE));
}

TEST(each_layer_can_be_hidden_and_then_takes_any_number_of_cells) {
    hosted.untorn = true;
    puppet_start(fill_layers, enable_layers);
    for (int ways = 7; ways >= 0; ways--) {
        for (int layer = 0; layer <= TS_STRIP; layer++) {
            shown[layer] = ways >> layer & 1;
        }
        hosted_run(1);
        assert_int_equal(hosted_count(RED), 256 * shown[0]);
        assert_int_equal(hosted_count(WHITE), 256 * (shown[1] + 2 * shown[TS_STRIP]));
    }
    shown[0] = true;
    hosted_run(1);
    hosted.black_frames = 0;
    puppet_once(fill_layer_1);
    shown[1] = true;
    hosted_run(1);
    assert_int_equal(hosted_count(WHITE), 640 * (480 - 16));
    assert_int_equal(hosted.black_frames, 0);
}

TEST(too_many_cells_at_once_show_together_after_a_black_frame) {
    hosted.untorn = true;
    puppet_start(fill_layers, NULL);
    puppet_once(fill_layer_1);
    assert_int_equal(hosted_count(WHITE), 640 * (480 - 16) + 2 * 256);
    assert_int_equal(hosted.black_frames, 1);
    assert_non_null(strstr(hosted_log(), "warning: an update changed over 256 cells"));
}

static void set_cells_to_themselves(void) {
    for (int i = 0; i < 1000; i++) {
        ts_cell_set(i % 2, i / 2 % 40, i / 80, ts_cell_get(i % 2, i / 2 % 40, i / 80));
    }
}

TEST(setting_a_cell_to_what_it_holds_is_no_change) {
    puppet_start(show_world, NULL);
    puppet_once(set_cells_to_themselves);
    assert_int_equal(hosted_cell_writes(), 0);
    assert_int_equal(hosted_dropped(), 0);
}

static void use_an_unloaded_palette(void) {
    ts_backdrop(WHITE);
    ts_cell_set(0, 0, 0, ts_cell_with_palette(ts_tile(&tiles_all, 0), 1));
}

static void load_palette_1_and_leave(void) {
    static const ts_scene next = {.init = use_an_unloaded_palette};
    ts_color_set(1, 1, RED);
    ts_scene_go(&next);
}

TEST(a_palette_that_nothing_has_loaded_is_black) {
    puppet_start(NULL, load_palette_1_and_leave);
    hosted_run(20);
    assert_int_equal(hosted_count(0), 256);
}

static void draw_by_hand(void) {
    uint32_t own = ts_vram_new(128);
    for (uint32_t i = 0; i < 128; i += 4) {
        ts_video_write(own + i, 0x11111111);
    }
    ts_color_set(9, 1, RED);
    ts_cell_set(0, 0, 0, VID_CELL_TILE(own / 128) | VID_CELL_PALETTE(9));
    ts_video_write(0xC000 + 256 + 8, ts_block(TS_WHITE));
    TS_ASSERT(ts_cell_get(1, 2, 1) == ts_block(TS_WHITE));
    TS_ASSERT(ts_video_read(0xE000) == (VID_CELL_TILE(own / 128) | VID_CELL_PALETTE(9)));

    uint32_t word = ts_cell_word(ts_tile(&tiles_all, 0));
    TS_ASSERT(ts_color_get(VID_CELL_PALETTE_OF(word), ts_video_read(128 * VID_CELL_TILE_OF(word)) &
                                                          15) == (unsigned)tile_color(0, 0, 0));
}

TEST(a_game_can_make_its_own_tiles_and_write_to_the_rings) {
    puppet_start(draw_by_hand, NULL);
    assert_int_equal(hosted_count(RED), 256);
    assert_int_equal(hosted.frame->pixels[16][32], WHITE);
}

static void tint_hard(void) {
    ts_backdrop(0x888);
    ts_tint(TS_TILES, 200, -200, 256);
    ts_raster_begin(1);
    ts_raster_scroll(1000, 0, 0);
}

TEST(a_strong_tint_saturates_and_a_line_off_the_screen_is_reported) {
    puppet_start(tint_hard, NULL);
    assert_int_equal(hosted_count(0xF0F), 640 * 480);
    assert_non_null(strstr(hosted_log(), "warning: raster line 1000 is off the screen"));
}

// ---- Sprites and objects

static int step;

static void pan(ts_object *self) {
    (void)self;
    ts_camera_move(ts_camera_x() + step, ts_camera_y());
}

static void spawn_panner(void) {
    static const ts_kind panner = {.update = pan};
    ts_object_spawn(&panner, 0, 0);
}

static void draw_where_the_camera_will_be(void) {
    ts_sprite_draw(&sprite_arrow, 0, ts_camera_x() + step + 100, 50, 0);
}

static int arrow_at_100_50(int x, int y) {
    return arrow_at(0, x - 100, y - 50, 0);
}

TEST(a_sprite_follows_a_camera_that_moves_after_it_is_drawn) {
    puppet_start(spawn_panner, draw_where_the_camera_will_be);
    for (step = 5; step < 16000; step *= 5) {
        hosted_run(1);
        hosted_expect(arrow_at_100_50);
    }
}

static void draw_a_crowd_off_the_screen(void) {
    ts_camera_move(100000, 0);
    for (int i = -3000; i < 3000; i++) {
        ts_sprite_draw(&sprite_arrow, 0, 100100 + 1024 * i, 50, 0);
        ts_sprite_draw(&sprite_arrow, 1, 100000 + i, 500, 0);
    }
}

TEST(sprites_off_the_screen_cost_nothing_and_never_wrap) {
    puppet_start(NULL, draw_a_crowd_off_the_screen);
    hosted_expect(arrow_at_100_50);
    assert_int_equal(hosted_dropped(), 0);
}

static void change_sheet(void) {
    ts_sprite sprite = {.sheet = &sprite_arrow};
    ts_sprite_play(&sprite, 0);
    sprite.sheet = &sprite_dial;
    ts_sprite_play(&sprite, 0);
    TS_ASSERT(sprite.frame == 2);
}

TEST(a_sprite_that_changes_its_sheet_plays_that_sheets_animation) {
    puppet_start(change_sheet, NULL);
}

static ts_sprite dial;

static void show_dial(void) {
    ts_sprite_show(&dial, 108, 58);
}

// Flipped first, and then turned clockwise about the middle.
static int dial_color(int x, int y) {
    int scale = dial.size == TS_FIXED(1.9) ? 2 : 1;
    x -= 108 - 8 * scale;
    y -= 58 - 8 * scale;
    if (x < 0 || y < 0 || x >= 16 * scale || y >= 16 * scale) {
        return CLEAR;
    }
    ts_point at = {x / scale, y / scale};
    for (int turns = (dial.angle + 32) / 64; turns > 0; turns--) {
        at = (ts_point){at.y, 15 - at.x};
    }
    return arrow_at(1, at.x, at.y, dial.style);
}

TEST(a_turned_sprite_shows_the_nearest_copy_however_it_is_flipped) {
    dial = (ts_sprite){.sheet = &sprite_dial, .frame = 1};
    puppet_start(NULL, show_dial);
    for (int i = 0; i < 20; i++) {
        dial.angle = (uint8_t)(i / 4 * 61);
        dial.style = i % 4 * TS_FLIP_H;
        hosted_run(1);
        hosted_expect(dial_color);
    }
    int pixels = 640 * 480 - hosted_count(0);
    dial.size = TS_FIXED(1.9);
    hosted_run(1);
    assert_in_range(640 * 480 - hosted_count(0), 4 * pixels - 8, 4 * pixels + 8);
}

static int hits;
static ts_object *fallers[2];

static void count_hit(ts_object *self, ts_object *other) {
    (void)self;
    (void)other;
    hits++;
}

static void drop_things(void) {
    static const ts_kind above = {.group = 1, .box = {0, 0, 16, 16}};
    static const ts_kind kinds[] = {
        {.hit = count_hit, .hits = TS_GROUP(1), .box = {0, 0, 16, 16}, .gravity = TS_FIXED(40)},
        {.hit = count_hit,
         .hits = TS_GROUP(1),
         .box = {0, -9, 16, 16},
         .gravity = -TS_ONE,
         .solid = true}};
    ts_object_spawn(&above, 100, 100);
    fallers[0] = ts_object_spawn(&kinds[0], 100, 300);
    fallers[1] = ts_object_spawn(&kinds[1], 100, 50);
}

TEST(an_object_that_falls_for_ever_stops_at_the_edge_of_the_numbers) {
    hosted.blind = true;
    puppet_start(drop_things, NULL);
    hosted_run(1000);
    assert_int_equal(hits, 0);
    assert_int_equal(ts_whole(fallers[0]->y), 32767 - 16);
    assert_int_equal(ts_whole(fallers[1]->y), -32767 + 9);
}

TEST(random_numbers_cover_any_range) {
    int halves[2] = {0};
    for (int i = 0; i < 1000; i++) {
        halves[0] += ts_random_in(0, INT32_MAX) > INT32_MAX / 2;
        halves[1] += ts_random_in(INT32_MIN, INT32_MAX) < 0;
        assert_in_range(ts_random_in(9, 5), 5, 9);
    }
    assert_in_range(halves[0], 430, 570);
    assert_in_range(halves[1], 430, 570);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(long_text_is_never_cut),
        cmocka_unit_test(a_cut_falls_between_characters),
        cmocka_unit_test(a_label_may_be_wider_than_a_sprite_and_have_lines),
        cmocka_unit_test(a_bar_of_any_size_is_clipped),
        cmocka_unit_test(each_layer_can_be_hidden_and_then_takes_any_number_of_cells),
        cmocka_unit_test(too_many_cells_at_once_show_together_after_a_black_frame),
        cmocka_unit_test(setting_a_cell_to_what_it_holds_is_no_change),
        cmocka_unit_test(a_palette_that_nothing_has_loaded_is_black),
        cmocka_unit_test(a_game_can_make_its_own_tiles_and_write_to_the_rings),
        cmocka_unit_test(a_strong_tint_saturates_and_a_line_off_the_screen_is_reported),
        cmocka_unit_test(a_sprite_follows_a_camera_that_moves_after_it_is_drawn),
        cmocka_unit_test(sprites_off_the_screen_cost_nothing_and_never_wrap),
        cmocka_unit_test(a_sprite_that_changes_its_sheet_plays_that_sheets_animation),
        cmocka_unit_test(a_turned_sprite_shows_the_nearest_copy_however_it_is_flipped),
        cmocka_unit_test(an_object_that_falls_for_ever_stops_at_the_edge_of_the_numbers),
        cmocka_unit_test(random_numbers_cover_any_range),
        STOPS(LIST_STOP)};
    return hosted_main(tests, TS_COUNT(tests));
}
