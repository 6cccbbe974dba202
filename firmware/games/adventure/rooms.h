// Indoors, a map is divided into *rooms* the size of the screen. A room's marker is named for the
// *rule* that solves it, which opens its gates and shows its prize.
#ifndef ADVENTURE_ROOMS_H
#define ADVENTURE_ROOMS_H

#include "actor.h"

typedef enum {
    NO_RULE,
    FOES_RULE,
    BOSS_RULE,
    PLATES,
    FLAMES,
    ORDER,
    BEAM,
    CLAMS,
    TREAD,
    PEAL
} room_rule;

typedef struct {
    ts_box area; // in pixels, with its walls
    uint8_t id;  // in Tiled
    room_rule rule;
    bool dark;
} room;

void rooms_load(void);
const room *room_at(ts_point pixel); // null out of doors
ts_box room_floor(const room *self); // in pixels, without the walls and doorways
// The nearest point at which a thing of one cell stands wholly on the floor.
ts_point room_nearest(const room *self, ts_point pixel);
bool room_is_solved(const room *self);
void room_judge(const room *self); // solves it, if its rule is met

#endif
