// The ball and the paddles: how they move and meet. Nothing here draws or makes a sound.
#ifndef PONG_COURT_H
#define PONG_COURT_H

#include "tessera.h"

enum { LEFT, RIGHT, SIDES }; // also the players' numbers

enum {
    BALL_RADIUS = TS_FIXED(7),
    PADDLE_HALF_HEIGHT = TS_FIXED(32),
    PADDLE_REACH = TS_FIXED(14), // from a paddle's middle to that of a ball touching its face
    PADDLE_HOME = TS_FIXED(40),  // from its own goal line
};

typedef struct {
    ts_fixed x, y, vx, vy; // of its middle
} body;

typedef struct {
    ts_fixed left, top, right, bottom;
    ts_fixed gravity; // on the ball, in each update
    body ball, paddle[SIDES];
    ts_fixed pace; // the ball's speed across the court, which every return raises
    bool smashed;  // the last return came from a paddle moving forwards, and so is faster
} court;

typedef enum { BALL_FLEW, BALL_HIT_WALL, BALL_HIT_FLOOR, BALL_RETURNED, BALL_OUT } ball_event;

// The way that a side faces: 1 or -1.
static inline int forwards(int side) {
    return side == LEFT ? 1 : -1;
}

// The side that the ball is flying towards.
static inline int receiver(const court *c) {
    return c->ball.vx < 0 ? LEFT : RIGHT;
}

court court_new(ts_box area, ts_fixed gravity);
ts_fixed court_goal_line(const court *c, int side);

// The ball waits in the middle, and is then served to a side.
void court_place_ball(court *c);
void court_serve(court *c, int side, ts_fixed pace);

// Each of these is one update. A push is -1, 0 or 1 each way.
void court_move_paddle(court *c, int side, ts_point push);
ball_event court_move_ball(court *c);

// The height at which the ball will pass x, unless a paddle meets it first.
ts_fixed court_predict(const court *c, ts_fixed x);

#endif
