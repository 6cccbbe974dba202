// Streaming, changed cells, what a map tells the game, and slides.
#include <string.h>

#include "tests/engine/puppet.h"
#include "tests/kit/random.h"

static ts_point camera;
static bool fenced[WORLD_ROWS][WORLD_COLUMNS]; // by the game

static int floored(int pixels) {
    return pixels >> 4;
}

static int world_color(int x, int y) {
    x += camera.x;
    y += camera.y;
    int back = world_tile(0, floored(x), floored(y));
    if (back == CLEAR) {
        return CLEAR;
    }
    int front = fenced[y / 16][x / 16] ? TILE_FENCE : world_tile(1, x / 16, y / 16);
    int color = front == CLEAR ? CLEAR : tile_color(front, x & 15, y & 15);
    return color != CLEAR ? color : tile_color(back, x & 15, y & 15);
}

static void move_camera(void) {
    ts_camera_move(camera.x, camera.y);
}

static void fly(int x, int y, int updates) {
    for (int i = 0; i < updates; i++) {
        camera.x += x;
        camera.y += y;
        hosted_run(1);
        if (i % 8 == 7 || updates <= 4) {
            hosted_expect(world_color);
        }
    }
}

TEST(streams_in_every_direction_with_no_seam_and_no_load) {
    uint64_t seed = 1;
    hosted.untorn = true;
    camera = (ts_point){21, 37};
    puppet_start(show_world, move_camera);
    hosted_expect(world_color);
    fly(-16, -16, 4); // over the edge
    fly(16, 16, 80);
    for (int leg = 0; leg < 20; leg++) {
        fly((int)random_below(&seed, 33) - 16, (int)random_below(&seed, 33) - 16, 2);
    }
    fly(16, -16, 40);
    assert_int_equal(hosted.black_frames, 0);
}

TEST(a_jump_is_a_load_and_never_torn) {
    hosted.untorn = true;
    puppet_start(show_world, move_camera);
    fly(1500, 900, 1);
    assert_true(hosted.black_frames > 0);
    fly(0, 40, 2);
    fly(-50, 0, 2);
}

static void put_fences(void) {
    for (int i = 0; i < 100; i++) { // some on the screen, some far off
        ts_cell_set(1, 2 * i, i, ts_tile(&tiles_all, TILE_FENCE));
        fenced[i][2 * i] = true;
    }
}

TEST(changed_cells_survive_scrolling_away_and_back) {
    puppet_start(show_world, move_camera);
    puppet_once(put_fences);
    hosted_expect(world_color);
    fly(16, 8, 96);
    fly(-16, -8, 96);
}

static void fill_status_bar(void) {
    ts_cell_fill(TS_STRIP, 0, 0, 40, 2, ts_tile(&tiles_all, 0));
}

static void show_world_and_status_bar(void) {
    show_world();
    ts_strip_show(2, 0x00F);
    fill_status_bar();
}

static int status_color(int x, int y) {
    return y < 32 ? tile_color(0, x & 15, y & 15) : world_color(x, y);
}

TEST(the_status_bar_stays_put_over_two_scrolling_layers) {
    hosted.untorn = true;
    puppet_start(show_world_and_status_bar, move_camera);
    for (int i = 0; i < 4; i++) {
        camera = (ts_point){camera.x + 13, camera.y + 7};
        hosted_run(1);
        hosted_expect(status_color);
    }
}

static void draw_score(void) {
    ts_text(1, 2, 2, 0, "SCORE %d", 100 + ts_updates() / 2);
}

TEST(only_changed_cells_are_written) {
    puppet_start(NULL, draw_score);
    hosted_run(1);
    assert_int_equal(hosted_cell_writes(), 0);
    hosted_run(1);
    assert_int_equal(hosted_cell_writes(), 1);
}

static void fill_and_read_back(void) {
    ts_cell cell = ts_cell_turn(ts_tile(&tiles_all, 3), 0, 1);
    ts_cell_fill(1, 0, 0, 16, 16, cell);
    TS_ASSERT(ts_cell_get(1, 0, 0) == cell && ts_cell_get(1, 15, 15) == cell);
    TS_ASSERT(ts_cell_get(1, 16, 15) == TS_EMPTY && ts_cell_get(1, 64, 32) == cell);
}

TEST(cells_read_back_before_they_are_shown) {
    puppet_start(NULL, draw_score);
    puppet_once(fill_and_read_back);
}

static void ask_about_tiles(void) {
    TS_ASSERT(ts_map_width() == 320 && ts_map_height() == 240);
    TS_ASSERT(ts_map_solid(0, 5) && !ts_map_solid(1, 5) && !ts_map_solid(-1, 5));
    TS_ASSERT(ts_map_find(2, 2, "coin") == 0 && ts_map_find(2, 2, "wall") == -1);
    TS_ASSERT(ts_property_int(ts_tile_properties(0, 2, 2), "worth", 0) == 50);
    TS_ASSERT(ts_property_int(ts_layer_properties(0), "storey", 0) == 7);

    ts_cell_set(0, 2, 2, TS_EMPTY);
    ts_cell_set(0, 0, 5, TS_EMPTY);
    ts_map_place(0, 7, 7, "wall");
    ts_cell_fill(1, 0, 0, 16, 12, ts_block(TS_RED)); // more than the table holds
    ts_cell_set(0, 8, 8, TS_SOLID);
    TS_ASSERT(ts_map_find(2, 2, "coin") == -1 && !ts_map_solid(0, 5));
    TS_ASSERT(ts_map_solid(7, 7) && ts_map_find(7, 7, "wall") == 0 && ts_map_solid(8, 8));
    TS_ASSERT(ts_cell_get(0, 7, 7) == ts_cell_get(0, 0, 0));
    TS_ASSERT(ts_cell_get(1, 3, 3) == ts_block(TS_RED));
}

TEST(tiles_have_classes_and_solidity_that_follow_changes) {
    puppet_start(show_room, NULL);
    puppet_once(ask_about_tiles);
}

static void ask_about_markers(void) {
    char text[9];
    TS_ASSERT(ts_property_fixed(ts_map_properties(), "gravity", 0) == TS_FIXED(1.5));
    TS_ASSERT(ts_property_int(ts_map_properties(), "absent", 7) == 7);
    TS_ASSERT(ts_property_text(ts_map_properties(), "greeting", text, sizeof text));
    TS_ASSERT(strcmp(text, "Mind the") == 0);

    ts_marker guard = {0};
    TS_ASSERT(ts_marker_next(&guard, "guard") && strcmp(guard.name, "bob") == 0);
    TS_ASSERT(guard.x == 32 && guard.y == 48 && guard.width == 16 && guard.height == 24);
    TS_ASSERT(ts_property_int(guard.properties, "angry", 0) == 1);
    TS_ASSERT(ts_marker_next(&guard, "guard") && guard.id == 3 && !ts_marker_next(&guard, "guard"));

    ts_marker path = {0};
    TS_ASSERT(ts_marker_next(&path, "path") && path.points == 2);
    TS_ASSERT(ts_marker_point(&path, 1).x == 130 && ts_marker_point(&path, 1).y == 40);
}

TEST(objects_and_properties_reach_the_game) {
    puppet_start(show_room, NULL);
    puppet_once(ask_about_markers);
}

TEST(tiles_animate_on_time) {
    puppet_start(show_room, NULL);
    for (int update = 0; update < 4 * WATER_UPDATES; update++, hosted_run(1)) {
        int tile = TILE_WATER + update / WATER_UPDATES % 2;
        assert_int_equal(hosted.frame->pixels[32][64], tile_color(tile, 0, 0));
    }
}

// ---- Slides

static struct {
    int from, to; // stills
    int dx, dy;
    int moved;
    bool asked;
    ts_side side;
    bool arrived;
} slide;

static int side_by_side(int x, int y) {
    x += slide.dx * slide.moved;
    y += slide.dy * slide.moved;
    if (x < 0 || x >= 640 || y < 0 || y >= 480) {
        return still_color(slide.to, x - slide.dx * 640, y - slide.dy * 480);
    }
    return still_color(slide.from, x, y);
}

static bool picture_is_side_by_side(void) {
    for (int i = 0; i < 2000; i++) {
        if (hosted.frame->pixels[i * 7 % 480][i * 13 % 640] !=
            side_by_side(i * 13 % 640, i * 7 % 480)) {
            return false;
        }
    }
    return true;
}

static void slide_when_asked(void);

static void arrive(void) {
    slide.arrived = true;
}

static const ts_scene stills[] = {{arrive, slide_when_asked, false, &picture_still_0},
                                  {arrive, slide_when_asked, false, &picture_still_1}};

static void slide_when_asked(void) {
    if (slide.asked) {
        ts_scene_slide(&stills[slide.to], slide.side);
        slide.asked = false;
    }
}

static void go_to_still(void) {
    ts_scene_go(&stills[0]);
}

static void check_slide(ts_side side, int to) {
    slide.dx = (side == TS_RIGHT) - (side == TS_LEFT);
    slide.dy = (side == TS_DOWN) - (side == TS_UP);
    slide.from = slide.to;
    slide.to = to;
    slide.side = side;
    slide.asked = true;
    slide.arrived = false;
    slide.moved = 0;
    int distance = slide.dx ? 640 : 480;
    while (!slide.arrived) {
        hosted_run(1);
        int before = slide.moved;
        while (slide.moved < ts_min(before + 32, distance) && !picture_is_side_by_side()) {
            slide.moved++;
        }
        hosted_expect(side_by_side);
    }
    assert_int_equal(slide.moved, distance);
}

TEST(every_frame_of_a_slide_is_the_two_screens_side_by_side) {
    hosted.untorn = true;
    puppet_start(go_to_still, NULL);
    check_slide(TS_RIGHT, 1);
    check_slide(TS_UP, 0);
    check_slide(TS_DOWN, 0);
    check_slide(TS_LEFT, 1);
    assert_int_equal(hosted.black_frames, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(streams_in_every_direction_with_no_seam_and_no_load),
        cmocka_unit_test(a_jump_is_a_load_and_never_torn),
        cmocka_unit_test(changed_cells_survive_scrolling_away_and_back),
        cmocka_unit_test(the_status_bar_stays_put_over_two_scrolling_layers),
        cmocka_unit_test(only_changed_cells_are_written),
        cmocka_unit_test(cells_read_back_before_they_are_shown),
        cmocka_unit_test(tiles_have_classes_and_solidity_that_follow_changes),
        cmocka_unit_test(objects_and_properties_reach_the_game),
        cmocka_unit_test(tiles_animate_on_time),
        cmocka_unit_test(every_frame_of_a_slide_is_the_two_screens_side_by_side),
    };
    return hosted_main(tests, TS_COUNT(tests));
}
