// Aseprite's own files.
#include <unistd.h>

#include "tests/assets/aseprite_writer.h"
#include "tests/assets/reading.h"
#include "tools/assets/image/blend.h"

#define PIXELS(...) ((const uint32_t[]){__VA_ARGS__})

static const uint32_t RED = 0xFFFF0000, GREEN = 0xFF00FF00, BLUE = 0xFF0000FF;

static void begin(int width, int height, int flags) {
    ase_begin(width, height, 32, flags, 0);
    ase_frame(100);
}

static void plain_layer(int level) {
    ase_layer(ASE_VISIBLE, ASE_IMAGE, level, BLEND_NORMAL, 255);
}

static void dot(int layer, int x, uint32_t color) {
    ase_cel((ase_place){.layer = layer, .x = x}, 1, 1, &color);
}

static sprite_sheet finish(const char *options_text) {
    ase_save("a.ase");
    return read_sprite(format("sprite a a.ase %s", options_text));
}

static void assert_row(const sprite_sheet *sheet, int frame, int y, const uint32_t *expected) {
    for (int x = 0; x < sheet->box.x; x++) {
        assert_int_equal(frame_pixel(sheet, frame, x, y), expected[x]);
    }
}

TEST(hidden_layers_hidden_groups_and_references_are_left_out) {
    begin(5, 1, ASE_OPACITY);
    plain_layer(0);
    ase_layer(ASE_HIDDEN, ASE_IMAGE, 0, BLEND_NORMAL, 255);
    ase_layer(ASE_HIDDEN, ASE_GROUP, 0, BLEND_NORMAL, 255);
    ase_layer(ASE_VISIBLE, ASE_GROUP, 1, BLEND_NORMAL, 255);
    plain_layer(2);
    ase_layer(ASE_VISIBLE | ASE_REFERENCE, ASE_IMAGE, 0, BLEND_NORMAL, 255);
    ase_layer(ASE_VISIBLE, ASE_GROUP, 0, BLEND_NORMAL, 0); // older files leave its opacity at 0
    plain_layer(1);
    ase_raw_cel((ase_place){.x = -1}, 2, 1, PIXELS(BLUE, RED));
    dot(1, 1, RED);
    dot(4, 2, RED);
    dot(5, 3, RED);
    ase_cel((ase_place){.layer = 7, .x = 4}, 2, 2, PIXELS(GREEN, RED, RED, RED));
    sprite_sheet sheet = finish("");
    assert_row(&sheet, 0, 0, PIXELS(RED, 0, 0, 0, GREEN));
    assert_int_equal(frame_pixel(&sheet, 0, 5, 0) | frame_pixel(&sheet, 0, -1, 0), 0);
}

TEST(the_opacities_of_layer_and_cel_multiply_and_alpha_is_kept) {
    for (int flags = 0; flags <= ASE_OPACITY; flags++) {
        begin(2, 1, flags);
        plain_layer(0);
        ase_layer(ASE_VISIBLE, ASE_IMAGE, 0, BLEND_NORMAL, 102);
        dot(0, 0, 0xFF000000);
        ase_cel((ase_place){.layer = 1, .fade = 51}, 2, 1, PIXELS(RED, RED));
        sprite_sheet sheet = finish("");
        assert_row(&sheet, 0, 0,
                   flags ? PIXELS(0xFF520000, 0x52FF0000) : PIXELS(0xFFCC0000, 0xCCFF0000));
    }
}

// The values are worked out from the W3C's formulas, for 0.2, 0.4, 0.8 under 0.6, 0.2, 1, and
// rounded as in Aseprite.
TEST(each_blend_mode_follows_its_formula) {
    static const uint32_t expected[BLEND_MODES] = {0x9933FF, 0x1F14CC, 0xAD85FF, 0x3D29FF, 0x3333CC,
                                                   0x9966FF, 0x8080FF, 0x0000CC, 0x5C29FF, 0x4041E4,
                                                   0x663333, 0x8E7133, 0x863AD3, 0x2367EF, 0x922CF8,
                                                   0x396CD2, 0xCC99FF, 0x003300, 0x55FFCC};
    for (int mode = 0; mode < BLEND_MODES; mode++) {
        begin(2, 1, ASE_OPACITY);
        plain_layer(0);
        ase_layer(ASE_VISIBLE, ASE_IMAGE, 0, mode, 255);
        dot(0, 0, 0xFF3366CC);
        ase_cel((ase_place){.layer = 1}, 2, 1, PIXELS(0xFF9933FF, 0xFF9933FF));
        sprite_sheet sheet = finish("");
        assert_row(&sheet, 0, 0, PIXELS(0xFF000000 | expected[mode], 0xFF9933FF));
    }
}

// Red of saturation 0.6 over grey blue. The old versions leave the red channel at 0.2 rather than
// 0, so the colour is 0.2, 0, 0.6 before it is brought to the luminosity of 0.222.
TEST(saturation_is_drawn_as_by_the_version_that_saved_the_file) {
    for (int old = 0; old <= 1; old++) {
        begin(1, 1, ASE_OPACITY);
        if (old) {
            ase_palette(0, 1, &RED);
        }
        ase_old_palette(1, &RED);
        plain_layer(0);
        ase_layer(ASE_VISIBLE, ASE_IMAGE, 0, BLEND_SATURATION, 255);
        dot(0, 0, 0xFF333366);
        dot(1, 0, 0xFF990000);
        sprite_sheet sheet = finish("");
        assert_row(&sheet, 0, 0, PIXELS(old ? 0xFF4B18B1 : 0xFF2727C0));
    }
}

TEST(a_group_fades_as_a_whole_if_the_file_says_so) {
    begin(1, 1, ASE_OPACITY | ASE_GROUPS_BLEND);
    plain_layer(0);
    ase_layer(ASE_VISIBLE, ASE_GROUP, 0, BLEND_NORMAL, 51);
    plain_layer(1);
    plain_layer(1);
    dot(0, 0, 0xFF000000);
    dot(2, 0, RED);
    dot(3, 0, GREEN);
    sprite_sheet sheet = finish("");
    assert_row(&sheet, 0, 0, PIXELS(0xFF003300));
}

TEST(a_linked_cel_has_its_own_z_index) {
    begin(1, 1, ASE_OPACITY);
    plain_layer(0);
    ase_layer(ASE_HIDDEN, ASE_IMAGE, 0, BLEND_NORMAL, 255);
    plain_layer(0);
    dot(0, 0, RED);
    dot(2, 0, GREEN);
    for (int z_index = 1; z_index <= 2; z_index++) {
        ase_frame(0);
        ase_linked_cel((ase_place){.z_index = z_index}, 0);
        ase_linked_cel((ase_place){.layer = 2}, 0);
    }
    ase_frame(250);
    sprite_sheet sheet = finish("");
    const uint32_t expected[] = {GREEN, GREEN, RED, 0};
    for (int frame = 0; frame < 4; frame++) {
        assert_row(&sheet, frame, 0, &expected[frame]);
        assert_int_equal(g_array_index(sheet.frames, sheet_frame, frame).milliseconds,
                         frame < 3 ? 100 : 250);
    }
}

TEST(grey_and_indexed_colour_are_read) {
    ase_begin(2, 1, 16, ASE_OPACITY, 0);
    ase_frame(100);
    plain_layer(0);
    ase_cel((ase_place){0}, 2, 1, PIXELS(0xFF40, 0x90C0));
    sprite_sheet sheet = finish("");
    assert_row(&sheet, 0, 0, PIXELS(0xFF404040, 0x90C0C0C0));

    for (int flags = 0; flags <= ASE_BACKGROUND; flags += ASE_BACKGROUND) {
        ase_begin(3, 1, 8, ASE_OPACITY, 1);
        ase_frame(100);
        ase_old_palette(3, PIXELS(RED, GREEN, BLUE));
        ase_layer(ASE_VISIBLE | flags, ASE_IMAGE, 0, BLEND_NORMAL, 255);
        ase_cel((ase_place){0}, 3, 1, PIXELS(0, 1, 2));
        ase_frame(100);
        ase_palette(2, 1, PIXELS(0xFFFFFFFF));
        ase_linked_cel((ase_place){0}, 0);
        sheet = finish("");
        assert_row(&sheet, 0, 0, PIXELS(RED, flags ? GREEN : 0, BLUE));
        assert_row(&sheet, 1, 0, PIXELS(RED, flags ? GREEN : 0, 0xFFFFFFFF));
    }
}

TEST(the_option_indexed_keeps_the_files_palette) {
    ase_begin(3, 1, 8, ASE_OPACITY, 0);
    ase_frame(100);
    ase_palette(0, 3, PIXELS(RED, GREEN, BLUE));
    plain_layer(0);
    ase_cel((ase_place){0}, 3, 1, PIXELS(0, 2, 1));
    sprite_sheet sheet = finish("indexed");
    assert_row(&sheet, 0, 0, PIXELS(0, 0xFF002200, 0xFF001100)); // stand-in colours
    assert_int_equal(sheet.banks->palette[0].color[2], 0x00F);
}

TEST(a_tilemap_follows_its_flips) {
    begin(10, 2, ASE_OPACITY);
    ase_tileset(2, 2, PIXELS(0, 0, 0, 0, RED, GREEN, BLUE, 0));
    ase_layer(ASE_VISIBLE, ASE_TILEMAP, 0, BLEND_NORMAL, 255);
    ase_tiles((ase_place){0}, 5, 1,
              PIXELS(1, 1 | ASE_FLIP_X, 1 | ASE_FLIP_Y, 1 | ASE_FLIP_DIAGONAL | ASE_FLIP_X, 9));
    sprite_sheet sheet = finish("");
    assert_row(&sheet, 0, 0, PIXELS(RED, GREEN, GREEN, RED, BLUE, 0, BLUE, RED, 0, 0));
    assert_row(&sheet, 0, 1, PIXELS(BLUE, 0, 0, BLUE, RED, GREEN, 0, GREEN, 0, 0));
}

static void begin_three_frames(void) {
    begin(8, 8, ASE_OPACITY);
    plain_layer(0);
    dot(0, 4, RED);
    for (int i = 0; i < 2; i++) {
        ase_frame(100);
        ase_linked_cel((ase_place){.x = 4}, 0);
    }
}

TEST(tags_become_animations) {
    begin_three_frames();
    ase_tag("a", 0, 2, 1, 0);
    ase_tag("b", 0, 2, 2, 0);
    ase_tag("c", 0, 2, 3, 3);
    ase_tag("A", 1, 2, 0, 2);
    ase_tag("Jump", 2, 9, 0, 0);
    sprite_sheet sheet = finish("anim.jump=0-1");
    assert_string_equal(
        describe_animations(&sheet),
        "a: 2 1 0; b: 0 1 2 1; c: 2 1 0 1 2 1 0 once; A 2: 1 2 1 2 once; jump: 0-1");
    assert_matches(messages, "same name in C as \"A\", so this one is \"A 2\"");
    begin_three_frames();
    ase_tag("long", 0, 2, 0, 60000);
    finish("");
    assert_matches(messages, "\"long\" takes 180000 steps");
}

TEST(slices_give_constants_and_a_pivot_that_may_move) {
    begin_three_frames();
    ase_slice("feet", 2, (const int[][7]){{0, 1, 2, 3, 4, 2, 4}, {2, 2, 2, 3, 4, 2, 4}});
    sprite_sheet sheet = finish("scale=2");
    assert_int_equal(sheet.origin.x * 10 + sheet.origin.y, 36);
    assert_int_equal(frame_pixel(&sheet, 1, 4, 0), RED);
    assert_int_equal(frame_pixel(&sheet, 2, 3, 0), RED);
    assert_matches(built.header, "SPRITE_A_FEET_X = -4 .*_Y = -8 .*_W = 6 .*_H = 8 ");
    sheet = read_sprite("sprite a a.ase origin=0,0");
    assert_int_equal(frame_pixel(&sheet, 2, 4, 0), RED);
}

TEST(a_file_serves_wherever_a_png_does) {
    begin(32, 16, ASE_OPACITY);
    plain_layer(0);
    dot(0, 17, RED);
    sprite_sheet sheet = finish("size=16x16");
    assert_int_equal(frame_pixel(&sheet, 1, 1, 0), RED);
    build("tiles t a.ase\nfont f a.ase size=16x16\npicture p a.ase");
    assert_matches(built.header, "TILES_T_COUNT = 2 ");
    assert_string_equal(messages, "");
    begin_three_frames();
    ase_save("a.ase");
    const map_tile *tile = map_tile_of(read_map("picture p a.ase"), 1);
    assert_int_equal(image_at(g_array_index(tile->frames, map_frame, 0).image, 4, 0).r, 255);
    assert_matches(messages, "3 frames, and as a picture only the first");
}

TEST(a_file_that_is_cut_anywhere_is_refused) {
    ase_save_sample("a.ase", 32);
    build("sprite a a.ase");
    g_autofree char *content = NULL;
    gsize size = 0;
    assert_true(g_file_get_contents("a.ase", &content, &size, NULL));
    for (off_t cut = (off_t)size - 1; cut >= 6; cut -= 7) {
        assert_int_equal(truncate("a.ase", cut), 0);
        assert_refused("sprite a a.ase", "damaged");
    }
}

TEST(a_small_file_cannot_ask_for_endless_work) {
    g_autofree uint32_t *pixels = g_new0(uint32_t, 512 * 512);
    ase_begin(512, 512, 8, ASE_OPACITY, 0);
    ase_frame(100);
    plain_layer(0);
    ase_cel((ase_place){0}, 512, 512, pixels);
    for (int i = 0; i < 2000; i++) {
        ase_frame(100);
        ase_linked_cel((ase_place){0}, 0);
    }
    ase_save("a.ase");
    assert_refused("sprite a a.ase", "524550144 pixels in all, and the limit is");
    begin(1, 1, ASE_OPACITY);
    for (int level = 0; level < 70; level++) {
        ase_layer(ASE_VISIBLE, ASE_GROUP, level, BLEND_NORMAL, 255);
    }
    ase_save("a.ase");
    assert_refused("sprite a a.ase", "65 levels of groups");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_A_FOLDER(hidden_layers_hidden_groups_and_references_are_left_out),
        IN_A_FOLDER(the_opacities_of_layer_and_cel_multiply_and_alpha_is_kept),
        IN_A_FOLDER(each_blend_mode_follows_its_formula),
        IN_A_FOLDER(saturation_is_drawn_as_by_the_version_that_saved_the_file),
        IN_A_FOLDER(a_group_fades_as_a_whole_if_the_file_says_so),
        IN_A_FOLDER(a_linked_cel_has_its_own_z_index),
        IN_A_FOLDER(grey_and_indexed_colour_are_read),
        IN_A_FOLDER(the_option_indexed_keeps_the_files_palette),
        IN_A_FOLDER(a_tilemap_follows_its_flips),
        IN_A_FOLDER(tags_become_animations),
        IN_A_FOLDER(slices_give_constants_and_a_pivot_that_may_move),
        IN_A_FOLDER(a_file_serves_wherever_a_png_does),
        IN_A_FOLDER(a_file_that_is_cut_anywhere_is_refused),
        IN_A_FOLDER(a_small_file_cannot_ask_for_endless_work),
    };
    return cmocka_run_group_tests(tests, NULL, reading_end);
}
