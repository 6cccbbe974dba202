// The manifest, and what a build makes of it: assets.h, the cache and the export.
#include "tests/assets/scratch_game.h"

#include "common/file.h"

#include <stdio.h>

static const char *pack_digest(void) {
    g_autofree char *digest =
        g_compute_checksum_for_data(G_CHECKSUM_MD5, built.pack, built.pack_size);
    return format("%s", digest);
}

static const char *sample(void) {
    write_png("art.png", 64, 32, motley);
    copy_sample("manifest.txt");
    return read_text("manifest.txt");
}

TEST(names_the_game_and_its_assets) {
    assert_true(build_manifest(sample()));
    assert_string_equal(built.name, "sample");
    assert_string_equal(built.title, "A \"Sample\" #1");
    assert_string_equal(built.sources[0], "shared.c");
    assert_matches(built.header, "ts_map picture_card = \\{0\\};.*ts_sheet sprite_hero = \\{3\\};"
                                 ".*SPRITE_HERO_FRAMES = 8 .*HERO_WALK = 0 .*HERO_DIE = 1 ");
    assert_int_equal(built.input_count, 3); // shared.c was looked for
    const asset_entry *entries = (const asset_entry *)(built.pack + sizeof(asset_pack));
    assert_string_equal(entries[4].name, "font_small");
    assert_int_equal(entries[4].hash, asset_hash("font_small"));
    assert_int_equal(entries[4].offset + built.costs[4].flash, built.pack_size);
}

TEST(reads_it_however_it_was_typed) {
    const char *clean = sample();
    assert_true(build_manifest(clean));
    const char *expected = pack_digest();
    const char *const changes[][2] = {
        {"\n", "\r\n"},
        {"\n", "\r"},
        {"\n", " \t\n"},
        {"# Every", "\xEF\xBB\xBF# Every"},
        {"  ", "\t"},
        {"  ", "\xC2\xA0"},
        {"sprite", "Sprite"},
        {"size=8x8", "SIZE=8X8"},
        {"art.png", "ART.PNG"},
        {"art.png", ".\\art.png"},
        {"=119911", "=#119911"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(changes); i++) {
        assert_true(build_manifest(replaced(clean, changes[i][0], changes[i][1])));
        assert_string_equal(pack_digest(), expected);
    }
}

TEST(refuses_what_it_cannot_be_sure_of) {
    write_png("a.png", 16, 16, motley);
    assert_refused("sprit a a.png", "game.txt:3: .*\"sprit\"");
    assert_refused("\nsprite a", "game.txt:4: .*cut short");
    assert_refused("sprite a-b a.png", "\"a-b\" cannot be part of a name");
    assert_refused("sprite a my art.png", "\"art.png\" is not an option.*quotes");
    assert_refused("sprite a a.png size=16", "\"size=16\".*size=16x24");
    assert_refused("sprite a a.png size=16x999", "from 1 to 256");
    assert_refused("sprite a a.png scale=2 scale=3", "scale is given twice");
    assert_refused("sprite a a.png rate=8000", "not an option of sprite");
    assert_refused("sprite a a.png anim.x=0-1", "frame 1, and the sheet has frames 0 to 0");
    assert_refused("sprite a a.png anim.x=0 anim.X=0", "A_X a second time");
    assert_refused("sprite a a.png\nsprite A a.png", "already named at game.txt:3");
    assert_refused("sprite a lost.png", "game.txt:3: cannot open lost.png");
    assert_string_equal(built.inputs[1], "lost.png");
    assert_refused("title a\033b", "control character U.001B");
    assert_refused("title Two words", "double quotes");
    assert_refused("title \"open", "quote is still open");
    assert_refused("title \xE2\x80\x9CHop\xE2\x80\x9D", "curly quote");
    assert_refused("title Caf\xE9", "game.txt:3: .*UTF-8");
    assert_false(build_manifest("name a\n"));
    assert_matches(messages, "begin with the line \"tessera 1\"");
    assert_false(build_manifest("tessera 2\nname a\n"));
    assert_matches(messages, "version 2");
}

TEST(draws_on_the_kit) {
    write_png("kit/k.png", 32, 16, motley);
    write_png("own.png", 16, 16, motley);
    write_text("kit/game.txt", "tessera 1\ntiles extra k.png\ntiles basic k.png always\n");
    options.defaults = "kit/game.txt";
    build("use tiles_extra\nsprite s kit:k.png");
    assert_matches(built.header, "tiles_extra.*sprite_s.*TILES_BASIC_COUNT = 2");
    build("tiles basic own.png");
    assert_int_equal(built.cost_count, 1);
    assert_matches(built.header, "TILES_BASIC_COUNT = 1");
    assert_refused("use tiles_other", "It has: tiles_extra tiles_basic");
}

static int mirrored(int x, int y) {
    return motley(63 - x, y);
}

static void assert_cached(const char *lines, bool map, bool sprite) {
    build(lines);
    assert_int_equal(built.costs[0].cached, map);
    assert_int_equal(built.costs[1].cached, sprite);
}

TEST(rebuilds_only_what_changed) {
    copy_sample("level.tmx");
    write_png("art.png", 64, 32, motley);
    write_png("s.png", 16, 16, motley);
    options = (assets_options){.cache = ".", .compiler = "1"};
    const char *lines = "map m level.tmx\nsprite s s.png";
    assert_cached(lines, false, false);
    const char *first = format("%s%s", pack_digest(), built.header);
    assert_cached(lines, true, true);
    assert_string_equal(format("%s%s", pack_digest(), built.header), first);
    assert_int_equal(built.input_count, 4);

    write_png("art.png", 64, 32, mirrored);
    assert_cached(lines, false, true);
    lines = "map m level.tmx\nsprite s s.png scale=2";
    assert_cached(lines, true, false);
    FILE *entry = fopen("map_m.asset", "r+");
    fseek(entry, 500, SEEK_SET);
    fputs("damage", entry);
    fclose(entry);
    assert_cached(lines, false, true);
    options.compiler = "2";
    assert_cached(lines, false, false);
}

static int one_dot(int x, int y) {
    return x == 19 && y == 1 ? 0xF80 : CLEAR;
}

TEST(exports_the_words_that_the_core_takes) {
    write_png("dot.png", 32, 16, one_dot);
    build("picture p dot.png\nsprite s dot.png\ntiles t dot.png");
    assert_true(assets_export(&built, "."));
    assert_string_equal(read_text("tiles_t_cells.hex"), "00000000\n00000001\n");
    assert_matches(read_text("tiles_t.h"), "tiles_t_columns = 2 ");
    assert_string_equal(read_text("picture_p_layer0.hex"), "00000000\n00000001\n");
    assert_matches(read_text("picture_p_tiles.hex"),
                   "^(00000000\n){32}10000000\n(00000000\n){31}$");
    assert_matches(read_text("picture_p_palettes.hex"), "^000\nf80\n(000\n){14}$");
    assert_string_equal(read_text("sprite_s_frames.hex"), "00000013\n00000001\n");
    assert_matches(read_text("picture_p.h"),
                   "uint32_t picture_p_layer0\\[2\\] = \\{\\s+0x0+, 0x0+1,");
}

// A table has a cost, and no place in the pack.
TEST(an_export_passes_over_tables) {
    write_png("dot.png", 32, 16, one_dot);
    write_text("a.csv", "a\n1");
    GString *lines = g_string_new("picture p dot.png");
    for (int i = 0; i < 1000; i++) {
        g_string_append_printf(lines, "\ntable t%d a.csv", i);
    }
    build(lines->str);
    g_string_free(lines, true);
    assert_int_equal(g_mkdir_with_parents("out", 0777), 0);
    assert_true(assets_export(&built, "out"));
    g_auto(GStrv) headers = folder_list("out", ".h");
    assert_int_equal(g_strv_length(headers), 1);
}

TEST(reads_utf_16) {
    gsize size = 0;
    g_autofree char *text =
        g_convert("tessera 1\r\nname café\r\n", -1, "UTF-16", "UTF-8", NULL, &size, NULL);
    write_bytes("wide.txt", text, size);
    assert_true(assets_build("wide.txt", &options, &built));
    assert_string_equal(built.name, "café");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_A_FOLDER(names_the_game_and_its_assets),
        IN_A_FOLDER(reads_it_however_it_was_typed),
        IN_A_FOLDER(refuses_what_it_cannot_be_sure_of),
        IN_A_FOLDER(reads_utf_16),
        IN_A_FOLDER(an_export_passes_over_tables),
        IN_A_FOLDER(draws_on_the_kit),
        IN_A_FOLDER(rebuilds_only_what_changed),
        IN_A_FOLDER(exports_the_words_that_the_core_takes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
