// The pearls. All go at one speed, which grows with each level and each return.
#include "bouncer.h"

#define FIRST_SPEED TS_FIXED(4.25)
#define SPEED_A_LEVEL TS_FIXED(0.3)
#define SPEED_A_RETURN TS_FIXED(0.125)
#define TOP_SPEED TS_FIXED(9)
#define SLOW_SPEED TS_FIXED(3.5)

enum { STRAIGHT_UP = 192, HOLD_UPDATES = 150, IDLE_BOUNCES = 12, MOST_PEARLS = 6 };
enum { FIERY_RETURNS = 4, FIRE_FRAME = 2 };

ts_fixed pearl_speed;

// A pearl that flew nearly level would take for ever to come down.
static void aim(ts_object *self, int angle) {
    enum { LEAST_SLOPE = 14 };
    angle = (angle & 128) + ts_clamp(angle & 127, LEAST_SLOPE, 128 - LEAST_SLOPE);
    self->vx = ts_mul(ts_cos(angle), pearl_speed);
    self->vy = ts_mul(ts_sin(angle), pearl_speed);
}

static int heading(const ts_object *self) {
    return ts_angle(self->vx >> 8, self->vy >> 8);
}

// The further from the paddle's middle, the more it goes to that side. It never goes straight up.
static void leave_paddle(ts_object *self) {
    object_data *data = data_of(self);
    int reach = paddles[data->who]->box.width / 2 + PEARL_RADIUS;
    int turn = data->offset * WIDEST_TURN / reach;
    aim(self, STRAIGHT_UP + (turn ? turn : 1));
    data->held = 0;
    sound_at(&sound_blip, ts_whole(self->x), TS_ONE);
}

static void ride_paddle(ts_object *self) {
    object_data *data = data_of(self);
    self->x = ts_clamp(paddles[data->who]->x + TS_FIXED(data->offset),
                       TS_FIXED(FIELD_LEFT + PEARL_RADIUS), TS_FIXED(FIELD_RIGHT - PEARL_RADIUS));
    self->vx = self->vy = 0;
    if (--data->held == 0 || ts_pad_pressed(data->who, TS_A)) {
        leave_paddle(self);
    }
}

static void update(ts_object *self) {
    if (data_of(self)->held > 0) {
        ride_paddle(self);
    } else if (self->y > TS_FIXED(HEIGHT + PEARL_RADIUS)) {
        ts_object_kill(self);
    }
}

static void meet_paddle(ts_object *self, ts_object *paddle) {
    if (self->vy <= 0 || self->y - self->vy > TS_FIXED(PADDLE_Y + PEARL_RADIUS)) {
        return;
    }
    object_data *data = data_of(self);
    *data = (object_data){
        .who = data_of(paddle)->who,
        .flames = ts_max(data->flames - 1, 0),
        .offset = ts_whole(self->x - paddle->x),
    };
    self->y = TS_FIXED(PADDLE_Y - PEARL_RADIUS);
    pearl_speed = ts_min(pearl_speed + SPEED_A_RETURN, TOP_SPEED);
    if (data_of(paddle)->gift == CATCH) {
        data->held = HOLD_UPDATES;
        self->vx = self->vy = 0;
    } else {
        leave_paddle(self);
    }
}

static void bump(ts_object *self, ts_side side, int column, int row) {
    object_data *data = data_of(self);
    if (brick_strike(data->who, column, row)) {
        data->count = 0;
        if (data->flames) {
            brick_explode(data->who, column, row);
        }
        return;
    }
    sound_at(&sound_bounce, ts_whole(self->x), TS_ONE);
    if (++data->count == IDLE_BOUNCES) { // it may be in a loop
        data->count = 0;
        aim(self, heading(self) + ts_random_in(-8, 8));
    }
}

static void draw(ts_object *self) {
    const object_data *data = data_of(self);
    ts_point at = ts_object_position(self);
    if (!data->held) {
        ts_sprite_draw(&sprite_bubble, 0, ts_whole(self->x - 4 * self->vx),
                       ts_whole(self->y - 4 * self->vy), TS_BETWEEN);
        ts_sprite_draw(&sprite_bubble, 1, ts_whole(self->x - 2 * self->vx),
                       ts_whole(self->y - 2 * self->vy), TS_BETWEEN);
    }
    ts_sprite_draw(&sprite_pearl, data->flames ? FIRE_FRAME : data->who, at.x, at.y, 0);
}

static const ts_kind pearl_kind = {
    .update = update,
    .draw = draw,
    .hit = meet_paddle,
    .bump = bump,
    .box = {-PEARL_RADIUS, -PEARL_RADIUS, 2 * PEARL_RADIUS, 2 * PEARL_RADIUS},
    .group = PEARLS,
    .hits = TS_GROUP(PADDLES),
    .solid = true,
    .bounce = TS_ONE,
};

ts_object *pearl_serve(int who) {
    ts_object *self =
        ts_object_spawn(&pearl_kind, ts_whole(paddles[who]->x), PADDLE_Y - PEARL_RADIUS);
    if (self) {
        *data_of(self) = (object_data){.who = who, .offset = 12, .held = 2 * HOLD_UPDATES};
        pearl_speed = FIRST_SPEED + level * SPEED_A_LEVEL;
    }
    return self;
}

static void split(const ts_object *self) {
    for (int side = -1; side <= 1 && ts_object_count(TS_GROUP(PEARLS)) < MOST_PEARLS; side += 2) {
        ts_object *twin = ts_object_spawn(&pearl_kind, ts_whole(self->x), ts_whole(self->y));
        if (twin) {
            *data_of(twin) =
                (object_data){.who = data_of(self)->who, .flames = data_of(self)->flames};
            aim(twin, STRAIGHT_UP + 20 * side);
        }
    }
}

void pearls_give(gift what) {
    ts_object *pearl = ts_object_first(PEARLS);
    if (what == MULTI && pearl) {
        split(pearl);
    }
    if (what == SLOW) {
        pearl_speed = SLOW_SPEED;
    }
    for (; pearl; pearl = ts_object_next(pearl)) {
        if (what == FIRE) {
            data_of(pearl)->flames = FIERY_RETURNS;
        } else if (what == SLOW && !data_of(pearl)->held) {
            aim(pearl, heading(pearl));
        }
    }
}
