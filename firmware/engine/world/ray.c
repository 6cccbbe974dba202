// A straight line through the map. It is taken as runs of pixels along its longer axis. Each run
// starts beside the last pixel of the one before, so the line cannot slip through a diagonal wall.
#include "engine/world/scans.h"

enum { FURTHEST = 1 << 15 };

static bool is_in_reach(ts_point point) {
    return point.x >= -FURTHEST && point.x < FURTHEST && point.y >= -FURTHEST && point.y < FURTHEST;
}

// Each of these returns how many pixels of a run come before the first that is in its way. As for
// an object, a ledge is in the way only of a step down onto it.

static int clear_upright(int x, int y, int length, bool descends) {
    return descends ? scan_down(x, x, y, y + length, y).y - y
                    : scan_up(x, x, y, length, SCAN_SOLID);
}

// It passes a cell at a time, and takes ever smaller parts of the cell that stops it.
static int clear_level(int x, int y, int way, int length, bool stepped_down) {
    if (stepped_down && scan_up(x, x, y, 1, SCAN_LEDGE) == 0) {
        return 0;
    }
    for (int done = 0, most = TS_CELL_SIZE; done < length;) {
        int from = x + way * done;
        int in_cell = way > 0 ? TS_CELL_SIZE - (from & 15) : (from & 15) + 1;
        int count = ts_min(ts_min(in_cell, length - done), most);
        int to = from + way * (count - 1);
        if (scan_up(ts_min(from, to), ts_max(from, to), y, 1, SCAN_SOLID) > 0) {
            done += count;
        } else if (count == 1) {
            return done;
        } else {
            most = count / 2;
        }
    }
    return length;
}

bool ts_map_ray(ts_point from, ts_point to, ts_point *hit) {
    if (!is_in_reach(from) || !is_in_reach(to)) {
        ts_stop("a ray from %d, %d to %d, %d: keep within %d pixels of 0, 0", from.x, from.y, to.x,
                to.y, FURTHEST - 1);
    }
    const int start[2] = {from.x, from.y};
    const int way[2] = {to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1};
    const uint32_t size[2] = {ts_abs(to.x - from.x), ts_abs(to.y - from.y)};
    int axis = size[1] > size[0];
    bool descends = to.y > from.y;
    uint32_t first = 0;
    for (uint32_t run = 0; run <= size[!axis]; run++) {
        uint32_t last =
            run == size[!axis] ? size[axis] : (run * size[axis] + size[axis] / 2) / size[!axis];
        int at[2];
        at[axis] = start[axis] + way[axis] * (int)first;
        at[!axis] = start[!axis] + way[!axis] * (int)run;
        int length = (int)(last - first) + 1;
        int clear = axis == 0 ? clear_level(at[0], at[1], way[0], length, descends && run > 0)
                              : clear_upright(at[0], at[1], length, descends);
        if (clear < length) {
            at[axis] += way[axis] * clear;
            if (hit) {
                *hit = (ts_point){at[0], at[1]};
            }
            return true;
        }
        first = last;
    }
    return false;
}
