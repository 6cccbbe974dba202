// The power-ups that fall from broken bricks.
#include "bouncer.h"

enum { ONE_BRICK_IN = 6, MOST_FALLING = 2, GIFT_POINTS = 100 };

static void collect(ts_object *self, ts_object *paddle) {
    int who = data_of(paddle)->who;
    gift what = data_of(self)->gift;
    if (what == LIFE) {
        team.lives = ts_min(team.lives + 1, MOST_LIVES);
    } else if (what == WIDE || what == LASER || what == CATCH) {
        paddle_give(who, what);
    } else {
        pearls_give(what);
    }
    team_score(who, GIFT_POINTS);
    ts_sound_play(&sound_powerup);
    ts_object_kill(self);
}

static void draw(ts_object *self) {
    int sway = ts_whole(3 * ts_sin(self->age * 5));
    ts_sprite_draw(&sprite_gift, data_of(self)->gift, ts_whole(self->x) + sway, ts_whole(self->y),
                   0);
}

static const ts_kind gift_kind = {
    .draw = draw,
    .hit = collect,
    .sheet = &sprite_gift,
    .group = GIFTS,
    .hits = TS_GROUP(PADDLES),
    .gravity = TS_FIXED(0.05),
    .fall_limit = TS_FIXED(2.25),
    .vanishes = true,
};

ts_object *gift_drop(ts_point at, gift what) {
    ts_object *self = ts_object_spawn(&gift_kind, at.x, at.y);
    if (self) {
        data_of(self)->gift = what;
    }
    return self;
}

void gift_maybe_drop(ts_point at) {
    static const uint8_t odds[] = {WIDE,  WIDE,  WIDE, MULTI, MULTI, MULTI, MULTI, LASER,
                                   LASER, LASER, SLOW, SLOW,  CATCH, FIRE,  FIRE,  LIFE};
    if (ts_object_count(TS_GROUP(GIFTS)) < MOST_FALLING && ts_random(ONE_BRICK_IN) == 0) {
        gift_drop(at, odds[ts_random(TS_COUNT(odds))]);
    }
}
