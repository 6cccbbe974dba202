#include "engine/world/collide.h"

#include <string.h>

#include "engine/world/box.h"
#include "engine/world/flags.h"

enum { MAX_HITS = 8, TIME_BITS = 12, END = 1 << TIME_BITS };

// ---- One pair

typedef struct {
    int16_t time; // 0 to END through the update, or -1 if they never touch
    uint8_t axis;
    bool forward; // the first is before the second on that axis
} contact;

// The share of `speed` that `gap` is, for a gap from 0 up.
static int time_to(ts_fixed gap, ts_fixed speed) {
    if (gap >= speed) {
        return END;
    }
    if (speed > 0 && gap >= 0 && gap < 1 << (31 - TIME_BITS)) { // as usual: one division does
        return (gap << TIME_BITS) / speed;
    }
    return ts_div(gap, speed) >> (16 - TIME_BITS);
}

ALWAYS_INLINE ts_fixed travel(const ts_object *object, int axis) {
    return ALONG(object, x, axis) - ALONG(object, from_x_, axis);
}

// On each axis the boxes overlap for one stretch of the update; they touch where both stretches do.
static contact contact_of(const ts_object *a, const ts_object *b) {
    contact found = {0, 0, false};
    ts_fixed nearest = INT32_MIN; // the gap on the axis found so far
    ts_fixed to_part[2];
    ts_fixed speed[2];
#pragma GCC unroll 2
    for (int axis = 0; axis < 2; axis++) {
        ts_fixed both = extent(a, axis) + extent(b, axis);
        ts_fixed ahead = ALONG(b, from_x_, axis) + inset(b, axis) - ALONG(a, from_x_, axis) -
                         inset(a, axis) - extent(a, axis);
        bool forward = ahead > -ahead - both;
        ts_fixed gap = forward ? ahead : -ahead - both;
        ts_fixed closing = (travel(a, axis) - travel(b, axis)) * (forward ? 1 : -1);
        if (gap >= 0 && (closing <= 0 || closing < gap)) {
            found.time = -1;
            return found;
        }
        int time = gap > 0 ? time_to(gap, closing) : 0;
        if (time > found.time || (time == found.time && gap > nearest)) {
            found = (contact){time, axis, forward};
            nearest = gap;
        }
        to_part[axis] = closing > 0 ? gap + both : -gap;
        speed[axis] = ts_abs(closing);
    }
    if (found.time > 0 && found.time > time_to(to_part[!found.axis], speed[!found.axis])) {
        found.time = -1;
    }
    return found;
}

ts_side ts_object_bounce(ts_object *self, const ts_object *other) {
    contact met = contact_of(self, other);
    int axis = met.axis;
    if (met.time < 0) {
        return 0;
    }
    if (met.time > 0) {
        ALONG(self, x, !axis) -= ts_mul(travel(self, !axis), (END - met.time) << (16 - TIME_BITS));
    }
    ALONG(self, x, axis) = ALONG(other, x, axis) + inset(other, axis) - inset(self, axis) +
                           (met.forward ? -extent(self, axis) : extent(other, axis));
    if ((ALONG(self, vx, axis) > 0) == met.forward) {
        rebound(self, axis);
    }
    return side_of(axis, met.forward);
}

ALWAYS_INLINE bool began_across(const ts_object *a, const ts_object *b, int axis) {
    ts_fixed apart =
        ALONG(b, from_x_, axis) + inset(b, axis) - ALONG(a, from_x_, axis) - inset(a, axis);
    return apart < extent(a, axis) && -apart < extent(b, axis);
}

RARE int time_of_meeting(const ts_object *a, const ts_object *b) {
    return contact_of(a, b).time;
}

// Most pairs that touch did so already as the update began.
static int time_of(const ts_object *a, const ts_object *b) {
    return began_across(a, b, 0) && began_across(a, b, 1) ? 0 : time_of_meeting(a, b);
}

// ---- Finding the pairs
//
// Each target is filed under the square of a grid that holds its top left corner, so a hitter need
// look only at the squares around it. The grid wraps. Targets that are too large for that, and all
// when there are only a few, go in one list that every hitter looks at.

enum { SQUARE_BITS = 5, GRID = 16, LARGEST_FILED = 48, FEW = 12, GROUP_SHIFT = 13 };

// The first of each chain through `link_`. A pointer would take twice the RAM, so this is 0 for
// none, or else 1 more than how many words into the pool the object lies.
static uint16_t squares[GRID][GRID];
static uint32_t *pool;
static ts_object *unfiled;
static int largest; // the greatest width or height of those in the grid; -1 if it is empty

ALWAYS_INLINE uint16_t *square_at(int column, int row) {
    return &squares[row & (GRID - 1)][column & (GRID - 1)];
}

ALWAYS_INLINE ts_object *first_in(const uint16_t *square) {
    return *square != 0 ? (ts_object *)(void *)&pool[*square - 1] : NULL;
}

ALWAYS_INLINE bool takes_part(const ts_object *object) {
    return object->kind && !(object->flags_ & OBJECT_FRESH);
}

// Notes the whole pixels that an object has swept along an axis, and returns how many more than 1.
ALWAYS_INLINE int bound(ts_object *object, int axis) {
    int from = ts_whole(ALONG(object, from_x_, axis));
    int to = ts_whole(ALONG(object, x, axis));
    int low = ts_min(from, to) + ALONG(object, box.x, axis);
    int size = ts_abs(to - from) + ALONG(object, box.width, axis);
    ALONG(object, left_, axis) = (int16_t)low;
    ALONG(object, right_, axis) = (int16_t)(low + size);
    return size;
}

// An object's `order_` is its group, and then its place in that.
RARE void file_group(ts_object *object, int group, bool is_target, int largest_filed) {
    int most = largest;
    for (int order = group << GROUP_SHIFT; object; object = object->next_) {
        if (!takes_part(object)) {
            continue;
        }
        int size = ts_max(bound(object, 0), bound(object, 1));
        object->order_ = (uint16_t)order++;
        if (is_target && size <= largest_filed) {
            uint16_t *square = square_at(object->left_ >> SQUARE_BITS, object->top_ >> SQUARE_BITS);
            object->link_ = first_in(square);
            *square = (uint16_t)((uint32_t *)object - pool + 1);
            most = ts_max(most, size);
        } else if (is_target) {
            object->link_ = unfiled;
            unfiled = object;
        }
    }
    largest = most;
}

typedef struct {
    ts_object *other;
    int rank; // by time, and then by order
} hit;

// Keeps the MAX_HITS earliest, in order.
RARE int hit_add(hit *hits, int count, const ts_object *self, ts_object *other) {
    int time = other->kind ? time_of(self, other) : -1;
    if (time < 0) {
        return count;
    }
    int rank = time << 16 | other->order_;
    hit *at = &hits[count];
    for (; at != hits && at[-1].rank > rank; at--) {
        at[0] = at[-1];
    }
    *at = (hit){other, rank};
    return ts_min(count + 1, MAX_HITS);
}

typedef struct {
    const ts_object *self;
    int left, top, right, bottom;
    hit *hits;
    int count;
} search;

ALWAYS_INLINE void search_chain(search *s, ts_object *other) {
    for (; other; other = other->link_) {
        if (other->left_ <= s->right && other->right_ >= s->left && other != s->self &&
            other->top_ <= s->bottom && other->bottom_ >= s->top &&
            s->self->kind->hits >> (other->order_ >> GROUP_SHIFT) & 1) {
            s->count = hit_add(s->hits, s->count, s->self, other);
        }
    }
}

ALWAYS_INLINE void collide(ts_object *self) {
    hit hits[MAX_HITS + 1];
    search s = {self, self->left_, self->top_, self->right_, self->bottom_, hits, 0};
    search_chain(&s, unfiled);
    if (largest >= 0) {
        int first_column = (s.left - largest) >> SQUARE_BITS;
        int last_column = ts_min(s.right >> SQUARE_BITS, first_column + GRID - 1);
        int row = (s.top - largest) >> SQUARE_BITS;
        for (int last = ts_min(s.bottom >> SQUARE_BITS, row + GRID - 1); row <= last; row++) {
            for (int column = first_column; column <= last_column; column++) {
                search_chain(&s, first_in(square_at(column, row)));
            }
        }
    }
    // An earlier hit may have killed either, or turned `self` aside.
    for (int i = 0; i < s.count && self->kind; i++) {
        if (hits[i].other->kind && (i == 0 || time_of(self, hits[i].other) >= 0)) {
            self->kind->hit(self, hits[i].other);
        }
    }
}

void collide_objects(ts_object *objects, ts_object *const *groups, unsigned hitters,
                     unsigned targets, int target_count) {
    pool = (uint32_t *)objects;
    if (largest >= 0) {
        memset(squares, 0, sizeof squares);
    }
    unfiled = NULL;
    largest = -1;
    for (int group = 0; (hitters | targets) >> group != 0; group++) {
        if ((hitters | targets) & TS_GROUP(group)) {
            file_group(groups[group], group, targets & TS_GROUP(group),
                       target_count > FEW ? LARGEST_FILED : INT32_MIN);
        }
    }
    for (; hitters != 0; hitters >>= 1, groups++) {
        for (ts_object *object = hitters & 1 ? *groups : NULL; object; object = object->next_) {
            if (takes_part(object) && object->kind->hit) {
                collide(object);
            }
        }
    }
}
