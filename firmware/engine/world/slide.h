// Moves solid objects through the map. The whole of a move is followed, so nothing is too fast to
// be stopped.
#ifndef TESSERA_ENGINE_SLIDE_H
#define TESSERA_ENGINE_SLIDE_H

#include "engine/core/inline.h"
#include "tessera.h"

// By its velocity, which sets `touching` and calls `bump`. It is quicker for knowing whether the
// map `has_shapes` anywhere.
void slide_object(ts_object *object, bool has_shapes);

// A game may supply the gravity itself. With none at all, a slope is a wall like any other.
ALWAYS_INLINE bool slide_walks(const ts_object *object) {
    return object->kind->gravity > 0 || (object->vy > 0 && object->touching & TS_DOWN);
}

// For a move that something else has a say in. Whether the object `walks` up and down slopes is to
// be asked first, and `touching` then cleared.
void slide_by(ts_object *object, ts_fixed x, ts_fixed y, bool walks);

// As far as there is room, with no effect on its velocity and no `bump`.
void slide_push(ts_object *object, int axis, ts_fixed distance);

#endif
