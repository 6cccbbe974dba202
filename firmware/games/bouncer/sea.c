// The water behind the temple: a picture that the raster list ripples, with fish and bubbles.
#include "bouncer.h"

enum { BAND_LINES = 16, BANDS = HEIGHT / BAND_LINES, SWELL = 3, FISH = 4, BUBBLES = 8 };

static void swim(ts_object *self) {
    self->vy = ts_sin(self->age * 2) / 4;
    if (!ts_object_on_screen(self, 40) && (self->x > 0) == (self->vx > 0)) {
        self->vx = -self->vx;
        self->y = TS_FIXED(ts_random_in(120, 400));
    }
    self->sprite.style = TS_BETWEEN | (self->vx < 0 ? TS_FLIP_H : 0);
}

static void rise(ts_object *self) {
    self->vx = ts_sin(self->age * 4 + ts_whole(self->y)) / 3;
    if (self->y < TS_FIXED(FIELD_TOP - 10)) {
        self->x = TS_FIXED(ts_random(WIDTH));
        self->y = TS_FIXED(HEIGHT + 8);
    }
}

static void draw_bubble(ts_object *self) {
    ts_point at = ts_object_position(self);
    ts_sprite_draw(&sprite_bubble, self->vy < TS_FIXED(-0.9), at.x, at.y, TS_BETWEEN);
}

static const ts_kind fish_kind = {.update = swim, .sheet = &sprite_fish, .group = SEA_LIFE};
static const ts_kind bubble_kind = {.update = rise, .draw = draw_bubble, .group = SEA_LIFE};

static ts_object *spawn_anywhere(const ts_kind *kind) {
    int x = ts_random(WIDTH);
    ts_object *object = ts_object_spawn(kind, x, ts_random_in(120, 400));
    TS_ASSERT(object);
    return object;
}

void sea_begin(int depth) {
    static const ts_map *const pictures[] = {&picture_shallows, &picture_ruins, &picture_abyss};
    ts_scenery_show(SEA, pictures[ts_clamp(depth, 0, TS_COUNT(pictures) - 1)]);
    for (int i = 0; i < FISH; i++) {
        spawn_anywhere(&fish_kind)->vx = (i & 1 ? 1 : -1) * (TS_FIXED(0.4) + i * TS_FIXED(0.12));
    }
    for (int i = 0; i < BUBBLES; i++) {
        spawn_anywhere(&bubble_kind)->vy = TS_FIXED(-0.5) - i * TS_FIXED(0.08);
    }
}

// A list runs until it is replaced, and the water is slow, so every fourth update is enough.
void sea_update(void) {
    if (ts_updates() % 4 != 0) {
        return;
    }
    ts_raster_begin(BANDS);
    for (int band = 0; band < BANDS; band++) {
        int sway = ts_whole(SWELL * ts_sin((int)ts_updates() + 12 * band));
        ts_raster_scroll(band * BAND_LINES, SEA, SWELL + sway);
    }
}
