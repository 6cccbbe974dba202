#include "engine/world/slopes.h"

#include "engine/world/box.h"
#include "engine/world/scans.h"

// Feet up to DEEPEST in the ground are lifted out.
enum { TOO_TALL = SLOPES_STEEPEST + 1, DEEPEST = 32 };

// The pixels that a box covers, wholly or partly. `feet` is the first row beneath them.
typedef struct {
    int left, right, top, feet;
} body;

static body body_of(const ts_object *object) {
    body b = {.left = ts_whole(low_edge(object, 0)), .top = ts_whole(low_edge(object, 1))};
    b.right = ts_max(ts_whole(high_edge(object, 0) - 1), b.left);
    b.feet = ts_max(ts_whole(high_edge(object, 1) - 1), b.top) + 1;
    return b;
}

// Of solid pixels, from row `top` to just before `end`.
static bool is_clear(int left, int right, int top, int end) {
    return top >= end || scan_down(left, right, top, end, SCAN_NO_LEDGES).y == end;
}

// How many rows from `y` down, up to `most`, have neither a solid pixel nor a ledge.
static int room_below(int left, int right, int y, int most) {
    return scan_down(left, right, y, y + most, y).y - y;
}

// ---- Telling a slope from a wall. Heights stop at TOO_TALL.

static int drop_below(int x, int y) {
    return room_below(x, x, y, TOO_TALL);
}

static int solid_above(int x, int y) {
    return scan_up(x, x, y - 1, TOO_TALL, SCAN_NOT_SOLID);
}

// 0 if there is none, short of where the next tile of a stack would have its own.
static int ledge_above(int x, int y) {
    return (scan_up(x, x, y - 1, SLOPES_STEEPEST - 1, SCAN_LEDGE) + 1) % SLOPES_STEEPEST;
}

static int rise_above(int x, int y) {
    int solid = solid_above(x, y);
    return solid > 0 || drop_below(x, y) == 0 ? solid : ledge_above(x, y);
}

static bool is_alike(int neighbour, int riser) {
    return 2 * neighbour >= riser && neighbour <= SLOPES_STEEPEST;
}

// x, y is the top pixel of a riser, and `uphill` is 1 or -1. It belongs to a slope if the very next
// column, either way, has one like it.
static bool is_slope(int x, int y, int uphill) {
    int riser = drop_below(x - uphill, y);
    return riser <= SLOPES_STEEPEST && (is_alike(rise_above(x + uphill, y), riser) ||
                                        is_alike(drop_below(x - 2 * uphill, y + riser), riser));
}

// ---- Sideways

// How far up the ground of column x is. Ledges are climbed only on foot, and not from beneath.
static int lift_onto(const ts_object *object, const body *b, int x, int way) {
    int lift = solid_above(x, b->feet);
    if (lift > 0 || object->vy < 0 || (object->y & FRACTION) != 0) {
        return lift;
    }
    bool at_foot = drop_below(x - way, b->feet) == 0 && ledge_above(x - way, b->feet) == 0;
    return at_foot ? ledge_above(x, b->feet) : 0;
}

// x, y is the top pixel of a riser of this height.
static bool is_walked(int riser, int x, int y, int uphill) {
    return riser <= SLOPES_KERB || (riser <= SLOPES_STEEPEST && is_slope(x, y, uphill));
}

static bool enter_column(ts_object *object, int way, bool walks) {
    body b = body_of(object);
    int x = way > 0 ? b.right + 1 : b.left - 1;
    scan_hit first = scan_down(x, x, b.top, b.feet, b.top);
    if (first.y == b.feet) {
        return true;
    }
    int lift = walks ? lift_onto(object, &b, x, way) : 0;
    if (lift > 0 && is_walked(lift, x, b.feet - lift, way)) {
        int top = b.feet - lift - ts_max(object->box.height, 1);
        if (is_clear(x, x, top, b.feet - lift) && is_clear(b.left, b.right, top, b.top)) {
            object->y = TS_FIXED(top - object->box.y);
            return true;
        }
    }
    return first.ledge && is_clear(x, x, b.top, b.feet);
}

// If it stood on the column that it has just left, it follows the ground down.
static void leave_column(ts_object *object, int way) {
    body b = body_of(object);
    int x = way > 0 ? b.left - 1 : b.right + 1;
    int drop = room_below(b.left, b.right, b.feet, TOO_TALL);
    if (drop > 0 && room_below(x, x, b.feet, 1) == 0 && is_walked(drop, x, b.feet, -way)) {
        object->y += TS_FIXED(drop);
    }
}

// ---- Up and down

static bool enter_row(ts_object *object, int way) {
    body b = body_of(object);
    return way < 0 ? is_clear(b.left, b.right, b.top - 1, b.top)
                   : room_below(b.left, b.right, b.feet, 1) > 0;
}

// A game that puts the middle of a box on a slope has put a corner of it in the ground.
static void dig_out(ts_object *object) {
    body b = body_of(object);
    int lift = scan_up(b.left, b.right, b.feet - 1, DEEPEST, SCAN_NOT_SOLID);
    if (lift > 0 && is_clear(b.left, b.right, b.top - lift, b.feet - lift)) {
        object->y -= TS_FIXED(lift);
    }
}

// ---- Whole moves

// Sizes are whole pixels. So a box enters a new line of pixels just as it moves off a whole
// position, and leaves one behind as it comes to the next.
bool slopes_step(ts_object *object, int axis, ts_fixed distance, bool walks) {
    int way = distance > 0 ? 1 : -1;
    ts_fixed *position = &ALONG(object, x, axis);
    for (ts_fixed left = ts_abs(distance); left > 0;) {
        if ((*position & FRACTION) == 0 &&
            !(axis == 0 ? enter_column(object, way, walks) : enter_row(object, way))) {
            if (walks && axis == 1 && way > 0) {
                dig_out(object);
            }
            return false;
        }
        ts_fixed part = ts_min(left, TS_ONE - (way * *position & FRACTION));
        *position += way * part;
        left -= part;
        if (axis == 0 && walks && object->vy >= 0 && ((object->x | object->y) & FRACTION) == 0) {
            leave_column(object, way);
        }
    }
    return true;
}
