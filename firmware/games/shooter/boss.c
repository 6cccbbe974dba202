// The boss is one object and one metasprite. It fires from the right, charges across the screen,
// turns as a whole, and charges back.
#include "shooter.h"

#define CHARGE_THRUST TS_FIXED(0.12)

enum { HULL, CLAW, FIN, EYE_SHUT, EYE_OPEN }; // frames
enum { RIGHT_POST = WIDTH - 110, LEFT_POST = 90, EYE_X = -34 };
enum { FIRING_UPDATES = 420, BRACING_UPDATES = 50, WRECK_UPDATES = 150, BAR_WIDTH = 200 };

static struct boss_state {
    enum mood { ARRIVING, FIRING, BRACING, CHARGING } mood;
    int elapsed; // in this mood
    int facing;  // -1 is left
    int gape;    // of its claws, in pixels
    int full_health;
} state;

// Each sector's boss has the last one's colours, with red, green and blue moved round.
void boss_load(void) {
    ts_sheet_load(&sprite_boss);
    int palette = ts_sheet_palette(&sprite_boss);
    for (int index = 0; index < 16; index++) {
        unsigned color = ts_color_get(palette, index);
        ts_color_set(palette, index, (color << 12 | color) >> 4 * (2 * sector % 3) & 0xFFF);
    }
}

static void become(enum mood mood) {
    state.mood = mood;
    state.elapsed = 0;
}

static void draw_body(ts_point at, unsigned eye_style) {
    int eye = state.mood == FIRING ? EYE_OPEN : EYE_SHUT;
    int flame = FRAME_FLAME + (int)(ts_updates() >> 1 & 1);
    const ts_part parts[] = {
        {&sprite_plasma, flame, 64, -20, TS_FLIP_H},
        {&sprite_plasma, flame, 64, 20, TS_FLIP_H},
        {&sprite_boss, FIN, 30, -50, 0},
        {&sprite_boss, FIN, 30, 50, TS_FLIP_V},
        {&sprite_boss, HULL, 0, 0, 0},
        {&sprite_boss, eye, EYE_X, 0, eye_style},
        {&sprite_boss, CLAW, -44, -32 - state.gape, 0},
        {&sprite_boss, CLAW, -44, 32 + state.gape, TS_FLIP_V},
    };
    ts_metasprite_draw(parts, TS_COUNT(parts), at.x, at.y, state.facing > 0 ? TS_FLIP_H : 0);
}

// Fans at a ship, then a spiral, then a ring.
static void fire(ts_point eye) {
    int time = state.elapsed;
    if (time < 200 && time % 64 == 32) {
        int angle = enemy_aim(eye);
        for (int i = -1 - sector / 2; i <= 1 + sector / 2; i++) {
            enemy_fire(eye, angle + 10 * i);
        }
        sound_at(&sound_laser, eye.x, 128);
    } else if (time >= 220 && time < 340 && time % (sector ? 4 : 8) == 0) {
        enemy_fire(eye, 128 + ts_whole(40 * ts_sin(time * 5)));
    } else if (time == 390) {
        for (int angle = 64; angle <= 192; angle += 16 - 2 * sector) {
            enemy_fire(eye, angle);
        }
        sound_at(&sound_laser, eye.x, 128);
    }
}

static void charge(ts_object *self) {
    int post = state.facing < 0 ? LEFT_POST : RIGHT_POST;
    int to_go = (post - ts_whole(self->x)) * state.facing;
    ts_fixed speed = ts_min(state.elapsed * CHARGE_THRUST, TS_FIXED(to_go + 8) / 8);
    self->vx = speed * state.facing;
    if (to_go <= 0) {
        self->vx = 0;
        state.facing = -state.facing;
        become(state.facing < 0 ? FIRING : BRACING);
    }
}

static void arrive(ts_object *self) {
    object_data *data = data_of(self);
    if (self->age == 1) {
        data->enemy.health += data->enemy.health / 4 * sector;
        state.full_health = data->enemy.health;
    }
    self->vx = TS_FIXED(-2);
    if (self->x <= TS_FIXED(RIGHT_POST)) {
        self->vx = 0;
        become(FIRING);
    }
}

static void update(ts_object *self) {
    state.elapsed++;
    state.gape += ts_sign((state.mood == FIRING ? 16 : 0) - state.gape);
    switch (state.mood) {
    case ARRIVING:
        arrive(self);
        break;
    case FIRING:
        self->vy = (TS_FIXED(256) + 120 * ts_sin(self->age) - self->y) / 32;
        fire((ts_point){ts_whole(self->x) + EYE_X, ts_whole(self->y)});
        if (state.elapsed == FIRING_UPDATES) {
            become(BRACING);
        }
        break;
    case BRACING: // it shudders, as a warning
        self->vy = state.elapsed & 2 ? TS_FIXED(2) : TS_FIXED(-2);
        if (state.elapsed == BRACING_UPDATES) {
            self->vy = 0;
            sound_at(&sound_alarm, ts_whole(self->x), 96);
            become(CHARGING);
        }
        break;
    case CHARGING:
        charge(self);
        break;
    }
}

static void init(ts_object *self) {
    state = (struct boss_state){.mood = ARRIVING, .facing = -1};
}

static void draw_health(int health) {
    enum { LEFT = (WIDTH - BAR_WIDTH) / 2, TOP = SKY_TOP + 8 };
    ts_bar(LEFT - 2, TOP - 2, BAR_WIDTH + 4, 8, TS_GREY);
    ts_bar(LEFT - 1, TOP - 1, BAR_WIDTH + 2, 6, TS_BLACK);
    ts_bar(LEFT, TOP, 1 + health * (BAR_WIDTH - 1) / state.full_health, 4, TS_RED);
}

static void draw(ts_object *self) {
    draw_body(ts_object_position(self), enemy_flash(self));
    if (state.mood != ARRIVING) {
        draw_health(data_of(self)->enemy.health);
    }
}

// ---- Its wreck sinks, and comes apart.

static void burn(ts_object *self) {
    ts_point at = ts_object_position(self);
    if (self->age == WRECK_UPDATES) {
        ts_flash(0xFFF, 20);
        ts_sound_play(&sound_boom);
        ts_object_kill(self);
        sector_win();
    } else if (self->age % 4 == 0) {
        debris_explode((ts_point){at.x + ts_random_in(-64, 56), at.y + ts_random_in(-56, 56)}, 10);
    }
    if (self->age % 16 == 1) {
        debris_rumble(at.x);
        ts_shake(4, 16);
    }
}

static void draw_wreck(ts_object *self) {
    draw_body(ts_object_position(self), 0);
}

static const ts_kind wreck_kind = {
    .update = burn,
    .draw = draw_wreck,
    .sheet = &sprite_boss,
    .group = WRECKS,
    .gravity = TS_FIXED(0.006),
};

static void wreck(ts_object *self) {
    for (ts_object *bullet = ts_object_first(BULLETS); bullet; bullet = ts_object_next(bullet)) {
        ts_object_kill(bullet);
    }
    if (!ts_object_spawn(&wreck_kind, ts_whole(self->x), ts_whole(self->y))) {
        sector_win();
    }
}

const breed boss = {
    {
        .init = init,
        .update = update,
        .draw = draw,
        .hit = enemy_take_shot,
        .sheet = &sprite_boss,
        .box = {-56, -52, 112, 104},
        .group = ENEMIES,
        .hits = TS_GROUP(SHOTS),
    },
    .health = 130,
    .points = 3000,
    .fragments = 16,
    .die = wreck,
};
