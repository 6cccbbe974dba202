#include "engine/world/slide.h"

#include "engine/world/box.h"
#include "engine/world/scans.h"
#include "engine/world/slopes.h"
#include "engine/world/solids.h"

enum { CELL_SHIFT = 16 + CELL_BITS, CELL = 1 << CELL_SHIFT, STRIDE = CELL / 2 };

// The last of the box that way.
ALWAYS_INLINE ts_fixed front_of(const ts_object *object, int axis, bool forward) {
    return forward ? high_edge(object, axis) - 1 : low_edge(object, axis);
}

// What lies within a move of this size, and on the row of pixels beneath.
ALWAYS_INLINE solids_found lies_ahead(const ts_object *object, ts_fixed x, ts_fixed y) {
    return solids_among((low_edge(object, 0) + ts_min(x, 0)) >> CELL_SHIFT,
                        (low_edge(object, 1) + ts_min(y, 0)) >> CELL_SHIFT,
                        (high_edge(object, 0) + ts_max(x, 0)) >> CELL_SHIFT,
                        (high_edge(object, 1) + ts_max(y, 0)) >> CELL_SHIFT);
}

// ---- Bumps

// Whether the part of a box's front that lies in one cell is against something. `line` is the row
// or column of pixels ahead of the front, and `low` and `high` are the front's ends.
static bool is_against(int axis, bool forward, int line, int low, int high, int cell) {
    low = ts_max(low, cell * TS_CELL_SIZE);
    high = ts_min(high, cell * TS_CELL_SIZE + TS_CELL_SIZE - 1);
    return axis == 0
               ? scan_down(line, line, low, high + 1, SCAN_NO_LEDGES).y <= high
               : scan_down(low, high, line, line + 1, forward ? line : SCAN_NO_LEDGES).y == line;
}

// Of the cells that have stopped it, `bump` hears of the one nearest its middle. Among shapes, a
// box of no size counts as a pixel.
RARE void call_bump(ts_object *object, int axis, bool forward, bool shaped) {
    int line = ts_whole(front_of(object, axis, forward)) + (forward ? 1 : -1);
    line += forward && shaped && extent(object, axis) == 0;
    int low = ts_whole(low_edge(object, !axis));
    int high = ts_whole(high_edge(object, !axis) - 1);
    int at = (low_edge(object, !axis) + extent(object, !axis) / 2) >> CELL_SHIFT;
    int others = (high >> CELL_BITS) - (low >> CELL_BITS);
    for (int hop = -1; others > 0; others--) {
        bool met = shaped ? is_against(axis, forward, line, low, high, at)
                   : axis == 0
                       ? solids_run_at(line >> CELL_BITS, at)->solid >> (line >> CELL_BITS & 31) & 1
                       : solids_run_at(at, line >> CELL_BITS)->solid >> (at & 31) & 1;
        if (met) {
            break;
        }
        do { // to either side in turn
            at += hop;
            hop = hop < 0 ? 1 - hop : -1 - hop;
        } while (at < low >> CELL_BITS || at > high >> CELL_BITS);
    }
    line >>= CELL_BITS;
    object->kind->bump(object, side_of(axis, forward), axis == 0 ? line : at,
                       axis == 0 ? at : line);
}

ALWAYS_INLINE void meet(ts_object *object, int axis, bool forward, bool shaped) {
    rebound(object, axis);
    object->touching |= side_of(axis, forward);
    if (object->kind->bump) {
        call_bump(object, axis, forward, shaped);
    }
}

// ---- Steps along one axis. Each returns false if it has stopped against something.

// At most one cell, among cells that are full or empty.
ALWAYS_INLINE bool block_step(ts_object *object, int axis, ts_fixed distance) {
    ts_fixed edge = front_of(object, axis, distance > 0);
    int line = (edge + distance) >> CELL_SHIFT;
    if (line != edge >> CELL_SHIFT) {
        int first = low_edge(object, !axis) >> CELL_SHIFT;
        int last = (high_edge(object, !axis) - 1) >> CELL_SHIFT;
        if (axis == 0 ? solids_among(line, first, line, last)
                      : solids_among(first, line, last, line)) {
            ALONG(object, x, axis) += (distance > 0 ? edge | (CELL - 1) : edge & -CELL) - edge;
            return false;
        }
    }
    ALONG(object, x, axis) += distance;
    return true;
}

// Among any cells. It sets `shaped` to whether shapes were near.
static bool any_step(ts_object *object, int axis, ts_fixed distance, bool walks, bool *shaped) {
    *shaped = lies_ahead(object, axis ? 0 : distance, axis ? distance : 0) == SOLIDS_SHAPED;
    return *shaped ? slopes_step(object, axis, distance, walks)
                   : block_step(object, axis, distance);
}

// ---- Whole moves

// A game may supply the gravity itself. With none at all, a slope is a wall like any other.
bool slide_walks(const ts_object *object) {
    return object->kind->gravity > 0 || (object->vy > 0 && object->touching & TS_DOWN);
}

// Goes in equal steps of at most a STRIDE each way, to keep close to the straight path.
void slide_by(ts_object *object, ts_fixed x, ts_fixed y, bool walks) {
    ts_fixed left[2] = {x, y};
    ts_fixed stride[2] = {ts_abs(x), ts_abs(y)};
    while (stride[0] > STRIDE || stride[1] > STRIDE) {
        stride[0] = (stride[0] + 1) >> 1;
        stride[1] = (stride[1] + 1) >> 1;
    }
    for (int axis = 0; (left[0] | left[1]) != 0 && object->kind; axis = !axis) {
        ts_fixed distance = ts_clamp(left[axis], -stride[axis], stride[axis]);
        left[axis] -= distance;
        bool shaped = false;
        if (distance != 0 && !any_step(object, axis, distance, walks, &shaped)) {
            left[axis] = 0;
            meet(object, axis, distance > 0, shaped);
        }
    }
}

void slide_push(ts_object *object, int axis, ts_fixed distance) {
    while (distance != 0) {
        ts_fixed part = ts_clamp(distance, -STRIDE, STRIDE);
        bool shaped = false;
        distance = any_step(object, axis, part, false, &shaped) ? distance - part : 0;
    }
}

RARE void slide_any_way(ts_object *object, ts_fixed x, ts_fixed y) {
    bool walks = slide_walks(object);
    object->touching = 0;
    slide_by(object, x, y, walks);
}

// A quick walker goes a little at a time, so that each part of a ramp rises by no more than a kerb.
ALWAYS_INLINE void slide_near_shapes(ts_object *object, ts_fixed x, ts_fixed y) {
    bool walks = slide_walks(object);
    ts_fixed most = walks && object->touching & TS_DOWN && y >= 0 ? TS_FIXED(SLOPES_KERB) : STRIDE;
    glide_result result = GLIDE_REFUSED;
    do {
        ts_fixed part = ts_clamp(x, -most, most);
        result = slopes_glide(object, part, part == x ? y : 0, walks);
        if (result == GLIDE_REFUSED) {
            slide_any_way(object, x, y);
            return;
        }
        x -= part;
    } while (x != 0);
    object->touching = 0;
    if (result == GLIDE_LANDED) {
        meet(object, 1, true, true);
    }
}

// Most moves are a single step each way. Those are spelled out for speed.
void slide_object(ts_object *object, bool has_shapes) {
    ts_fixed x = object->vx;
    ts_fixed y = object->vy;
    if ((uint32_t)((x + STRIDE) | (y + STRIDE)) >= 2 * STRIDE) {
        slide_any_way(object, x, y);
        return;
    }
    if (has_shapes && lies_ahead(object, x, y) == SOLIDS_SHAPED) {
        slide_near_shapes(object, x, y);
        return;
    }
    object->touching = 0;
    if (!block_step(object, 0, x)) {
        meet(object, 0, x > 0, false);
    }
    if (object->kind && !block_step(object, 1, y)) {
        meet(object, 1, y > 0, false);
    }
}
