#include "foes.h"

#include "bosses.h"
#include "effects.h"
#include "hero.h"
#include "props.h"
#include "stage.h"
#include "tools.h"

enum { RESTING, MOVING, CHARGING }; // states
enum { REEL_UPDATES = 18, GRACE_UPDATES = 30, SIGHT = 112, DAZE_UPDATES = 100 };

static const ts_point STEPS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

// ---- What all share

const table_foes_row *foe_figures(const ts_object *self) {
    return &table_foes[spot_of(self)->role->variety];
}

void foe_wake(ts_object *self) {
    const room *own = room_at(ts_object_position(self));
    actor_of(self)->health = foe_figures(self)->health;
    actor_of(self)->timer = GRACE_UPDATES + ts_random(40);
    if (own && own->rule != NO_RULE && room_is_solved(own)) {
        spot_remove(spot_of(self));
    }
}

bool foe_may_act(ts_object *self) {
    actor *me = actor_of(self);
    if (stage_is_sliding()) {
        actor_stop(self);
        return false;
    }
    ts_point at = ts_object_position(self);
    ts_point inside = stage_room() ? room_nearest(stage_room(), at) : at;
    if (point_distance(at, inside) > 3) { // it has met a doorway, or flown at a wall
        actor_place(self, inside);
        self->touching |= inside.x != at.x ? TS_LEFT : TS_UP;
    }
    if (me->reeling > 0 && --me->reeling == REEL_UPDATES / 2) {
        actor_stop(self);
    }
    me->dazed -= me->dazed > 0;
    return me->reeling == 0 && me->dazed == 0;
}

void foe_touch(ts_object *self, ts_object *hero) {
    (void)hero;
    if (actor_of(self)->reeling == 0 && actor_of(self)->dazed == 0) {
        hero_hurt(foe_figures(self)->harm, self);
    }
}

unsigned foe_style(const ts_object *self) {
    return (actor_of(self)->heading.x < 0 ? TS_FLIP_H : 0) |
           (actor_of(self)->reeling % 4 == 3 ? TS_HIDDEN : 0);
}

static void draw(ts_object *self) {
    const actor *me = actor_of(self);
    ts_point at = ts_object_position(self);
    int beat = self->age >> (me->state == RESTING ? 4 : 3) & 1;
    if (me->height > 0) {
        effect_shadow(at, false);
    }
    // One that is guarded only at times has two more frames for that.
    int frame = foe_figures(self)->frame + (me->guarded ? 2 : 0) + (me->dazed ? 0 : beat);
    ts_sprite_draw(&sprite_foes, frame, at.x, at.y - me->height, foe_style(self));
    if (me->dazed) {
        ts_sprite_draw(&sprite_props, PROP_GLINT, at.x + ts_whole(7 * ts_cos(self->age * 8)),
                       at.y - me->height - 14, 0);
    }
}

// ---- Shots

static void shot_update(ts_object *self) {
    if (self->age > 6 && self->age % 4 == 0 &&
        cell_stops_shots(cell_at(ts_object_position(self)))) {
        ts_object_kill(self);
    }
}

static void shot_hit(ts_object *self, ts_object *hero) {
    (void)hero;
    hero_hurt(1, self);
    ts_object_kill(self);
}

void foe_shoot(const ts_object *self, int animation, int angle, ts_fixed speed) {
    static const ts_kind kind = {.update = shot_update,
                                 .hit = shot_hit,
                                 .sheet = &sprite_effect,
                                 .box = {-2, -2, 4, 4},
                                 .group = SHOTS,
                                 .hits = TS_GROUP(HERO),
                                 .lifetime = 150};
    ts_object *shot = ts_object_spawn(&kind, ts_whole(self->x), ts_whole(self->y));
    if (shot) {
        ts_sprite_play(&shot->sprite, animation);
        actor_go_at(shot, angle, speed);
    }
}

void foes_clear_shots(void) {
    for (ts_object *shot = ts_object_first(SHOTS); shot; shot = ts_object_next(shot)) {
        ts_object_kill(shot);
    }
}

// ---- Being attacked

static bool is_reached(const ts_object *self, attack blow) {
    return point_distance(ts_object_position(self), blow.at) <= blow.reach + self->box.width / 2;
}

static void suffer(ts_object *self, attack blow) {
    actor *me = actor_of(self);
    const role *own = me->spot->role;
    ts_point at = ts_object_position(self);
    if (self == boss_awake()) {
        boss_suffer(self, blow);
        return;
    }
    if (blow.means == BY_BELL) {
        actor_stop(self);
        me->dazed = DAZE_UPDATES;
        me->guarded = false;
        return;
    }
    me->reeling = REEL_UPDATES;
    if (own == &role_urchin || (me->guarded && blow.means != BY_BLAST)) {
        ts_sound_play(&sound_bounce);
        if (own == &role_jelly && blow.means == BY_POLE) {
            hero_hurt(1, self);
        }
        return;
    }
    bool is_tinder = own == &role_wisp || own == &role_thistle;
    me->health -= blow.means == BY_FIRE && is_tinder ? 3 : blow.harm;
    ts_sound_play(&sound_hit);
    if (me->health <= 0) {
        effect_show(EFFECT_PUFF, at);
        pickup_drop(at, 80);
        spot_remove(me->spot);
    } else if (own != &role_thistle) {
        actor_go_at(self, actor_angle_to(hero_body(), at), TS_FIXED(2.5));
        actor_enter(self, RESTING, 10);
    }
}

bool foes_attack(attack blow) {
    bool met = false;
    for (ts_object *foe = ts_object_first(FOES); foe; foe = ts_object_next(foe)) {
        bool is_low = actor_of(foe)->height < TS_CELL_SIZE;
        if (is_low && actor_of(foe)->reeling == 0 && is_reached(foe, blow)) {
            suffer(foe, blow);
            met = true;
        }
    }
    for (ts_object *shot = ts_object_first(SHOTS); shot; shot = ts_object_next(shot)) {
        if (is_reached(shot, blow)) {
            ts_object_kill(shot);
        }
    }
    return met;
}

bool foes_are_beaten(void) {
    for (ts_object *foe = ts_object_first(FOES); foe; foe = ts_object_next(foe)) {
        if (spot_of(foe)->role != &role_urchin) {
            return false;
        }
    }
    return true;
}

// ---- How each behaves

static bool sees_hero(const ts_object *self) {
    return point_distance(ts_object_position(self), hero_position()) < SIGHT;
}

static void set_off(ts_object *self, ts_point step, int updates) {
    actor_of(self)->heading = step;
    actor_go(self, step, foe_figures(self)->speed);
    actor_enter(self, MOVING, updates);
}

static void rest(ts_object *self, int updates) {
    actor_stop(self);
    actor_enter(self, RESTING, updates);
}

// Rests and moves by turns: at the hero, give or take `error`, or anywhere if she is far off.
static void dart(ts_object *self, int error, int moving, int resting) {
    if (!actor_time_is_up(self)) {
        return;
    }
    if (actor_of(self)->state == MOVING) {
        rest(self, resting + ts_random(resting));
        return;
    }
    int angle = sees_hero(self) ? actor_angle_to(self, hero_position()) : ts_random(256);
    actor_go_at(self, angle + ts_random_in(-error, error), foe_figures(self)->speed);
    actor_enter(self, MOVING, moving);
}

static void slime_update(ts_object *self) {
    if (foe_may_act(self)) {
        dart(self, 24, 32, 24);
    }
}

static void bat_update(ts_object *self) {
    actor_of(self)->height = 6 + ts_whole(2 * ts_sin(self->age * 8));
    if (foe_may_act(self)) {
        dart(self, 56, 44, 8);
    }
}

// It drifts after the hero through anything.
static void wisp_update(ts_object *self) {
    actor_of(self)->height = 4 + ts_whole(3 * ts_sin(self->age * 3));
    if (foe_may_act(self)) {
        dart(self, 0, 60, 2);
    }
}

// It is quick sideways, and slow up and down.
static void nipper_update(ts_object *self) {
    if (foe_may_act(self)) {
        dart(self, 16, 36, 14);
        self->vy = ts_clamp(self->vy, -TS_ONE / 2, TS_ONE / 2);
    }
}

static void thistle_update(ts_object *self) {
    if (foe_may_act(self) && actor_time_is_up(self)) {
        actor_enter(self, RESTING, 130);
        if (sees_hero(self)) {
            foe_shoot(self, EFFECT_SEED, actor_angle_to(self, hero_position()), TS_FIXED(1.5));
        }
    }
}

// It ambles until the hero is in line, and then charges until it hits something.
static void boar_update(ts_object *self) {
    if (!foe_may_act(self)) {
        return;
    }
    actor *me = actor_of(self);
    ts_point at = ts_object_position(self);
    ts_point way = point_add(hero_position(), at, -1);
    bool in_line = ts_min(ts_abs(way.x), ts_abs(way.y)) < 8 && sees_hero(self);
    bool is_due = actor_time_is_up(self);
    if (me->state == CHARGING) {
        if (is_due || self->touching) {
            rest(self, 70);
        }
    } else if (me->state == MOVING && in_line && !self->touching) {
        me->heading = point_towards(at, hero_position());
        actor_go(self, me->heading, 4 * foe_figures(self)->speed);
        actor_enter(self, CHARGING, 70);
    } else if (is_due) {
        set_off(self, STEPS[ts_random(4)], 50);
    }
}

// It rolls from wall to wall, and nothing harms it.
static void urchin_update(ts_object *self) {
    actor *me = actor_of(self);
    if (foe_may_act(self)) {
        bool turns = self->touching || me->heading.x == 0;
        set_off(self, (ts_point){!turns ? me->heading.x : me->heading.x > 0 ? -1 : 1, 0}, 0);
    }
}

// It floats after the hero, and stops now and then to crackle. Its shock runs up a pole.
static void jelly_update(ts_object *self) {
    actor_of(self)->height = 5 + ts_whole(3 * ts_sin(self->age * 4));
    if (foe_may_act(self)) {
        dart(self, 32, 110, 40);
        actor_of(self)->guarded = actor_of(self)->state == RESTING && actor_of(self)->timer > 10;
    }
}

// It burrows towards the hero as a heap of sand, and comes up to spit.
static void lugworm_update(ts_object *self) {
    actor *me = actor_of(self);
    if (foe_may_act(self)) {
        dart(self, 40, 70, 60);
        me->guarded = me->state == MOVING;
        if (!me->guarded && me->timer == 40) {
            foe_shoot(self, EFFECT_BUBBLE, actor_angle_to(self, hero_position()), TS_FIXED(1.25));
        }
    }
}

// It plods after the hero under its shell, and looks out only when it is dazed.
static void hermit_update(ts_object *self) {
    if (foe_may_act(self)) {
        actor_of(self)->guarded = true;
        dart(self, 8, 50, 10);
        actor_of(self)->heading.x = self->vx ? ts_sign(self->vx) : actor_of(self)->heading.x;
    }
}

#define FOE(name, row, updater, walks)                                                             \
    {                                                                                              \
        .class_name = (name), .variety = (row), .wake = foe_wake,                                  \
        .kind = {.update = (updater),                                                              \
                 .draw = draw,                                                                     \
                 .hit = foe_touch,                                                                 \
                 .box = {-5, -5, 10, 10},                                                          \
                 .group = FOES,                                                                    \
                 .hits = TS_GROUP(HERO),                                                           \
                 .solid = (walks)},                                                                \
    }

const role role_slime = FOE("slime", FOES_SLIME, slime_update, true);
const role role_bat = FOE("bat", FOES_BAT, bat_update, false);
const role role_boar = FOE("boar", FOES_BOAR, boar_update, true);
const role role_thistle = FOE("thistle", FOES_THISTLE, thistle_update, false);
const role role_wisp = FOE("wisp", FOES_WISP, wisp_update, false);
const role role_nipper = FOE("nipper", FOES_NIPPER, nipper_update, true);
const role role_urchin = FOE("urchin", FOES_URCHIN, urchin_update, true);
const role role_jelly = FOE("jelly", FOES_JELLY, jelly_update, false);
const role role_lugworm = FOE("lugworm", FOES_LUGWORM, lugworm_update, true);
const role role_hermit = FOE("hermit", FOES_HERMIT, hermit_update, true);
