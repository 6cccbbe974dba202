#include "hero.h"

#include "effects.h"
#include "props.h"
#include "quest.h"
#include "stage.h"
#include "story.h"
#include "tools.h"

enum { WALKING, SWINGING, THROWING, STAGGERING, SHOWING, FAINTING }; // states
enum { FRAMES_A_POSE = 4, REACHING_FRAME = 3, SHOWING_FRAME = 12, FAINTING_FRAME = 13 };
enum { SWING_UPDATES = 12, LEAN_UPDATES = 10, SAFE_UPDATES = 80, ARM = 14 };

static ts_object *body;
static ts_point facing = {0, 1};
static int strides, leaning, safe;

static struct {
    int item;
    void (*then)(void);
} prize;

// A prize that has not appeared yet is no reason to hold back a swing.
static spot *spot_ahead(void) {
    spot *ahead = spot_in(cell_at(point_add(hero_position(), facing, ARM)));
    bool unseen =
        ahead && ahead->role == &role_prize && actor_of(ahead->body)->frame == PROP_UNSEEN;
    return unseen ? NULL : ahead;
}

// ---- Walking

// Held straight at a gap but caught on its edge, she sidles into line with it.
static void round_corner(void) {
    ts_point at = hero_position();
    ts_point middle = cell_middle(cell_at(at));
    if (!cell_is_solid(point_add(cell_at(at), facing, 1))) {
        body->vx += facing.x ? 0 : TS_FIXED(ts_sign(middle.x - at.x));
        body->vy += facing.y ? 0 : TS_FIXED(ts_sign(middle.y - at.y));
    }
}

static void lean(void) {
    spot *ahead = spot_ahead();
    if (ahead && ahead->role->push && ++leaning >= LEAN_UPDATES) {
        leaning = 0;
        ahead->role->push(ahead, facing);
    }
}

static void walk(void) {
    ts_point pad = {ts_pad_x(0), ts_pad_y(0)};
    ts_fixed speed = quest.items[ITEMS_BOOTS] ? TS_FIXED(1.667) : TS_FIXED(1.25);
    bool slanting = pad.x && pad.y;
    actor_go(body, pad, slanting ? speed * 3 / 4 : speed);
    strides = pad.x || pad.y ? strides + 1 : 0;
    if (strides == 0) {
        leaning = 0;
        return;
    }
    if (!slanting) {
        facing = pad;
    } else if (facing.x != pad.x && facing.y != pad.y) {
        facing = (ts_point){pad.x, 0};
    }
    if (body->touching && !slanting) {
        round_corner();
        lean();
    } else {
        leaning = 0;
    }
}

static void act(void) {
    if (ts_pad_pressed(0, TS_A)) {
        spot *ahead = spot_ahead();
        if (ahead && ahead->role->use) {
            actor_stop(body);
            ahead->role->use(ahead);
        } else if (quest.items[ITEMS_POLE]) {
            actor_enter(body, SWINGING, SWING_UPDATES);
            ts_sound_play(&sound_stomp);
        }
    } else if (ts_pad_pressed(0, TS_B) && tool_use(quest.tool, hero_position(), facing)) {
        actor_enter(body, THROWING, 8);
    }
}

// ---- The object

static void finish_state(int state) {
    actor_enter(body, WALKING, 0);
    if (state == SHOWING) {
        story_say(story_about(prize.item), prize.then);
    } else if (state == FAINTING) {
        stage_faint();
    } else if (quest.health == 0 && quest.items[ITEMS_TONIC]) {
        quest.items[ITEMS_TONIC]--;
        quest_heal_fully();
        story_say(text_places[PLACES_REVIVED], NULL);
    } else if (quest.health == 0) {
        actor_enter(body, FAINTING, 60);
    }
}

static void update(ts_object *self) {
    actor *me = actor_of(self);
    safe -= safe > 0;
    if (me->state != STAGGERING || stage_is_sliding()) {
        actor_stop(self);
    }
    if (stage_is_sliding()) {
        return;
    }
    if (me->state == WALKING) {
        walk();
        act();
    } else if (actor_time_is_up(self)) {
        finish_state(me->state);
    } else if (me->state == SWINGING && me->timer >= SWING_UPDATES / 2) {
        pole_strike(hero_position(), facing, me->timer == SWING_UPDATES - 3);
    }
}

static void draw_pole(ts_point at) {
    int passed = SWING_UPDATES - actor_of(body)->timer;
    int frame = pose_of(facing) * 3 + (passed >= 3) + (passed >= 7);
    ts_sprite_draw(&sprite_pole, frame, at.x, at.y, flip_of(facing));
}

static void draw(ts_object *self) {
    static const int STRIDE[] = {0, 1, 0, 2};
    ts_point at = hero_position();
    int state = actor_of(self)->state;
    effect_shadow(at, false);
    if (state == SHOWING) {
        ts_sprite_draw(&sprite_hero, SHOWING_FRAME, at.x, at.y, 0);
        ts_sprite_draw(&sprite_icons, table_items[prize.item].icon, at.x, at.y - 24, TS_ON_TOP);
        return;
    }
    if (state == SWINGING) {
        draw_pole(at);
    }
    int frame = pose_of(facing) * FRAMES_A_POSE +
                (state == WALKING ? STRIDE[(strides + 5) / 6 % 4] : REACHING_FRAME);
    ts_sprite_draw(&sprite_hero, state == FAINTING ? FAINTING_FRAME : frame, at.x, at.y,
                   flip_of(facing) | (safe & 2 ? TS_HIDDEN : 0));
}

void hero_spawn(ts_point at) {
    static const ts_kind kind = {
        .update = update, .draw = draw, .box = {-5, -5, 10, 10}, .group = HERO, .solid = true};
    body = ts_object_spawn(&kind, at.x, at.y);
    strides = leaning = safe = 0;
}

ts_object *hero_body(void) {
    return body;
}

ts_point hero_position(void) {
    return ts_object_position(body);
}

ts_point hero_facing(void) {
    return facing;
}

bool hero_is_free(void) {
    return actor_of(body)->state == WALKING && !stage_is_sliding();
}

void hero_carry(ts_point to) {
    actor_place(body, to);
    strides++;
}

void hero_hurt(int half_hearts, const ts_object *by) {
    if (safe > 0 || actor_of(body)->state >= STAGGERING || stage_is_sliding()) {
        return;
    }
    safe = SAFE_UPDATES;
    quest_heal(quest.items[ITEMS_CAPE] ? -(half_hearts + 1) / 2 : -half_hearts);
    actor_go_at(body, actor_angle_to(by, hero_position()), TS_FIXED(2));
    actor_enter(body, STAGGERING, 10);
    ts_sound_play(&sound_hurt);
    ts_shake(2, 8);
}

void hero_receive(int item, void (*then)(void)) {
    prize.item = item;
    prize.then = then;
    quest_give(item);
    actor_enter(body, SHOWING, 60);
    ts_music_jingle(&music_fanfare);
}
