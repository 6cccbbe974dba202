// Pictures, tilesets, sprite sheets and fonts.
#include "tests/assets/scratch_game.h"

#include <math.h>
#include <unistd.h>

TEST(a_picture_of_any_size_comes_back_exactly) {
    write_png("a.png", 53, 35, motley);
    const asset_map *map = build("picture p a.png");
    assert_int_equal(map->columns * map->rows, 4 * 3);
    assert_picture(map, motley);
    assert_int_equal(decode_map_color(map, 53, 0, 0), CLEAR);
    assert_string_equal(messages, "");
}

static int eight_ways(int x, int y) {
    int way = x / 16;
    x = way & 1 ? 15 - x % 16 : x % 16;
    y = way & 2 ? 15 - y : y;
    return way & 4 ? motley(y, x) : motley(x, y);
}

TEST(turned_and_flipped_tiles_are_stored_once) {
    write_png("a.png", 128, 16, eight_ways);
    const asset_map *map = build("picture p a.png");
    assert_int_equal(map->art.tiles.count, 1);
    assert_picture(map, eight_ways);
    assert_int_equal(((const asset_tileset *)build("tiles t a.png"))->art.tiles.count, 1);
}

TEST(a_tileset_skips_margins_and_scales) {
    write_png("a.png", 2 + 3 * 9 + 1, 2 + 2 * 9 + 1, motley);
    const asset_tileset *set = build("tiles t a.png size=8x8 margin=2 spacing=1 scale=2");
    assert_int_equal(set->cells.count, 6);
    for (int i = 0; i < 256; i++) {
        assert_int_equal(
            decode_cell_color(&set->art, ITEMS(uint32_t, set, set->cells)[5], i % 16, i / 16, 0),
            motley(20 + i % 16 / 2, 11 + i / 32));
    }
}

// Each cell has 6 of the colours of one of 16 palettes, which all have black and white in common.
static int sixteen_families(int x, int y) {
    int cell = y / 16 * 16 + x / 16;
    int ink = (cell / 16 * 2 + (motley(x, y) & 15) % 6 * (1 + cell / 16 % 5)) % 15;
    return ink < 2 ? ink * 0xFFF : 0x100 * (cell % 16) + 0x10 * ink + 5;
}

TEST(palettes_are_packed_with_no_loss) {
    write_png("a.png", 256, 256, sixteen_families);
    assert_picture(build("picture p a.png"), sixteen_families);
    assert_string_equal(messages, "");
}

static int gradient(int x, int y) {
    return 0x100 * (x / 8) + 0x10 * (y / 8) + (x + 2 * y) / 3 % 6 + 4;
}

static double error_of(const asset_map *map) {
    double sum = 0;
    for (int i = 0; i < 128 * 128; i++) {
        for (int shift = 0; shift < 12; shift += 4) {
            sum += pow((decode_map_color(map, i % 128, i / 128, 0) >> shift & 15) -
                           (gradient(i % 128, i / 128) >> shift & 15),
                       2);
        }
    }
    return sqrt(sum / (3 * 128 * 128));
}

TEST(too_many_colours_are_reduced_and_reported_once) {
    write_png("a.png", 128, 128, gradient);
    assert_true(error_of(build("picture p a.png")) < 0.75);
    assert_matches(messages, "^[^\n]*a.png: reduced \\d+ cells .*at pixel "
                             "\\d+,\\d+[^\n]*\n[^\n]*needs \\d+ palettes[^\n]*\n$");
    assert_int_equal(((const asset_map *)build("picture p a.png palettes=3"))->art.palettes.count,
                     3);
}

// One row of colourful cells, over a floor of greys.
static int floored(int x, int y) {
    return y < 16 ? 0x100 * (x / 8) + 0x10 * y + x % 16 : 0x111 * (x % 8);
}

static int floor_columns_kept(int height) {
    write_png("a.png", 128, height, floored);
    const asset_map *map = build("picture p a.png palettes=1");
    int kept = 0;
    for (int x = 0; x < 8; x++) {
        kept += decode_map_color(map, x, 16, 0) == floored(x, 16);
    }
    return kept;
}

TEST(a_much_used_tile_keeps_more_of_its_colours) {
    assert_true(floor_columns_kept(2048) > floor_columns_kept(32));
}

static int two_banks(int x, int y) {
    return x / 16 * 16 + (x + 3 * y) % 16;
}

TEST(indexed_keeps_the_artists_order) {
    write_indexed_png("a.png", 32, 16, 0, two_banks);
    const asset_tileset *set = build("tiles t a.png indexed");
    assert_int_equal(set->art.images.count, 1);
    uint32_t second = ITEMS(uint32_t, set, set->cells)[1];
    assert_int_equal(decode_cell_index(&set->art, second, 6, 1, 0), 9);
    assert_int_equal(decode_cell_color(&set->art, second, 6, 1, 0), 0x91F);

    write_indexed_png("a.png", 16, 16, 5, two_banks);
    const asset_sprite *sprite = build("sprite s a.png indexed");
    assert_int_equal(decode_frame_color(sprite, 0, 5, 0), CLEAR);
    assert_int_equal(decode_frame_color(sprite, 0, 0, 0), 0x00F);
    assert_refused("tiles t a.png indexed", "pixel 0,0 is drawn in index 0.*from index 5");
    write_png("a.png", 16, 16, motley);
    assert_refused("tiles t a.png indexed", "no palette to keep");
}

// Frames of 20x12: one with a clear border, the same again, and an empty one.
static int framed(int x, int y) {
    return x < 40 && x % 20 >= 3 && x % 20 < 14 && y >= 2 ? 0x100 + x % 20 : CLEAR;
}

static void assert_steps(const asset_sprite *sprite, int number, bool repeats,
                         const char *expected) {
    const asset_animation *animation = &ITEMS(asset_animation, sprite, sprite->animations)[number];
    const char *found = "";
    for (uint32_t i = 0; i < animation->steps.count; i++) {
        asset_step step = ITEMS(asset_step, sprite, animation->steps)[i];
        found = format("%s%s%d@%d", found, i ? " " : "", step.frame, step.updates);
    }
    assert_string_equal(found, expected);
    assert_int_equal(animation->repeats, repeats);
}

TEST(a_sheet_has_trimmed_frames_and_animations) {
    write_png("a.png", 60, 12, framed);
    const asset_sprite *sprite =
        build("sprite s a.png size=20x12 origin=center anim.a=0,2-1@4,0,once");
    for (int i = 0; i < 60 * 12; i++) {
        assert_int_equal(decode_frame_color(sprite, i % 60 / 20, i % 20, i / 60),
                         framed(i % 60, i / 60));
    }
    assert_int_equal(sprite->images.count, 2 * 10 + 1);
    assert_int_equal(sprite->origin_x, 10);
    assert_steps(sprite, 0, false, "0@4 2@4 1@4 0@6");
    build("sprite s a.png size=31x12");
    assert_matches(messages, "leave out some of its art");
    write_png("a.png", 300, 8, motley);
    assert_refused("sprite s a.png", "frame 0 is 300x8, and the limit is 256");
}

TEST(aseprite_gives_tags_durations_and_the_pivot) {
    write_png("art.png", 64, 32, motley);
    copy_sample("bat.json");
    const asset_sprite *sprite = build("sprite bat bat.json");
    assert_matches(built.header, "BAT_FLY_UP = 0 .*BAT_FALL = 1 ");
    assert_steps(sprite, 0, true, "0@6 1@3 2@30 1@3");
    assert_steps(sprite, 1, false, "2@30 1@3 2@30 1@3");
    assert_int_equal(sprite->origin_x * 100 + sprite->origin_y, 1224);
    for (int i = 0; i < 256; i++) {
        assert_int_equal(decode_frame_color(sprite, 0, 3 + i % 16, 5 + i / 16),
                         motley(i % 16, i / 16));
    }
}

TEST(an_export_of_the_json_alone_with_tags_in_any_script) {
    write_text("cat.json", "{\"frames\": [{\"frame\": {\"w\": 8, \"h\": 8}}], \"meta\": {"
                           "\"frameTags\": [{\"name\": \"待機\"}, {\"name\": \"歩く\"}, "
                           "{\"name\": \"бег\"}, {\"name\": \"été-1\"}]}}");
    assert_refused("sprite cat cat.json", "names no image");
    write_png("cat.png", 8, 8, motley);
    assert_int_equal(decode_frame_color(build("sprite cat cat.json"), 0, 3, 5), motley(3, 5));
    assert_matches(built.header, "CAT_待機 = 0 .*CAT_歩く = 1 .*CAT_БЕГ = 2 .*CAT_ETE_1 = 3 ");
}

TEST(a_tint_without_its_hash_is_ignored_as_in_tiled) {
    write_png("a.png", 16, 16, motley);
    write_text("a.tmx", "<map orientation='orthogonal' width='1' height='1' tilewidth='16' "
                        "tileheight='16'><imagelayer tintcolor='123456'><image source='a.png'/>"
                        "</imagelayer></map>");
    assert_picture(build("map m a.tmx"), motley);
}

// Glyph n is a bar n + 1 wide, white on a dark shadow, one pixel in from the left.
static int bars(int x, int y) {
    return x % 8 >= 1 && x % 8 <= x / 8 + 1 ? (y ? 0xFFF : 0x111) : CLEAR;
}

static asset_glyph glyph_of(const asset_font *font, uint32_t character) {
    for (uint32_t i = 0; i < font->glyphs.count; i++) {
        if (ITEMS(asset_glyph, font, font->glyphs)[i].character == character) {
            return ITEMS(asset_glyph, font, font->glyphs)[i];
        }
    }
    return (asset_glyph){.image = ASSET_NO_GLYPH};
}

TEST(a_font_has_tiles_and_proportional_glyphs) {
    write_png("a.png", 24, 8, bars);
    const asset_font *font = build("font f a.png size=8x8 chars=AB\xC3\xA9 proportional space=5");
    assert_int_equal(glyph_of(font, ' ').advance, 5);
    assert_int_equal(font->space, 5);
    assert_int_equal(glyph_of(font, '?').image, ASSET_NO_GLYPH);
    assert_int_equal(glyph_of(font, 0xE9).advance, 4);
    asset_glyph b = glyph_of(font, 'b');
    assert_int_equal(b.width, 2);
    assert_int_equal(font->palette.color[1], 0xFFF);
    assert_int_equal(font->palette.color[8], 0x111); // the shadow comes after the inks
    assert_int_equal(ITEMS(uint32_t, font, font->images)[b.image * font->image_words], 0x88);
    uint32_t tile[32];
    asset_glyph_tile(font, b, &ITEMS(uint32_t, font, font->images)[b.image * font->image_words],
                     tile);
    assert_int_equal(tile[0], 0x10800000); // centred: columns 3 and 4
    assert_int_equal(tile[1], 0x0108);
}

TEST(a_letter_that_a_font_lacks_loses_its_accent_and_keeps_its_case) {
    write_png("a.png", 24, 8, bars);
    const asset_font *font = build("font f a.png size=8x8 chars=EeN proportional");
    assert_int_equal(glyph_of(font, L'É').width, 1);
    assert_int_equal(glyph_of(font, L'é').width, 2);
    assert_int_equal(glyph_of(font, L'ñ').width, 3);
}

TEST(bad_images_are_refused) {
    write_png("a.png", 64, 64, motley);
    assert_int_equal(truncate("a.png", 500), 0);
    assert_refused("picture p a.png", "a.png: the file is damaged .*cut short");
    write_text("a.png", "P6 1 1 255 rgb");
    assert_refused("tiles t a.png", "not a PNG or an Aseprite file");
    write_png("a.png", 32769, 1, motley);
    assert_refused("picture p a.png", "32769x1. The limits are 32768");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_A_FOLDER(a_picture_of_any_size_comes_back_exactly),
        IN_A_FOLDER(turned_and_flipped_tiles_are_stored_once),
        IN_A_FOLDER(a_tileset_skips_margins_and_scales),
        IN_A_FOLDER(palettes_are_packed_with_no_loss),
        IN_A_FOLDER(too_many_colours_are_reduced_and_reported_once),
        IN_A_FOLDER(a_much_used_tile_keeps_more_of_its_colours),
        IN_A_FOLDER(indexed_keeps_the_artists_order),
        IN_A_FOLDER(a_sheet_has_trimmed_frames_and_animations),
        IN_A_FOLDER(aseprite_gives_tags_durations_and_the_pivot),
        IN_A_FOLDER(an_export_of_the_json_alone_with_tags_in_any_script),
        IN_A_FOLDER(a_tint_without_its_hash_is_ignored_as_in_tiled),
        IN_A_FOLDER(a_font_has_tiles_and_proportional_glyphs),
        IN_A_FOLDER(a_letter_that_a_font_lacks_loses_its_accent_and_keeps_its_case),
        IN_A_FOLDER(bad_images_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
