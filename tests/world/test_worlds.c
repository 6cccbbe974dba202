// Doors, other maps' data, the camera, sorted drawing and the path search.
#include <string.h>

#include "tests/kit/random.h"
#include "tests/world/stage.h"

static const ts_kind walker_kind = {.box = {-5, -12, 10, 12}, .solid = true};

// ---- Doors

static ts_object *walker;
static ts_place here;
static int rooms_entered;

static void enter_room(void) {
    ts_map_show(0, &here.map);
    walker = ts_object_spawn(&walker_kind, here.x, here.y);
    rooms_entered++;
}

static void use_doors(void) {
    static const ts_scene room = {.init = enter_room, .update = use_doors};
    if (walker && ts_door_entered(walker, &here)) {
        ts_scene_go(&room);
    }
}

static void start_in_hall(void) {
    stage_start(&map_hall, use_doors);
    here = ts_place_named(&map_hall, "start");
    walker = ts_object_spawn(&walker_kind, here.x, here.y);
}

static void walk_through_door(int way) {
    int before = rooms_entered;
    for (int i = 0; i < 200 && rooms_entered == before; i++) {
        walker->vx = TS_FIXED(2 * way);
        hosted_run(1);
    }
    hosted_run(30);
    assert_int_equal(rooms_entered, before + 1);
}

TEST(a_door_leads_to_the_one_that_leads_back_and_waits_there) {
    start_in_hall();
    walk_through_door(1);
    assert_string_equal(ts_map_name(&here.map), "wine_cave");
    assert_int_equal(ts_property_int(here.door, "key", 0), 3);
    assert_int_equal(walker->x, TS_FIXED(40));
    assert_int_equal(walker->y, TS_FIXED(62));

    walker->vx = TS_FIXED(2);
    hosted_run(20);
    walk_through_door(-1);
    assert_int_equal(here.map.id, map_hall.id);
    assert_int_equal(walker->x, TS_FIXED(304 - 5)); // beside the door, which is on a wall
}

TEST(a_door_can_lead_to_a_point_of_its_own_map) {
    start_in_hall();
    walk_through_door(-1);
    assert_int_equal(here.map.id, map_hall.id);
    assert_int_equal(walker->x, TS_FIXED(100));
}

TEST(a_door_to_an_unknown_map_is_named) {
    start_in_hall();
    hosted_run(1);
    walker->y = TS_FIXED(200);
    hosted_expect_stop("door 4 leads to the map \"attic\"");
}

TEST(a_map_that_is_not_on_show_can_be_read) {
    stage_start(&map_hall, NULL);
    ts_map cave = map_hall;
    assert_false(ts_map_named("wine", &cave));
    assert_true(ts_map_named("wine_cave", &cave));
    ts_map_info info = ts_map_read(&cave);
    assert_int_equal(info.width, 160);
    assert_int_equal(info.height, 128);
    char text[16];
    assert_true(ts_property_text(info.properties, "title", text, sizeof text));
    assert_string_equal(text, "The cave");
    assert_null(strstr(hosted_log(), "cut short"));
    assert_true(ts_property_text(info.properties, "title", text, strlen("The cave")));
    assert_non_null(strstr(hosted_log(), "is cut short: give ts_property_text 9 bytes"));

    ts_marker door = {0};
    assert_true(ts_marker_next_in(&cave, &door, "door"));
    assert_string_equal(door.name, "steps");
    assert_true(ts_property_text(door.properties, "map", text, sizeof text));
    assert_string_equal(text, "hall");
    assert_false(ts_marker_next_in(&cave, &door, "door"));
}

// ---- The camera

static ts_point watched = {700, 500};

static void follow(void) {
    ts_camera_follow(watched.x, watched.y);
}

TEST(a_small_room_is_centred) {
    stage_start(&map_wine_cave, follow);
    hosted.blind = false;
    hosted_run(20);
    assert_int_equal(ts_camera_x(), (160 - 640) / 2);
    assert_int_equal(ts_camera_y(), (128 - 480) / 2);
    assert_int_equal(hosted.frame->pixels[176][240], 0xFFF);
    assert_int_equal(hosted_count(0xFFF), 160 * 128 - 128 * 96);
}

TEST(the_camera_rests_while_its_point_is_in_the_zone) {
    stage_start(&map_maze, follow);
    ts_camera_zone(100, 60);
    watched = (ts_point){750, 470};
    hosted_run(5);
    assert_int_equal(ts_camera_x(), 700 - 320);
    assert_int_equal(ts_camera_y(), 500 - 240);
    watched = (ts_point){757, 467};
    hosted_run(5);
    assert_int_equal(ts_camera_x(), 707 - 320);
    assert_int_equal(ts_camera_y(), 497 - 240);
}

// ---- Sorted drawing

static const ts_object *drawn[STAGE_OBJECTS];
static int drawn_count;

static void note_drawn(ts_object *self) {
    drawn[drawn_count++] = self;
}

// Groups 1 and 3 are sorted, and so come between 0 and 2.
static int rank(const ts_object *object) {
    int group = object->kind->group;
    int feet = ts_whole(object->y) + object->box.height;
    return group == 0 ? -1 : group == 2 ? INT32_MAX : feet * 4 + group;
}

TEST(sorted_groups_are_drawn_as_one_from_the_top_down) {
    static ts_kind kinds[4];
    uint64_t seed = 1;
    stage_start(&map_hall, NULL);
    ts_objects_sort(TS_GROUP(1) | TS_GROUP(3));
    for (int i = 0; i < STAGE_OBJECTS; i++) {
        kinds[i % 4] = (ts_kind){.draw = note_drawn, .group = i % 4, .box = {0, 0, 8, 5 * (i % 4)}};
        ts_object_spawn(&kinds[i % 4], i, (int)random_below(&seed, 40));
    }
    hosted_run(1);
    assert_int_equal(drawn_count, STAGE_OBJECTS);
    for (int i = 1; i < drawn_count; i++) {
        assert_true(rank(drawn[i - 1]) < rank(drawn[i]) ||
                    (rank(drawn[i - 1]) == rank(drawn[i]) && drawn[i - 1]->x < drawn[i]->x));
    }
}

// ---- Paths

enum { AREA = 128, MOST_STEPS = MAZE_COLUMNS * MAZE_ROWS };

static int distances[MAZE_ROWS][MAZE_COLUMNS];

// By plain search, within the area that starts at column `left`. 0 is no way, and the goal is 1.
static void measure_from(ts_point goal, int left) {
    static ts_point queue[MOST_STEPS];
    memset(distances, 0, sizeof distances);
    distances[goal.y][goal.x] = 1;
    queue[0] = goal;
    for (int next = 0, count = 1; next < count; next++) {
        for (int i = 0; i < 4; i++) {
            ts_point at = {queue[next].x + (i == 0) - (i == 1),
                           queue[next].y + (i == 2) - (i == 3)};
            if ((unsigned)(at.x - left) < AREA && (unsigned)at.y < MAZE_ROWS &&
                !distances[at.y][at.x] && !maze_has_wall(at.x, at.y)) {
                distances[at.y][at.x] = distances[queue[next].y][queue[next].x] + 1;
                queue[count++] = at;
            }
        }
    }
}

// In one of so many columns from `left` on.
static ts_point free_cell(uint64_t *seed, int left, uint32_t columns) {
    for (;;) {
        ts_point cell = {left + (int)random_below(seed, columns),
                         (int)random_below(seed, MAZE_ROWS)};
        if (!maze_has_wall(cell.x, cell.y)) {
            return cell;
        }
    }
}

// The first to ask about a goal places the area, and the others get their answers from its search.
TEST(a_path_is_as_short_as_any_and_keeps_off_walls) {
    static ts_point cells[MOST_STEPS];
    uint64_t seed = 1;
    int found = 0;
    stage_start(&map_maze, NULL);
    for (int goals = 0; goals < 60; goals++) {
        ts_point goal = free_cell(&seed, 11, AREA);
        ts_point at = free_cell(&seed, 11, AREA);
        int left = ts_clamp((at.x + goal.x + 1 - AREA) / 2, 0, MAZE_COLUMNS - AREA);
        measure_from(goal, left);
        for (int starts = 0; starts < 10; starts++, at = free_cell(&seed, left, AREA)) {
            int count = ts_path_find(at, goal, cells, MOST_STEPS);
            assert_int_equal(count, distances[at.y][at.x] - 1);
            for (int i = 0; i < count; at = cells[i++]) {
                assert_int_equal(ts_abs(cells[i].x - at.x) + ts_abs(cells[i].y - at.y), 1);
                assert_int_equal(distances[cells[i].y][cells[i].x], count - i);
            }
            found += count > 0;
        }
    }
    assert_in_range(found, 300, 599);
}

TEST(ends_that_the_area_cannot_hold_are_reported) {
    uint64_t seed = 1;
    static ts_point ends[2];
    stage_start(&map_maze, NULL);
    ends[0] = free_cell(&seed, 0, 5);
    ends[1] = free_cell(&seed, AREA + 5, 5);
    assert_int_equal(ts_path_find(ends[0], ends[1], NULL, 0), -1);
    assert_non_null(strstr(hosted_log(), "make room with TS_PATH_AREA"));
}

// Each of them wants a search of its own, and the least effort is far too little for one.
TEST(askers_with_different_goals_all_get_shortest_ways_a_little_at_a_time) {
    enum { ASKERS = 12 };
    ts_point at[ASKERS], goals[ASKERS];
    int steps_left[ASKERS];
    uint64_t seed = 3;
    stage_start(&map_maze, NULL);
    ts_path_effort(1);
    for (int i = 0; i < ASKERS; i++) {
        at[i] = free_cell(&seed, 0, 60);
        goals[i] = free_cell(&seed, 0, 60);
        measure_from(goals[i], 0);
        steps_left[i] = distances[at[i].y][at[i].x] - 1;
    }
    int waits = 0;
    for (int update = 0, busy = ASKERS; busy > 0; update++) {
        assert_true(update < 20000);
        busy = 0;
        for (int i = 0; i < ASKERS; i++) {
            ts_path_state answer =
                steps_left[i] == 0 ? TS_PATH_NONE : ts_path_step(at[i], goals[i], &at[i]);
            assert_true(answer != (steps_left[i] < 0 ? TS_PATH_FOUND : TS_PATH_NONE) ||
                        steps_left[i] == 0);
            steps_left[i] -= answer == TS_PATH_FOUND;
            assert_true(steps_left[i] != 0 || (at[i].x == goals[i].x && at[i].y == goals[i].y));
            waits += answer == TS_PATH_SEARCHING;
            busy += answer != TS_PATH_NONE;
        }
        hosted_run(1);
    }
    assert_true(waits > 100);
}

TEST(a_search_outlasts_cells_that_are_set_again_and_again) {
    uint64_t seed = 4;
    stage_start(&map_maze, NULL);
    ts_path_effort(1);
    ts_point from = free_cell(&seed, 0, 5);
    ts_point to = free_cell(&seed, 100, 5);
    int updates = 0;
    for (; ts_path_step(from, to, &(ts_point){0}) == TS_PATH_SEARCHING; updates++) {
        assert_true(updates < 1000);
        ts_cell_set(0, 140, 0, ts_block(updates % 2 ? TS_RED : TS_GREEN));
        hosted_run(1);
    }
    assert_true(updates > 3);
}

TEST(a_path_follows_changed_cells) {
    stage_start(&map_hall, NULL);
    ts_point from = {2, 2};
    ts_point to = {8, 2};
    assert_int_equal(ts_path_find(from, to, NULL, 0), 6);
    ts_cell_fill(0, 5, 1, 1, 4, ts_block(TS_RED) | TS_SOLID);
    assert_int_equal(ts_path_find(from, to, NULL, 0), 12);
    assert_int_equal(ts_path_find(from, (ts_point){5, 2}, NULL, 0), 3); // into the wall
    ts_cell_fill(0, 5, 5, 1, 9, ts_block(TS_RED) | TS_SOLID);
    assert_int_equal(ts_path_find(from, to, NULL, 0), -1);
    assert_int_equal(ts_path_find(from, (ts_point){-3, 2}, NULL, 0), -1);
}

static ts_point target;

static void chase(ts_object *self) {
    TS_ASSERT(ts_object_seek(self, target.x, target.y, TS_FIXED(1.7)));
}

TEST(seekers_of_any_size_up_to_a_cell_get_through_a_maze) {
    static const ts_kind seeker = {.update = chase, .solid = true};
    uint64_t seed = 2;
    stage_start(&map_maze, NULL);
    ts_point goal = free_cell(&seed, 20, 20);
    measure_from(goal, 0);
    target = (ts_point){goal.x * 16 + 8, goal.y * 16 + 8};
    for (int size = 2; size <= 16;) {
        ts_point at = free_cell(&seed, 0, 64);
        if (distances[at.y][at.x] > 20 && distances[at.y][at.x] < 60) {
            ts_object_spawn(&seeker, at.x * 16, at.y * 16)->box = (ts_box){0, 0, size, size};
            size++;
        }
    }
    hosted_run(800);
    for (ts_object *o = ts_object_first(0); o; o = ts_object_next(o)) {
        assert_int_equal(o->x + o->box.width * TS_ONE / 2, TS_FIXED(target.x));
        assert_int_equal(o->y + o->box.height * TS_ONE / 2, TS_FIXED(target.y));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_door_leads_to_the_one_that_leads_back_and_waits_there),
        cmocka_unit_test(a_door_can_lead_to_a_point_of_its_own_map),
        cmocka_unit_test(a_door_to_an_unknown_map_is_named),
        cmocka_unit_test(a_map_that_is_not_on_show_can_be_read),
        cmocka_unit_test(a_small_room_is_centred),
        cmocka_unit_test(the_camera_rests_while_its_point_is_in_the_zone),
        cmocka_unit_test(sorted_groups_are_drawn_as_one_from_the_top_down),
        cmocka_unit_test(a_path_is_as_short_as_any_and_keeps_off_walls),
        cmocka_unit_test(ends_that_the_area_cannot_hold_are_reported),
        cmocka_unit_test(askers_with_different_goals_all_get_shortest_ways_a_little_at_a_time),
        cmocka_unit_test(a_search_outlasts_cells_that_are_set_again_and_again),
        cmocka_unit_test(a_path_follows_changed_cells),
        cmocka_unit_test(seekers_of_any_size_up_to_a_cell_get_through_a_maze),
    };
    return hosted_main(tests, TS_COUNT(tests));
}
