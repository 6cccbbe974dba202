// Objects: the engine moves them, stops them at solid cells and tells them what they touch.
#include "assets.h"

enum { COINS, ROBOTS }; // groups

TS_OBJECT_POOL(24, char);

static int score;

static void toss(ts_object *self) {
    self->vx = ts_random_in(TS_FIXED(-2), TS_FIXED(2));
    self->vy = ts_random_in(TS_FIXED(-2), TS_FIXED(3));
}

static void steer(ts_object *self) {
    self->x = ts_clamp(self->x, 0, TS_FIXED(304));
    self->vx = TS_FIXED(1.5) * ts_pad_x(0);
    if (self->vx) {
        self->sprite.style = self->vx < 0 ? TS_FLIP_H : 0;
    }
    bool standing = self->touching & TS_DOWN;
    if (standing && ts_pad_pressed(0, TS_A)) {
        self->vy = TS_FIXED(-6);
        ts_sound_play(&sound_jump);
    }
    ts_sprite_play(&self->sprite, !standing ? ROBOT_JUMP : self->vx ? ROBOT_WALK : ROBOT_STAND);
}

static void collect(ts_object *self, ts_object *other) {
    (void)self;
    ts_object_kill(other);
    ts_sound_play(&sound_coin);
    score++;
}

static const ts_kind coin = {.init = toss,
                             .sheet = &sprite_coin,
                             .group = COINS,
                             .solid = true,
                             .gravity = TS_FIXED(0.2),
                             .bounce = TS_FIXED(0.7),
                             .lifetime = 300};

static const ts_kind robot = {.update = steer,
                              .hit = collect,
                              .sheet = &sprite_robot,
                              .group = ROBOTS,
                              .hits = TS_GROUP(COINS),
                              .solid = true,
                              .gravity = TS_FIXED(0.25)};

static void init(void) {
    ts_map_show(0, &map_glade);
    ts_object_spawn(&robot, 104, 176);
    score = 0;
}

static void update(void) {
    if (ts_updates() % 4 == 0) {
        ts_object_spawn(&coin, 152, 72); // null, and no harm, while the pool is full
    }
    ts_label(160, 12, TS_BLACK | TS_SMALL | TS_CENTER, "Coins: %d   A jumps", score);
}

const ts_game ts_this_game = {.init = init, .update = update, .doubled = true};
