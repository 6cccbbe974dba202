// Bouncer's rules, in the real game on the native machine. Places are cells of its levels.
#include "games/bouncer/bouncer.h"
#include "tests/games/play.h"

const char hosted_game[] = GAME_FOLDER;

enum { SHELF, ANGELFISH, SUNKEN_TEMPLE };

static ts_object *pearl(void) {
    return ts_object_first(PEARLS);
}

static void enter(int number) {
    level_go(number);
    hosted_run(12);
}

static void start(int number, int players) {
    play_begin(players);
    enter(number);
}

static void throw_from(int x, int y, int vx, int vy) {
    data_of(pearl())->held = 0;
    pearl()->x = TS_FIXED(x);
    pearl()->y = TS_FIXED(y);
    pearl()->vx = TS_FIXED(vx);
    pearl()->vy = TS_FIXED(vy);
}

// Sends the pearl up into a cell from just below it.
static void strike(int column, int row) {
    throw_from(column * TS_CELL_SIZE + 8, (row + 1) * TS_CELL_SIZE + PEARL_RADIUS + 1, 0, -4);
    hosted_run(1);
    assert_true(pearl()->vy > 0);
}

static void drop_on_paddle(int who, int offset) {
    throw_from(ts_object_position(paddles[who]).x + offset, PADDLE_Y - 14, 0, 4);
    hosted_run(4);
}

static void give(gift what) {
    gift_drop(ts_object_position(paddles[0]), what);
    hosted_run(2);
}

TEST(there_are_five_or_more_levels_and_each_leads_to_the_next) {
    start(SHELF, 1);
    assert_true(LEVELS >= 5);
    int last_count = 0;
    for (int number = 0; number < LEVELS; number++) {
        assert_int_equal(level, number);
        assert_true(bricks_left() >= 50 && bricks_left() != last_count);
        last_count = bricks_left();
        while (bricks_left() > 0) {
            ts_point brick = brick_lowest(0);
            assert_true(brick_strike(0, brick.x / TS_CELL_SIZE, brick.y / TS_CELL_SIZE));
            hosted_run(1);
        }
        hosted_run(150);
    }
}

TEST(the_pearl_rides_the_paddle_until_a_serves_it) {
    start(SHELF, 1);
    ts_fixed offset = pearl()->x - paddles[0]->x;
    play_hold(TS_LEFT, 20);
    assert_true(ts_object_position(paddles[0]).x < WIDTH / 2 - 60);
    assert_int_equal(pearl()->x - paddles[0]->x, offset);
    hosted_tap(TS_A);
    assert_true(pearl()->vy < 0);
}

TEST(a_gem_breaks_whole_and_turns_the_pearl_back) {
    start(SHELF, 1);
    int before = bricks_left();
    strike(8, 11);
    assert_false(ts_map_solid(7, 11) || ts_map_solid(8, 11));
    assert_true(ts_map_solid(9, 11));
    assert_int_equal(bricks_left(), before - 1);
    assert_int_equal(team.scores[0], 50);
}

static int strikes_to_break(int column, int row) {
    int strikes = 0;
    for (; strikes < 9 && ts_map_solid(column, row); strikes++) {
        brick_strike(0, column, row);
    }
    return strikes;
}

TEST(silver_takes_two_hits_gold_three_and_iron_any_number) {
    start(SUNKEN_TEMPLE, 1);
    assert_int_equal(strikes_to_break(7, 9), 2);
    assert_int_equal(strikes_to_break(19, 6), 3);
    assert_int_equal(strikes_to_break(15, 15), 9);
}

TEST(an_ember_breaks_the_eight_bricks_around_it) {
    start(SHELF, 1);
    int before = bricks_left();
    brick_strike(0, 13, 10);
    hosted_run(15);
    assert_int_equal(bricks_left(), before - 9);
}

TEST(where_the_pearl_lands_on_the_paddle_aims_it_and_each_return_is_faster) {
    start(SHELF, 1);
    ts_fixed last_vx = INT32_MIN;
    for (int offset = -36; offset <= 36; offset += 18) {
        ts_fixed speed = pearl_speed;
        drop_on_paddle(0, offset);
        assert_true(pearl()->vy < 0 && pearl()->vx > last_vx && pearl()->vx != 0);
        assert_true(pearl_speed > speed);
        last_vx = pearl()->vx;
    }
}

TEST(a_life_goes_with_the_last_pearl_and_not_before) {
    start(SHELF, 1);
    give(MULTI);
    assert_int_equal(ts_object_count(TS_GROUP(PEARLS)), 3);
    for (int left = 2; left >= 0; left--) {
        assert_int_equal(team.lives, FIRST_LIVES);
        throw_from(100, HEIGHT, 0, 4);
        hosted_run(6);
        assert_int_equal(ts_object_count(TS_GROUP(PEARLS)), left);
    }
    assert_int_equal(team.lives, FIRST_LIVES - 1);
    hosted_run(80);
    assert_non_null(pearl());
}

TEST(wide_reaches_what_narrow_misses) {
    start(SHELF, 1);
    drop_on_paddle(0, 55);
    assert_true(pearl()->vy > 0);
    give(WIDE);
    drop_on_paddle(0, 55);
    assert_true(pearl()->vy < 0);
}

TEST(laser_bolts_break_bricks) {
    start(SHELF, 1);
    int before = bricks_left();
    give(LASER);
    hosted_tap(TS_A);
    hosted_run(28);
    assert_int_equal(bricks_left(), before - 2);
}

TEST(slow_slows_the_pearl) {
    start(SHELF, 1);
    throw_from(300, 400, 0, -8);
    give(SLOW);
    assert_in_range(-pearl()->vy, TS_FIXED(3), TS_FIXED(4));
}

TEST(catch_holds_the_pearl) {
    start(SHELF, 1);
    give(CATCH);
    drop_on_paddle(0, 10);
    hosted_run(60);
    assert_int_equal(ts_object_position(pearl()).y, PADDLE_Y - PEARL_RADIUS);
    hosted_tap(TS_A);
    assert_true(pearl()->vy < 0);
}

TEST(fire_makes_any_brick_explode) {
    start(SHELF, 1);
    int before = bricks_left();
    give(FIRE);
    strike(19, 11);
    hosted_run(15);
    assert_int_equal(bricks_left(), before - 6);
}

TEST(a_life_is_a_gift_too) {
    start(SHELF, 1);
    give(LIFE);
    assert_int_equal(team.lives, FIRST_LIVES + 1);
}

TEST(broken_bricks_drop_gifts) {
    start(SHELF, 1);
    for (int i = 0; i < 40; i++) {
        brick_strike(0, 7 + 2 * (i / 5), 7 + i % 5);
    }
    assert_non_null(ts_object_first(GIFTS));
}

TEST(a_long_wait_drops_a_gift) {
    start(SHELF, 1);
    for (int second = 0; second < 15; second++) {
        assert_null(ts_object_first(GIFTS));
        throw_from(WIDTH / 2, 300, 0, 0);
        hosted_run(60);
    }
    assert_non_null(ts_object_first(GIFTS));
}

TEST(player_2_joins_from_the_pause_menu_and_the_last_to_touch_scores) {
    start(SHELF, 1);
    play_change_players();
    drop_on_paddle(1, 0);
    strike(8, 11);
    assert_int_equal(team.scores[0], 0);
    assert_int_equal(team.scores[1], 50);
}

// The person just dashes to stay under the pearl, and gets there whichever half it is on.
TEST(a_person_can_outscore_the_bot) {
    start(SHELF, 2);
    for (int i = 0; level == SHELF; i++) {
        assert_true(i < 20000);
        int distance =
            pearl() ? ts_object_position(pearl()).x - ts_object_position(paddles[0]).x : 0;
        unsigned way = distance > 16 ? TS_RIGHT : distance < -16 ? TS_LEFT : 0;
        hosted.buttons[0] = way | TS_B | (i & 8 ? TS_A : 0);
        hosted.buttons[1] = bot_buttons(1);
        hosted_run(1);
    }
    assert_true(team.scores[0] > team.scores[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(there_are_five_or_more_levels_and_each_leads_to_the_next),
        cmocka_unit_test(the_pearl_rides_the_paddle_until_a_serves_it),
        cmocka_unit_test(a_gem_breaks_whole_and_turns_the_pearl_back),
        cmocka_unit_test(silver_takes_two_hits_gold_three_and_iron_any_number),
        cmocka_unit_test(an_ember_breaks_the_eight_bricks_around_it),
        cmocka_unit_test(where_the_pearl_lands_on_the_paddle_aims_it_and_each_return_is_faster),
        cmocka_unit_test(a_life_goes_with_the_last_pearl_and_not_before),
        cmocka_unit_test(wide_reaches_what_narrow_misses),
        cmocka_unit_test(laser_bolts_break_bricks),
        cmocka_unit_test(slow_slows_the_pearl),
        cmocka_unit_test(catch_holds_the_pearl),
        cmocka_unit_test(fire_makes_any_brick_explode),
        cmocka_unit_test(a_life_is_a_gift_too),
        cmocka_unit_test(broken_bricks_drop_gifts),
        cmocka_unit_test(a_long_wait_drops_a_gift),
        cmocka_unit_test(player_2_joins_from_the_pause_menu_and_the_last_to_touch_scores),
        cmocka_unit_test(a_person_can_outscore_the_bot),
    };
    return hosted_main(tests, TS_COUNT(tests));
}
