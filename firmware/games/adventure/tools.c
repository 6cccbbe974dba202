#include "tools.h"

#include "bells.h"
#include "effects.h"
#include "foes.h"
#include "props.h"
#include "quest.h"

enum { POLE_REACH = 14, POLE_SWEEP = 11, FUSE = 70, BLAST_REACH = 28 };
enum { KEG_ICON = 7 };

static void cut_bush(ts_point cell) {
    int layer = cell_is_solid(cell) ? ts_map_find(cell.x, cell.y, "bush") : -1;
    if (layer >= 0) {
        ts_cell_set(layer, cell.x, cell.y, TS_EMPTY);
        effect_show(EFFECT_LEAVES, cell_middle(cell));
        pickup_drop(cell_middle(cell), 50);
        ts_sound_play(&sound_break);
    }
}

bool cell_stops_shots(ts_point cell) {
    return cell_is_solid(cell) && ts_map_find(cell.x, cell.y, "water") < 0;
}

// ---- The pole

void pole_strike(ts_point from, ts_point facing, bool peak) {
    ts_point tip = point_add(from, facing, POLE_REACH);
    foes_attack((attack){BY_POLE, quest.items[ITEMS_HOOK] ? 2 : 1, tip, POLE_SWEEP});
    if (peak) {
        spot *struck = spot_in(cell_at(tip));
        if (struck && struck->role->strike) {
            struck->role->strike(struck);
        }
        cut_bush(cell_at(tip));
    }
}

// ---- Sparks from the lantern

static void spark_init(ts_object *self) {
    ts_sprite_play(&self->sprite, EFFECT_SPARK);
}

static void spark_update(ts_object *self) {
    ts_point at = ts_object_position(self);
    if (cell_stops_shots(cell_at(at))) {
        spot *struck = spot_in(cell_at(at));
        if (struck && struck->role->burn) {
            struck->role->burn(struck);
        }
        cut_bush(cell_at(at));
        ts_object_kill(self);
    } else if (foes_attack((attack){BY_FIRE, 1, at, 4})) {
        ts_object_kill(self);
    }
}

static const ts_kind spark = {.init = spark_init,
                              .update = spark_update,
                              .sheet = &sprite_effect,
                              .group = EFFECTS,
                              .lifetime = 30};

// ---- Kegs, which never hurt the hero: they are Fizz's best

static void explode(ts_point at) {
    effect_show(EFFECT_BLAST, at);
    ts_sound_play(&sound_explode);
    ts_shake(4, 16);
    foes_attack((attack){BY_BLAST, 4, at, BLAST_REACH});
    for (int i = 0; i < 9; i++) {
        ts_point cell = point_add(cell_at(at), (ts_point){i % 3 - 1, i / 3 - 1}, 1);
        spot *struck = cell_is_solid(cell) ? spot_in(cell) : NULL;
        if (struck && struck->role->blast) {
            struck->role->blast(struck);
        }
        cut_bush(cell);
    }
}

static void keg_update(ts_object *self) {
    if (self->age == FUSE) {
        explode(ts_object_position(self));
        ts_object_kill(self);
    }
}

static void keg_draw(ts_object *self) {
    ts_point at = ts_object_position(self);
    int flash = self->age >> (self->age < FUSE / 2 ? 3 : 2) & 1;
    ts_sprite_draw(&sprite_icons, KEG_ICON + flash, at.x, at.y - 2, 0);
}

static const ts_kind keg = {
    .update = keg_update, .draw = keg_draw, .box = {-4, -4, 8, 8}, .group = PICKUPS};

// ---- The handbell, whose ring spreads out, and must die away before the next

enum { RING_REACH = 56, RING_UPDATES = 16, RING_DOTS = 12 };

static void ring_update(ts_object *self) {
    if (self->age == RING_UPDATES / 2) {
        foes_attack((attack){BY_BELL, 0, ts_object_position(self), RING_REACH});
        hoards_listen(ts_object_position(self));
    }
}

static void ring_draw(ts_object *self) {
    ts_point at = ts_object_position(self);
    int radius = RING_REACH * self->age / RING_UPDATES;
    for (int i = 0; i < RING_DOTS && self->age <= RING_UPDATES; i++) {
        int angle = i * 256 / RING_DOTS + self->age;
        ts_sprite_draw(&sprite_props, PROP_GLINT + i % 2, at.x + ts_whole(radius * ts_cos(angle)),
                       at.y + ts_whole(radius * ts_sin(angle)), 0);
    }
}

static const ts_kind ring = {
    .update = ring_update, .draw = ring_draw, .group = EFFECTS, .lifetime = 110};

// ---- Using them

static bool exists(const ts_kind *kind) {
    for (ts_object *o = ts_object_first(kind->group); o; o = ts_object_next(o)) {
        if (o->kind == kind) {
            return true;
        }
    }
    return false;
}

bool keg_is_burning(void) {
    return exists(&keg);
}

bool tool_use(int item, ts_point from, ts_point facing) {
    static const ts_kind *const MAKES[] = {
        [ITEMS_LANTERN] = &spark, [ITEMS_KEG] = &keg, [ITEMS_HANDBELL] = &ring};
    const ts_kind *kind = MAKES[item];
    ts_point at = point_add(from, facing, 6);
    ts_object *made = kind && !exists(kind) ? ts_object_spawn(kind, at.x, at.y) : NULL;
    if (made && kind == &ring) {
        handbell_sound();
    } else if (made) {
        actor_go(made, facing, kind == &spark ? TS_FIXED(3) : 0);
        ts_sound_play(kind == &spark ? &sound_shoot : &sound_thud);
    }
    return made != NULL;
}
