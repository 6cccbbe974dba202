#include "bosses.h"

#include "effects.h"
#include "floors.h"
#include "hero.h"
#include "props.h"
#include "puzzles.h"
#include "story.h"

enum { ROAMING, WARNING, LUNGING, RECOVERING, LURED, HELPLESS, BEATEN }; // states
enum { FLYING_HEIGHT = 24, REEL_UPDATES = 28, BEATEN_UPDATES = 100 };

// ---- What both share

ts_object *boss_awake(void) {
    ts_object *foe = ts_object_first(FOES);
    while (foe && spot_of(foe)->role->variety < FOES_MOTH) { // the bosses come last in foes.csv
        foe = ts_object_next(foe);
    }
    return foe;
}

bool boss_is_helpless(const ts_object *self) {
    return actor_of(self)->state == HELPLESS;
}

bool boss_is_winded(const ts_object *self) {
    return actor_of(self)->state == RECOVERING;
}

static bool is_angry(const ts_object *self) {
    return actor_of(self)->health <= foe_figures(self)->health / 2;
}

void boss_suffer(ts_object *self, attack blow) {
    actor *me = actor_of(self);
    bool is_its_bane =
        (blow.means == BY_BLAST && me->spot->role == &role_crab) ||
        (blow.means == BY_BELL && me->spot->role == &role_eel && me->state == RECOVERING);
    if (me->state == HELPLESS && blow.harm > 0) {
        me->health -= blow.harm;
        me->reeling = REEL_UPDATES;
        me->timer -= ts_min(me->timer, 20); // each blow also brings it round sooner
        ts_sound_play(&sound_hit);
        if (me->health <= 0) {
            actor_enter(self, BEATEN, BEATEN_UPDATES);
            foes_clear_shots();
        }
    } else if (me->state < HELPLESS && is_its_bane) {
        actor_stop(self);
        actor_enter(self, HELPLESS, 170);
    } else if (blow.means == BY_POLE && self->age % 4 == 0) {
        ts_sound_play(&sound_bounce);
    }
}

static void touch(ts_object *self, ts_object *hero) {
    if (actor_of(self)->state < LURED && actor_of(self)->height < TS_CELL_SIZE) {
        foe_touch(self, hero);
    }
}

static void break_up(ts_object *self, int passage) {
    ts_point at = ts_object_position(self);
    int left = actor_of(self)->timer;
    if (left == 0) {
        ts_flash(0xFFF, 12);
        story_say(text_places[passage], NULL);
        spot_remove(spot_of(self));
    } else if (left % 12 == 0) {
        effect_show(EFFECT_PUFF, (ts_point){at.x + ts_random_in(-20, 20), at.y - ts_random(24)});
        ts_sound_play(&sound_break);
    }
}

static void shoot_fan(const ts_object *self, int animation, int count, int spread, ts_fixed speed) {
    int first = actor_angle_to(self, hero_position()) - (count - 1) * spread / 2;
    for (int i = 0; i < count; i++) {
        foe_shoot(self, animation, first + i * spread, speed);
    }
    ts_sound_play(&sound_shoot);
}

// True once it is there.
static bool head_for(ts_object *self, ts_point to, ts_fixed speed) {
    bool there = point_distance(ts_object_position(self), to) <= 3;
    actor_go_at(self, actor_angle_to(self, to), there ? 0 : speed);
    return there;
}

static void draw_boss(ts_object *self, const ts_sheet *sheet, int frame) {
    const actor *me = actor_of(self);
    ts_point at = ts_object_position(self);
    int shiver = me->state == WARNING || me->state == BEATEN ? (self->age & 2) - 1 : 0;
    effect_shadow(at, true);
    ts_sprite_draw(sheet, frame, at.x + shiver, at.y - me->height, foe_style(self));
}

// ---- The moth circles out of reach, sheds dust and dives. After each dive she looks for a lit
// brazier, and lands to drink its flame.

static spot *lit_brazier(void) {
    spot *brazier = spot_next(NULL, &role_brazier);
    while (brazier && !brazier_is_lit(brazier)) {
        brazier = spot_next(brazier, &role_brazier);
    }
    return brazier;
}

static void moth_circle(ts_object *self) {
    ts_point home = spot_middle(spot_of(self));
    ts_point figure_of_eight = {ts_whole(88 * ts_sin(self->age / 2)),
                                ts_whole(28 * ts_sin(self->age)) + 16};
    head_for(self, point_add(home, figure_of_eight, 1), foe_figures(self)->speed);
}

static void moth_roam(ts_object *self) {
    moth_circle(self);
    if (actor_of(self)->timer == 0) {
        actor_stop(self);
        actor_enter(self, WARNING, 36);
    } else if (actor_of(self)->timer % 80 == 40) {
        shoot_fan(self, EFFECT_DUST, is_angry(self) ? 5 : 3, 22, TS_FIXED(1.25));
    }
}

static void moth_follow_flame(ts_object *self) {
    spot *brazier = lit_brazier();
    if (!brazier) {
        actor_enter(self, ROAMING, 160);
    } else if (head_for(self, point_add(spot_middle(brazier), (ts_point){0, 6}, 1), TS_FIXED(2))) {
        actor_enter(self, HELPLESS, 200);
    }
}

static void moth_take_off(ts_object *self) {
    for (spot *s = spot_next(NULL, &role_brazier); s; s = spot_next(s, &role_brazier)) {
        brazier_snuff(s);
    }
    actor_enter(self, ROAMING, 200);
}

static void moth_update(ts_object *self) {
    actor *me = actor_of(self);
    bool is_down = me->state == LUNGING || me->state >= HELPLESS;
    me->height += 2 * ts_sign((is_down ? 4 : FLYING_HEIGHT) - me->height);
    if (!foe_may_act(self)) {
        return;
    }
    bool is_due = actor_time_is_up(self);
    if (me->state == ROAMING) {
        moth_roam(self);
    } else if (me->state == WARNING && is_due) {
        actor_go_at(self, actor_angle_to(self, hero_position()), TS_FIXED(2.5));
        actor_enter(self, LUNGING, 48);
    } else if (me->state == LUNGING && is_due) {
        actor_enter(self, LURED, 0);
    } else if (me->state == LURED) {
        moth_follow_flame(self);
    } else if (me->state == HELPLESS && is_due) {
        moth_take_off(self);
    } else if (me->state == BEATEN) {
        break_up(self, PLACES_MOTH_BEATEN);
    }
}

static void moth_draw(ts_object *self) {
    enum { RESTING_FRAME = 3 };
    static const int FLAP[] = {0, 1, 2, 1};
    bool has_landed = actor_of(self)->state >= HELPLESS;
    draw_boss(self, &sprite_moth, has_landed ? RESTING_FRAME : FLAP[self->age / 5 % 4]);
}

// ---- The crab sidles along the back wall, blows bubbles, and charges. It then stands panting for
// longer than a keg's fuse, and a blast turns it over.

static void crab_roam(ts_object *self) {
    ts_point post = {hero_position().x, spot_middle(spot_of(self)).y};
    head_for(self, post, foe_figures(self)->speed);
    if (actor_of(self)->timer == 0) {
        actor_stop(self);
        actor_enter(self, WARNING, is_angry(self) ? 28 : 44);
    } else if (actor_of(self)->timer % 70 == 35) {
        shoot_fan(self, EFFECT_BUBBLE, is_angry(self) ? 8 : 4, 32, TS_ONE);
    }
}

static void crab_update(ts_object *self) {
    const actor *me = actor_of(self);
    if (!foe_may_act(self)) {
        return;
    }
    bool is_due = actor_time_is_up(self);
    if (me->state == ROAMING) {
        crab_roam(self);
    } else if (me->state == WARNING && is_due) {
        actor_go_at(self, actor_angle_to(self, hero_position()), TS_FIXED(2.75));
        actor_enter(self, LUNGING, 50);
    } else if (me->state == LUNGING && (is_due || self->touching)) {
        actor_stop(self);
        actor_enter(self, RECOVERING, 130);
        ts_sound_play(&sound_thud);
        ts_shake(3, 12);
    } else if ((me->state == RECOVERING || me->state == HELPLESS) && is_due) {
        actor_enter(self, ROAMING, 190);
    } else if (me->state == BEATEN) {
        break_up(self, PLACES_CRAB_BEATEN);
    }
}

static void crab_draw(ts_object *self) {
    enum { CLAWS_UP = 2, UPSIDE_DOWN = 3 };
    int state = actor_of(self)->state;
    int beat = self->age >> (state == RECOVERING ? 4 : 2) & 1;
    bool threatens = state == WARNING || state == LUNGING;
    draw_boss(self, &sprite_crab,
              state >= HELPLESS ? UPSIDE_DOWN + beat
              : threatens       ? CLAWS_UP
                                : beat);
}

// ---- The eel lurks in the drains, out of reach. It rears from one, strikes, and spits as it draws
// back. Only then does the handbell lay it out. Its `heading` is the middle of its drain.

enum { UNDER_THE_FLOOR = TS_CELL_SIZE }; // a height that no blow reaches

static bool eel_is_under(const ts_object *self) {
    return actor_of(self)->height == UNDER_THE_FLOOR;
}

static void eel_dive(ts_object *self) {
    actor *me = actor_of(self);
    int nearest = INT16_MAX;
    ts_point last = me->heading;
    for (spot *s = spot_next(NULL, &role_drain); s; s = spot_next(s, &role_drain)) {
        int distance = point_distance(spot_middle(s), hero_position()) + ts_random(48);
        if (distance < nearest && !point_is(spot_middle(s), last)) {
            nearest = distance;
            me->heading = spot_middle(s);
        }
    }
    actor_stop(self);
    actor_place(self, me->heading);
    me->height = UNDER_THE_FLOOR;
    actor_enter(self, ROAMING, is_angry(self) ? 60 : 100);
}

static void eel_wake(ts_object *self) {
    foe_wake(self);
    actor_of(self)->heading = ts_object_position(self);
    actor_of(self)->height = UNDER_THE_FLOOR;
}

static void eel_update(ts_object *self) {
    actor *me = actor_of(self);
    if (!foe_may_act(self)) {
        return;
    }
    bool is_due = actor_time_is_up(self);
    if (me->state == ROAMING && is_due) {
        me->height = 0;
        actor_enter(self, WARNING, is_angry(self) ? 24 : 40);
        ts_sound_play(&sound_stomp);
    } else if (me->state == WARNING && is_due) {
        actor_go_at(self, actor_angle_to(self, hero_position()), TS_FIXED(3));
        actor_enter(self, LUNGING, 28);
    } else if ((me->state == LUNGING || me->state == HELPLESS) && is_due) {
        shoot_fan(self, EFFECT_BUBBLE, is_angry(self) ? 5 : 3, 26, TS_FIXED(1.25));
        actor_enter(self, RECOVERING, 0);
    } else if (me->state == RECOVERING && head_for(self, me->heading, foe_figures(self)->speed)) {
        eel_dive(self);
    } else if (me->state == BEATEN) {
        break_up(self, PLACES_EEL_BEATEN);
    }
}

// Its neck is a row of coils, which weaves between the drain and the head.
static void eel_draw(ts_object *self) {
    enum { JAWS_SHUT, JAWS_OPEN, DAZED, COIL, COILS = 8, NECK_HEIGHT = 8 };
    const actor *me = actor_of(self);
    ts_point at = ts_object_position(self);
    if (eel_is_under(self)) {
        ts_sprite_draw(&sprite_props, PROP_DRAIN + (self->age >> 2 & 1), at.x, at.y, 0);
        return;
    }
    ts_point neck = point_add(at, me->heading, -1);
    for (int i = 0; i < COILS; i++) {
        int weave = me->state < HELPLESS ? ts_whole(3 * ts_sin(self->age * 6 + i * 40)) : 0;
        ts_sprite_draw(&sprite_eel, COIL, me->heading.x + neck.x * i / COILS + weave,
                       me->heading.y + (neck.y - NECK_HEIGHT) * i / COILS, 0);
    }
    int frame = me->state >= HELPLESS ? DAZED : me->state == RECOVERING ? JAWS_SHUT : JAWS_OPEN;
    ts_sprite_draw(&sprite_eel, frame, at.x, at.y - (frame == DAZED ? 2 : NECK_HEIGHT),
                   foe_style(self));
}

const role role_eel = {.class_name = "eel",
                       .variety = FOES_EEL,
                       .wake = eel_wake,
                       .kind = {.update = eel_update,
                                .draw = eel_draw,
                                .hit = touch,
                                .box = {-9, -7, 18, 14},
                                .group = FOES,
                                .hits = TS_GROUP(HERO)}};

const role role_moth = {.class_name = "moth",
                        .variety = FOES_MOTH,
                        .wake = foe_wake,
                        .kind = {.update = moth_update,
                                 .draw = moth_draw,
                                 .hit = touch,
                                 .box = {-14, -10, 28, 20},
                                 .group = FOES,
                                 .hits = TS_GROUP(HERO)}};

const role role_crab = {.class_name = "crab",
                        .variety = FOES_CRAB,
                        .wake = foe_wake,
                        .kind = {.update = crab_update,
                                 .draw = crab_draw,
                                 .hit = touch,
                                 .box = {-16, -10, 32, 20},
                                 .group = FOES,
                                 .hits = TS_GROUP(HERO),
                                 .solid = true}};
