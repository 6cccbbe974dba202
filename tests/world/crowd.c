// A crowd of 256 solid objects with sprites, for timing on the soft CPU. The buttons that are held
// in the first update pick the case, and crowd.sh knows them by name.
#include "assets.h"

enum { COUNT = 256, SHELVES = 9, SHELF_HEIGHT = 48 };

enum {
    HITTING = TS_A,   // each hears of the others that it touches
    SLOPES = TS_B,    // they walk over hills, not along level shelves
    HALF = TS_SELECT, // half as many
    BUSY = TS_X,      // they are 16x16, with an `update` and a `bump`, and the game shows a label
    PILED = TS_Y,     // they lie on three shelves, where each touches about two others
    HEAPED = TS_L,    // they all lie on one shelf
};

TS_OBJECT_POOL(COUNT, ts_fixed); // its speed

static unsigned picked;
static int turns;

static void part(ts_object *self, ts_object *other) {
    self->vx = self->x < other->x ? -ts_abs(self->vx) : ts_abs(self->vx);
}

static void walk(ts_object *self) {
    self->vx = *(ts_fixed *)self->data;
}

static void turn_at_walls(ts_object *self, ts_side side, int column, int row) {
    (void)column, (void)row;
    if (side & (TS_LEFT | TS_RIGHT)) {
        *(ts_fixed *)self->data *= -1;
        turns++;
    }
}

static void spawn_crowd(void) {
    static ts_kind kind = {.solid = true, .gravity = TS_FIXED(0.25)};
    bool busy = picked & BUSY;
    kind.sheet = busy ? &sprite_crate : &sprite_ball;
    kind.update = busy ? walk : NULL;
    kind.bump = busy ? turn_at_walls : NULL;
    kind.bounce = busy ? 0 : TS_ONE;
    kind.hit = picked & HITTING ? part : NULL;
    kind.hits = picked & HITTING ? TS_GROUP(0) : 0;
    ts_sheet_load(kind.sheet);

    int count = (picked & HALF ? COUNT / 2 : COUNT) - busy; // the label takes a sprite
    int shelves = picked & HEAPED ? 1 : picked & PILED ? 3 : SHELVES;
    for (int i = 0; i < count; i++) {
        int x = 20 + i * 580 / count;
        int y = (i % shelves + 1) * SHELF_HEIGHT;
        ts_object *object = ts_object_spawn(&kind, x, y);
        object->vx = ts_random_in(TS_ONE / 2, 2 * TS_ONE) * (ts_random(2) ? 1 : -1);
        *(ts_fixed *)object->data = object->vx;
    }
}

static void update(void) {
    if (ts_updates() == 0) {
        picked = ts_pad_held(0, TS_ANY);
        ts_map_show(0, picked & SLOPES ? &map_terraces : &map_shelves);
        spawn_crowd();
    }
    if (picked & BUSY) {
        ts_label(8, 4, TS_SMALL | TS_RED, "Turns %d", turns);
    }
}

const ts_game ts_this_game = {.update = update, .bare = true};
