// A hero who falls, or is left behind, floats back in a bubble: to the partner if that one is on
// foot, or else to the last flag.
#include "scroller.h"

#define FLOAT_SPEED TS_FIXED(7)

enum { TUMBLE_UPDATES = 80, POP_DISTANCE = 6 };

static const ts_kind bubble_kind;

// Gives the player a body of another kind, in the same place.
static ts_object *become(int who, const ts_kind *kind, int animation) {
    ts_object *old = team.players[who].body;
    ts_point at = ts_object_position(old);
    ts_object *self = ts_object_spawn(kind, at.x, ts_min(at.y, ts_map_height() + 32));
    TS_ASSERT(self);
    ts_object_kill(old);
    ((hero_data *)self->data)->who = who;
    self->sprite.sheet = hero_sheet(who);
    ts_sprite_play(&self->sprite, animation);
    return team.players[who].body = self;
}

static bool partner_on_foot(int who) {
    return team.size == 2 && hero_on_foot(!who);
}

static void tumble(ts_object *self) {
    int who = hero_player(self);
    if (self->age != TUMBLE_UPDATES) {
        return;
    }
    if (team.lives == 0) {
        ts_game_over("Game over");
        return;
    }
    team.players[who].hearts = HEARTS;
    become(who, &bubble_kind, FOX_FALL);
}

static void drift(ts_object *self) {
    int who = hero_player(self);
    ts_point goal = level.checkpoint;
    bool safe = true;
    if (partner_on_foot(who)) {
        const ts_object *partner = team.players[!who].body;
        goal = ts_object_position(partner);
        safe = partner->touching & TS_DOWN;
        team.leader = !who;
    }
    ts_point at = ts_object_position(self);
    self->vx = ts_clamp(TS_FIXED(goal.x - at.x) / 2, -FLOAT_SPEED, FLOAT_SPEED);
    self->vy = ts_clamp(TS_FIXED(goal.y - at.y) / 2, -FLOAT_SPEED, FLOAT_SPEED);
    if (safe && ts_abs(goal.x - at.x) + ts_abs(goal.y - at.y) <= POP_DISTANCE) {
        hero_spawn(who, goal);
        ts_object_kill(self);
        effect_sparkle((ts_point){goal.x, goal.y - 12});
        ts_sound_play(&sound_bounce);
    }
}

static void draw_bubble(ts_object *self) {
    ts_object_draw(self);
    ts_sprite_draw(&sprite_bubble, 0, ts_whole(self->x), ts_whole(self->y), 0);
}

static const ts_kind tumbler_kind = {
    .update = tumble,
    .sheet = &sprite_fox,
    .group = EFFECTS,
    .gravity = TS_FIXED(0.2),
    .fall_limit = TS_FIXED(5),
};

static const ts_kind bubble_kind = {
    .update = drift,
    .draw = draw_bubble,
    .sheet = &sprite_fox,
    .group = EFFECTS,
};

void rescue_fallen(int who) {
    team.lives = ts_max(team.lives - 1, 0);
    team.players[who].hearts = 0;
    become(who, &tumbler_kind, FOX_HURT)->vy = TS_FIXED(-5);
    if (partner_on_foot(who)) {
        team.leader = !who;
    }
    ts_sound_play(&sound_lose);
    ts_shake(3, 14);
}

void rescue_straggler(int who) {
    if (partner_on_foot(who)) {
        become(who, &bubble_kind, FOX_FALL);
    } else {
        team.leader = who;
    }
}
