// Translucent styles and layers, sprites on top, and clipped sprites.
#include <string.h>

#include "tests/engine/puppet.h"

enum { BACKDROP = 0x48C, LEFT = 40, TOP = 30 };

static unsigned style;
static int quarters; // of the sprite's colour that should show

static int painted(int top, int under, int top_quarters, bool light) {
    int color = 0;
    for (int shift = 0; shift < 12; shift += 4) {
        int a = (top >> shift & 15) * top_quarters;
        int b = under >> shift & 15;
        color |= (light ? ts_min((a + 2) / 4 + b, 15) : (a + b * (4 - top_quarters) + 1) / 4)
                 << shift;
    }
    return color;
}

static void set_backdrop(void) {
    ts_backdrop(BACKDROP);
}

static void draw_both_ways(void) {
    ts_sprite_draw(&sprite_arrow, 0, LEFT, TOP, style);
    ts_sprite_draw(&sprite_arrow, 0, LEFT + 16, TOP, 0);
    ts_bar(LEFT, TOP + 16, 16, 4, TS_WHITE | style);
}

static int both_ways_color(int x, int y) {
    bool on_bar = x >= LEFT && x < LEFT + 16 && y >= TOP + 16 && y < TOP + 20;
    int styled = on_bar ? 0xFFF : arrow_at(0, x - LEFT, y - TOP, style);
    int plain = arrow_at(0, x - LEFT - 16, y - TOP, 0);
    if (styled != CLEAR) {
        return painted(styled, BACKDROP, quarters, style & TS_LIGHT);
    }
    return plain != CLEAR ? plain : BACKDROP;
}

TEST(each_style_blends_one_sprite_or_bar_and_no_other) {
    static const unsigned alphas[] = {0, TS_ALPHA_75, TS_ALPHA_50, TS_ALPHA_25};
    hosted.untorn = true;
    puppet_start(set_backdrop, draw_both_ways);
    for (int i = 0; i < 24; i++) { // long enough for old copies of palettes to be displaced
        style = alphas[i % 4] | (i & 4 ? TS_LIGHT : 0);
        quarters = 4 - i % 4;
        hosted_run(1);
        hosted_expect(both_ways_color);
    }
    assert_int_equal(hosted_dropped(), 0);
}

static void whiten_arrow(void) {
    for (int index = 1; index < 16; index++) {
        ts_color_set(ts_sheet_palette(&sprite_arrow), index, 0xFFF);
    }
}

TEST(a_style_follows_a_change_of_colour) {
    style = TS_ALPHA_50;
    puppet_start(set_backdrop, draw_both_ways);
    puppet_once(whiten_arrow);
    assert_int_equal(hosted.frame->pixels[TOP + 5][LEFT + 5], painted(0xFFF, BACKDROP, 2, false));
}

static void take_every_palette(void) {
    set_backdrop();
    int like = ts_sheet_palette(&sprite_arrow);
    for (int i = 0; i < 14; i++) {
        ts_palette_new(like);
    }
}

static void draw_one(void) {
    ts_sprite_draw(&sprite_arrow, 0, LEFT, TOP, style);
}

TEST(with_no_palette_to_spare_it_is_opaque_and_the_log_says_so) {
    style = TS_ALPHA_25;
    puppet_start(take_every_palette, draw_one);
    hosted_run(1);
    assert_int_equal(hosted.frame->pixels[TOP + 5][LEFT + 5], arrow_color(0, 5, 5));
    assert_non_null(strstr(hosted_log(), "a sprite's translucency"));
}

static void show_mist(void) {
    set_backdrop();
    ts_scenery_show(1, &picture_mist);
}

static void fill_with_mist(void) {
    set_backdrop();
    ts_cell_fill(1, 0, 0, 40, 30, ts_tile(&tiles_mist, 0));
}

static void blend_layer(void) {
    ts_layer_blend(style);
}

static int hard_mist(int x, int y) {
    (void)y;
    return x % 4 == 3 ? BACKDROP : 0xFFF;
}

static int soft_mist(int x, int y) {
    (void)y;
    int own = 4 - x / 2 % 4;
    return painted(0xFFF, BACKDROP, ts_max((own * quarters + 2) / 4, 1), style & TS_LIGHT);
}

static void go_doubled(void) {
    static ts_scene scene = {.update = blend_layer, .doubled = true};
    scene.init = puppet.init;
    ts_scene_go(&scene);
}

static void expect_hard_and_then_soft(void (*init)(void)) {
    puppet_start(init, NULL);
    hosted_run(1);
    hosted_expect(hard_mist);
    puppet_once(go_doubled);
    hosted_run(20);
    quarters = 4;
    hosted_expect(soft_mist);
}

TEST(a_picture_on_layer_1_keeps_its_alpha_when_doubled) {
    expect_hard_and_then_soft(show_mist);
}

TEST(so_do_tiles_and_the_layer_takes_a_style) {
    expect_hard_and_then_soft(fill_with_mist);
    static const unsigned styles[] = {TS_ALPHA_50, TS_LIGHT, 0};
    for (int i = 0; i < TS_COUNT(styles); i++) {
        style = styles[i];
        quarters = style == TS_ALPHA_50 ? 2 : 4;
        hosted_run(1);
        hosted_expect(soft_mist);
    }
}

static void cover_with_treetops(void) {
    ts_cell_fill(1, 0, 0, 40, 30, ts_block(TS_GREEN) | TS_OVER);
}

TEST(bars_and_the_pause_menu_are_in_front_of_over_cells) {
    style = TS_ON_TOP;
    puppet_start(cover_with_treetops, draw_both_ways);
    hosted_run(1);
    int green = hosted.frame->pixels[0][0];
    assert_int_equal(hosted.frame->pixels[TOP + 5][LEFT + 5], arrow_color(0, 5, 5));
    assert_int_equal(hosted.frame->pixels[TOP + 5][LEFT + 16 + 5], green);
    style = 0;
    hosted_run(1);
    assert_int_equal(hosted_count(green), 640 * 480 - 16 * 4);

    puppet.update = NULL;
    hosted_tap(TS_START);
    hosted_run(2);
    assert_true(hosted_count(0xFFF) > 100);
}

static int clip_top, clip_bottom;

static void draw_clipped(void) {
    ts_shift(0, 3);
    ts_sprites_clip(0, 1);
    ts_sprites_clip(1, 2);
    ts_sprites_clip(clip_top, clip_bottom);
    ts_sprite_draw(&sprite_arrow, 0, LEFT, TOP - 3, style);
    ts_sprites_clip(0, 480);
    ts_sprite_draw(&sprite_arrow, 0, LEFT + 16, TOP - 3, style);
}

static int clipped_color(int x, int y) {
    if (x >= LEFT + 16) {
        return arrow_at(0, x - LEFT - 16, y - TOP, style);
    }
    return y >= clip_top && y < clip_bottom ? arrow_at(0, x - LEFT, y - TOP, style) : CLEAR;
}

TEST(a_clip_cuts_sprites_either_way_up) {
    static const int rows[][2] = {{0, 36}, {35, 480}, {37, 39}, {0, 20}, {60, 90}, {40, 30}};
    puppet_start(NULL, draw_clipped);
    for (int i = 0; i < 2 * TS_COUNT(rows); i++) {
        clip_top = rows[i / 2][0];
        clip_bottom = rows[i / 2][1];
        style = i % 2 ? TS_FLIP_V : 0;
        hosted_run(1);
        hosted_expect(clipped_color);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_style_blends_one_sprite_or_bar_and_no_other),
        cmocka_unit_test(a_style_follows_a_change_of_colour),
        cmocka_unit_test(with_no_palette_to_spare_it_is_opaque_and_the_log_says_so),
        cmocka_unit_test(a_picture_on_layer_1_keeps_its_alpha_when_doubled),
        cmocka_unit_test(so_do_tiles_and_the_layer_takes_a_style),
        cmocka_unit_test(bars_and_the_pause_menu_are_in_front_of_over_cells),
        cmocka_unit_test(a_clip_cuts_sprites_either_way_up),
    };
    return hosted_main(tests, TS_COUNT(tests));
}
