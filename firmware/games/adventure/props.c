#include "props.h"

#include "effects.h"
#include "hero.h"
#include "quest.h"
#include "stage.h"
#include "story.h"

void prop_draw(ts_object *self) {
    const actor *me = actor_of(self);
    ts_point at = ts_object_position(self);
    for (int row = 0; row < me->spot->cells.height && me->frame != PROP_UNSEEN; row++) {
        for (int column = 0; column < me->spot->cells.width; column++) {
            ts_sprite_draw(&sprite_props, me->frame, at.x + column * TS_CELL_SIZE,
                           at.y + row * TS_CELL_SIZE, self->sprite.style);
        }
    }
}

// ---- People, and things to read

static void person_wake(ts_object *self) {
    const table_cast_row *person = story_person(spot_name(spot_of(self)));
    TS_ASSERT(person);
    actor_of(self)->frame = person->frame;
    actor_of(self)->state = *person->name != '\0';
}

// People turn to watch the hero when she is near. Animals, which have no name, only fidget.
static void person_draw(ts_object *self) {
    enum { NOTICE = 40 };
    const actor *me = actor_of(self);
    ts_point at = ts_object_position(self);
    bool near = point_distance(at, hero_position()) < NOTICE;
    ts_point facing = near ? point_towards(at, hero_position()) : (ts_point){0, 1};
    int beat = (self->age + me->spot->id * 11) / 32;
    effect_shadow((ts_point){at.x, at.y + 2}, false);
    ts_sprite_draw(&sprite_people, me->frame + (me->state ? pose_of(facing) : beat & 1), at.x, at.y,
                   flip_of(facing));
}

const role role_person = {.class_name = "person",
                          .kind = {.draw = person_draw, .box = {-8, -8, 16, 12}, .group = PROPS},
                          .blocks = true,
                          .wake = person_wake,
                          .use = story_talk};
const role role_sign = {PROP("sign", PROP_SIGN, NULL), .use = story_talk};
const role role_tablet = {PROP("tablet", PROP_TABLET, NULL), .use = story_talk};
const role role_note = { // on furniture that the map draws
    .class_name = "note",
    .variety = PROP_UNSEEN,
    .kind = {.draw = prop_draw, .group = PROPS},
    .use = story_talk};

// ---- Chests. A prize is one that appears when its room is solved.

static void chest_update(ts_object *self) {
    actor_of(self)->frame = PROP_CHEST + quest_is_done(spot_of(self)->id);
}

static void chest_open(spot *self) {
    if (actor_of(self->body)->frame == PROP_CHEST) {
        quest_do(self->id);
        hero_receive(quest_item_named(spot_name(self)), NULL);
    }
}

static void prize_update(ts_object *self) {
    enum { CLEAR = 13 }; // of the hero, or it would shut her in
    actor *me = actor_of(self);
    ts_point at = ts_object_position(self);
    if (me->frame != PROP_UNSEEN) {
        chest_update(self);
    } else if (room_is_solved(room_at(at)) && point_distance(at, hero_position()) >= CLEAR) {
        spot_set_solid(me->spot, true);
        chest_update(self);
        if (self->age > 1) {
            effect_show(EFFECT_PUFF, at);
        }
    }
}

const role role_chest = {PROP("chest", PROP_CHEST, chest_update), .stays = true,
                         .wake = chest_update, .use = chest_open};
const role role_prize = {
    .class_name = "prize",
    .variety = PROP_UNSEEN,
    .kind = {.update = prize_update, .draw = prop_draw, .box = {-8, -8, 16, 12}, .group = PROPS},
    .stays = true,
    .use = chest_open};

// ---- Lamps, which heal and save

static void lamp_update(ts_object *self) {
    actor_of(self)->frame = PROP_LAMP + (self->age % 32 < 6);
}

static void lamp_rest(spot *self) {
    (void)self;
    quest.x = hero_position().x;
    quest.y = hero_position().y;
    quest_heal_fully();
    ts_sound_play(&sound_eat);
    story_ask(text_quest[QUEST_LAMP], story_save);
}

const role role_lamp = {PROP("lamp", PROP_LAMP, lamp_update), .use = lamp_rest};

// ---- Things in the way

static void pot_break(spot *self) {
    effect_show(EFFECT_PUFF, spot_middle(self));
    pickup_drop(spot_middle(self), 70);
    ts_sound_play(&sound_break);
    spot_remove(self);
}

static void clear_away(spot *self) {
    ts_point last = {self->cells.width - 1, self->cells.height - 1};
    effect_show(EFFECT_PUFF, spot_middle(self));
    if (last.x || last.y) {
        effect_show(EFFECT_PUFF, point_add(spot_middle(self), last, TS_CELL_SIZE));
    }
    ts_sound_play(&sound_break);
    spot_finish(self);
}

// A seal is named for the item that opens it, and a lock takes a small key.
static int key_for(const spot *self) {
    return *spot_name(self) ? quest_item_named(spot_name(self)) : ITEMS_KEY;
}

static void unlock(spot *self) {
    int key = key_for(self);
    if (quest.items[key] > 0) {
        quest.items[key] -= key == ITEMS_KEY || key == ITEMS_GREAT_KEY; // the others are kept
        clear_away(self);
    } else {
        story_say(story_passage("locked_", table_items[key].id), NULL);
    }
}

static void lean_on_lock(spot *self, ts_point step) {
    (void)step;
    if (quest.items[key_for(self)] > 0) {
        unlock(self);
    }
}

static void describe(spot *self) {
    story_say(story_passage("", self->role->class_name), NULL);
}

// A gate is shut while the hero is in its room and that is unsolved.
static void gate_update(ts_object *self) {
    actor *me = actor_of(self);
    const room *own = room_at(ts_object_position(self));
    bool shut = !room_is_solved(own) && own == stage_room() && !stage_is_sliding();
    if (shut != (me->frame == PROP_GATE)) {
        me->frame = shut ? PROP_GATE : PROP_UNSEEN;
        spot_set_solid(me->spot, shut);
        ts_sound_play(&sound_thud);
    }
}

static void gate_sleep(spot *self) {
    spot_set_solid(self, false);
}

const role role_pot = {PROP("pot", PROP_POT, NULL), .strike = pot_break, .blast = pot_break};
const role role_lock = {PROP("lock", PROP_LOCK, NULL), .use = unlock, .push = lean_on_lock};
const role role_seal = {PROP("seal", PROP_SEAL, NULL), .use = unlock, .push = lean_on_lock};
const role role_bramble = {PROP("bramble", PROP_BRAMBLE, NULL), .use = describe,
                           .burn = clear_away};
const role role_boulder = {PROP("boulder", PROP_BOULDER, NULL), .use = describe,
                           .blast = clear_away};
const role role_gate = {
    .class_name = "gate",
    .variety = PROP_UNSEEN,
    .kind = {.update = gate_update, .draw = prop_draw, .box = {-8, -8, 16, 12}, .group = PROPS},
    .sleep = gate_sleep};
