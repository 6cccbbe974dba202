// The bot follows the level's "route", a polyline through places to stand, and jumps by reflex. It
// dithers, never dashes, and leaves the coins off its route, which is how a person beats it.
#include "scroller.h"

enum { MOST_WAYPOINTS = 128 };
enum { ARRIVED = 10, JUMP_HEIGHT = 56, JUMP_REACH = 44, BRAKING_UPDATES = 5 };

static struct { int16_t x, y; } route[MOST_WAYPOINTS];
static int route_length;

static struct memory {
    int next;    // the waypoint that it makes for
    int floor_y; // where it last stood
    int pause;   // updates for which it will dither
} memories[2];

void bot_begin(void) {
    ts_marker line = {0};
    TS_ASSERT(ts_marker_next(&line, "route") && line.points <= MOST_WAYPOINTS);
    route_length = line.points;
    for (int i = 0; i < route_length; i++) {
        ts_point point = ts_marker_point(&line, i);
        route[i].x = point.x;
        route[i].y = point.y;
    }
    memories[0] = memories[1] = (struct memory){0};
}

void bot_rest(void) {
    route_length = 0;
}

// The end of the leg of the route that passes nearest.
static int find_route(ts_point at) {
    int best = 0;
    int least = INT32_MAX;
    for (int i = 1; i < route_length; i++) {
        int left = ts_min(route[i - 1].x, route[i].x);
        int right = ts_max(route[i - 1].x, route[i].x);
        int rise = ts_abs(route[i - 1].y - at.y);
        int distance = ts_abs(ts_clamp(at.x, left, right) - at.x) + 4 * rise;
        if (distance <= least) {
            least = distance;
            best = i;
        }
    }
    // A leg that climbs beyond a jump starts at a spring.
    return at.y - route[best].y > JUMP_HEIGHT ? best - 1 : best;
}

// Returns the way from the hero to its waypoint.
static ts_point navigate(struct memory *memory, const ts_object *hero) {
    ts_point at = ts_object_position(hero);
    bool standing = hero->touching & TS_DOWN;
    if (standing && (memory->floor_y != at.y || at.y - route[memory->next].y > JUMP_HEIGHT)) {
        memory->floor_y = at.y;
        memory->next = find_route(at);
    }
    ts_point to = {route[memory->next].x - at.x, route[memory->next].y - at.y};
    if (ts_abs(to.x) < ARRIVED && ts_abs(to.y) < ARRIVED && memory->next + 1 < route_length) {
        memory->next += standing || hero->vy < TS_FIXED(-7);
    }
    return to;
}

static bool enemy_ahead(ts_point at, int way) {
    for (ts_object *enemy = ts_object_first(ENEMIES); enemy; enemy = ts_object_next(enemy)) {
        ts_point other = ts_object_position(enemy);
        int ahead = (other.x - at.x) * way;
        if (ahead > 0 && ahead < 36 && ts_abs(other.y - at.y) < 20) {
            return true;
        }
    }
    return false;
}

static bool prize_overhead(ts_point at) {
    int column = cell_of(at.x);
    int row = cell_of(at.y) - 4;
    return ts_map_solid(column, row) && terrain_is(column, row, "prize");
}

static bool should_jump(const ts_object *hero, ts_point to) {
    ts_point at = ts_object_position(hero);
    int way = ts_sign(to.x);
    bool wall = hero->touching & (TS_LEFT | TS_RIGHT);
    bool gap = !ts_map_solid(cell_of(at.x + 2 * way), cell_of(at.y)) && ts_abs(to.x) > 28;
    bool step = to.y < -ARRIVED && ts_abs(to.x) < JUMP_REACH;
    bool dig = to.y > ARRIVED && ts_abs(to.x) < 4;
    return wall || gap || step || dig || enemy_ahead(at, way) || prize_overhead(at);
}

static bool dithers(struct memory *memory, const ts_object *hero) {
    if (memory->pause == 0 && (hero->touching & TS_DOWN) && ts_random(128) == 0) {
        memory->pause = ts_random_in(4, 20);
    }
    memory->pause = ts_max(memory->pause - 1, 0);
    return memory->pause > 0 && (hero->touching & TS_DOWN);
}

unsigned bot_buttons(int who) {
    if (route_length == 0 || who >= team.size) {
        return 0;
    }
    if (!hero_on_foot(who)) {
        memories[who].floor_y = 0;
        return 0;
    }
    const ts_object *hero = team.players[who].body;
    ts_point to = navigate(&memories[who], hero);
    if (dithers(&memories[who], hero)) {
        return 0;
    }

    unsigned buttons = 0;
    int overshoot = ts_whole(hero->vx * BRAKING_UPDATES);
    bool under_a_ledge = hero->vy < 0 && to.y < -JUMP_HEIGHT;
    if (ts_abs(to.x - overshoot) > 2 && !under_a_ledge) {
        buttons |= to.x > overshoot ? TS_RIGHT : TS_LEFT;
    }
    if (hero->touching & TS_DOWN) {
        buttons |= !ts_pad_held(who, TS_A) && should_jump(hero, to) ? TS_A : 0;
    } else if (hero->vy < 0) {
        buttons |= TS_A;
    } else if (to.y > 2 * JUMP_HEIGHT && ts_abs(to.x) < 4) {
        buttons |= TS_DOWN;
    }
    return buttons;
}
