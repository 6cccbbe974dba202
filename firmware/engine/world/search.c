// This is Hadlock's algorithm, on 32 cells at once. The search spreads from the goal to its *aim*,
// the cell that first asked. A *detour* is a step away from the aim, and a way's length follows
// from its count of detours. So the first *sweep* over the map reaches every cell that needs no
// detour, the second those that need one, and so on. Across open ground the first is enough.
//
// A sweep takes the rows, and the runs of a row, from the outside in towards the aim. Whatever it
// reaches can then lead on towards the aim in the same sweep, but away from it only in the next.
#include "engine/world/search.h"

#include <string.h>

#include "engine/video/maps.h"
#include "engine/world/solids.h"

enum { DEFAULT_SIDE = 128, RUN = 32 };
enum { READING_WORK = 8, CLEARING_RUNS = 4, PASSING_ROWS = 2 }; // the last two take 1 unit

typedef struct { // a bit for each of 32 cells; all 0 until the run is read from the map
    uint32_t reached;
    uint32_t mark; // of a cell that is reached: its sweep was an odd one. Of any other: it is solid
} run;

// A game's TS_PATH_AREA takes the place of these.
static run default_runs[DEFAULT_SIDE / RUN * DEFAULT_SIDE];
static bool default_due[DEFAULT_SIDE];
__attribute__((weak)) const ts_path_area ts_this_path_area = {&default_runs[0].reached, default_due,
                                                              DEFAULT_SIDE, DEFAULT_SIDE};

static struct {
    run *runs;
    bool *due; // for each row: it or a neighbour has changed since it was last swept
    uint32_t version;
    ts_point corner, size; // of the part of the map that is searched, in cells
    int stride;            // runs in a row
    ts_point goal, aim;    // from the corner
    int top, bottom;       // no row outside these is due
    int row;               // the next of this sweep
    uint32_t odd;          // all ones in every other sweep
    bool grown, ended;     // this sweep has reached something; a whole sweep has not
} search;

static ts_point from_corner(ts_point cell) {
    return (ts_point){cell.x - search.corner.x, cell.y - search.corner.y};
}

static bool is_searched(ts_point at) {
    return (unsigned)at.x < (unsigned)search.size.x && (unsigned)at.y < (unsigned)search.size.y;
}

// ---- Starting

bool search_can_span(ts_point from, ts_point goal) {
    return ts_abs(from.x - goal.x) < ts_this_path_area.columns &&
           ts_abs(from.y - goal.y) < ts_this_path_area.rows;
}

bool search_serves(ts_point from, ts_point goal) {
    goal = from_corner(goal);
    return search.version == solids_version() && is_searched(from_corner(from)) &&
           goal.x == search.goal.x && goal.y == search.goal.y;
}

int search_start(ts_point from, ts_point goal) {
    const asset_map *map = &maps_main()->head;
    ts_point size = {ts_min(map->columns, ts_this_path_area.columns),
                     ts_min(map->rows, ts_this_path_area.rows)};
    search.runs = (run *)ts_this_path_area.words;
    search.due = ts_this_path_area.due;
    search.size = size;
    search.corner =
        (ts_point){ts_clamp((from.x + goal.x - size.x + 1) / 2, 0, map->columns - size.x),
                   ts_clamp((from.y + goal.y - size.y + 1) / 2, 0, map->rows - size.y)};
    search.stride = (size.x + RUN - 1) / RUN;
    search.goal = from_corner(goal);
    search.aim = from_corner(from);
    search.top = ts_min(search.goal.y, search.aim.y);
    search.bottom = ts_max(search.goal.y, search.aim.y);
    search.row = search.goal.y;
    search.grown = search.ended = false;
    search.version = solids_version();
    memset(search.runs, 0, search.stride * size.y * sizeof(run));
    memset(search.due, false, size.y);
    search.due[search.goal.y] = true;
    return search.stride * size.y / CLEARING_RUNS;
}

// ---- Sweeping

// Cells past the edge of the search count as solid.
static uint32_t solid_cells(int number, int row) {
    int column = search.corner.x + number * RUN;
    int offset = column % RUN;
    int inside = search.size.x - number * RUN;
    uint32_t solid = solids_run_at(column, search.corner.y + row)->solid >> offset;
    if (offset != 0) {
        solid |= solids_run_at(column + RUN, search.corner.y + row)->solid << (RUN - offset);
    }
    return inside < RUN ? solid | UINT32_MAX << inside : solid;
}

// Reaches those of `seeds` that are free, and all that lead on from them towards the aim. Returns
// the work that it took.
static int spread(run *cells, int number, int row, uint32_t seeds, uint32_t goal) {
    int work = 1;
    if ((cells->reached | cells->mark) == 0) {
        cells->mark = solid_cells(number, row) & ~goal;
        work += READING_WORK;
    }
    int aim = search.aim.x - number * RUN;
    uint32_t before = aim <= 0 ? 0 : aim >= RUN ? UINT32_MAX : (1U << aim) - 1;
    uint32_t after = aim < 0 ? UINT32_MAX : ~before << 1;
    uint32_t was_free = ~(cells->reached | cells->mark);
    uint32_t free = was_free;
    for (seeds &= free; seeds != 0; seeds = ((seeds & before) << 1 | (seeds & after) >> 1) & free) {
        free &= ~seeds;
    }
    cells->reached |= was_free ^ free;
    cells->mark |= (was_free ^ free) & search.odd;
    search.grown = true;
    search.top = ts_min(search.top, ts_max(row - 1, 0));
    search.bottom = ts_max(search.bottom, ts_min(row + 1, search.size.y - 1));
    search.due[row] = search.due[row - (row > 0)] = search.due[row + (row < search.size.y - 1)] =
        true;
    return work + 2;
}

// The order of a sweep along one axis: up from 0 to just short of the aim, then down from `last`.
static int following(int now, int aim, int last) {
    return now > aim ? now - 1 : now + 1 < aim ? now + 1 : last;
}

static int sweep_row(int row) {
    int last = search.stride - 1;
    int aim = search.aim.x / RUN;
    int above = row > 0 ? -search.stride : 0;
    int below = row < search.size.y - 1 ? search.stride : 0;
    int goal_number = row == search.goal.y ? search.goal.x / RUN : -1;
    run *first = &search.runs[(ptrdiff_t)row * search.stride];
    int work = search.stride + 1;
    search.due[row] = false;
    for (int number = aim > 0 ? 0 : last;; number = following(number, aim, last)) {
        run *cells = &first[number];
        uint32_t goal = number == goal_number ? 1U << search.goal.x % RUN : 0;
        uint32_t seeds = goal | cells[above].reached | cells[below].reached | cells->reached << 1 |
                         cells->reached >> 1 | (number > 0 ? cells[-1].reached >> (RUN - 1) : 0) |
                         (number < last ? cells[1].reached << (RUN - 1) : 0);
        if (seeds & ~(cells->reached | cells->mark)) {
            work += spread(cells, number, row, seeds, goal);
        }
        if (number == aim) {
            return work;
        }
    }
}

// Sweeps the next row that is due, if this sweep has one. Returns the work that it took.
static int sweep_on(void) {
    int row = search.row;
    int passed = 0;
    for (; !search.due[row] && row != search.aim.y; passed++) {
        row = following(row, search.aim.y, search.bottom);
    }
    int work = 1 + passed / PASSING_ROWS + (search.due[row] ? sweep_row(row) : 0);
    if (row != search.aim.y) {
        search.row = following(row, search.aim.y, search.bottom);
    } else {
        search.row = search.top < search.aim.y ? search.top : search.bottom;
        search.odd = ~search.odd;
        search.ended = !search.grown;
        search.grown = false;
    }
    return work;
}

// ---- Reading the way

typedef enum { EVEN, ODD, UNREACHED } sweep;

static sweep sweep_of(ts_point at) {
    if (!is_searched(at)) {
        return UNREACHED;
    }
    const run *cells = &search.runs[at.y * search.stride + at.x / RUN];
    return cells->reached >> at.x % RUN & 1 ? cells->mark >> at.x % RUN & 1 : UNREACHED;
}

// The step back to a cell that is further from the aim was no detour, and any other was one. Of two
// steps that are as good, this takes the one along which there is further to go. From a cell that
// is not reached, any that is will do.
static bool step_towards_goal(ts_point at, ts_point *next) {
    sweep own = sweep_of(at);
    bool upright = ts_abs(search.goal.y - at.y) > ts_abs(search.goal.x - at.x);
    for (int i = 0; i < 4; i++) {
        int way = i % 2 ? -1 : 1;
        ts_point step = (i >= 2) != upright ? (ts_point){0, way} : (ts_point){way, 0};
        bool detour = step.x * (search.aim.x - at.x) + step.y * (search.aim.y - at.y) > 0;
        sweep other = sweep_of((ts_point){at.x + step.x, at.y + step.y});
        if (other != UNREACHED && (own == UNREACHED || (other != own) == detour)) {
            *next = (ts_point){search.corner.x + at.x + step.x, search.corner.y + at.y + step.y};
            return true;
        }
    }
    return false;
}

ts_path_state search_step(ts_point from, ts_point *next, int *work) {
    ts_point at = from_corner(from);
    bool solid = sweep_of(at) == UNREACHED && ts_map_solid(from.x, from.y);
    for (;;) {
        bool may_know = sweep_of(at) != UNREACHED || solid;
        if (may_know && step_towards_goal(at, next)) {
            return TS_PATH_FOUND;
        }
        if (search.ended || *work <= 0) {
            return search.ended ? TS_PATH_NONE : TS_PATH_SEARCHING;
        }
        for (uint32_t odd = search.odd; search.odd == odd && *work > 0;) {
            *work -= sweep_on();
        }
    }
}
