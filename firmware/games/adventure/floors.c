#include "floors.h"

#include "hero.h"
#include "props.h"
#include "stage.h"

// ---- Flagstones light as they are trodden. Treading one twice, or stepping off, puts all out.

enum { MOST_FLAGS = 64, NO_FLAG = -1 };

static struct {
    enum __attribute__((packed)) { PILLAR, DARK, LIT } stones[MOST_FLAGS]; // by rows
    int count, dark;
    int underfoot;
} flags;

static ts_point flag_cell(const spot *area, int index) {
    return (ts_point){area->cells.x + index % area->cells.width,
                      area->cells.y + index / area->cells.width};
}

static int flag_at(const spot *area, ts_point cell) {
    ts_point from_corner = point_add(cell, spot_cell(area), -1);
    bool is_inside = point_in(from_corner, (ts_box){0, 0, area->cells.width, area->cells.height});
    return is_inside ? from_corner.y * area->cells.width + from_corner.x : NO_FLAG;
}

static void set_all_flags(bool lit) {
    flags.dark = 0;
    for (int i = 0; i < flags.count; i++) {
        if (flags.stones[i] != PILLAR) {
            flags.stones[i] = lit ? LIT : DARK;
            flags.dark += !lit;
        }
    }
}

static void flags_wake(ts_object *self) {
    const spot *area = spot_of(self);
    flags.count = area->cells.width * area->cells.height;
    flags.underfoot = NO_FLAG;
    TS_ASSERT(flags.count <= MOST_FLAGS);
    for (int i = 0; i < flags.count; i++) {
        flags.stones[i] = cell_is_solid(flag_cell(area, i)) ? PILLAR : DARK;
    }
    set_all_flags(room_is_solved(room_at(spot_middle(area))));
}

// She has left a stone only once she is well off it, so that grazing its neighbour does no harm.
static bool is_still_on(const spot *area, int index) {
    enum { GRACE = 11 };
    return index != NO_FLAG &&
           point_distance(hero_position(), cell_middle(flag_cell(area, index))) < GRACE;
}

static void flags_update(ts_object *self) {
    const spot *area = spot_of(self);
    int index = flag_at(area, cell_at(hero_position()));
    if (flags.dark == 0 || index == flags.underfoot || is_still_on(area, flags.underfoot)) {
        return;
    }
    flags.underfoot = index;
    if (index == NO_FLAG || flags.stones[index] == LIT) {
        set_all_flags(false);
        ts_sound_play(&sound_thud);
    }
    if (index != NO_FLAG) {
        flags.stones[index] = LIT;
        flags.dark--;
        ts_voice_set(ts_sound_play(&sound_blip), 128, 0,
                     TS_FIXED(1.5) - TS_ONE * flags.dark / flags.count);
    }
}

static void flags_draw(ts_object *self) {
    for (int i = 0; i < flags.count; i++) {
        if (flags.stones[i] != PILLAR) {
            ts_point at = cell_middle(flag_cell(spot_of(self), i));
            ts_sprite_draw(&sprite_props, PROP_FLAG + (flags.stones[i] == LIT), at.x, at.y, 0);
        }
    }
}

const role role_flags = {.class_name = "flags",
                         .kind = {.update = flags_update, .draw = flags_draw, .group = FLOOR},
                         .wake = flags_wake};

bool flags_are_lit(void) {
    return flags.dark == 0;
}

// ---- Drains. Spouts bubble and then gush, in a wave that runs across the room.

enum { SPOUT_PERIOD = 192, BUBBLING = 110, GUSHING = 150, LAG_A_COLUMN = 14 };

static void spout_update(ts_object *self) {
    actor *me = actor_of(self);
    int time = (self->age + me->spot->cells.x * LAG_A_COLUMN) % SPOUT_PERIOD;
    bool gushes = time >= GUSHING;
    me->frame = gushes             ? PROP_DRAIN + 2 + (time >> 2 & 1)
                : time >= BUBBLING ? PROP_DRAIN + (time >> 2 & 1)
                                   : PROP_DRAIN;
    if (gushes && point_distance(hero_position(), ts_object_position(self)) < 9) {
        hero_hurt(1, self);
    }
}

const role role_spout = {.class_name = "spout",
                         .variety = PROP_DRAIN,
                         .kind = {.update = spout_update, .draw = prop_draw, .group = FLOOR}};
const role role_drain = {
    .class_name = "drain", .variety = PROP_DRAIN, .kind = {.draw = prop_draw, .group = FLOOR}};
