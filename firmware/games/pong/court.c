#include "court.h"

enum {
    PADDLE_SPEED_X = TS_FIXED(4),
    PADDLE_SPEED_Y = TS_FIXED(7),
    PADDLE_GRIP = TS_FIXED(1.25), // the most that its speed changes in an update
    PADDLE_BACK = TS_FIXED(24),   // the nearest that it comes to its goal line
    PADDLE_FRONT = TS_FIXED(48),  // and to the middle
    PADDLE_DEPTH = TS_FIXED(8),   // a ball this far behind its middle has got past

    PACE_STEP = TS_FIXED(0.375),
    PACE_MAX = TS_FIXED(11),
    SMASH = TS_FIXED(2.5),
    SLOPE_PER_PIXEL = TS_FIXED(0.022), // of a return, for each pixel off the paddle's middle

    // With gravity:
    LOB = TS_FIXED(3), // every return gets this much lift
    FLOOR_SPRING = TS_FIXED(0.85),
    LEAST_REBOUND = TS_FIXED(5), // so that the ball never ends up rolling
};

_Static_assert(PACE_MAX + SMASH + PADDLE_SPEED_X < PADDLE_REACH + PADDLE_DEPTH,
               "the ball could cross a paddle in one update");

static ts_fixed middle_x(const court *c) {
    return (c->left + c->right) / 2;
}

court court_new(ts_box area, ts_fixed gravity) {
    court c = {.left = TS_FIXED(area.x),
               .top = TS_FIXED(area.y),
               .right = TS_FIXED(area.x + area.width),
               .bottom = TS_FIXED(area.y + area.height),
               .gravity = gravity};
    court_place_ball(&c);
    for (int side = 0; side < SIDES; side++) {
        c.paddle[side].x = court_goal_line(&c, side) + forwards(side) * PADDLE_HOME;
        c.paddle[side].y = c.ball.y;
    }
    return c;
}

ts_fixed court_goal_line(const court *c, int side) {
    return side == LEFT ? c->left : c->right;
}

void court_place_ball(court *c) {
    c->ball = (body){.x = middle_x(c), .y = (c->top + c->bottom) / 2};
    c->smashed = false;
}

void court_serve(court *c, int side, ts_fixed pace) {
    c->pace = pace;
    c->ball.vx = -forwards(side) * pace;
    c->ball.vy = ts_random_in(-8, 8) * TS_FIXED(0.25);
}

// Eases a speed towards `wanted` and moves by it, stopping dead at either limit.
static void slide(ts_fixed *place, ts_fixed *speed, ts_fixed wanted, ts_fixed a, ts_fixed b) {
    *speed += ts_clamp(wanted - *speed, -PADDLE_GRIP, PADDLE_GRIP);
    ts_fixed free = *place + *speed;
    *place = ts_clamp(free, ts_min(a, b), ts_max(a, b));
    if (*place != free) {
        *speed = 0;
    }
}

void court_move_paddle(court *c, int side, ts_point push) {
    body *paddle = &c->paddle[side];
    slide(&paddle->x, &paddle->vx, push.x * PADDLE_SPEED_X,
          court_goal_line(c, side) + forwards(side) * PADDLE_BACK,
          middle_x(c) - forwards(side) * PADDLE_FRONT);
    slide(&paddle->y, &paddle->vy, push.y * PADDLE_SPEED_Y, c->top + PADDLE_HALF_HEIGHT,
          c->bottom - PADDLE_HALF_HEIGHT);
}

static ball_event fly(const court *c, body *ball) {
    ball->vy += c->gravity;
    ball->x += ball->vx;
    ball->y += ball->vy;

    ts_fixed inside = ts_clamp(ball->y, c->top + BALL_RADIUS, c->bottom - BALL_RADIUS);
    if (ball->y == inside) {
        return BALL_FLEW;
    }
    ball->y = inside;
    if (c->gravity && ball->vy > 0) {
        ball->vy = -ts_max(ts_mul(ball->vy, FLOOR_SPRING), LEAST_REBOUND);
        return BALL_HIT_FLOOR;
    }
    ball->vy = -ball->vy;
    return BALL_HIT_WALL;
}

static bool touches(const court *c, int side) {
    ts_fixed ahead = (c->ball.x - c->paddle[side].x) * forwards(side);
    return ahead <= PADDLE_REACH && ahead > -PADDLE_DEPTH &&
           ts_abs(c->ball.y - c->paddle[side].y) <= PADDLE_HALF_HEIGHT + BALL_RADIUS;
}

static void strike(court *c, int side) {
    const body *paddle = &c->paddle[side];
    ts_fixed slope = ts_mul(c->ball.y - paddle->y, SLOPE_PER_PIXEL);
    c->pace = ts_min(c->pace + PACE_STEP, PACE_MAX);
    c->smashed = paddle->vx * forwards(side) > PADDLE_SPEED_X / 2;
    c->ball.x = paddle->x + forwards(side) * PADDLE_REACH;
    c->ball.vx = forwards(side) * (c->pace + (c->smashed ? SMASH : 0));
    c->ball.vy = ts_mul(slope, c->pace) - (c->gravity ? LOB : 0);
}

ball_event court_move_ball(court *c) {
    ball_event event = fly(c, &c->ball);
    if (touches(c, receiver(c))) {
        strike(c, receiver(c));
        return BALL_RETURNED;
    }
    return c->ball.x < c->left || c->ball.x > c->right ? BALL_OUT : event;
}

ts_fixed court_predict(const court *c, ts_fixed x) {
    body ball = c->ball;
    int way = ts_sign(ball.vx);
    while ((x - ball.x) * way > 0) {
        fly(c, &ball);
    }
    return ball.y;
}
