// What becomes of translucent pixels.
#include "tests/assets/scratch_game.h"

enum { TEAL = 0x2A9 };

static int with_blend(int color, int quarters_behind) {
    return color | (int)VID_PALETTE_BLEND(quarters_behind);
}

static int every_alpha(int x, int y) {
    return TEAL + ALPHA(16 * y + x % 16);
}

TEST(a_sprites_alpha_is_rounded_to_the_nearest_quarter) {
    write_png("a.png", 16, 16, every_alpha);
    const asset_sprite *sprite = build("sprite s a.png");
    for (int alpha = 0; alpha < 256; alpha++) {
        int quarters = (alpha >= 32) + (alpha >= 96) + (alpha >= 160) + (alpha >= 224);
        assert_int_equal(decode_frame_color(sprite, 0, alpha % 16, alpha / 16),
                         quarters ? with_blend(TEAL, 4 - quarters) : CLEAR);
    }
    assert_string_equal(messages, "");
}

TEST(the_option_hard_makes_it_all_or_nothing) {
    write_png("a.png", 16, 16, every_alpha);
    const asset_sprite *sprite = build("sprite s a.png hard");
    for (int alpha = 0; alpha < 256; alpha++) {
        assert_int_equal(decode_frame_color(sprite, 0, alpha % 16, alpha / 16),
                         alpha >= 128 ? TEAL : CLEAR);
    }
}

static int shadow(G_GNUC_UNUSED int x, G_GNUC_UNUSED int y) {
    return 0x000 + ALPHA(110);
}

TEST(a_shadow_of_43_percent_shows_at_every_size) {
    write_png("a.png", 16, 16, shadow);
    const asset_sprite *sprite = build("sprite s a.png sizes=50 turns=8");
    for (int frame = 0; frame < 16; frame++) {
        assert_int_equal(decode_frame_color(sprite, frame, 8, 8), with_blend(0x000, 2));
    }
    assert_string_equal(messages, "");
    build("sprite s a.png hard");
    assert_matches(messages, "invisible: pixels under 50%");
}

// Twelve close greys, above a large soft edge of those greys at every level.
static int soft_edged(int x, int y) {
    return 0x111 * (x % 12) + (y == 0 ? 0 : ALPHA(64 * (1 + y % 3)));
}

TEST(a_soft_edge_never_costs_the_solid_pixels_their_colours) {
    write_png("a.png", 24, 31, soft_edged);
    const asset_sprite *sprite = build("sprite s a.png");
    for (int x = 0; x < 24; x++) {
        assert_int_equal(decode_frame_color(sprite, 0, x, 0), soft_edged(x, 0));
        assert_int_not_equal(VID_PALETTE_BLEND_OF(decode_frame_color(sprite, 0, x, 1)), 0);
    }
    assert_matches(messages, "48 at pixel 0,0.*the option hard");
}

static const void *twin_of(const asset_art *art) {
    assert_int_not_equal(art->twin, 0);
    return (const char *)art + art->twin;
}

static void assert_every_alpha(const asset_art *art, uint32_t cell, bool kept) {
    for (int alpha = 0; alpha < 256; alpha++) {
        int quarters = kept ? (alpha + 32) / 64 : alpha / 128 * 4;
        assert_int_equal(decode_cell_color(art, cell, alpha % 16, alpha / 16, 0),
                         quarters ? with_blend(TEAL, 4 - quarters) : CLEAR);
    }
}

TEST(pictures_and_tiles_have_a_hard_record_and_a_translucent_twin) {
    write_png("a.png", 16, 16, every_alpha);
    const asset_map *map = build("picture p a.png");
    assert_every_alpha(&map->art, decode_map_cell(map, 0, 0, 0), false);
    map = twin_of(&map->art);
    assert_every_alpha(&map->art, decode_map_cell(map, 0, 0, 0), true);

    const asset_tileset *set = build("tiles t a.png");
    assert_every_alpha(&set->art, *ITEMS(uint32_t, set, set->cells), false);
    set = twin_of(&set->art);
    assert_every_alpha(&set->art, *ITEMS(uint32_t, set, set->cells), true);

    assert_int_equal(((const asset_art *)build("picture p a.png hard"))->twin, 0);
    assert_int_equal(((const asset_art *)build("tiles t a.png hard"))->twin, 0);
    write_png("a.png", 16, 16, motley);
    assert_int_equal(((const asset_art *)build("picture p a.png"))->twin, 0);
    assert_int_equal(((const asset_art *)build("tiles t a.png"))->twin, 0);
}

static int red_and_teal(int x, G_GNUC_UNUSED int y) {
    return x < 16 ? 0xE00 : TEAL;
}

// Teal at half opacity over red.
static const asset_map *build_two_layers(const char *attribute, const char *option) {
    write_png("a.png", 32, 16, red_and_teal);
    write_text("m.tmx",
               format("<map orientation='orthogonal' width='1' height='1' tilewidth='16' "
                      "tileheight='16'><tileset firstgid='1' tilewidth='16' tileheight='16'>"
                      "<image source='a.png'/></tileset>"
                      "<layer width='1' height='1'><data encoding='csv'>1</data></layer>"
                      "<layer width='1' height='1' opacity='0.5' %s><data encoding='csv'>2</data>"
                      "</layer></map>",
                      attribute));
    return build(format("map m m.tmx %s", option));
}

TEST(a_layer_is_left_to_the_core_only_if_it_moves_over_the_one_behind) {
    const asset_map *map = build_two_layers("", "");
    assert_int_equal(decode_map_color(map, 0, 0, 0), 0x854);
    assert_int_equal(map->art.twin, 0);

    map = twin_of(&build_two_layers("parallaxx='2'", "")->art);
    assert_int_equal(decode_map_color(map, 0, 0, 0), with_blend(TEAL, 2));
    assert_int_equal(decode_cell_color(&map->art, decode_map_cell(map, 0, 0, 0), 0, 0, 0), 0xE00);
}

TEST(a_twin_repeats_no_warning) {
    write_png("a.png", 24, 16, every_alpha);
    build("tiles t a.png");
    const char *first = strstr(messages, "leave out");
    assert_non_null(first);
    assert_null(strstr(first + 1, "leave out"));
}

TEST(the_option_affine_makes_one_layer_that_fits) {
    const asset_map *map = build_two_layers("parallaxx='2'", "affine");
    assert_int_equal(map->layer[1].cells.offset, 0);
    assert_int_equal(decode_map_color(map, 0, 0, 0), 0x854);
    write_png("a.png", 1025, 16, red_and_teal);
    assert_refused("picture p a.png affine", "1025x16, and the affine layer holds 1024");
    write_png("a.png", 256, 224, motley);
    assert_refused("picture p a.png affine", "224 different tiles .* room for 223");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_A_FOLDER(a_sprites_alpha_is_rounded_to_the_nearest_quarter),
        IN_A_FOLDER(the_option_hard_makes_it_all_or_nothing),
        IN_A_FOLDER(a_shadow_of_43_percent_shows_at_every_size),
        IN_A_FOLDER(a_soft_edge_never_costs_the_solid_pixels_their_colours),
        IN_A_FOLDER(pictures_and_tiles_have_a_hard_record_and_a_translucent_twin),
        IN_A_FOLDER(a_layer_is_left_to_the_core_only_if_it_moves_over_the_one_behind),
        IN_A_FOLDER(a_twin_repeats_no_warning),
        IN_A_FOLDER(the_option_affine_makes_one_layer_that_fits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
