// An object's box and speed along either axis. An axis is 0 for x and 1 for y.
#ifndef TESSERA_ENGINE_BOX_H
#define TESSERA_ENGINE_BOX_H

#include "engine/core/inline.h"
#include "tessera.h"

enum { FRACTION = TS_ONE - 1 }; // the bits of a position that are less than a pixel

// An object's fields come in pairs, x then y. This is the one for an axis.
#define ALONG(object, x_field, axis)                                                               \
    (*(__typeof__((object)->x_field) *)((char *)(object) + offsetof(ts_object, x_field) +          \
                                        (axis) * sizeof(object)->x_field))

// From its position to its box's low edge.
ALWAYS_INLINE ts_fixed inset(const ts_object *object, int axis) {
    return TS_FIXED(ALONG(object, box.x, axis));
}

ALWAYS_INLINE ts_fixed extent(const ts_object *object, int axis) {
    return TS_FIXED(ALONG(object, box.width, axis));
}

ALWAYS_INLINE ts_fixed low_edge(const ts_object *object, int axis) {
    return ALONG(object, x, axis) + inset(object, axis);
}

// Just past the box.
ALWAYS_INLINE ts_fixed high_edge(const ts_object *object, int axis) {
    return low_edge(object, axis) + extent(object, axis);
}

ALWAYS_INLINE ts_side side_of(int axis, bool forward) {
    return (axis == 0 ? TS_LEFT : TS_UP) << forward;
}

// Gravity alone would keep a resting object hopping, so a bounce that weak is none.
ALWAYS_INLINE void rebound(ts_object *object, int axis) {
    const ts_kind *kind = object->kind;
    ts_fixed speed = 0;
    if (kind && kind->bounce) {
        speed = -ts_mul(ALONG(object, vx, axis), kind->bounce);
        speed = axis == 1 && ts_abs(speed) <= 2 * ts_abs(kind->gravity) ? 0 : speed;
    }
    ALONG(object, vx, axis) = speed;
}

#endif
