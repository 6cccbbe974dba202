#include "rooms.h"

#include <string.h>

#include "bells.h"
#include "floors.h"
#include "foes.h"
#include "puzzles.h"
#include "quest.h"

enum { MOST_ROOMS = 12, WALL = 2 * TS_CELL_SIZE, BACK_WALL = 3 * TS_CELL_SIZE };

static const struct {
    const char *name;
    bool (*is_met)(void);
} RULES[] = {
    [NO_RULE] = {"", NULL},
    [FOES_RULE] = {"foes", foes_are_beaten},
    [BOSS_RULE] = {"boss", foes_are_beaten},
    [PLATES] = {"plates", plates_are_pressed},
    [FLAMES] = {"flames", braziers_are_lit},
    [ORDER] = {"order", braziers_are_lit},
    [BEAM] = {"beam", crystals_are_lit},
    [CLAMS] = {"clams", clams_are_open},
    [TREAD] = {"tread", flags_are_lit},
    [PEAL] = {"peal", peal_is_rung},
};

static room rooms[MOST_ROOMS];
static int count;

static room_rule rule_named(const char *name) {
    for (int rule = 0; rule < TS_COUNT(RULES); rule++) {
        if (strcmp(RULES[rule].name, name) == 0) {
            return (room_rule)rule;
        }
    }
    ts_stop("a room is named \"%s\", which is no rule", name);
}

void rooms_load(void) {
    count = 0;
    for (ts_marker marker = {0}; ts_marker_next(&marker, "room");) {
        TS_ASSERT(count < MOST_ROOMS);
        rooms[count++] = (room){.area = {marker.x, marker.y, marker.width, marker.height},
                                .id = marker.id,
                                .rule = rule_named(marker.name),
                                .dark = ts_property_int(marker.properties, "dark", false)};
    }
}

const room *room_at(ts_point pixel) {
    for (int i = 0; i < count; i++) {
        if (point_in(pixel, rooms[i].area)) {
            return &rooms[i];
        }
    }
    return NULL;
}

ts_box room_floor(const room *self) {
    ts_box area = self->area;
    return (ts_box){area.x + WALL, area.y + BACK_WALL, area.width - 2 * WALL,
                    area.height - WALL - BACK_WALL};
}

ts_point room_nearest(const room *self, ts_point pixel) {
    ts_box floor = room_floor(self);
    return (ts_point){ts_clamp(pixel.x, floor.x + 8, floor.x + floor.width - 8),
                      ts_clamp(pixel.y, floor.y + 8, floor.y + floor.height - 8)};
}

bool room_is_solved(const room *self) {
    return !self || self->rule == NO_RULE || quest_is_done(self->id);
}

void room_judge(const room *self) {
    if (!room_is_solved(self) && RULES[self->rule].is_met()) {
        quest_do(self->id);
        ts_sound_play(&sound_powerup);
    }
}
