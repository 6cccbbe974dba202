// Solid objects among shaped and one-way tiles, and rays.
#include "tests/kit/random.h"
#include "tests/world/stage.h"

#define GRAVITY TS_FIXED(0.25)

static uint64_t seed = 1;

static int between(int low, int high) {
    return low + (int)random_below(&seed, (uint32_t)(high - low + 1));
}

// Of the pixels that a box at this place covers, wholly or partly.
static int solid_pixels(ts_box box, ts_fixed x, ts_fixed y) {
    int count = 0;
    for (int row = ts_whole(y); row < ts_whole(y + TS_ONE - 1) + box.height; row++) {
        for (int column = ts_whole(x); column < ts_whole(x + TS_ONE - 1) + box.width; column++) {
            count += ts_map_solid_at(column + box.x, row + box.y);
        }
    }
    return count;
}

static void check_bump(ts_object *self, ts_side side, int column, int row) {
    TS_ASSERT(self->touching & side && (side == TS_DOWN || ts_map_solid(column, row)));
    TS_ASSERT(ts_abs(column * 16 + 8 - ts_whole(self->x)) <= self->box.width + 9);
    TS_ASSERT(ts_abs(row * 16 + 8 - ts_whole(self->y)) <= self->box.height + 9);
}

static const ts_kind heavy = {
    .box = {-5, -20, 10, 20}, .solid = true, .gravity = GRAVITY, .bump = check_bump};

// Its position is between its feet.
static ts_object *stand(int x, int y) {
    ts_object *object = ts_object_spawn(&heavy, x, y);
    hosted_run(1);
    return object;
}

static void run_at(ts_object *object, ts_fixed speed, int updates) {
    for (int i = 0; i < updates; i++) {
        object->vx = speed;
        hosted_run(1);
    }
}

// ---- Slopes

TEST(the_solid_pixels_are_those_under_the_line_that_was_drawn) {
    stage_start(&map_hills, NULL);
    for (int x = 0; x < HILL_COLUMNS * HILL_TILE; x++) {
        int left = hill_y(x / HILL_TILE);
        int right = hill_y(x / HILL_TILE + 1);
        int y = left + (right - left) * (2 * (x % HILL_TILE) + 1) / (2 * HILL_TILE);
        assert_false(ts_map_solid_at(x, y - 2));
        assert_true(ts_map_solid_at(x, y + 1));
    }
}

static void cross_hills(ts_object *self) {
    int way = *(int *)self->data;
    bool arrived = way > 0 ? ts_whole(self->x) > ts_map_width() - 20 : ts_whole(self->x) < 20;
    if (self->age > 0) {
        TS_ASSERT(self->touching == TS_DOWN);
        TS_ASSERT(solid_pixels(self->box, self->x, self->y) == 0);
        ts_box soles = {self->box.x, 0, self->box.width, 1};
        TS_ASSERT(solid_pixels(soles, self->x, self->y) > 0);
    }
    self->vx = ts_sign(way) * between(0, ts_abs(way) * TS_ONE);
    if (arrived) {
        ts_object_kill(self);
    }
}

TEST(a_walker_of_any_size_and_speed_never_leaves_a_slope_or_enters_it) {
    static const ts_kind hiker = {
        .update = cross_hills, .bump = check_bump, .solid = true, .gravity = GRAVITY};
    stage_start(&map_hills, NULL);
    for (int i = 0; i < 24; i++) {
        ts_object *object = ts_object_spawn(&hiker, i % 2 ? ts_map_width() - 11 : 11, HILL_BASE);
        int width = 1 + i % 22;
        int height = between(1, 24);
        object->box = (ts_box){-width / 2, -height, width, height};
        *(int *)object->data = between(2, 24) * (i % 2 ? -1 : 1); // its greatest speed
    }
    hosted_run(1800);
    assert_int_equal(ts_object_count(TS_GROUP(0)), 0);
}

TEST(an_object_rests_on_a_slope_and_jumps_off_it) {
    stage_start(&map_hills, NULL);
    int edge = 4 * HILL_PERIOD + 2; // half way up at 45 degrees
    ts_object *object = stand(edge * HILL_TILE, hill_y(edge));
    assert_int_equal(solid_pixels(object->box, object->x, object->y), 0); // it was lifted out
    ts_object before = *object;
    hosted_run(30);
    assert_true(object->x == before.x && object->y == before.y);
    object->vy = TS_FIXED(-3);
    run_at(object, -TS_ONE, 5);
    assert_true(object->y < before.y - TS_FIXED(10) && !object->touching);
}

TEST(a_weightless_object_takes_a_slope_for_a_wall) {
    static const ts_kind shot = {.box = {0, 0, 2, 2}, .solid = true};
    stage_start(&map_hills, NULL);
    ts_object *object = ts_object_spawn(&shot, 4 * HILL_PERIOD * HILL_TILE, HILL_BASE - 10);
    run_at(object, TS_FIXED(3), 20);
    assert_int_equal(object->touching, TS_RIGHT);
    assert_int_equal(object->y, TS_FIXED(HILL_BASE - 10));
}

// ---- Part tiles

TEST(half_a_tile_is_a_wall_from_the_side_and_a_drop_from_the_top) {
    stage_start(&map_yard, NULL);
    ts_object *object = stand(HALF_COLUMN * 16 - 20, YARD_FLOOR);
    run_at(object, TS_FIXED(1.5), 20);
    assert_int_equal(object->touching, TS_RIGHT | TS_DOWN);
    assert_int_equal(object->x, TS_FIXED(HALF_COLUMN * 16 - 5));
    object->vy = TS_FIXED(-2.5);
    run_at(object, TS_FIXED(0.5), 25);
    assert_int_equal(object->y, TS_FIXED(YARD_FLOOR - 8));
    while (object->touching) {
        run_at(object, TS_ONE, 1);
    }
    assert_int_equal(object->y, TS_FIXED(YARD_FLOOR - 8) + GRAVITY);
}

TEST(a_changed_cell_has_the_shape_of_what_is_put_there) {
    stage_start(&map_yard, NULL);
    ts_map_place(0, 30, 13, "half");
    ts_cell_set(0, HALF_COLUMN, 13, TS_EMPTY);
    ts_cell_set(0, PLANK_COLUMN, PLANK_ROW, ts_block(TS_RED) | TS_SOLID);
    ts_object *placed = stand(30 * 16 + 8, 150);
    ts_object *emptied = stand(HALF_COLUMN * 16 + 8, 150);
    hosted_run(60);
    assert_int_equal(placed->y, TS_FIXED(YARD_FLOOR - 8));
    assert_int_equal(emptied->y, TS_FIXED(YARD_FLOOR));
    assert_true(ts_map_solid_at(PLANK_COLUMN * 16, PLANK_ROW * 16 + 15));
}

static ts_object *spawn_in_the_clear(const ts_kind *kind) {
    for (;;) {
        ts_box box = {0, 0, between(1, 14), between(1, 14)};
        int x = between(16, RUBBLE_COLUMNS * 16 - 32);
        int y = between(16, RUBBLE_ROWS * 16 - 32);
        if (solid_pixels(box, TS_FIXED(x), TS_FIXED(y)) == 0) {
            ts_object *object = ts_object_spawn(kind, x, y);
            object->box = box;
            return object;
        }
    }
}

static void rattle(ts_object *self) {
    TS_ASSERT(solid_pixels(self->box, self->x, self->y) == 0);
    TS_ASSERT((uint32_t)self->x < TS_FIXED(RUBBLE_COLUMNS * 16));
    TS_ASSERT((uint32_t)self->y < TS_FIXED(RUBBLE_ROWS * 16));
    if (between(0, 9) == 0) {
        int most = TS_ONE << between(0, 7);
        self->vx = between(-most, most);
        self->vy = between(-most, most);
    }
}

TEST(nothing_ever_gets_inside_a_shape) {
    static const ts_kind kinds[] = {
        {.update = rattle, .bump = check_bump, .solid = true},
        {.update = rattle, .bump = check_bump, .solid = true, .gravity = GRAVITY},
        {.update = rattle, .solid = true, .gravity = GRAVITY, .bounce = TS_FIXED(0.8)}};
    stage_start(&map_rubble, NULL);
    for (int i = 0; i < 48; i++) {
        spawn_in_the_clear(&kinds[i % TS_COUNT(kinds)]);
    }
    hosted_run(400);
}

TEST(at_any_speed_an_object_stops_at_the_first_solid_pixel) {
    static const ts_kind shot = {.solid = true};
    stage_start(&map_rubble, NULL);
    for (int i = 0; i < 300; i++) {
        ts_object *object = spawn_in_the_clear(&shot);
        ts_point step =
            i % 3 == 0 ? (ts_point){0, -TS_ONE} : (ts_point){i % 2 ? TS_ONE : -TS_ONE, 0};
        int speed = between(1, 500);
        ts_point end = {object->x, object->y};
        for (int n = 0; n < speed && !solid_pixels(object->box, end.x + step.x, end.y + step.y);
             n++) {
            end = (ts_point){end.x + step.x, end.y + step.y};
        }
        object->vx = step.x * speed;
        object->vy = step.y * speed;
        hosted_run(1);
        assert_true(object->x == end.x && object->y == end.y);
        ts_object_kill(object);
    }
}

// ---- One-way tiles

TEST(a_plank_holds_only_what_has_got_right_above_it) {
    stage_start(&map_yard, NULL);
    ts_object *object = stand(PLANK_COLUMN * 16 + 16, YARD_FLOOR);
    object->vy = TS_FIXED(-4.75); // its feet get into the plank
    hosted_run(60);
    assert_int_equal(object->y, TS_FIXED(YARD_FLOOR));
    object->vy = TS_FIXED(-6);
    hosted_run(60);
    assert_int_equal(object->y, TS_FIXED(PLANK_ROW * 16));
    assert_int_equal(object->touching, TS_DOWN);

    for (int i = 0; i < 2; i++) { // and not through the floor
        ts_object_drop(object);
        hosted_run(30);
        assert_int_equal(object->y, TS_FIXED(YARD_FLOOR));
    }
    object->y = TS_FIXED(50);
    object->vy = TS_FIXED(900);
    hosted_run(1);
    assert_int_equal(object->y, TS_FIXED(PLANK_ROW * 16));
}

TEST(one_way_stairs_are_climbed_from_their_foot_and_passed_from_behind) {
    stage_start(&map_yard, NULL);
    ts_object *object = stand((STACK_COLUMN + 2) * 16, YARD_FLOOR);
    while (object->x > TS_FIXED(STAIRS_COLUMN * 16 - 10)) {
        run_at(object, -TS_ONE, 1);
        assert_true(object->y == TS_FIXED(YARD_FLOOR) && object->touching == TS_DOWN);
    }
    for (int i = 0; i < 100; i++) {
        run_at(object, i < 50 ? TS_ONE : -TS_ONE, 1);
        assert_int_equal(object->touching, TS_DOWN);
        assert_true(i != 49 || object->y <= TS_FIXED(YARD_FLOOR - 44));
    }
    assert_int_equal(object->y, TS_FIXED(YARD_FLOOR));
}

// ---- Rays

TEST(a_ray_stops_on_its_line_at_the_first_solid_pixel) {
    int hits = 0;
    stage_start(&map_rubble, NULL);
    for (int i = 0; i < 3000; i++) {
        ts_point from = {between(-9, RUBBLE_COLUMNS * 16), between(-9, RUBBLE_ROWS * 16)};
        ts_point way = {between(-60, 60), between(-60, 0)};
        ts_point hit = {from.x + way.x, from.y + way.y};
        bool met = ts_map_ray(from, hit, &hit);
        ts_point gone = {hit.x - from.x, hit.y - from.y};
        int steps = ts_max(ts_max(ts_abs(way.x), ts_abs(way.y)), 1);
        assert_int_equal(met, ts_map_solid_at(hit.x, hit.y));
        assert_true(ts_abs(gone.x * way.y - gone.y * way.x) <= 2 * steps);
        for (int n = 0; n < ts_max(ts_abs(gone.x), ts_abs(gone.y)); n++) {
            int x = (2 * n * ts_abs(way.x) + steps - 1) / (2 * steps) * ts_sign(way.x);
            int y = (2 * n * ts_abs(way.y) + steps - 1) / (2 * steps) * ts_sign(way.y);
            assert_false(ts_map_solid_at(from.x + x, from.y + y));
        }
        hits += met;
    }
    assert_in_range(hits, 500, 2500);
}

TEST(a_ray_meets_a_plank_only_from_above) {
    stage_start(&map_yard, NULL);
    ts_point top = {PLANK_COLUMN * 16 + 16, PLANK_ROW * 16};
    for (int x = -30; x <= 30; x += 10) {
        ts_point above = {top.x - x, top.y - 9};
        ts_point below = {top.x + x, top.y + 9};
        ts_point hit;
        assert_false(ts_map_ray(below, above, NULL));
        assert_true(ts_map_ray(above, below, &hit));
        assert_int_equal(hit.y, top.y);
    }
}

// ---- Platforms

static const ts_kind raft = {.init = ts_object_carry, .box = {-20, 0, 40, 8}, .group = 1};

TEST(a_platform_carries_its_rider_every_way) {
    stage_start(&map_hall, NULL);
    ts_object *platform = ts_object_spawn(&raft, 160, 120);
    ts_object *rider = stand(165, 100);
    hosted_run(20);
    for (int i = 0; i < 500; i++) {
        ts_point way = {TS_FIXED(between(150, 170)) + between(0, TS_ONE) - platform->x,
                        TS_FIXED(between(110, 130)) + between(0, TS_ONE) - platform->y};
        platform->vx = i % 2 ? way.x : 0;
        platform->vy = i % 2 ? way.y : 0;
        platform->x += way.x - platform->vx; // setting its position serves as well
        platform->y += way.y - platform->vy;
        hosted_run(1);
        assert_int_equal(rider->y, platform->y);
        assert_int_equal(ts_whole(rider->x) - ts_whole(platform->x), 5);
        assert_int_equal(rider->touching, TS_DOWN);
        assert_ptr_equal(ts_object_riding(rider), platform);
    }
    ts_object_kill(platform);
    hosted_run(40);
    assert_int_equal(rider->y, TS_FIXED(224));
}

TEST(a_platform_picks_up_and_never_pushes_into_a_wall) {
    stage_start(&map_hall, NULL);
    ts_object *rider = stand(100, 224);
    ts_object *platform = ts_object_spawn(&raft, 100, 230);
    platform->vy = TS_FIXED(-2.5);
    hosted_run(40);
    assert_int_equal(rider->y, platform->y);
    for (int i = 0; i < 100; i++) {
        hosted_run(1);
        assert_int_equal(solid_pixels(rider->box, rider->x, rider->y), 0);
    }
    assert_int_equal(rider->y, TS_FIXED(224));
}

TEST(a_platform_lets_through_a_jump_and_a_drop_but_not_the_fastest_fall) {
    stage_start(&map_hall, NULL);
    ts_object_spawn(&raft, 100, 190);
    ts_object *rider = stand(100, 224);
    rider->vy = TS_FIXED(-5);
    hosted_run(40);
    assert_int_equal(rider->y, TS_FIXED(190));
    ts_object_drop(rider);
    hosted_run(30);
    assert_int_equal(rider->y, TS_FIXED(224));
    rider->y = TS_FIXED(40);
    rider->vy = TS_FIXED(900);
    hosted_run(1);
    assert_true(rider->y == TS_FIXED(190) && rider->vy == 0);
}

TEST(a_stack_of_crates_rides_as_one) {
    static const ts_kind crate = {
        .init = ts_object_carry, .box = {-8, 0, 16, 16}, .solid = true, .gravity = GRAVITY};
    stage_start(&map_hall, NULL);
    ts_object *top = ts_object_spawn(&crate, 100, 130);
    ts_object_spawn(&crate, 100, 160);
    ts_object *platform = ts_object_spawn(&raft, 100, 190);
    hosted_run(40);
    platform->vx = TS_ONE;
    platform->vy = TS_FIXED(-2);
    hosted_run(30);
    assert_true(top->x == TS_FIXED(130) && top->y == TS_FIXED(130 - 32));
}

// ---- Crowds

static int heard[STAGE_OBJECTS];

static void hear(ts_object *self, ts_object *other) {
    TS_ASSERT(other->kind->group == 0);
    heard[*(int *)self->data]++;
}

static bool overlap(const ts_object *a, const ts_object *b) {
    return a->x < b->x + TS_FIXED(b->box.width) && b->x < a->x + TS_FIXED(a->box.width) &&
           a->y < b->y + TS_FIXED(b->box.height) && b->y < a->y + TS_FIXED(a->box.height);
}

TEST(in_a_crowd_each_hears_of_just_those_that_it_overlaps) {
    static const ts_kind kinds[] = {{.hit = hear, .hits = TS_GROUP(0)},
                                    {.hit = hear, .hits = TS_GROUP(0), .group = 1},
                                    {.hits = TS_GROUP(1), .group = 2}};
    ts_object *all[STAGE_OBJECTS];
    int total = 0;
    stage_start(&map_hall, NULL);
    for (int i = 0; i < STAGE_OBJECTS; i++) {
        all[i] = ts_object_spawn(&kinds[i == 0 ? 2 : i % 4 == 0], 0, 0);
        *(int *)all[i]->data = i;
    }
    for (int round = 0; round < 30; round++) {
        for (int i = 0; i < STAGE_OBJECTS; i++) {
            int most = i % 50 == 1 ? 700 : 55;
            all[i]->box = (ts_box){0, 0, between(1, most), between(1, 55)};
            all[i]->x = between(TS_FIXED(-400), TS_FIXED(400));
            all[i]->y = between(TS_FIXED(-300), TS_FIXED(300));
            heard[i] = 0;
        }
        hosted_run(1);
        for (int i = 1; i < STAGE_OBJECTS; i++) {
            int expected = 0;
            for (int k = 0; k < STAGE_OBJECTS; k++) {
                expected += k != i && all[k]->kind->group == 0 && overlap(all[i], all[k]);
            }
            assert_int_equal(heard[i], ts_min(expected, 8));
            total += expected;
        }
    }
    assert_true(total > 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_solid_pixels_are_those_under_the_line_that_was_drawn),
        cmocka_unit_test(a_walker_of_any_size_and_speed_never_leaves_a_slope_or_enters_it),
        cmocka_unit_test(an_object_rests_on_a_slope_and_jumps_off_it),
        cmocka_unit_test(a_weightless_object_takes_a_slope_for_a_wall),
        cmocka_unit_test(half_a_tile_is_a_wall_from_the_side_and_a_drop_from_the_top),
        cmocka_unit_test(a_changed_cell_has_the_shape_of_what_is_put_there),
        cmocka_unit_test(nothing_ever_gets_inside_a_shape),
        cmocka_unit_test(at_any_speed_an_object_stops_at_the_first_solid_pixel),
        cmocka_unit_test(a_plank_holds_only_what_has_got_right_above_it),
        cmocka_unit_test(one_way_stairs_are_climbed_from_their_foot_and_passed_from_behind),
        cmocka_unit_test(a_ray_stops_on_its_line_at_the_first_solid_pixel),
        cmocka_unit_test(a_ray_meets_a_plank_only_from_above),
        cmocka_unit_test(a_platform_carries_its_rider_every_way),
        cmocka_unit_test(a_platform_picks_up_and_never_pushes_into_a_wall),
        cmocka_unit_test(a_platform_lets_through_a_jump_and_a_drop_but_not_the_fastest_fall),
        cmocka_unit_test(a_stack_of_crates_rides_as_one),
        cmocka_unit_test(in_a_crowd_each_hears_of_just_those_that_it_overlaps),
    };
    return hosted_main(tests, TS_COUNT(tests));
}
