// The paddles, which pass through each other, and the bolts that they fire.
#include "bouncer.h"

#define SPEED TS_FIXED(6)
#define DASH TS_FIXED(10)
#define GRIP TS_FIXED(1.5) // the most that an update changes its speed
#define BOLT_SPEED TS_FIXED(10)

enum { NARROW_WIDTH = 72, WIDE_WIDTH = 112, THICKNESS = 14, RELOAD_UPDATES = 24, CANNON_X = 28 };

ts_object *paddles[2];

static void bolt_bump(ts_object *self, ts_side side, int column, int row) {
    brick_strike(data_of(self)->who, column, row);
    ts_object_kill(self);
}

static const ts_kind bolt_kind = {
    .bump = bolt_bump,
    .sheet = &sprite_bolt,
    .group = BOLTS,
    .solid = true,
};

static void shoot(const ts_object *self) {
    ts_point at = ts_object_position(self);
    for (int side = -1; side <= 1; side += 2) {
        ts_object *bolt = ts_object_spawn(&bolt_kind, at.x + side * CANNON_X, at.y - 8);
        if (bolt) {
            bolt->vy = -BOLT_SPEED;
            data_of(bolt)->who = data_of(self)->who;
        }
    }
    sound_at(&sound_shoot, at.x, TS_ONE);
}

static void update(ts_object *self) {
    object_data *data = data_of(self);
    ts_fixed wanted = ts_pad_x(data->who) * (ts_pad_held(data->who, TS_B) ? DASH : SPEED);
    ts_fixed speed = wanted ? self->vx + ts_clamp(wanted - self->vx, -GRIP, GRIP) : 0;
    int half = self->box.width / 2;
    self->vx =
        ts_clamp(self->x + speed, TS_FIXED(FIELD_LEFT + half), TS_FIXED(FIELD_RIGHT - half)) -
        self->x;
    if (data->count > 0) {
        data->count--;
    } else if (data->gift == LASER && ts_pad_held(data->who, TS_A) && level_in_play()) {
        data->count = RELOAD_UPDATES;
        shoot(self);
    }
}

static void draw(ts_object *self) {
    const object_data *data = data_of(self);
    ts_point at = ts_object_position(self);
    if (data->gift == LASER) {
        ts_sprite_draw(&sprite_cannon, 0, at.x - CANNON_X, at.y, 0);
        ts_sprite_draw(&sprite_cannon, 0, at.x + CANNON_X, at.y, 0);
    }
    ts_sprite_draw(data->who ? &sprite_red_paddle : &sprite_blue_paddle, data->gift == WIDE, at.x,
                   at.y, 0);
    if (data->gift == CATCH && (self->age & 24)) {
        ts_bar(at.x, at.y - 1, NARROW_WIDTH - 24, 2, TS_YELLOW | TS_CENTER);
    }
}

void paddle_spawn(int who) {
    static const ts_kind kind = {.update = update, .draw = draw, .group = PADDLES};
    int x = WIDTH / 2 + (team.size == 1 ? 0 : who ? 120 : -120);
    paddles[who] = ts_object_spawn(&kind, x, PADDLE_Y);
    TS_ASSERT(paddles[who]);
    data_of(paddles[who])->who = who;
    paddle_give(who, NO_GIFT);
}

// A paddle has one gift at a time.
void paddle_give(int who, gift what) {
    int16_t width = what == WIDE ? WIDE_WIDTH : NARROW_WIDTH;
    paddles[who]->box = (ts_box){-width / 2, 0, width, THICKNESS};
    data_of(paddles[who])->gift = what;
}
