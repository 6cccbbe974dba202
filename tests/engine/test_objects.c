// The object pool, movement and collision.
#include "tests/engine/puppet.h"
#include "tests/kit/random.h"

enum { SHOTS, WALLS, OTHERS };

static int updates, hits, bumps;
static ts_object *first, *second, *hit_order[4];

static void start(void (*init)(void)) {
    hosted.blind = true;
    puppet_start(init, NULL);
}

static void count_update(ts_object *self) {
    TS_ASSERT(self->kind);
    updates++;
}

static const ts_kind plain = {.update = count_update};

static void fill_pool(void) {
    for (int i = 0; i < PUPPET_OBJECTS; i++) {
        first = ts_object_spawn(&plain, 0, 0);
        TS_ASSERT(first && *(int *)first->data == 0);
        *(int *)first->data = 1;
    }
    TS_ASSERT(!ts_object_spawn(&plain, 0, 0) && ts_object_count(TS_GROUP(0)) == PUPPET_OBJECTS);
}

static void kill_all(void) {
    for (ts_object *object = ts_object_first(0); object; object = ts_object_next(object)) {
        ts_object_kill(object);
        ts_object_kill(object);
    }
    TS_ASSERT(ts_object_count(TS_GROUP(0)) == 0 && *(int *)first->data == 1);
}

TEST(a_full_pool_gives_null_until_objects_die) {
    start(fill_pool);
    puppet_once(kill_all);
    puppet_once(fill_pool);
    assert_int_equal(updates, 2 * PUPPET_OBJECTS);
}

// Each kills itself or any other, and spawns, at random, from every callback.
static uint64_t seed = 1;
static const ts_kind unruly[2];

static void misbehave(ts_object *self) {
    TS_ASSERT(self->kind);
    updates++;
    ts_object *victim = ts_object_first((int)random_below(&seed, 2));
    for (uint32_t i = random_below(&seed, 6); i > 0 && victim; i--) {
        victim = ts_object_next(victim);
    }
    ts_object_kill(random_below(&seed, 8) == 0   ? self
                   : random_below(&seed, 8) == 0 ? victim
                                                 : NULL);
    ts_object_spawn(&unruly[random_below(&seed, 2)], (int)random_below(&seed, 40), 0);
}

static void misbehave_at(ts_object *self, ts_object *other) {
    TS_ASSERT(other->kind && other != self);
    hits++;
    misbehave(self);
}

static const ts_kind unruly[2] = {
    {.update = misbehave, .hit = misbehave_at, .box = {0, 0, 8, 8}, .group = 0, .hits = 3},
    {.draw = misbehave, .hit = misbehave_at, .box = {0, 0, 8, 8}, .group = 1, .hits = 1}};

static void check_lists(void) {
    int listed = 0;
    for (int group = 0; group < 2; group++) {
        for (ts_object *object = ts_object_first(group); object; object = ts_object_next(object)) {
            TS_ASSERT(object->kind->group == group && ++listed <= PUPPET_OBJECTS);
        }
    }
    TS_ASSERT(listed == ts_object_count(0xFF));
    TS_ASSERT(!ts_object_spawn(&unruly[0], 0, 0) == (listed == PUPPET_OBJECTS));
}

TEST(killing_and_spawning_are_safe_in_mid_update) {
    hosted.blind = true;
    puppet_start(NULL, check_lists);
    hosted_run(500);
    assert_true(updates > 2000 && hits > 500);
}

static void spawn_child(ts_object *self) {
    if (self->age == 0) {
        second = ts_object_spawn(&plain, 0, 0);
    }
}

static void spawn_parent(void) {
    static const ts_kind parent = {.update = spawn_child, .lifetime = 3};
    first = ts_object_spawn(&parent, 0, 0);
}

TEST(a_child_starts_next_update_and_a_lifetime_runs_out) {
    start(spawn_parent);
    assert_int_equal(updates, 0);
    hosted_run(2);
    assert_int_equal(updates, 2);
    assert_non_null(first->kind);
    hosted_run(1);
    assert_null(first->kind);
}

static void note_hit(ts_object *self, ts_object *other) {
    (void)self;
    hit_order[hits++ % 4] = other;
}

static const ts_kind shot = {.hit = note_hit, .box = {0, 0, 2, 2}, .hits = TS_GROUP(WALLS)};
static const ts_kind wall = {.box = {0, 0, 1, 20}, .group = WALLS};

static void shoot_through_walls(void) {
    static const ts_kind other = {.box = {0, 0, 1, 20}, .group = OTHERS};
    second = ts_object_spawn(&wall, 300, 290);
    first = ts_object_spawn(&wall, 100, 90);
    ts_object_spawn(&wall, 300, 100); // within the bounds of the shot's path, but off it
    ts_object_spawn(&other, 200, 190);
    ts_object *fast = ts_object_spawn(&shot, 0, 0);
    fast->vx = fast->vy = TS_FIXED(400);
}

TEST(a_fast_shot_hits_its_groups_nearest_first_and_nothing_else) {
    start(shoot_through_walls);
    assert_int_equal(hits, 2);
    assert_ptr_equal(hit_order[0], first);
    assert_ptr_equal(hit_order[1], second);
}

static void cross_paths(void) {
    ts_object_spawn(&shot, 0, 10)->vx = TS_FIXED(100);
    ts_object_spawn(&wall, 100, 0)->vx = TS_FIXED(-100); // they swap places
    ts_object_spawn(&shot, 0, 210)->vx = TS_FIXED(100);
    ts_object_spawn(&wall, 50, 200)->vx = TS_FIXED(100); // it keeps ahead
}

TEST(both_objects_motion_counts) {
    start(cross_paths);
    assert_int_equal(hits, 1);
}

static void bounce_off(ts_object *self, ts_object *other) {
    TS_ASSERT(ts_object_bounce(self, other) == TS_RIGHT);
    hits++;
}

static void serve(void) {
    static const ts_kind ball = {
        .hit = bounce_off, .box = {0, 0, 4, 4}, .hits = TS_GROUP(WALLS), .bounce = TS_ONE};
    ts_object_spawn(&wall, 50, 0);
    ts_object_spawn(&wall, 70, 0); // hidden behind the first
    first = ts_object_spawn(&ball, 0, 5);
    first->vx = TS_FIXED(90);
}

TEST(a_bounce_backs_up_to_the_first_contact) {
    start(serve);
    assert_int_equal(first->x, TS_FIXED(46));
    assert_int_equal(first->vx, TS_FIXED(-90));
    hosted_run(2);
    assert_int_equal(hits, 1);
}

static void note_bump(ts_object *self, ts_side side, int column, int row) {
    TS_ASSERT(ts_map_solid(column, row) && self->touching & side);
    bumps++;
}

static void release_gas(void) {
    static const ts_kind atom = {
        .bump = note_bump, .box = {-3, -5, 7, 9}, .solid = true, .bounce = TS_ONE};
    ts_map_show(0, &map_room);
    for (int i = 0; i < PUPPET_OBJECTS; i++) {
        ts_object *object = ts_object_spawn(&atom, 100, 100);
        object->vx = ts_random_in(-TS_ONE, TS_ONE) * (1 + i * i * 2);
        object->vy = ts_random_in(-TS_ONE, TS_ONE) * (1 + i * i * 2);
    }
}

static void check_inside(void) {
    for (ts_object *atom = ts_object_first(0); atom; atom = ts_object_next(atom)) {
        TS_ASSERT(atom->x >= TS_FIXED(16 + 3) && atom->x <= TS_FIXED(304 - 4));
        TS_ASSERT(atom->y >= TS_FIXED(16 + 5) && atom->y <= TS_FIXED(224 - 4));
    }
}

TEST(nothing_tunnels_through_a_thin_wall_at_any_speed) {
    hosted.blind = true;
    puppet_start(release_gas, check_inside);
    hosted_run(300);
    assert_true(bumps > 1000);
}

static void drop_ball(void) {
    static const ts_kind ball = {.sheet = &sprite_arrow,
                                 .solid = true,
                                 .gravity = TS_FIXED(0.5),
                                 .fall_limit = TS_FIXED(8),
                                 .bounce = TS_FIXED(0.5)};
    ts_map_show(0, &map_room);
    first = ts_object_spawn(&ball, 100, 20);
}

TEST(a_ball_falls_bounces_and_comes_to_rest) {
    start(drop_ball);
    while (!first->touching) {
        assert_in_range(first->vy, 1, TS_FIXED(8));
        hosted_run(1);
    }
    assert_int_equal(first->vy, TS_FIXED(-4));
    hosted_run(60);
    assert_int_equal(first->y, TS_FIXED(224 - 16));
    assert_int_equal(first->vy, 0);
    assert_int_equal(first->touching, TS_DOWN);
}

static void throw_spark(void) {
    static const ts_kind spark = {.sheet = &sprite_arrow, .vanishes = true};
    first = ts_object_spawn(&spark, 0, 0);
    first->vx = TS_FIXED(-10);
}

TEST(an_object_can_vanish_off_the_screen) {
    start(throw_spark);
    hosted_run(6);
    assert_non_null(first->kind);
    hosted_run(3);
    assert_null(first->kind);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_full_pool_gives_null_until_objects_die),
        cmocka_unit_test(killing_and_spawning_are_safe_in_mid_update),
        cmocka_unit_test(a_child_starts_next_update_and_a_lifetime_runs_out),
        cmocka_unit_test(a_fast_shot_hits_its_groups_nearest_first_and_nothing_else),
        cmocka_unit_test(both_objects_motion_counts),
        cmocka_unit_test(a_bounce_backs_up_to_the_first_contact),
        cmocka_unit_test(nothing_tunnels_through_a_thin_wall_at_any_speed),
        cmocka_unit_test(a_ball_falls_bounces_and_comes_to_rest),
        cmocka_unit_test(an_object_can_vanish_off_the_screen),
    };
    return hosted_main(tests, TS_COUNT(tests));
}
