// What the compiler makes of art that is too much for VRAM or the palettes all at once.
#include "tests/assets/scratch_game.h"

// One tile all over, but for 30x20 different ones from cell 50, 40.
static int patched(int x, int y) {
    bool inside = x >= 50 * 16 && x < 80 * 16 && y >= 40 * 16 && y < 60 * 16;
    return inside ? motley(x, y) : 0x123;
}

TEST(the_fullest_screen_is_found_at_both_sizes) {
    write_png("a.png", 100 * 16, 80 * 16, patched);
    const asset_map *map = build("picture p a.png");
    assert_picture(map, patched);
    assert_int_equal(map->fullest[0].images, 30 * 20 + 1);
    assert_int_equal(map->fullest[1].images, 21 * 16);
    assert_in_range(map->fullest[1].column, 49, 60);
    assert_in_range(map->fullest[1].row, 39, 45);
    assert_true(built.costs[0].needs_doubled);
    assert_matches(built.costs[0].note,
                   "601 tiles at 640x480 \\(pixel [0-9,]+; too many\\), 336 tiles");
}

static void write_two_layers(const char *attributes) {
    g_autoptr(GString) text = g_string_new(
        "<map orientation='orthogonal' width='30' height='20' tilewidth='16' tileheight='16'>"
        "<tileset firstgid='1' name='a' tilewidth='16' tileheight='16'><image source='a.png'/>"
        "</tileset>");
    for (int front = 0; front < 2; front++) {
        g_string_append_printf(text, "<layer width='30' height='20' %s><data encoding='csv'>",
                               front ? attributes : "");
        for (int i = 0; i < 600; i++) {
            g_string_append_printf(text, "%d,", 1 + 600 * front + i);
        }
        g_string_append(text, "</data></layer>");
    }
    write_text("m.tmx", g_string_append(text, "</map>")->str);
}

TEST(layers_merge_if_only_that_fits_and_a_map_that_cannot_is_refused) {
    write_png("a.png", 30 * 16, 40 * 16, motley);
    write_two_layers("");
    assert_int_equal(((const asset_map *)build("map m m.tmx"))->layer[1].cells.offset, 0);
    write_two_layers("parallaxx='0.5'");
    assert_refused("map m m.tmx", "screen at pixel 0,0 shows 672 different tiles .* at 320x240, "
                                  ".*shows 1200 at 640x480. The limit is 383 with two layers");
}

// Each cell spells its own number in its top row, and has a corner that tells its ways up apart.
static int numbered(int x, int y) {
    int number = y / 16 * 256 + x / 16;
    return y % 16 == 0 ? 0x111 << (number >> x % 16 & 1) : y % 16 == 1 && x % 16 == 0 ? 0xF00 : 0;
}

TEST(a_map_may_have_65000_tiles) {
    write_png("a.png", 256 * 16, 255 * 16, numbered);
    const asset_map *map = build("picture p a.png");
    assert_int_equal(map->art.images.count, 256 * 255);
    for (int x = 0; x < 256 * 16; x++) {
        assert_int_equal(decode_map_color(map, x, 254 * 16, 0), numbered(x, 254 * 16));
    }
}

static int region_cells;

// Each run of cells has 14 colours of its own.
static int regional(int x, int y) {
    int color = motley(x % 16, y % 16);
    return color == CLEAR ? CLEAR : (color % 16 + 16 * (x / 16 / region_cells)) * 3;
}

TEST(palettes_stream_if_no_screen_needs_them_all) {
    region_cells = 4;
    write_png("a.png", 160 * 16, 16, regional);
    const asset_map *map = build("picture p a.png");
    assert_int_equal(map->art.palettes.count, 40);
    assert_int_equal(map->fullest[0].palettes, 11);
    assert_picture(map, regional);
    assert_int_equal(((const asset_map *)build("picture p a.png palettes=9"))->art.palettes.count,
                     9);

    region_cells = 2;
    write_png("a.png", 160 * 16, 16, regional);
    assert_int_equal(((const asset_map *)build("picture p a.png"))->art.palettes.count, 16);
    assert_matches(messages, "needs 80 palettes and the limit is 16");
}

TEST(a_card_may_be_a_full_illustration) {
    write_png("a.png", 320, 240, motley);
    const asset_map *card = build("card a.png");
    assert_int_equal(card->art.images.count, 300);
    assert_picture(card, motley);
}

static int palettes_of(const char *line) {
    return (int)((const asset_sprite *)build(line))->palettes.count;
}

// Every frame has the same 13 colours, and 2 pixels in colours of its own that are close to them.
static int speckled(int x, int y) {
    int shared = (x % 16 + y) % 13 * 0x110;
    return y == 0 && x % 16 < 2 ? x / 16 * 0x110 + 1 + x % 16 : shared;
}

TEST(a_sheet_takes_few_palettes_unless_it_asks_for_more) {
    write_png("a.png", 6 * 16, 32, speckled);
    assert_int_equal(palettes_of("sprite s a.png size=16x32"), 1);
    assert_matches(messages, "needs 6 palettes, .* Add palettes=6");
    assert_int_equal(palettes_of("sprite s a.png size=16x32 palettes=6"), 6);

    region_cells = 1;
    write_png("a.png", 40 * 16, 16, regional);
    assert_in_range(palettes_of("sprite s a.png size=16x16"), 2, 4);
    write_png("a.png", 4 * 16, 16, regional);
    assert_int_equal(palettes_of("sprite s a.png size=16x16"), 4);
    assert_string_equal(messages, "");
}

TEST(frames_too_big_to_follow_each_other_get_a_warning) {
    write_png("a.png", 2 * 256, 256, motley);
    build("sprite s a.png size=256x256");
    assert_matches(messages, "frames 0 and 1 take 65536 bytes");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_A_FOLDER(the_fullest_screen_is_found_at_both_sizes),
        IN_A_FOLDER(layers_merge_if_only_that_fits_and_a_map_that_cannot_is_refused),
        IN_A_FOLDER(a_map_may_have_65000_tiles),
        IN_A_FOLDER(palettes_stream_if_no_screen_needs_them_all),
        IN_A_FOLDER(a_card_may_be_a_full_illustration),
        IN_A_FOLDER(a_sheet_takes_few_palettes_unless_it_asks_for_more),
        IN_A_FOLDER(frames_too_big_to_follow_each_other_get_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
