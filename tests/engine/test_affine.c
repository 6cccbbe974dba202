// The affine layer's views, against the same geometry in floating point.
#include <math.h>

#include "tests/engine/puppet.h"

enum { WIDTH = 320, HEIGHT = 240, SKY = 0xF0F };

static const double TURN = 2 * 3.14159265358979323846;

static const ts_map *map = &picture_ways;
static bool repeats;
static ts_eye eyes[2];
static ts_fixed zoom;
static ts_point shift;

static double real(ts_fixed number) {
    return number / (double)TS_ONE;
}

static void show_map(void) {
    ts_affine_show(map, repeats);
    ts_backdrop(SKY);
}

static void update(void) {
    if (puppet.update) {
        puppet.update();
    }
}

static void go(void) {
    static const ts_scene scene = {.init = show_map, .update = update, .doubled = true};
    ts_scene_go(&scene);
}

static void start(void (*each_update)(void)) {
    puppet_start(NULL, NULL);
    puppet_once(go);
    hosted_run(20);
    puppet.update = each_update;
}

static int map_color(double x, double y) {
    int column = (int)floor(x);
    int row = (int)floor(y);
    if (repeats) {
        return ways_color(0, column & (WAYS_WIDTH - 1), row & (WAYS_HEIGHT - 1));
    }
    bool inside = column >= 0 && column < WAYS_WIDTH && row >= 0 && row < WAYS_HEIGHT;
    return inside ? ways_color(0, column, row) : SKY;
}

// The pixel must show the map at a point so far ahead of the eye and to its right, to within the
// precision of the core's registers and of ts_sin.
static void expect_point(int x, int y, const ts_eye *eye, double ahead, double right) {
    double angle = real(eye->angle) * TURN / 256;
    double map_x = real(eye->x) + ahead * cos(angle) - right * sin(angle);
    double map_y = real(eye->y) + ahead * sin(angle) + right * cos(angle);
    double slack = 0.15 + (fabs(ahead) + fabs(right)) / 1000;
    int shown = hosted.frame->pixels[2 * y + 1][2 * x + 1];
    assert_int_equal(hosted.frame->pixels[2 * y][2 * x + 1], shown);
    bool found = slack > 0.5 && repeats && shown != SKY; // too far away to tell more
    for (int i = 0; i < 9 && !found; i++) {
        int down = i / 3 - 1;
        found = shown == map_color(map_x + (i % 3 - 1) * slack, map_y + down * slack);
    }
    if (!found && (slack <= 0.5 || fmax(fabs(map_x), fabs(map_y)) > 2 * WAYS_WIDTH)) {
        fail_msg("pixel %d, %d is %03X, but the map at %.2f, %.2f is %03X", x, y, shown, map_x,
                 map_y, map_color(map_x, map_y));
    }
}

static void expect_ground(const ts_eye *eye) {
    for (int y = eye->top; y < (eye->bottom ? eye->bottom : HEIGHT); y++) {
        double scale = real(eye->height) / (y + 0.5 - eye->horizon - shift.y);
        for (int x = 0; x < WIDTH; x++) {
            if (scale < 0) {
                assert_int_equal(hosted.frame->pixels[2 * y + 1][2 * x + 1], SKY);
            } else {
                expect_point(x, y, eye, scale * (eye->focus ? eye->focus : 163),
                             scale * (x + 0.5 - WIDTH / 2.0 - shift.x));
            }
        }
    }
}

static void show_turned(void) {
    ts_affine_turn(0, 0, 0, TS_ONE); // replaced at once
    ts_affine_turn(eyes[0].x, eyes[0].y, TS_FIXED(192) - eyes[0].angle, zoom);
}

static void show_ground(void) {
    ts_shift(shift.x, shift.y);
    ts_affine_ground(&eyes[0]);
}

static int flat_color(int x, int y) {
    return map_color(floor(x / 2.0), floor(y / 2.0));
}

TEST(unturned_it_is_the_picture_in_every_orientation) {
    repeats = true;
    start(show_turned);
    eyes[0] = (ts_eye){TS_FIXED(WIDTH / 2), TS_FIXED(HEIGHT / 2), .angle = TS_FIXED(192)};
    zoom = TS_ONE;
    hosted_run(1);
    hosted_expect(flat_color);
}

TEST(it_turns_and_zooms_and_no_second_map_appears) {
    start(show_turned);
    static const double zooms[] = {0.0625, 0.1, 0.7, 3, 64};
    for (int i = 0; i < 2 * TS_COUNT(zooms); i++) {
        eyes[0] = (ts_eye){TS_FIXED(i < 5 ? 60.3 : 3000), TS_FIXED(20.7), .angle = i * 2345678};
        zoom = TS_FIXED(zooms[i % 5]);
        hosted_run(1);
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                expect_point(x, y, &eyes[0], (HEIGHT / 2.0 - y - 0.5) / real(zoom),
                             (x + 0.5 - WIDTH / 2.0) / real(zoom));
            }
        }
        assert_true(i >= 5 || hosted_count(SKY) < 640 * 480);
    }
}

TEST(the_ground_is_in_perspective_and_follows_a_shift) {
    repeats = true;
    start(show_ground);
    for (int i = 0; i < 8; i++) {
        eyes[0] = (ts_eye){TS_FIXED(-300.5 * i), TS_FIXED(77.25 * i), TS_FIXED(3 + 9 * i),
                           (i - 3) * 3456789,    100 - 20 * i,        .focus = i % 3 * 120};
        shift = (ts_point){i % 2 * 7, i % 2 * -5};
        hosted_run(1);
        expect_ground(&eyes[0]);
    }
}

TEST(the_distance_shows_no_second_map) {
    start(show_ground);
    for (int angle = 0; angle < 256; angle += 32) {
        eyes[0] =
            (ts_eye){TS_FIXED(64), TS_FIXED(32), TS_FIXED(300), TS_FIXED(angle), .horizon = 9};
        hosted_run(1);
        expect_ground(&eyes[0]);
    }
}

static void show_split(void) {
    ts_affine_ground(&eyes[0]);
    ts_affine_ground(&eyes[1]);
}

static void end_list(void) {
    ts_raster_begin(0);
}

TEST(a_split_screen_stays_until_the_list_is_replaced) {
    repeats = hosted.untorn = true;
    start(show_split);
    eyes[0] = (ts_eye){.height = TS_FIXED(20), .horizon = 30, .bottom = 120};
    eyes[1] = (ts_eye){.height = TS_FIXED(9), .angle = TS_FIXED(50), .horizon = 100, .top = 120};
    hosted_run(1);
    puppet.update = NULL;
    hosted_run(3);
    expect_ground(&eyes[0]);
    expect_ground(&eyes[1]);
    puppet.update = end_list;
    hosted_run(1);
    assert_int_equal(hosted_count(SKY), 640 * 480);
}

static void show_under_status_bar(void) {
    ts_strip_show(1, 0x00F);
    ts_affine_ground(&(ts_eye){.height = TS_FIXED(20), .horizon = -10});
}

TEST(it_keeps_below_the_status_bar) {
    repeats = true;
    start(show_under_status_bar);
    hosted_run(2);
    assert_int_equal(hosted_count(0x00F), 640 * 32);
    expect_ground(&(ts_eye){.height = TS_FIXED(20), .horizon = -10, .top = 17});
}

static void check_projection(void) {
    ts_spot spot;
    ts_affine_ground(
        &(ts_eye){TS_FIXED(10), TS_FIXED(20), TS_FIXED(30), TS_FIXED(64), 50, .focus = 200});
    TS_ASSERT(ts_affine_project(TS_FIXED(-15), TS_FIXED(120), &spot)); // 100 ahead, 25 to the right
    TS_ASSERT(spot.x == 210 && spot.y == 110);
    TS_ASSERT(spot.size == 2 * TS_ONE && spot.distance == TS_FIXED(100));
    TS_ASSERT(!ts_affine_project(TS_FIXED(10), TS_FIXED(19), &spot));  // behind
    TS_ASSERT(!ts_affine_project(TS_FIXED(900), TS_FIXED(30), &spot)); // far to one side
    TS_ASSERT(!ts_affine_project(INT32_MIN, INT32_MAX, &spot));

    ts_raster_begin(0);
    ts_affine_turn(TS_FIXED(10), TS_FIXED(20), TS_FIXED(64), 2 * TS_ONE); // its right is now down
    TS_ASSERT(ts_affine_project(TS_FIXED(40), TS_FIXED(25), &spot));
    TS_ASSERT(spot.x == 150 && spot.y == 180 && spot.size == 2 * TS_ONE);
}

TEST(points_project_to_the_screen) {
    start(check_projection);
    hosted_run(1);
}

static void check_nearest_copy(void) {
    ts_spot spot;
    ts_affine_turn(TS_FIXED(5 * WAYS_WIDTH + 3), TS_FIXED(2), 0, TS_ONE);
    TS_ASSERT(ts_affine_project(TS_FIXED(WAYS_WIDTH - 1), TS_FIXED(WAYS_HEIGHT - 1), &spot));
    TS_ASSERT(spot.x == WIDTH / 2 - 4 && spot.y == HEIGHT / 2 - 3);
}

TEST(on_a_map_that_repeats_the_nearest_copy_is_projected) {
    repeats = true;
    start(check_nearest_copy);
    hosted_run(1);
}

static void check_room(void) {
    ts_affine_turn(TS_FIXED(WIDTH / 2), TS_FIXED(HEIGHT / 2), 0, TS_ONE);
    TS_ASSERT(ts_map_width() == WIDTH && ts_map_solid(0, 3) && !ts_map_solid(1, 3));
    TS_ASSERT(ts_map_find(2, 2, "coin") == 0 && ts_map_find(3, 2, "coin") < 0);
    TS_ASSERT(ts_property_int(ts_tile_properties(0, 2, 2), "worth", 0) == 50);
    ts_marker guard = {0};
    TS_ASSERT(ts_marker_next(&guard, "guard") && guard.x == 32);
}

TEST(the_map_answers_questions_and_its_tiles_are_animated) {
    map = &map_room;
    start(check_room);
    int seen[2] = {0, 0};
    for (int i = 0; i < 2 * WATER_UPDATES; i++) {
        hosted_run(1);
        for (int step = 0; step < 2; step++) {
            seen[step] += hosted.frame->pixels[64][128] == tile_color(TILE_WATER + step, 0, 0);
        }
    }
    assert_true(seen[0] == WATER_UPDATES && seen[1] == WATER_UPDATES);
}

TEST(it_needs_the_small_screen) {
    puppet_stops(show_map, "make this scene `doubled`");
}

TEST(a_view_needs_a_map) {
    eyes[0].height = TS_ONE;
    puppet_stops(show_ground, "call ts_affine_show");
}

TEST(a_map_of_two_layers_is_told_of_the_option) {
    map = &map_world;
    puppet_start(NULL, NULL);
    puppet_once(go);
    hosted_expect_stop("add the option affine");
}

TEST(a_height_in_whole_pixels_is_noticed) {
    start(show_ground);
    eyes[0].height = 28;
    hosted_expect_stop("give a ts_fixed");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(unturned_it_is_the_picture_in_every_orientation),
        cmocka_unit_test(it_turns_and_zooms_and_no_second_map_appears),
        cmocka_unit_test(the_ground_is_in_perspective_and_follows_a_shift),
        cmocka_unit_test(the_distance_shows_no_second_map),
        cmocka_unit_test(a_split_screen_stays_until_the_list_is_replaced),
        cmocka_unit_test(it_keeps_below_the_status_bar),
        cmocka_unit_test(points_project_to_the_screen),
        cmocka_unit_test(on_a_map_that_repeats_the_nearest_copy_is_projected),
        cmocka_unit_test(the_map_answers_questions_and_its_tiles_are_animated),
        cmocka_unit_test(it_needs_the_small_screen),
        cmocka_unit_test(a_view_needs_a_map),
        cmocka_unit_test(a_map_of_two_layers_is_told_of_the_option),
        cmocka_unit_test(a_height_in_whole_pixels_is_noticed),
    };
    return hosted_main(tests, TS_COUNT(tests));
}
