#include "spots.h"

#include <string.h>

#include "bells.h"
#include "bosses.h"
#include "fishing.h"
#include "floors.h"
#include "foes.h"
#include "props.h"
#include "puzzles.h"
#include "quest.h"

enum { MOST_SPOTS = 120, NAME_BYTES = 480, CHECKED_AN_UPDATE = 8 };

TS_OBJECT_POOL(36, actor);
TS_MAP_CHANGES(300);

static const role *const ROLES[] = {
    &role_person,  &role_sign,    &role_tablet, &role_note,     &role_chest,  &role_prize,
    &role_lamp,    &role_pot,     &role_lock,   &role_seal,     &role_gate,   &role_bramble,
    &role_boulder, &role_torch,   &role_block,  &role_slider,   &role_plate,  &role_brazier,
    &role_clam,    &role_crystal, &role_mirror, &role_sunstone, &role_slime,  &role_bat,
    &role_boar,    &role_thistle, &role_wisp,   &role_nipper,   &role_urchin, &role_moth,
    &role_crab,    &role_eel,     &role_jelly,  &role_lugworm,  &role_hermit, &role_bell,
    &role_rope,    &role_hoard,   &role_flags,  &role_spout,    &role_drain,  &role_ripples,
};

static spot spots[MOST_SPOTS];
static char names[NAME_BYTES];
static size_t names_used;
static int count, next_to_check;

static const role *role_named(const char *class_name) {
    for (int i = 0; i < TS_COUNT(ROLES); i++) {
        if (strcmp(ROLES[i]->class_name, class_name) == 0) {
            return ROLES[i];
        }
    }
    return NULL;
}

// Most spots have no name, and share the empty one at the start.
static uint16_t keep_name(const char *name) {
    if (!*name) {
        return 0;
    }
    size_t at = names_used;
    names_used += strlen(name) + 1;
    TS_ASSERT(names_used <= sizeof names);
    memcpy(names + at, name, names_used - at);
    return (uint16_t)at;
}

void spots_load(void) {
    count = next_to_check = 0;
    names_used = 1;
    for (ts_marker marker = {0}; ts_marker_next(&marker, NULL);) {
        TS_ASSERT(marker.id < QUEST_MARKERS);
        const role *found = role_named(marker.class_name);
        if (!found || (quest_is_done(marker.id) && !found->stays)) {
            continue;
        }
        TS_ASSERT(count < MOST_SPOTS);
        ts_point corner = cell_at((ts_point){marker.x, marker.y});
        ts_point size = cell_at((ts_point){marker.width, marker.height});
        spot *added = &spots[count++];
        *added = (spot){found, .cells = {corner.x, corner.y, size.x, size.y}, .id = marker.id};
        added->name_at = keep_name(marker.name);
        if (found->blocks) {
            spot_set_solid(added, true);
        }
    }
}

// ---- Waking and sleeping

static void wake(spot *self) {
    ts_point at = spot_middle(self);
    self->body = ts_object_spawn(&self->role->kind, at.x, at.y);
    if (self->body) {
        actor_of(self->body)->spot = self;
        actor_of(self->body)->frame = self->role->variety;
        if (self->role->wake) {
            self->role->wake(self->body);
        }
    }
}

static void drop_body(spot *self) {
    if (self->body) {
        ts_object_kill(self->body);
        self->body = NULL;
    }
}

static void check(spot *self, ts_box area) {
    if (self->body && !point_in(ts_object_position(self->body), area)) {
        // A foe that has strayed must not reappear at its post while the player is looking.
        self->gone = self->role->kind.group == FOES && point_in(spot_middle(self), area);
        if (self->role->sleep) {
            self->role->sleep(self);
        }
        drop_body(self);
    } else if (!self->body && !self->gone && point_in(spot_middle(self), area)) {
        wake(self);
    }
}

void spots_keep_awake(ts_box area) {
    for (int i = 0; i < count; i++) {
        check(&spots[i], area);
    }
}

void spots_keep_some_awake(ts_box area) {
    for (int i = 0; i < ts_min(CHECKED_AN_UPDATE, count); i++) {
        next_to_check = next_to_check + 1 < count ? next_to_check + 1 : 0;
        check(&spots[next_to_check], area);
    }
}

// ---- One spot

static bool covers(const spot *self, ts_point cell) {
    return (unsigned)(cell.x - self->cells.x) < self->cells.width &&
           (unsigned)(cell.y - self->cells.y) < self->cells.height;
}

spot *spot_in(ts_point cell) {
    for (ts_object *prop = ts_object_first(PROPS); prop; prop = ts_object_next(prop)) {
        if (covers(spot_of(prop), cell)) {
            return spot_of(prop);
        }
    }
    return NULL;
}

spot *spot_next(const spot *after, const role *wanted) {
    ts_object *body = after ? ts_object_next(after->body) : ts_object_first(wanted->kind.group);
    while (body && body->kind != &wanted->kind) {
        body = ts_object_next(body);
    }
    return body ? spot_of(body) : NULL;
}

const char *spot_name(const spot *self) {
    return names + self->name_at;
}

ts_point spot_cell(const spot *self) {
    return (ts_point){self->cells.x, self->cells.y};
}

ts_point spot_middle(const spot *self) {
    return cell_middle(spot_cell(self));
}

// A prop is a sprite over ground that is made solid, so walking and the path search respect it.
void spot_set_solid(const spot *self, bool solid) {
    for (int row = self->cells.y; row < self->cells.y + self->cells.height; row++) {
        for (int column = self->cells.x; column < self->cells.x + self->cells.width; column++) {
            ts_cell ground = ts_cell_get(0, column, row) & ~TS_SOLID;
            ts_cell_set(0, column, row, ground | (solid ? TS_SOLID : 0));
        }
    }
}

void spot_move(spot *self, ts_point cell) {
    spot_set_solid(self, false);
    self->cells.x = cell.x;
    self->cells.y = cell.y;
    spot_set_solid(self, true);
}

void spot_remove(spot *self) {
    if (self->role->blocks) {
        spot_set_solid(self, false);
    }
    drop_body(self);
    self->gone = true;
}

void spot_finish(spot *self) {
    quest_do(self->id);
    spot_remove(self);
}
