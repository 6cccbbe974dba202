// Collision between objects, and against solid cells. Both follow the whole of an update's move, so
// nothing is too fast to hit. An axis is 0 for x and 1 for y.
#include "engine/engine.h"

enum {
    MAX_HITS = 8,
    CELL_SHIFT = 20,
    CELL = 1 << CELL_SHIFT,
    TIME_BITS = 12,
    END = 1 << TIME_BITS
};

// An object along one axis.
typedef struct {
    ts_fixed *position, *speed;
    ts_fixed from, offset, size;
} span;

static span span_of(const ts_object *viewed, int axis) {
    ts_object *object = (ts_object *)viewed;
    const ts_box *box = &object->box;
    if (axis == 0) {
        return (span){&object->x, &object->vx, object->from_x_, TS_FIXED(box->x),
                      TS_FIXED(box->width)};
    }
    return (span){&object->y, &object->vy, object->from_y_, TS_FIXED(box->y),
                  TS_FIXED(box->height)};
}

static ts_side side_of(int axis, bool forward) {
    return (axis == 0 ? TS_LEFT : TS_UP) << forward;
}

// Gravity alone would keep a resting object hopping, so a bounce that weak is none.
static void rebound(const ts_object *object, const span *along, int axis) {
    const ts_kind *kind = object->kind;
    ts_fixed speed = kind && kind->bounce ? -ts_mul(*along->speed, kind->bounce) : 0;
    *along->speed = axis == 1 && kind && ts_abs(speed) <= 2 * ts_abs(kind->gravity) ? 0 : speed;
}

// ---- Solid cells

// Moves at most one cell along an axis. Returns false if a cell is in the way.
static bool step(ts_object *object, int axis, ts_fixed distance) {
    span along = span_of(object, axis);
    bool forward = distance > 0;
    ts_fixed edge = *along.position + along.offset + (forward ? along.size - 1 : 0);
    int line = (edge + distance) >> CELL_SHIFT;
    if (line != edge >> CELL_SHIFT) {
        span across = span_of(object, !axis);
        ts_fixed start = *across.position + across.offset;
        int middle = (start + across.size / 2) >> CELL_SHIFT;
        int met = INT16_MAX; // the solid cell nearest the object's middle
        for (int i = start >> CELL_SHIFT; i <= (start + across.size - 1) >> CELL_SHIFT; i++) {
            if (ts_abs(i - middle) < ts_abs(met - middle) &&
                ts_map_solid(axis ? i : line, axis ? line : i)) {
                met = i;
            }
        }
        if (met != INT16_MAX) {
            *along.position += (forward ? line * CELL - 1 : (line + 1) * CELL) - edge;
            rebound(object, &along, axis);
            object->touching |= side_of(axis, forward);
            if (object->kind->bump) {
                object->kind->bump(object, side_of(axis, forward), axis ? met : line,
                                   axis ? line : met);
            }
            return false;
        }
    }
    *along.position += distance;
    return true;
}

// Goes in equal steps of at most half a cell each way, to keep close to the straight path.
void eng_object_move_solid(ts_object *object) {
    ts_fixed left[2] = {object->vx, object->vy};
    ts_fixed stride[2] = {ts_abs(left[0]), ts_abs(left[1])};
    while (stride[0] > CELL / 2 || stride[1] > CELL / 2) {
        stride[0] = (stride[0] + 1) >> 1;
        stride[1] = (stride[1] + 1) >> 1;
    }
    object->touching = 0;
    for (int axis = 0; (left[0] | left[1]) != 0 && object->kind; axis = !axis) {
        ts_fixed distance = ts_clamp(left[axis], -stride[axis], stride[axis]);
        left[axis] = distance != 0 && step(object, axis, distance) ? left[axis] - distance : 0;
    }
}

// ---- Objects

typedef struct {
    int time; // 0 to END through the update, or -1 if they never touch
    int axis;
    bool forward; // the first is before the second on that axis
} contact;

// The share of `speed` that `gap` is, for a gap from 0 up.
static int time_to(ts_fixed gap, ts_fixed speed) {
    return gap >= speed ? END : ts_div(gap, speed) >> (16 - TIME_BITS);
}

// On each axis the boxes overlap for one stretch of the update; they touch where both stretches do.
static contact contact_of(const ts_object *a, const ts_object *b) {
    contact found = {0, 0, false};
    ts_fixed shallowest = INT32_MIN;
    bool apart = false;
    int parting = END;
    for (int axis = 0; axis < 2; axis++) {
        span own = span_of(a, axis);
        span other = span_of(b, axis);
        ts_fixed ahead = other.from + other.offset - (own.from + own.offset + own.size);
        ts_fixed behind = -ahead - own.size - other.size;
        bool forward = ahead > behind;
        ts_fixed gap = forward ? ahead : behind;
        ts_fixed closing = (*own.position - own.from) - (*other.position - other.from);
        closing = forward ? closing : -closing;
        if (gap >= 0) {
            if (closing <= 0 || closing < gap) {
                return (contact){-1, 0, false};
            }
            int time = time_to(gap, closing);
            if (!apart || time > found.time) {
                found = (contact){time, axis, forward};
            }
            apart = true;
        } else if (!apart && gap > shallowest) {
            shallowest = gap;
            found = (contact){0, axis, forward};
        }
        parting = ts_min(parting, closing > 0 ? time_to(gap + own.size + other.size, closing)
                                              : time_to(-gap, -closing));
    }
    found.time = found.time <= parting ? found.time : -1;
    return found;
}

ts_side ts_object_bounce(ts_object *self, const ts_object *other) {
    contact met = contact_of(self, other);
    if (met.time < 0) {
        return 0;
    }
    span across = span_of(self, !met.axis);
    if (met.time > 0) {
        *across.position =
            across.from + ts_mul(*across.position - across.from, met.time << (16 - TIME_BITS));
    }
    span own = span_of(self, met.axis);
    span theirs = span_of(other, met.axis);
    *own.position =
        *theirs.position + theirs.offset - own.offset + (met.forward ? -own.size : theirs.size);
    if ((*own.speed > 0) == met.forward) {
        rebound(self, &own, met.axis);
    }
    return side_of(met.axis, met.forward);
}

// The whole pixels that an object has swept, for a quick first test. Objects that sit this update
// out get bounds that meet nothing.
static void bound(ts_object *object) {
    if (!object->kind || object->fresh_) {
        object->left_ = INT16_MAX;
        return;
    }
    int left = ts_whole(object->x < object->from_x_ ? object->x : object->from_x_) + object->box.x;
    int right = ts_whole(object->x < object->from_x_ ? object->from_x_ : object->x) + object->box.x;
    int top = ts_whole(object->y < object->from_y_ ? object->y : object->from_y_) + object->box.y;
    int bottom =
        ts_whole(object->y < object->from_y_ ? object->from_y_ : object->y) + object->box.y;
    object->left_ = (int16_t)left;
    object->top_ = (int16_t)top;
    object->right_ = (int16_t)(right + object->box.width);
    object->bottom_ = (int16_t)(bottom + object->box.height);
}

typedef struct {
    ts_object *other;
    int time;
} hit;

// Keeps the MAX_HITS earliest, in order.
static __attribute__((noinline)) int hit_add(hit *hits, int count, const ts_object *self,
                                             ts_object *other) {
    int time = other != self && other->kind && !other->fresh_ ? contact_of(self, other).time : -1;
    if (time < 0) {
        return count;
    }
    int at = count;
    for (; at > 0 && hits[at - 1].time > time; at--) {
        hits[at] = hits[at - 1];
    }
    hits[at] = (hit){other, time};
    return ts_min(count + 1, MAX_HITS);
}

static void collide(ts_object *self) {
    hit hits[MAX_HITS + 1];
    int count = 0;
    int left = self->left_;
    int top = self->top_;
    int right = self->right_;
    int bottom = self->bottom_;
    ts_object **group = eng_groups;
    for (unsigned groups = self->kind->hits; groups != 0; groups >>= 1, group++) {
        for (ts_object *other = groups & 1 ? *group : NULL; other; other = other->next_) {
            if (other->top_ <= bottom && other->bottom_ >= top && other->left_ <= right &&
                other->right_ >= left) {
                count = hit_add(hits, count, self, other);
            }
        }
    }
    // An earlier hit may have killed either, or turned `self` aside.
    for (int i = 0; i < count && self->kind; i++) {
        if (hits[i].other->kind && (i == 0 || contact_of(self, hits[i].other).time >= 0)) {
            self->kind->hit(self, hits[i].other);
        }
    }
}

void eng_objects_collide(unsigned hitters, unsigned targets) {
    ts_object **group = eng_groups;
    for (unsigned groups = hitters | targets; groups != 0; groups >>= 1, group++) {
        for (ts_object *object = groups & 1 ? *group : NULL; object; object = object->next_) {
            bound(object);
        }
    }
    for (group = eng_groups; hitters != 0; hitters >>= 1, group++) {
        for (ts_object *object = hitters & 1 ? *group : NULL; object; object = object->next_) {
            if (object->kind && object->kind->hit && !object->fresh_) {
                collide(object);
            }
        }
    }
}
