#include "bot.h"

const rival rivals[RIVALS] = {
    {"ROOKIE", TS_FIXED(4), .reaction = 24, .blur = 11, .daring = 0},
    {"REGULAR", TS_FIXED(4.5), .reaction = 20, .blur = 8, .daring = 1},
    {"PRO", TS_FIXED(5), .reaction = 16, .blur = 7, .daring = 2},
    {"ACE", TS_FIXED(5.5), .reaction = 13, .blur = 6, .daring = 3},
    {"LEGEND", TS_FIXED(6), .reaction = 10, .blur = 5, .daring = 4},
};

enum {
    GLANCE = 16,              // updates between looks at the ball's path
    SWING = 6,                // updates before the ball arrives that a smash starts
    NEAR_ENOUGH = TS_FIXED(5) // to where it wants to be
};

// Presses towards a place, and lets go early enough to coast to a stop there.
static unsigned steer(ts_fixed place, ts_fixed speed, ts_fixed target, unsigned less,
                      unsigned more) {
    ts_fixed gap = target - (place + 2 * speed);
    return gap > NEAR_ENOUGH ? more : gap < -NEAR_ENOUGH ? less : 0;
}

static void watch_shot(bot *b, const rival *skill, const court *c, int side) {
    if (b->watched == 0) {
        int worst = ts_whole(ts_abs(c->ball.vx) * skill->blur);
        b->error = TS_FIXED(ts_random_in(-worst, worst));
        b->smashing = ts_random(8) < skill->daring;
    }
    int awake = b->watched++ - skill->reaction;
    if (awake >= 0 && awake % GLANCE == 0) {
        b->target = court_predict(c, c->paddle[side].x + forwards(side) * PADDLE_REACH) + b->error;
    }
}

unsigned bot_buttons(bot *b, const rival *skill, const court *c, int side) {
    const body *paddle = &c->paddle[side];
    ts_fixed stand = court_goal_line(c, side) + forwards(side) * PADDLE_HOME;
    if (c->ball.vx && receiver(c) == side) {
        watch_shot(b, skill, c, side);
        if (b->smashing && ts_abs(c->ball.x - paddle->x) < SWING * c->pace + PADDLE_REACH) {
            stand = court_goal_line(c, !side);
        }
    } else {
        *b = (bot){.target = (c->top + c->bottom) / 2};
    }
    return steer(paddle->x, paddle->vx, stand, TS_LEFT, TS_RIGHT) |
           steer(paddle->y, paddle->vy, b->target, TS_UP, TS_DOWN);
}
