// The rules that Pong and Gravity-Pong share, and their bots.

#include "games/pong/bot.h"
#include "tests/harness/unit.h"

enum { MOON = TS_FIXED(0.16), PACE = TS_FIXED(4) };

static court new_court(ts_fixed gravity) {
    return court_new((ts_box){0, 96, 640, 352}, gravity);
}

static void push(court *c, int side, int x, int y, int updates) {
    while (updates--) {
        court_move_paddle(c, side, (ts_point){x, y});
    }
}

static ball_event next_event(court *c) {
    for (int updates = 0; updates < 1000; updates++) {
        ball_event event = court_move_ball(c);
        if (event != BALL_FLEW) {
            return event;
        }
    }
    return BALL_FLEW;
}

// A level shot at the left paddle, this far below its middle.
static court shot(int offset, ts_fixed pace) {
    court c = new_court(0);
    court_serve(&c, LEFT, pace);
    c.ball.vy = 0;
    c.ball.y += TS_FIXED(offset);
    return c;
}

TEST(paddles_move_left_and_right_as_well_as_up_and_down) {
    static const ts_point pushes[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, -1}};
    for (int side = 0; side < SIDES; side++) {
        for (int i = 0; i < TS_COUNT(pushes); i++) {
            court before = new_court(0), c = before;
            push(&c, side, pushes[i].x, pushes[i].y, 4);
            assert_int_equal(ts_sign(c.paddle[side].x - before.paddle[side].x), pushes[i].x);
            assert_int_equal(ts_sign(c.paddle[side].y - before.paddle[side].y), pushes[i].y);
            assert_memory_equal(&c.paddle[!side], &before.paddle[!side], sizeof(body));
        }
    }
}

TEST(paddles_stay_in_their_own_half) {
    court c = new_court(0);
    for (int way = -1; way <= 1; way += 2) {
        push(&c, LEFT, way, way, 200);
        push(&c, RIGHT, way, way, 200);
        assert_in_range(ts_whole(c.paddle[LEFT].x), 8, 312);
        assert_in_range(ts_whole(c.paddle[RIGHT].x), 328, 632);
        assert_int_equal(ts_whole(c.paddle[LEFT].y), way < 0 ? 96 + 32 : 448 - 32);
    }
}

TEST(a_return_is_faster_and_aimed_by_where_it_lands) {
    for (int offset = -30; offset <= 30; offset += 30) {
        court c = shot(offset, PACE);
        assert_int_equal(next_event(&c), BALL_RETURNED);
        assert_true(c.ball.vx > PACE);
        assert_int_equal(ts_sign(c.ball.vy), ts_sign(offset));
    }
}

TEST(a_miss_is_out) {
    court c = shot(41, PACE);
    assert_int_equal(next_event(&c), BALL_OUT);
    assert_int_equal(receiver(&c), LEFT);
}

TEST(a_charging_paddle_smashes_even_the_fastest_ball) {
    for (int start = 0; start < 32; start++) {
        court c = shot(0, TS_FIXED(13.5));
        c.ball.x += TS_FIXED(start);
        ball_event event = BALL_FLEW;
        while (event == BALL_FLEW) {
            push(&c, LEFT, 1, 0, 1);
            event = court_move_ball(&c);
        }
        assert_int_equal(event, BALL_RETURNED);
        assert_true(c.smashed && c.ball.vx > c.pace);
    }
}

TEST(without_gravity_the_walls_mirror_the_ball) {
    court c = new_court(0);
    c.ball.vy = TS_FIXED(3);
    assert_int_equal(next_event(&c), BALL_HIT_WALL);
    assert_int_equal(c.ball.vy, TS_FIXED(-3));
    assert_int_equal(next_event(&c), BALL_HIT_WALL);
    assert_int_equal(c.ball.vy, TS_FIXED(3));
}

TEST(with_gravity_the_ball_falls_and_bounces_on_the_floor) {
    court c = new_court(MOON);
    court_move_ball(&c);
    court_move_ball(&c);
    assert_int_equal(c.ball.vy, 2 * MOON);

    ts_fixed rebound = INT32_MAX;
    for (int bounce = 0; bounce < 20; bounce++) { // lower each time, but never rolling
        assert_int_equal(next_event(&c), BALL_HIT_FLOOR);
        assert_int_equal(c.ball.y, c.bottom - BALL_RADIUS);
        assert_in_range(-c.ball.vy, TS_FIXED(4), rebound);
        rebound = -c.ball.vy;
    }
    assert_true(rebound < TS_FIXED(6));
}

static ts_point pad(unsigned buttons) {
    return (ts_point){!!(buttons & TS_RIGHT) - !!(buttons & TS_LEFT),
                      !!(buttons & TS_DOWN) - !!(buttons & TS_UP)};
}

// A model of a person, who sees the ball a fifth of a second late and follows where it must be by
// now. It foresees no bounce and never smashes. Returns its points out of 200.
static int points_against(const rival *skill, int side, ts_fixed gravity) {
    enum { LAG = 12 };
    int points = 0;
    for (int rally = 0; rally < 200; rally++) {
        court c = new_court(gravity);
        bot b = {0};
        body seen[LAG];
        for (int i = 0; i < LAG; i++) {
            seen[i] = c.ball;
        }
        court_serve(&c, rally & 1, skill->serve);
        for (int now = 0; court_move_ball(&c) != BALL_OUT; now++) {
            body *old = &seen[now % LAG];
            ts_fixed guess = old->y + old->vy * LAG + gravity * LAG * LAG / 2;
            ts_fixed gap = guess - c.paddle[!side].y;
            *old = c.ball;
            push(&c, !side, 0, ts_abs(gap) > TS_FIXED(12) ? ts_sign(gap) : 0, 1);
            court_move_paddle(&c, side, pad(bot_buttons(&b, skill, &c, side)));
        }
        points += receiver(&c) == side;
    }
    return points;
}

TEST(rivals_get_harder_and_each_can_be_scored_against) {
    for (ts_fixed gravity = 0; gravity <= MOON; gravity += MOON) {
        for (int side = 0; side < SIDES; side++) {
            int first = points_against(&rivals[0], side, gravity);
            int last = points_against(&rivals[RIVALS - 1], side, gravity);
            print_message("# of 200 points: %d from the first rival, %d from the last\n", first,
                          last);
            assert_in_range(first, 120, 199);
            assert_in_range(last, 20, first - 40);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paddles_move_left_and_right_as_well_as_up_and_down),
        cmocka_unit_test(paddles_stay_in_their_own_half),
        cmocka_unit_test(a_return_is_faster_and_aimed_by_where_it_lands),
        cmocka_unit_test(a_miss_is_out),
        cmocka_unit_test(a_charging_paddle_smashes_even_the_fastest_ball),
        cmocka_unit_test(without_gravity_the_walls_mirror_the_ball),
        cmocka_unit_test(with_gravity_the_ball_falls_and_bounces_on_the_floor),
        cmocka_unit_test(rivals_get_harder_and_each_can_be_scored_against),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
