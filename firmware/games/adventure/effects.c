#include "effects.h"

#include "hero.h"
#include "quest.h"

enum { HEART_ICON = 2, COIN_ICON = 3, COIN_WORTH = 3, PICKUP_UPDATES = 480, PULL_REACH = 26 };

static void effect_update(ts_object *self) {
    if (self->sprite.finished) {
        ts_object_kill(self);
    }
}

void effect_show(int animation, ts_point at) {
    static const ts_kind kind = {
        .update = effect_update, .sheet = &sprite_effect, .group = EFFECTS};
    ts_object *effect = ts_object_spawn(&kind, at.x, at.y);
    if (effect) {
        ts_sprite_play(&effect->sprite, animation);
    }
}

void effect_shadow(ts_point at, bool large) {
    ts_sprite_draw(&sprite_shadow, large, at.x, at.y, 0);
}

// After its first hop it is drawn to the hero, so none is lost in a wall or over water.
static void pickup_update(ts_object *self) {
    enum { HOP = 16 };
    actor *me = actor_of(self);
    int distance = point_distance(ts_object_position(self), hero_position());
    me->height = self->age < HOP ? self->age * (HOP - self->age) / 6 : 0;
    if (self->age < HOP || distance > PULL_REACH) {
        actor_stop(self);
    } else if (distance > 6) {
        actor_go_at(self, actor_angle_to(self, hero_position()), TS_FIXED(2));
    } else {
        bool is_heart = me->frame == HEART_ICON;
        quest_heal(is_heart ? 2 : 0);
        quest_add_coins(is_heart ? 0 : COIN_WORTH * (1 + quest.items[ITEMS_CHARM]));
        ts_sound_play(is_heart ? &sound_eat : &sound_coin);
        ts_object_kill(self);
    }
}

static void pickup_draw(ts_object *self) {
    const actor *me = actor_of(self);
    ts_point at = ts_object_position(self);
    int spin = me->frame == COIN_ICON && self->age & 8;
    if (self->age < PICKUP_UPDATES - 90 || self->age & 4) {
        ts_sprite_draw(&sprite_icons, me->frame + spin, at.x, at.y - me->height, 0);
    }
}

void pickup_drop(ts_point at, int percent) {
    static const ts_kind kind = {.update = pickup_update,
                                 .draw = pickup_draw,
                                 .box = {-4, -4, 8, 8},
                                 .group = PICKUPS,
                                 .lifetime = PICKUP_UPDATES};
    ts_object *pickup = ts_random(100) < percent ? ts_object_spawn(&kind, at.x, at.y) : NULL;
    if (pickup) { // the worse she is hurt, the likelier is a heart
        int full = 2 * quest_hearts();
        actor_of(pickup)->frame = ts_random(full) >= quest.health ? HEART_ICON : COIN_ICON;
    }
}
