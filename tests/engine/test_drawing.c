// Sprites, text, shapes, effects and maths.
#include <math.h>

#include "sim/model/video.h"
#include "tests/engine/puppet.h"

enum { WHITE = 0xFFF, RED = 0xF55 };

static unsigned style;

static const ts_point places[] = {
    {-6, -5}, {634, 100}, {300, 474}, {2048 + 50, 50}, {50, 1024 + 50}};

static void draw_at_edges(void) {
    ts_camera_move(7, 9);
    for (int i = 0; i < TS_COUNT(places); i++) {
        ts_sprite_draw(&sprite_arrow, 1, places[i].x + 7, places[i].y + 9, style);
    }
}

static int edges_color(int x, int y) {
    int color = CLEAR;
    for (int i = 0; i < TS_COUNT(places) && color == CLEAR; i++) {
        color = arrow_at(1, x - places[i].x, y - places[i].y, style);
    }
    return color;
}

TEST(sprites_flip_within_their_box_clip_and_never_wrap) {
    puppet_start(NULL, draw_at_edges);
    for (int flips = 0; flips < 4; flips++) {
        style = flips * TS_FLIP_H;
        hosted_run(1);
        hosted_expect(edges_color);
    }
    puppet.update = NULL;
    hosted_run(1);
    assert_int_equal(hosted_count(0), 640 * 480);
}

static void draw_metasprite(void) {
    static const ts_part parts[] = {{&sprite_arrow, 0, -4, 3, 0},
                                    {&sprite_arrow, 2, 2, 6, TS_FLIP_H}};
    ts_metasprite_draw(parts, TS_COUNT(parts), 100, 100, style);
}

static int metasprite_color(int x, int y) {
    x = style & TS_FLIP_H ? 99 - x : x - 100;
    y = style & TS_FLIP_V ? 99 - y : y - 100;
    int top = arrow_at(2, x - 2, y - 6, TS_FLIP_H);
    return top != CLEAR ? top : arrow_at(0, x + 4, y - 3, 0);
}

TEST(a_metasprite_flips_as_one_with_later_parts_on_top) {
    puppet_start(NULL, draw_metasprite);
    for (int flips = 0; flips < 4; flips++) {
        style = flips * TS_FLIP_H;
        hosted_run(1);
        hosted_expect(metasprite_color);
    }
}

static void check_animations(void) {
    ts_sprite sprite = {.sheet = &sprite_arrow};
    for (int i = 0; i < 14; i++) {
        ts_sprite_play(&sprite, ARROW_SPIN);
        TS_ASSERT(sprite.frame == i / 2 % 3 && !sprite.finished);
        ts_sprite_show(&sprite, 0, 0);
    }
    ts_sprite_play(&sprite, ARROW_POP);
    for (int i = 0; i < 10; i++) {
        TS_ASSERT(sprite.frame == (i < 3 ? 1 : 2) && sprite.finished == (i >= 6));
        ts_sprite_show(&sprite, 0, 0);
    }
}

TEST(animations_loop_or_finish) {
    puppet_start(NULL, check_animations);
}

static void write_both_ways(void) {
    ts_text(0, 0, 0, TS_RED, "Wg%d", 42);
    ts_label(101, 100, TS_WHITE, "Wg%d", 42);
}

TEST(a_label_has_the_pixels_of_the_same_text_in_cells) {
    puppet_start(NULL, write_both_ways);
    assert_true(hosted_count(RED) > 200);
    assert_int_equal(hosted_count(WHITE), hosted_count(RED));
}

static void count_up(void) {
    ts_label(0, 0, 0, "%u", (unsigned)(ts_updates() * ts_updates() * ts_updates()));
    ts_bar(0, 100, (int)ts_updates(), 20, TS_RED);
}

TEST(changing_labels_and_bars_use_their_room_again) {
    hosted.blind = true;
    puppet_start(NULL, count_up);
    hosted_run(590);
    hosted.blind = false;
    hosted.untorn = true;
    hosted_run(10);
    assert_int_equal(hosted_count(RED), 600 * 20);
    assert_true(hosted_count(WHITE) > 0);
    assert_int_equal(hosted_dropped(), 0);
}

static void draw_shapes(void) {
    ts_cell_frame(0, 1, 1, 5, 4, ts_block(TS_RED), ts_block(TS_WHITE));
    ts_cell_line(0, 19, 14, 10, 10, ts_block(TS_WHITE));
}

TEST(frames_and_lines_cover_the_right_cells) {
    puppet_start(draw_shapes, NULL);
    assert_int_equal(hosted_count(RED), 4 * 256);
    assert_int_equal(hosted_count(WHITE), (10 + 10) * 256);
    assert_int_equal(hosted.frame->pixels[4 * 16][5 * 16], RED);
    assert_int_equal(hosted.frame->pixels[10 * 16][10 * 16], WHITE);
    assert_int_equal(hosted.frame->pixels[14 * 16][19 * 16], WHITE);
}

static void paint_bands(void) {
    ts_raster_begin(20);
    ts_raster_color(0, 0, 0, 0x111);
    for (int i = 0; i < 10; i++) { // two more than the line holds
        ts_raster_color(200, 0, 0, 0x220 + i);
    }
    ts_raster_color(479, 0, 0, 0x333);
}

static int bands_color(int x, int y) {
    (void)x;
    return y < 200 ? 0x111 : y == 200 ? 0x227 : y < 479 ? 0x229 : 0x333;
}

TEST(a_raster_list_waits_any_number_of_lines_and_stays) {
    puppet_start(paint_bands, NULL);
    hosted_run(2);
    hosted_expect(bands_color);
}

static void grey(void) {
    ts_backdrop(0x888);
}

static void fade_out(void) {
    ts_fade(-8, 8);
}

static void flash(void) {
    ts_flash(0xF00, 4);
}

TEST(fades_and_flashes_take_their_time) {
    puppet_start(grey, NULL);
    puppet_once(flash);
    assert_int_equal(hosted.frame->pixels[0][0], 0xF88);
    hosted_run(4);
    puppet_once(fade_out);
    for (int level = 7; level >= 0; level--, hosted_run(1)) {
        assert_int_equal(hosted.frame->pixels[0][0], 0x111 * level);
    }
}

static void shake(void) {
    ts_shake(8, 4);
}

TEST(a_shake_moves_the_picture_and_ends) {
    puppet_start(draw_shapes, NULL);
    puppet_once(shake);
    assert_int_not_equal(hosted.frame->pixels[31][31], RED);
    hosted_run(4);
    assert_int_equal(hosted.frame->pixels[16][16], RED);
    assert_int_equal(hosted.frame->pixels[31][31], RED);
}

TEST(maths_agrees_with_the_hosts) {
    for (int angle = -256; angle < 256; angle++) {
        assert_true(fabs(ts_sin(angle) - TS_ONE * sin(angle * M_PI / 128)) < TS_ONE * 0.0005);
        assert_int_equal(ts_angle(ts_cos(angle), ts_sin(angle)), angle & 255);
    }
    assert_int_equal(ts_cos(0), TS_ONE);
    for (int i = 0; i < 10000; i++) {
        ts_fixed a = ts_random_in(-1000000000, 1000000000) >> ts_random(30);
        ts_fixed b = ts_random_in(-1000000000, 1000000000) >> ts_random(30) | 1;
        int64_t exact = (int64_t)a * TS_ONE / b;
        assert_int_equal(ts_div(a, b), exact > INT32_MAX    ? INT32_MAX
                                       : exact < -INT32_MAX ? -INT32_MAX
                                                            : exact);
        assert_int_equal(ts_sqrt(a), (int)sqrt((uint32_t)a));
    }
}

TEST(random_numbers_are_even) {
    int seen[6] = {0};
    for (int i = 0; i < 6000; i++) {
        seen[ts_random_in(-2, 3) + 2]++;
    }
    for (int i = 0; i < 6; i++) {
        assert_in_range(seen[i], 900, 1100);
    }
}

TEST(formats_pad_and_never_overrun) {
    char text[64];
    ts_format(text, sizeof text, "%d|%5d|%05d|%-3s|%x|%c%%|%u", INT32_MIN, -42, -42, "a", 255, 'z',
              ~0U);
    assert_string_equal(text, "-2147483648|  -42|-0042|a  |ff|z%|4294967295");
    assert_int_equal(ts_format(text, 4, "%09d", -1), 3);
    assert_string_equal(text, "-00");
}

static void draw_a_recoloured_copy(void) {
    ts_cell red = ts_block(TS_RED);
    int copy = ts_palette_new(ts_cell_palette(red));
    for (int index = 1; index < 16; index++) {
        ts_color_set(copy, index, 0x123);
    }
    ts_cell_set(0, 0, 0, red);
    ts_cell_set(0, 1, 0, ts_cell_with_palette(red, copy));
}

TEST(a_cell_can_take_another_palette) {
    puppet_start(draw_a_recoloured_copy, NULL);
    hosted_run(1);
    assert_int_equal(hosted_count(RED), 256);
    assert_int_equal(hosted_count(0x123), 256);
}

// Which of its tile's 256 pixels a cell shows at one of its own.
static int shown_at(ts_cell cell, int place) {
    static model_video video;
    for (int i = 0; i < 256; i++) {
        video.tiles[0][i] = (uint8_t)i;
    }
    uint8_t row[16];
    model_video_cell_row(&video, cell, place / 16, row);
    return row[place % 16];
}

TEST(a_cell_that_is_already_turned_turns_as_its_picture_would) {
    for (unsigned ways = 0; ways < 16 * 16; ways++) {
        ts_cell stored = VID_CELL_TURNS(ways) | (ways >> 2 & 3) * TS_FLIP_H;
        unsigned flips = (ways >> 4 & 3) * TS_FLIP_H;
        int turns = (int)(ways >> 6);
        for (int place = 0; place < 256; place += 7) {
            assert_int_equal(shown_at(ts_cell_turn(stored, flips, turns), place),
                             shown_at(stored, shown_at(flips | VID_CELL_TURNS(turns), place)));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sprites_flip_within_their_box_clip_and_never_wrap),
        cmocka_unit_test(a_metasprite_flips_as_one_with_later_parts_on_top),
        cmocka_unit_test(animations_loop_or_finish),
        cmocka_unit_test(a_label_has_the_pixels_of_the_same_text_in_cells),
        cmocka_unit_test(changing_labels_and_bars_use_their_room_again),
        cmocka_unit_test(a_cell_that_is_already_turned_turns_as_its_picture_would),
        cmocka_unit_test(a_cell_can_take_another_palette),
        cmocka_unit_test(frames_and_lines_cover_the_right_cells),
        cmocka_unit_test(a_raster_list_waits_any_number_of_lines_and_stays),
        cmocka_unit_test(fades_and_flashes_take_their_time),
        cmocka_unit_test(a_shake_moves_the_picture_and_ends),
        cmocka_unit_test(maths_agrees_with_the_hosts),
        cmocka_unit_test(random_numbers_are_even),
        cmocka_unit_test(formats_pad_and_never_overrun),
    };
    return hosted_main(tests, TS_COUNT(tests));
}
