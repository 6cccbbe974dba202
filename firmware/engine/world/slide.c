#include "engine/world/slide.h"

#include "engine/world/box.h"
#include "engine/world/scans.h"
#include "engine/world/slopes.h"
#include "engine/world/solids.h"

enum { CELL_SHIFT = 16 + CELL_BITS, CELL = 1 << CELL_SHIFT, STRIDE = CELL / 2 };
enum { IN_THE_AIR = INT32_MAX };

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

// Of the whole cells that have stopped it, the one nearest its middle. `line` is their row or
// column.
ALWAYS_INLINE int block_obstacle(const ts_object *object, int axis, int line) {
    int first = low_edge(object, !axis) >> CELL_SHIFT;
    int last = (high_edge(object, !axis) - 1) >> CELL_SHIFT;
    int at = (low_edge(object, !axis) + extent(object, !axis) / 2) >> CELL_SHIFT;
    for (int others = last - first, hop = -1; others > 0; others--) {
        int column = axis == 0 ? line : at;
        if (solids_run_at(column, axis == 0 ? at : line)->solid >> (column & 31) & 1) {
            break;
        }
        do { // to either side in turn
            at += hop;
            hop = (hop < 0 ? 1 : -1) - hop;
        } while (at < first || at > last);
    }
    return at;
}

// Among shapes, a box of no size counts as a pixel.
RARE void bump_shape(ts_object *object, int axis, bool forward) {
    int line = ts_whole(low_edge(object, axis)) +
               (forward ? ts_max(ALONG(object, box.width, axis), 1) : -1);
    int low = ts_whole(low_edge(object, !axis));
    int high = ts_max(ts_whole(high_edge(object, !axis) - 1), low);
    int middle = (low + high + 1) >> 1;
    int at = 0;
    if (axis == 1) {
        at = scan_down(low, high, line, line + 1, forward ? line : SCAN_NO_LEDGES).column;
    } else {
        int y = scan_down(line, line, middle, high + 1, SCAN_NO_LEDGES).y;
        at = (y <= high ? y : scan_down(line, line, low, middle, SCAN_NO_LEDGES).y) >> CELL_BITS;
    }
    line >>= CELL_BITS;
    object->kind->bump(object, side_of(axis, forward), axis ? at : line, axis ? line : at);
}

RARE void bump_block(ts_object *object, int axis, bool forward) {
    int line = (front_of(object, axis, forward) >> CELL_SHIFT) + (forward ? 1 : -1);
    int at = block_obstacle(object, axis, line);
    object->kind->bump(object, side_of(axis, forward), axis ? at : line, axis ? line : at);
}

ALWAYS_INLINE void meet(ts_object *object, int axis, bool forward, bool shaped) {
    rebound(object, axis);
    object->touching |= side_of(axis, forward);
    if (object->kind->bump) {
        (shaped ? bump_shape : bump_block)(object, axis, forward);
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

// One step each way, among shapes.
RARE void slide_by_pixels(ts_object *object, ts_fixed x, ts_fixed y, bool walks) {
    object->touching = 0;
    for (int axis = 0; axis < 2 && object->kind; axis++, x = y) {
        if (!slopes_step(object, axis, x, walks)) {
            meet(object, axis, x > 0, true);
        }
    }
}

// A short cut for the usual move among shapes, which meets nothing but ground within SLOPES_KERB of
// its feet. It goes by x and then by y, with one look at the map, and sets `ground` to what it
// comes to rest on, if anything. It refuses any other move, and then changes nothing.
ALWAYS_INLINE bool glide(ts_object *object, ts_fixed x, ts_fixed y, bool walks, scan_hit *ground) {
    bool on_foot = walks && object->vy >= 0 && (object->y & FRACTION) == 0;
    bool stood = on_foot && object->touching & TS_DOWN;
    int left = ts_whole(low_edge(object, 0) + x);
    int right = ts_whole(high_edge(object, 0) + x - 1);
    int top = ts_whole(low_edge(object, 1) + ts_min(y, 0));
    int feet = ts_whole(high_edge(object, 1) - 1) + 1;
    int end =
        stood ? feet + SLOPES_KERB + 1 : ts_whole(high_edge(object, 1) + ts_max(y, 0) - 1) + 1;

    // Ledges beside a walker's feet may be stairs, which only slopes_step() knows how to climb.
    int ledges_from = on_foot ? ts_max(feet - (SLOPES_STEEPEST - 1), top) : feet;
    *ground = scan_down(left, right, top, end, ledges_from);
    int lift = feet - ground->y;
    int new_top = ground->y - object->box.height + ts_whole(ts_min(y, 0));
    if (lift > 0
            ? !walks || ground->ledge || lift > SLOPES_KERB || lift >= object->box.height ||
                  (new_top < top && scan_down(left, right, new_top, top, SCAN_NO_LEDGES).y < top)
            : stood && ground->y == end) {
        return false;
    }
    object->x += x;
    if (ground->y < end) {
        object->y = TS_FIXED(ground->y - object->box.height - object->box.y) + ts_min(y, 0);
    } else {
        object->y += y;
        ground->y = IN_THE_AIR;
    }
    return true;
}

// A quick walker goes a little at a time, so that each part of a ramp rises by no more than a kerb.
RARE void slide_near_shapes(ts_object *object, ts_fixed x, ts_fixed y) {
    bool walks = slide_walks(object);
    ts_fixed most = walks && object->touching & TS_DOWN && y >= 0 ? TS_FIXED(SLOPES_KERB) : STRIDE;
    scan_hit ground;
    do {
        ts_fixed part = ts_clamp(x, -most, most);
        if (ts_abs(part) >= extent(object, 0) || object->box.height <= 0 ||
            !glide(object, part, part == x ? y : 0, walks, &ground)) {
            slide_by_pixels(object, x, y, walks);
            return;
        }
        x -= part;
    } while (x != 0);
    object->touching = 0;
    if (y > 0 && ground.y != IN_THE_AIR) {
        rebound(object, 1);
        object->touching = TS_DOWN;
        if (object->kind->bump) {
            object->kind->bump(object, TS_DOWN, ground.column, ground.y >> CELL_BITS);
        }
    }
}

// Most moves are a single step each way. Those are spelled out for speed.
RARE void slide_near_blocks(ts_object *object, ts_fixed x, ts_fixed y) {
    object->touching = 0;
    if (!block_step(object, 0, x)) {
        meet(object, 0, x > 0, false);
    }
    if (object->kind && !block_step(object, 1, y)) {
        meet(object, 1, y > 0, false);
    }
}

RARE void slide_on_shaped_map(ts_object *object, ts_fixed x, ts_fixed y) {
    solids_found found = lies_ahead(object, x, y);
    if (found == SOLIDS_NONE) {
        object->x += x;
        object->y += y;
        object->touching = 0;
    } else if (found == SOLIDS_FULL) {
        slide_near_blocks(object, x, y);
    } else {
        slide_near_shapes(object, x, y);
    }
}

void slide_object(ts_object *object, bool has_shapes) {
    ts_fixed x = object->vx;
    ts_fixed y = object->vy;
    if ((uint32_t)((x + STRIDE) | (y + STRIDE)) >= 2 * STRIDE) {
        slide_any_way(object, x, y);
    } else if (!has_shapes) {
        slide_near_blocks(object, x, y);
    } else if (object->touching & TS_DOWN && high_edge(object, 1) % CELL != 0) { // on a shape
        slide_near_shapes(object, x, y);
    } else {
        slide_on_shaped_map(object, x, y);
    }
}
