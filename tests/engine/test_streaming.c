// Art comes and goes: whatever came before, a screen that fits is exact, and one that does not fit
// loses what the rules say. With the argument `soak`, the random scenes last 100,000 updates.
#include <string.h>

#include <glib.h>

#include "sim/native/console.h"
#include "sim/window/vram_use.h"
#include "tests/engine/puppet.h"
#include "tests/engine/scene.h"
#include "tests/kit/random.h"

// What docs/api.md promises to a game with two layers and menus.
enum { ROOM = 44928, GRAIN = 32, SPRITE_PALETTES = 15, LINE_UNITS = 276, FADE = 8 };

// Cutting an image into bands rounds each band up, so a little may be lost.
enum { BAND_SLACK = 512 };

static test_scene now, before;
static uint64_t seed = 1;
static int updates = 1500;

static int below(int count) {
    return (int)random_below(&seed, count);
}

static void draw(void) {
    scene_draw(&now, &before);
}

static void step(void) {
    hosted_run(1);
    before = now;
    now.time++;
}

static void step_and_check(void) {
    step();
    scene_expect(&before);
}

static const ts_scene scenes[] = {{scene_init, draw, false, NULL}, {scene_init, draw, true, NULL}};

static void clear(bool doubled) {
    now = (test_scene){.doubled = doubled, .camera = now.camera};
    memset(now.front, NO_TILE, sizeof now.front);
    before = now;
}

// Returns once the scene has faded in.
static void start_scene(bool doubled) {
    now.camera = (ts_point){ts_min(now.camera.x, 1900), ts_min(now.camera.y, 1900)};
    clear(doubled);
    ts_scene_go(&scenes[doubled]);
    hosted_run(FADE);
    for (int i = 0; i < FADE; i++) {
        step();
    }
    hosted.black_frames = 0;
}

// ---- What two updates in a row take

typedef struct {
    int bytes;
    bool tiles[PLENTY_TILES], front[DIGIT_TILES + 10], frames[SHEETS][1000];
} tally;

static void count_once(tally *t, bool *counted, int bytes) {
    t->bytes += *counted ? 0 : (bytes + GRAIN - 1) / GRAIN * GRAIN;
    *counted = true;
}

static void count_tiles(tally *t, const test_scene *s) {
    for (int y = s->camera.y / 16; y * 16 < s->camera.y + (480 >> s->doubled); y++) {
        for (int x = s->camera.x / 16; x * 16 < s->camera.x + (640 >> s->doubled); x++) {
            count_once(t, &t->tiles[vast_tile(0, x, y) & ~FLIPPED], 128);
        }
    }
    for (int i = 0; i < 30 * 40; i++) {
        if (s->front[i / 40][i % 40] != NO_TILE) {
            count_once(t, &t->front[s->front[i / 40][i % 40]], 128);
        }
    }
}

static bool is_on_screen(const test_scene *s, const thing *t) {
    ts_point at = thing_corner(t);
    ts_point size = thing_size(t);
    return at.x < 640 >> s->doubled && at.y < 480 >> s->doubled && at.x + size.x > 0 &&
           at.y + size.y > 0;
}

static void count_thing(tally *t, const test_scene *s, const thing *one) {
    ts_point size = thing_size(one);
    size.x = one->kind == BAR ? (size.x + 63) / 64 * 64 : size.x;
    if (one->kind >= LABEL || is_on_screen(s, one)) {
        count_once(t, one->kind < LABEL ? &t->frames[one->kind][one->number] : &(bool){false},
                   (size.x + 7) / 8 * 4 * size.y);
    }
}

// ---- Random scenes

static struct {
    ts_point speed;
    int kind;    // that most new things are of
    int crowd;   // how many things there are to be
    int changes; // of every 64 things, how many change in an update
    int cells;   // how many of layer 1's change
} mood;

static void change_mood(void) {
    static const int crowds[] = {3, 10, 40, 120, 240};
    mood.speed = (ts_point){below(33) - 16, below(33) - 16};
    mood.kind = below(BAR + 1);
    mood.crowd = crowds[below(TS_COUNT(crowds))];
    mood.changes = 1 << below(7);
    mood.cells = below(3) * below(8);
}

static thing random_thing(void) {
    int kind = below(4) ? mood.kind : below(BAR + 1);
    thing t = {kind, 1 + below(kind == BAR ? 200 : 1 << (1 + below(30))), below(640 >> now.doubled),
               below(480 >> now.doubled), 0};
    if (kind < LABEL) {
        int size = PLENTY_SHEETS[kind].size;
        t = (thing){kind, below(PLENTY_SHEETS[kind].frames), t.x - below(size + 20),
                    t.y - below(size + 20), below(4) * TS_FLIP_H};
    }
    return t;
}

// The hardware's own limits: sprites on a line, and palettes.
typedef struct {
    int units[480 + 2 * 256];
    bool palettes[128];
    int palette_count;
} claims;

static bool claim(claims *c, const thing *t) {
    int palette = t->kind >= LABEL ? t->kind : frame_palette(t->kind, t->number);
    int *units = &c->units[256 + thing_corner(t).y];
    ts_point size = thing_size(t);
    bool fits = c->palettes[palette] || c->palette_count < SPRITE_PALETTES;
    for (int y = 0; y < size.y; y++) {
        units[y] += ts_max((size.x + 7) / 8, 2);
        fits &= units[y] <= LINE_UNITS;
    }
    c->palette_count += fits && !c->palettes[palette];
    c->palettes[palette] |= fits;
    return fits;
}

// Makes the next update, with as many of its things as fit. Returns the bytes that it and the one
// before take.
static int invent(void) {
    static tally both, with;
    memset(&both, 0, sizeof both);
    count_tiles(&both, &before);
    for (int i = 0; i < before.count; i++) {
        count_thing(&both, &before, &before.things[i]);
    }
    now.camera.x = ts_clamp(now.camera.x + mood.speed.x, 0, 16 * VAST_SIDE - 640);
    now.camera.y = ts_clamp(now.camera.y + mood.speed.y, 0, 16 * VAST_SIDE - 480);
    for (int i = 0; i < mood.cells; i++) {
        int tile = below(3) ? NO_TILE : below(4) ? below(SOME_TILES) : DIGIT_TILES + below(10);
        now.front[below(10)][below(20)] = tile;
    }
    with = both;
    count_tiles(&with, &now);
    if (with.bytes > ROOM - BAND_SLACK) {
        now.camera = before.camera;
        memcpy(now.front, before.front, sizeof now.front);
    } else {
        both = with;
    }
    claims claimed = {0};
    now.count = 0;
    for (int i = 0; i < mood.crowd; i++) {
        thing t = i < before.count && below(64) >= mood.changes ? before.things[i] : random_thing();
        int bytes = both.bytes;
        bool *counted = &both.frames[t.kind % SHEETS][t.number % 1000];
        bool was_counted = *counted;
        count_thing(&both, &now, &t);
        if (both.bytes <= ROOM - BAND_SLACK && claim(&claimed, &t)) {
            now.things[now.count++] = t;
        } else {
            both.bytes = bytes;
            *counted = was_counted;
        }
    }
    return both.bytes;
}

static void pause_and_resume(void) {
    hosted_tap(TS_START);
    assert_true(hosted_count(0xFFF) > 500);
    hosted.buttons[0] = TS_B;
    hosted_run(1);
    hosted.buttons[0] = 0;
    hosted_run(1);
}

TEST(random_scenes_of_far_more_art_than_fits_are_exact) {
    int nearly_full = 0;
    int black = 0;
    puppet_start(NULL, NULL);
    for (int i = 0; i < updates; i++) {
        if (i % 500 == 0) {
            black += hosted.black_frames;
            start_scene(i / 500 % 3 != 1);
        }
        if (below(25) == 0 || i == 0) {
            change_mood();
        }
        if (below(300) == 0) {
            pause_and_resume();
        }
        nearly_full += invent() > ROOM * 95 / 100;
        hosted.untorn = i % 16 == 0;
        step_and_check();
    }
    black += hosted.black_frames;
    print_message("%d updates: %d with VRAM over 95%% full, %d black frames\n", updates,
                  nearly_full, black);
    assert_int_equal(hosted_dropped(), 0);
    assert_true(nearly_full > updates / 4);
    assert_true(black < updates / 20);
}

// ---- Particular cases

static void start(bool doubled) {
    puppet_start(NULL, NULL);
    start_scene(doubled);
    hosted.untorn = true;
}

TEST(a_world_of_3000_tiles_scrolls_with_no_black_frame) {
    start(false);
    for (int i = 0; i < 240; i++) {
        hosted.untorn = i % 8 == 0;
        now.camera = (ts_point){3 + 8 * i, 5 + 8 * i};
        step_and_check();
    }
    assert_int_equal(hosted.black_frames, 0);
    assert_int_equal(hosted_dropped(), 0);
}

static void add(int kind, int number, int x, int y) {
    now.things[now.count++] = (thing){kind, number, x, y, 0};
}

// Small images that stay are left all over VRAM, between larger ones that go.
TEST(a_big_frame_fits_between_small_ones_with_no_black_frame) {
    start(true);
    for (int i = 0; i < 40; i++) {
        add(MOTES, 12 * i, 8 * i, 0);
        add(CROWD, 4 * i % 100, 0, 100);
        step();
        now.count--;
    }
    step_and_check();
    for (int flips = 0; flips < 4; flips++) {
        now.things[40] = (thing){GIANT, flips, 50, 20, flips * TS_FLIP_H};
        now.count = 41;
        step_and_check();
    }
    assert_int_equal(hosted.black_frames, 0);
    assert_int_equal(hosted_dropped(), 0);
}

// With no sprites to spare for its bands, the frame needs one gap.
TEST(as_a_last_resort_vram_is_repacked_behind_black) {
    start(true);
    for (int i = 0; i < 255; i++) {
        add(MOTES, 2 * i, i % 32 * 9, i / 32 * 9);
        add(CROWD, i % 100, 0, 100);
        now.count -= i == 254;
        now.camera = (ts_point){i * 5, i * 5};
        hosted.untorn = false;
        step();
        now.count -= i != 254;
    }
    step_and_check();
    assert_int_equal(hosted.black_frames, 0);
    hosted.untorn = true;
    add(GIANT, 0, 50, 80);
    step_and_check();
    step_and_check();
    assert_int_equal(hosted.black_frames, 1);
    assert_int_equal(hosted_dropped(), 0);
}

// The menu's labels are still in VRAM when the game goes on.
TEST(a_full_screen_loses_nothing_to_a_pause) {
    start(true);
    for (int page = 0; page < 3; page++) {
        now.count = 0;
        for (int i = 0; i < 4; i++) {
            add(FIGHTER, 4 * page + i, 60 * i, 0);
        }
        for (int i = 0; i < 7; i++) {
            add(LABEL, 1000000 * (page + 1) + i, 200, 100 + 10 * i);
        }
        step_and_check();
        pause_and_resume();
    }
    assert_int_equal(hosted_dropped(), 0);
}

TEST(every_one_of_256_sprites_may_differ_and_change) {
    start(true);
    for (int page = 0; page < 4; page++) {
        now.count = 0;
        for (int i = 0; i < 256; i++) {
            add(MOTES, (256 * page + i) % 600, i % 32 * 9, i / 32 * 9);
        }
        step_and_check();
    }
    assert_int_equal(hosted.black_frames, 0);
    assert_int_equal(hosted_dropped(), 0);
}

TEST(the_simulators_meter_counts_what_the_picture_uses) {
    start(true);
    add(FIGHTER, 0, 0, 0);
    add(FIGHTER, 0, 50, 0);
    step();
    now.things[0].number = 1;
    now.things[1].number = 1;
    step();
    vram_use *use = vram_use_of(&native->video);
    assert_int_equal(use->bytes[VRAM_CELLS], 2 * 8192);
    assert_int_equal(use->bytes[VRAM_TILE], (7 * 5 + 1) * 128); // with the clear tile
    assert_int_equal(use->bytes[VRAM_SPRITE], 96 * 96 / 2);
    assert_int_equal(use->bytes[VRAM_RASTER], 0);
    g_free(use);
}

TEST(a_page_of_100_labels_can_be_turned) {
    start(true);
    for (int page = 0; page < 4; page++) {
        now.count = 0;
        for (int i = 0; i < 100; i++) {
            add(LABEL, 1000 * page + i, i % 5 * 60, i / 5 * 10);
        }
        step_and_check();
    }
    assert_int_equal(hosted_dropped(), 0);
}

TEST(sprites_after_the_256th_are_dropped_and_counted) {
    start(true);
    for (int i = 0; i < 260; i++) {
        add(MOTES, 0, i % 32 * 9, i / 32 * 9);
    }
    hosted_run(1);
    now.count = 256;
    scene_expect(&now);
    now.count = 260;
    hosted_run(1);
    assert_int_equal(hosted_dropped(), 8);
    assert_null(strstr(strstr(hosted_log(), "after the first 256") + 1, "after the first 256"));
}

TEST(frames_that_find_no_room_are_dropped_from_the_bottom_up_and_come_back) {
    start(true);
    for (int i = 0; i < 10; i++) {
        add(FIGHTER, i, 20 * i, 10 * i);
    }
    step();
    test_scene all = now;
    assert_int_equal(hosted_dropped(), 2); // 35 tiles and 8 frames leave under 4,608 bytes
    memmove(now.things, now.things + 2, 8 * sizeof(thing));
    now.count = 8;
    now.time--;
    scene_expect(&now);
    assert_non_null(strstr(hosted_log(), "dropped: a frame of sprite_fighter, for want of VRAM\n"));
    assert_non_null(strstr(hosted_log(), "36864 sprite_fighter\n"));
    assert_non_null(strstr(hosted_log(), "4480 map_vast\n"));

    now = all;
    step();
    now.count = 2;
    step();
    step_and_check();
    assert_int_equal(hosted.black_frames, 0);
}

// The screen has 35 tiles at first, and 42 once it has moved a cell down.
TEST(cells_that_find_no_room_are_holes_until_there_is_some) {
    now.camera = (ts_point){48, 0};
    start(true);
    for (int i = 0; i < 8; i++) {
        add(FIGHTER, i, 0, 0);
    }
    for (int i = 0; i < 7; i++) {
        add(LABEL, 1000000 + i, 200, 10 * i);
        add(LABEL, 2000000 + i, 260, 10 * i);
    }
    step_and_check();
    now.camera.y = 16;
    step();
    int holes = hosted_dropped();
    assert_in_range(holes, 1, 20);
    step();
    assert_int_equal(hosted_dropped(), 2 * holes);
    now.count = 7;
    step();
    step_and_check();
    assert_int_equal(hosted.black_frames, 0);
}

static int full_number, slid;

static int full_at(int x, int y) {
    x = x / 2 + slid;
    return full_color(full_number + x / 320, x % 320, y / 2);
}

static const ts_scene fulls[] = {{NULL, NULL, true, &picture_full_0},
                                 {NULL, NULL, true, &picture_full_1}};

TEST(two_full_illustrations_slide_past_each_other) {
    puppet_start(NULL, NULL);
    ts_scene_go(&fulls[0]);
    hosted_run(2 * FADE);
    hosted.untorn = true;
    hosted.black_frames = 0;
    ts_scene_slide(&fulls[1], TS_RIGHT);
    for (int i = 1; i <= 34; i++) {
        int share = ts_min(i, 32);
        slid = 320 * share * share * (96 - 2 * share) / (32 * 32 * 32);
        hosted_run(1);
        hosted_expect(full_at);
    }
    assert_int_equal(hosted.black_frames, 0);
    assert_int_equal(hosted_dropped(), 0);
}

static int tall_at(int x, int y) {
    y += ts_camera_y();
    return x < 320 && y < 320 ? full_color(2, x, y) : CLEAR;
}

static int tall_under_block(int x, int y) {
    return x >= 624 && y >= 464 ? 0xFFF : tall_at(x, y);
}

static void show_tall(void) {
    ts_map_show(0, &picture_full_2);
}

static void use_layer_1(void) {
    ts_layer_parallax(1, 0, 0);
    ts_cell_set(1, 39, 29, ts_block(TS_WHITE));
}

// 400 tiles need layer 1's ring, and 200 do not.
TEST(layer_1_lends_its_ring_to_tiles_and_takes_it_back) {
    hosted.untorn = true;
    puppet_start(show_tall, NULL);
    hosted_expect(tall_at);
    puppet_once(use_layer_1);
    hosted_expect(tall_at);
    assert_int_equal(hosted_dropped(), 1);
    for (int y = 16; y <= 160; y += 16) {
        ts_camera_move(0, y);
        hosted_run(1);
    }
    puppet_once(use_layer_1);
    hosted_expect(tall_under_block);
    assert_int_equal(hosted_dropped(), 1);
}

static void show_sea(void) {
    ts_map_show(0, &map_sea);
}

static int sea_color(int x, int y) {
    int step = (int)(hosted.frame->updates - 1) / SEA_UPDATES % 2;
    return plenty_color(sea_tile(0, x / 16, y / 16) - step, x % 16, y % 16);
}

TEST(many_animated_tiles_change_together) {
    hosted.untorn = true;
    puppet_start(show_sea, NULL);
    for (int i = 0; i < 3 * SEA_UPDATES; i++, hosted_run(1)) {
        hosted_expect(sea_color);
    }
}

static void show_sea_and_fill_vram(void) {
    show_sea();
    ts_vram_new(ROOM - SEA_TILES * 128);
    ts_cell_set(1, 63, 31, TS_OVER);
}

TEST(with_no_spare_vram_animated_tiles_follow_within_an_update) {
    puppet_start(show_sea_and_fill_vram, NULL);
    for (int i = 0; i < 3; i++) {
        hosted_run(i == 0 ? 1 : SEA_UPDATES);
        hosted_expect(sea_color);
    }
    assert_int_equal(hosted_dropped(), 0);
}

static void show_maps_in_turn(void) {
    const ts_map *const maps[] = {&map_vast, &map_world, &map_sea, &map_room};
    ts_map_show(0, maps[ts_updates() % TS_COUNT(maps)]);
    ts_camera_move(ts_random(2000), ts_random(2000));
}

TEST(a_scene_can_show_any_number_of_maps) {
    hosted.blind = true;
    puppet_start(NULL, show_maps_in_turn);
    hosted_run(100);
    assert_int_equal(hosted_dropped(), 0);
}

static void keep_cells_from_all_over(void) {
    ts_cell from_tileset = ts_tile(&tiles_some, 600);
    ts_cell_set(0, 1, 0, ts_cell_get(0, 160, 160));
    for (int i = 0; i < PLENTY_TILES; i++) {
        ts_cell cell = ts_cell_get(0, i % PLENTY_SIDE * 3 + 1, i / PLENTY_SIDE * 3);
        ts_cell other = ts_cell_get(0, i * 7 % VAST_SIDE, VAST_SIDE - 1 - i / PLENTY_SIDE * 3);
        TS_ASSERT(cell != TS_EMPTY && other != TS_EMPTY);
        TS_ASSERT(cell == ts_cell_get(0, i % PLENTY_SIDE * 3 + 1, i / PLENTY_SIDE * 3));
    }
    ts_cell_set(0, 2, 0, from_tileset);
    TS_ASSERT(ts_cell_get(0, 1, 0) == ts_cell_get(0, 160, 160));
}

static int kept_color(int x, int y) {
    int tile = x / 16 == 1 ? vast_tile(0, 160, 160) & ~FLIPPED : 600;
    return y < 16 && x >= 16 && x < 48 ? plenty_color(tile, x % 16, x / 16 == 1 ? 15 - y : y)
                                       : hosted.frame->pixels[y][x];
}

TEST(a_cell_stays_good_while_its_tile_is_not_in_vram) {
    puppet_start(scene_init, NULL);
    puppet_once(keep_cells_from_all_over);
    assert_int_equal(hosted_dropped(), 0);
    hosted_expect(kept_color);
}

static void write_in_two_fonts(void) {
    ts_font_use(&font_noise);
    ts_text(0, 0, 200, 0, "7");
    ts_font_use(NULL);
    ts_text(1, 30, 20, 0, "A");
    ts_label(600, 400, TS_SMALL, "a");
    ts_camera_move(0, 16 * 200);
}

static int seven_color(int x, int y) {
    return x < 8 && y < 8     ? digit_color(7, x, y)
           : x < 64 && y < 64 ? CLEAR
                              : hosted.frame->pixels[y][x];
}

TEST(a_glyph_streams_in_after_its_font_has_been_put_away) {
    puppet_start(scene_init, write_in_two_fonts);
    hosted_expect(seven_color);
}

static void change_too_many_cells(void) {
    for (int i = 0; i < 113; i++) {
        ts_cell_set(0, i, 100, TS_SOLID);
    }
    TS_ASSERT(ts_map_solid(111, 100) && !ts_map_solid(112, 100));
    for (int i = 0; i < 16; i++) {
        ts_palette_new(16);
    }
}

TEST(a_full_table_of_changes_or_of_palettes_drops_and_goes_on) {
    puppet_start(scene_init, NULL);
    puppet_once(change_too_many_cells);
    assert_int_equal(hosted_dropped(), 1 + 2);
    assert_non_null(strstr(hosted_log(), "map_vast, which has 112 changed cells"));
    assert_non_null(strstr(hosted_log(), "a copy of palette 16"));
}

static int wave;

static void scroll_in_bands(void) {
    ts_camera_move(1000, 1000);
    ts_raster_begin(2);
    ts_raster_scroll(0, 0, 1000 - wave);
    ts_raster_scroll(240, 0, 1000 + wave);
}

static int bands_color(int x, int y) {
    x += y < 240 ? 1000 - wave : 1000 + wave;
    int cell = vast_tile(0, x / 16, (1000 + y) / 16);
    y = (1000 + y) % 16;
    return plenty_color(vast_tile_shown(cell, hosted.frame->updates - 1), x % 16,
                        cell & FLIPPED ? 15 - y : y);
}

TEST(a_streaming_map_holds_what_the_raster_list_scrolls_into_view) {
    puppet_start(scene_init, scroll_in_bands);
    for (wave = 0; wave < 170; wave += 23) {
        hosted_run(1);
        hosted_expect(bands_color);
    }
    assert_int_equal(hosted.black_frames, 0);
}

static void shake_and_scroll(void) {
    ts_camera_move(100 + 16 * (int)ts_updates(), 103 + 16 * (int)ts_updates());
    ts_shake(16, 100 - (int)ts_updates());
}

TEST(the_strongest_shake_at_the_highest_speed_needs_no_load) {
    hosted.untorn = true;
    puppet_start(show_world, shake_and_scroll);
    for (int i = 0; i < 12; i++) {
        hosted_run(1);
        assert_int_equal(hosted_count(0), 0); // the ground has no black
    }
    assert_int_equal(hosted.black_frames, 0);
}

int main(int count, char **arguments) {
    updates = count > 1 && strcmp(arguments[1], "soak") == 0 ? 100000 : updates;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_scenes_of_far_more_art_than_fits_are_exact),
        cmocka_unit_test(a_world_of_3000_tiles_scrolls_with_no_black_frame),
        cmocka_unit_test(a_big_frame_fits_between_small_ones_with_no_black_frame),
        cmocka_unit_test(as_a_last_resort_vram_is_repacked_behind_black),
        cmocka_unit_test(two_full_illustrations_slide_past_each_other),
        cmocka_unit_test(layer_1_lends_its_ring_to_tiles_and_takes_it_back),
        cmocka_unit_test(a_full_screen_loses_nothing_to_a_pause),
        cmocka_unit_test(every_one_of_256_sprites_may_differ_and_change),
        cmocka_unit_test(the_simulators_meter_counts_what_the_picture_uses),
        cmocka_unit_test(a_page_of_100_labels_can_be_turned),
        cmocka_unit_test(sprites_after_the_256th_are_dropped_and_counted),
        cmocka_unit_test(frames_that_find_no_room_are_dropped_from_the_bottom_up_and_come_back),
        cmocka_unit_test(cells_that_find_no_room_are_holes_until_there_is_some),
        cmocka_unit_test(many_animated_tiles_change_together),
        cmocka_unit_test(with_no_spare_vram_animated_tiles_follow_within_an_update),
        cmocka_unit_test(a_scene_can_show_any_number_of_maps),
        cmocka_unit_test(a_cell_stays_good_while_its_tile_is_not_in_vram),
        cmocka_unit_test(a_glyph_streams_in_after_its_font_has_been_put_away),
        cmocka_unit_test(a_full_table_of_changes_or_of_palettes_drops_and_goes_on),
        cmocka_unit_test(a_streaming_map_holds_what_the_raster_list_scrolls_into_view),
        cmocka_unit_test(the_strongest_shake_at_the_highest_speed_needs_no_load),
    };
    return hosted_main(tests, TS_COUNT(tests));
}
