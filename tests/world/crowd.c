// A crowd of 256 solid objects with sprites, for timing on the soft CPU. The buttons that are held
// in the first update pick the case.
#include "assets.h"

enum { COUNT = 256, SHELVES = 9, SHELF_HEIGHT = 48 };

enum {
    HITTING = TS_A, // each hears of the others that it touches
    BUSY = TS_X,    // they are 16x16, with an `update` and a `bump`
    FLYING = TS_L,  // they have no gravity, and bounce off everything
};

// Without one of these, the map is level shelves of whole cells.
enum {
    SLOPES = TS_B,   // the shelves have hills of 45 degrees
    RUBBLE = TS_UP,  // part tiles of every kind are strewn about
    HILLS = TS_DOWN, // a long map of gradients up to 86 degrees, where most tiles differ
    MAZE = TS_LEFT,  // whole cells, over nine screens
};

TS_OBJECT_POOL(COUNT, ts_fixed); // its speed

static unsigned picked;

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
    }
}

static bool is_clear(ts_point at, int size) {
    int last = size - 1;
    return !ts_map_solid(at.x / 16, at.y / 16) && !ts_map_solid((at.x + last) / 16, at.y / 16) &&
           !ts_map_solid(at.x / 16, (at.y + last) / 16) &&
           !ts_map_solid((at.x + last) / 16, (at.y + last) / 16);
}

static ts_point place_for(int i, int size) {
    if (picked & HILLS) {
        ts_point at = {i * (ts_map_width() - size) / COUNT, ts_map_height() - size};
        while (!is_clear(at, size)) {
            at.y -= 8;
        }
        return at;
    }
    while (picked & (RUBBLE | MAZE)) {
        ts_point at = {ts_random(ts_map_width() - size), ts_random(ts_map_height() - size)};
        if (is_clear(at, size)) {
            return at;
        }
    }
    return (ts_point){20 + i * 580 / COUNT, (i % SHELVES + 1) * SHELF_HEIGHT};
}

static ts_fixed some_speed(void) {
    return ts_random_in(TS_ONE / 2, 2 * TS_ONE) * (ts_random(2) ? 1 : -1);
}

static void spawn_crowd(void) {
    static ts_kind kind = {.solid = true};
    bool busy = picked & BUSY;
    kind.sheet = busy ? &sprite_crate : &sprite_ball;
    kind.update = busy ? walk : NULL;
    kind.bump = busy ? turn_at_walls : NULL;
    kind.gravity = picked & FLYING ? 0 : TS_FIXED(0.25);
    kind.bounce = busy && !(picked & FLYING) ? 0 : TS_ONE;
    kind.hit = picked & HITTING ? part : NULL;
    kind.hits = picked & HITTING ? TS_GROUP(0) : 0;
    ts_sheet_load(kind.sheet);

    for (int i = 0; i < COUNT; i++) {
        ts_point at = place_for(i, busy ? 16 : 8);
        ts_object *object = ts_object_spawn(&kind, at.x, at.y);
        *(ts_fixed *)object->data = object->vx = some_speed();
        object->vy = picked & FLYING ? some_speed() : 0;
    }
}

static void update(void) {
    if (ts_updates() == 0) {
        picked = ts_pad_held(0, TS_ANY);
        ts_map_show(0, picked & SLOPES   ? &map_terraces
                       : picked & RUBBLE ? &map_rubble
                       : picked & HILLS  ? &map_hills
                       : picked & MAZE   ? &map_maze
                                         : &map_shelves);
        spawn_crowd();
    }
}

const ts_game ts_this_game = {.update = update, .bare = true};
