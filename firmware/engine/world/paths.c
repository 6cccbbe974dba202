// The game's calls for finding a way. They share one search, and a fixed amount of work an update.
#include "engine/core/log.h"
#include "engine/video/maps.h"
#include "engine/world/search.h"
#include "engine/world/solids.h"

enum { USUAL_PERCENT = 20, ANSWERS = 64, HALF_CELL = TS_CELL_SIZE / 2 };

static int work_an_update = SEARCH_WORK_IN_A_FRAME / 100 * USUAL_PERCENT;
static int work_left;
static uint32_t this_update = UINT32_MAX; // the one that `work_left` is for

// A search that somebody is waiting for gives way to no other, or none might ever finish.
static bool awaited, awaited_before; // in this update, and in the one before

// The latest answers that took any work. One who seeks a goal asks the same question until it gets
// to the next cell, and meanwhile the search may have gone to another.
static struct {
    uint32_t version;
    int count, oldest;
    struct {
        uint32_t from, to, next; // packed; `next` is NO_WAY if there is none
    } entries[ANSWERS];
} answers;

#define NO_WAY UINT32_MAX

static bool is_same(ts_point a, ts_point b) {
    return a.x == b.x && a.y == b.y;
}

static bool is_on_map(ts_point cell) {
    const asset_map *map = &maps_main()->head;
    return (unsigned)cell.x < map->columns && (unsigned)cell.y < map->rows;
}

static bool can_search(ts_point from, ts_point to) {
    if (!is_on_map(from) || !is_on_map(to)) {
        return false;
    }
    if (!search_can_span(from, to)) {
        log_warning("cells %d, %d and %d, %d are too far apart to find a way between: make room "
                    "with TS_PATH_AREA",
                    from.x, from.y, to.x, to.y);
        return false;
    }
    return true;
}

// ---- At once

int ts_path_find(ts_point from, ts_point to, ts_point *cells, int most) {
    if (!can_search(from, to)) {
        return -1;
    }
    if (!search_serves(from, to)) {
        search_start(from, to);
    }
    int count = 0;
    for (int work = INT32_MAX; !is_same(from, to); count++) {
        if (search_step(from, &from, &work) != TS_PATH_FOUND) {
            return -1;
        }
        if (cells && count < most) {
            cells[count] = from;
        }
    }
    return count;
}

// ---- A little in each update

void ts_path_effort(int percent) {
    if (percent < 1 || percent > 100) {
        ts_stop("an effort of %d%% of a frame: give ts_path_effort 1 to 100", percent);
    }
    work_an_update = SEARCH_WORK_IN_A_FRAME / 100 * percent;
    this_update = UINT32_MAX;
}

static uint32_t packed(ts_point cell) {
    return (uint32_t)cell.y << 16 | (uint32_t)cell.x;
}

static ts_path_state recall(ts_point from, ts_point to, ts_point *next) {
    answers.count = answers.version == solids_version() ? answers.count : 0;
    answers.version = solids_version();
    for (int i = 0; i < answers.count; i++) {
        if (answers.entries[i].from == packed(from) && answers.entries[i].to == packed(to)) {
            uint32_t found = answers.entries[i].next;
            if (found == NO_WAY) {
                return TS_PATH_NONE;
            }
            *next = (ts_point){(int)(found & 0xFFFF), (int)(found >> 16)};
            return TS_PATH_FOUND;
        }
    }
    return TS_PATH_SEARCHING;
}

static void remember(ts_point from, ts_point to, uint32_t next) {
    int i = answers.count < ANSWERS ? answers.count++ : answers.oldest++ % ANSWERS;
    answers.oldest %= ANSWERS;
    answers.entries[i].from = packed(from);
    answers.entries[i].to = packed(to);
    answers.entries[i].next = next;
}

static ts_path_state work_on(ts_point from, ts_point to, ts_point *next) {
    if (this_update != ts_updates()) {
        this_update = ts_updates();
        work_left = work_an_update;
        awaited_before = awaited;
        awaited = false;
    }
    if (!search_serves(from, to)) {
        if (awaited || awaited_before || work_left <= 0) {
            return TS_PATH_SEARCHING;
        }
        work_left -= search_start(from, to);
    }
    ts_path_state state = search_step(from, next, &work_left);
    awaited |= state == TS_PATH_SEARCHING;
    if (state != TS_PATH_SEARCHING) {
        awaited_before = false;
        remember(from, to, state == TS_PATH_FOUND ? packed(*next) : NO_WAY);
    }
    return state;
}

ts_path_state ts_path_step(ts_point from, ts_point to, ts_point *next) {
    *next = from;
    if (is_same(from, to) || !can_search(from, to)) {
        return is_same(from, to) ? TS_PATH_FOUND : TS_PATH_NONE;
    }
    int no_work = 0;
    if (!awaited_before && search_serves(from, to)) { // as for all but the first of a crowd
        ts_path_state state = search_step(from, next, &no_work);
        if (state != TS_PATH_SEARCHING) {
            return state;
        }
    }
    ts_path_state state = recall(from, to, next);
    return state != TS_PATH_SEARCHING ? state : work_on(from, to, next);
}

// Moving into the next cell, the box first gets within that cell's row or column, to clear corners.
bool ts_object_seek(ts_object *object, int x, int y, ts_fixed speed) {
    if (speed < 0) {
        ts_stop("ts_object_seek was given a speed of %d/65536: give 0 or more", speed);
    }
    ts_box box = object->box;
    ts_point middle = {object->x + TS_FIXED(box.x) + box.width * (TS_ONE / 2),
                       object->y + TS_FIXED(box.y) + box.height * (TS_ONE / 2)}; // in ts_fixeds
    ts_point cell = {ts_whole(middle.x) >> CELL_BITS, ts_whole(middle.y) >> CELL_BITS};
    ts_point next;
    ts_path_state state = ts_path_step(cell, (ts_point){x >> CELL_BITS, y >> CELL_BITS}, &next);
    if (state != TS_PATH_FOUND) {
        object->vx = object->vy = 0;
        return state != TS_PATH_NONE;
    }
    if (!is_same(next, cell)) {
        x = next.x * TS_CELL_SIZE + HALF_CELL;
        y = next.y * TS_CELL_SIZE + HALF_CELL;
    }
    ts_point way = {TS_FIXED(x) - middle.x, TS_FIXED(y) - middle.y};
    bool across_first =
        next.y != cell.y   ? 2 * ts_abs(way.x) > TS_FIXED(ts_max(TS_CELL_SIZE - box.width, 0))
        : next.x != cell.x ? 2 * ts_abs(way.y) <= TS_FIXED(ts_max(TS_CELL_SIZE - box.height, 0))
                           : ts_abs(way.x) > ts_abs(way.y);
    object->vx = across_first ? ts_clamp(way.x, -speed, speed) : 0;
    object->vy = across_first ? 0 : ts_clamp(way.y, -speed, speed);
    return true;
}
