#include "engine/world/platforms.h"

#include "engine/world/box.h"
#include "engine/world/flags.h"
#include "engine/world/scans.h"
#include "engine/world/slide.h"

// A platform that gets further than LONGEST_RIDE in one update has jumped, and leaves its riders.
enum { MOST_PLATFORMS = 64, LONGEST_RIDE = 32 };

typedef struct {
    ts_object *object;
    ts_fixed left, top; // of its box, as the last update's moves ended
} platform;

static platform platforms[MOST_PLATFORMS];
static int count;

// A dead one's place in the pool may have gone to another object.
ALWAYS_INLINE bool is_alive(const platform *p) {
    return p->object->kind &&
           (p->object->flags_ & (OBJECT_PLATFORM | OBJECT_ASIDE)) == OBJECT_PLATFORM;
}

static platform as_it_stands(ts_object *object) {
    return (platform){object, low_edge(object, 0), low_edge(object, 1)};
}

void platforms_add(ts_object *object) {
    int at = 0;
    while (at < count && platforms[at].object != object) {
        at++;
    }
    for (int i = 0; i < count && at == MOST_PLATFORMS; i++) {
        at = is_alive(&platforms[i]) ? at : i;
    }
    if (at == MOST_PLATFORMS) {
        ts_stop("over %d platforms at once: spawn only those near the screen", MOST_PLATFORMS);
    }
    object->flags_ |= OBJECT_PLATFORM;
    platforms[at] = as_it_stands(object);
    count = ts_max(count, at + 1);
}

static bool has_jumped(const platform *p) {
    return ts_abs(ts_whole(low_edge(p->object, 0)) - ts_whole(p->left)) > LONGEST_RIDE ||
           ts_abs(ts_whole(low_edge(p->object, 1)) - ts_whole(p->top)) > LONGEST_RIDE;
}

void platforms_advance(void (*advance)(ts_object *object)) {
    for (platform *p = platforms; p != &platforms[count]; p++) {
        if (is_alive(p) && !(p->object->flags_ & OBJECT_FRESH)) {
            advance(p->object);
        }
        *p = has_jumped(p) ? as_it_stands(p->object) : *p;
    }
}

void platforms_note_places(void) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
        if (is_alive(&platforms[i])) {
            platform now = as_it_stands(platforms[i].object);
            int at = kept++;
            for (; at > 0 && platforms[at - 1].top < now.top; at--) {
                platforms[at] = platforms[at - 1];
            }
            platforms[at] = now;
        }
    }
    count = kept;
}

void platforms_reset(void) {
    count = 0;
}

// ---- Riders

// With the platform's left edge here, and the object's box widened by `reach` on both sides.
ALWAYS_INLINE bool is_over(const ts_object *object, const platform *p, ts_fixed left,
                           ts_fixed reach) {
    return low_edge(object, 0) - reach < left + extent(p->object, 0) &&
           high_edge(object, 0) + reach > left && p->object != object && is_alive(p);
}

static const platform *carrier_of(const ts_object *object) {
    ts_fixed feet = high_edge(object, 1);
    for (const platform *p = platforms; p != &platforms[count]; p++) {
        if (p->top == feet && is_over(object, p, p->left, 0)) {
            return p;
        }
    }
    return NULL;
}

// The highest platform that the object, whose feet were at `before`, reaches by falling so far.
static const ts_object *landing(const ts_object *object, ts_fixed before, ts_fixed fall,
                                ts_fixed reach) {
    const ts_object *found = NULL;
    ts_fixed lowest = high_edge(object, 1) + fall;
    for (const platform *p = platforms; p != &platforms[count]; p++) {
        if (before <= p->top && low_edge(p->object, 1) <= lowest &&
            is_over(object, p, low_edge(p->object, 0), reach)) {
            found = p->object;
            lowest = low_edge(found, 1);
        }
    }
    return found;
}

// Sideways it is carried by whole pixels, so that the two sprites move as one.
void platforms_slide(ts_object *object, bool has_shapes) {
    ts_fixed before = high_edge(object, 1);
    const platform *carrier = carrier_of(object);
    if (carrier) {
        slide_push(object, 1, low_edge(carrier->object, 1) - carrier->top);
        slide_push(object, 0,
                   TS_FIXED(ts_whole(low_edge(carrier->object, 0)) - ts_whole(carrier->left)));
    }
    ts_fixed fall = object->vy;
    if (!landing(object, before, fall, ts_abs(object->vx))) {
        slide_object(object, has_shapes);
        return;
    }
    bool walks = slide_walks(object);
    object->touching = 0;
    slide_by(object, object->vx, 0, walks);
    const ts_object *floor = landing(object, before, fall, 0);
    slide_by(object, 0, floor ? low_edge(floor, 1) - high_edge(object, 1) : fall, walks);
    if (floor && low_edge(floor, 1) == high_edge(object, 1)) {
        object->touching |= TS_DOWN;
        if (object->vy > 0) {
            rebound(object, 1);
        }
    }
}

ts_object *ts_object_riding(const ts_object *object) {
    const platform *carrier = carrier_of(object);
    return carrier ? carrier->object : NULL;
}

// Once its feet are the least bit past a ledge or a platform, that no longer holds it.
void ts_object_drop(ts_object *object) {
    int left = ts_whole(low_edge(object, 0));
    int right = ts_max(ts_whole(high_edge(object, 0) - 1), left);
    int feet = ts_whole(high_edge(object, 1));
    if (object->touching & TS_DOWN && scan_up(left, right, feet, 1, SCAN_SOLID) == 1) {
        object->y++;
        object->touching &= ~TS_DOWN;
    }
}
