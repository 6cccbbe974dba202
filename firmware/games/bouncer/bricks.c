// A brick is two cells of the map. In Tiled its tiles say how many `hits` it takes, which `gem` its
// shards are, and whether it is `explosive`. One with no hits cannot be broken.
#include "bouncer.h"

enum { FIRST_COLUMN = FIELD_LEFT / TS_CELL_SIZE, FIRST_ROW = FIELD_TOP / TS_CELL_SIZE };
enum { ACROSS = 15, DOWN = 18, BRICK_WIDTH = 2 * TS_CELL_SIZE };
enum { GOLD_GEM = 8, HIT_POINTS = 10, BREAK_POINTS = 40 };

typedef struct {
    uint8_t hits : 3, gem : 4, explosive : 1;
} brick;

static brick wall[DOWN][ACROSS];
static int left;

// Each sound cuts off the last of its sort, or a chain of explosions would clip.
static ts_voice ringing, rumbling;

void bricks_begin(void) {
    left = 0;
    for (int y = 0; y < DOWN; y++) {
        for (int x = 0; x < ACROSS; x++) {
            ts_properties tile = ts_tile_properties(TEMPLE, FIRST_COLUMN + 2 * x, FIRST_ROW + y);
            wall[y][x] = (brick){
                .hits = ts_property_int(tile, "hits", 0),
                .gem = ts_property_int(tile, "gem", 0),
                .explosive = ts_property_int(tile, "explosive", false),
            };
            left += wall[y][x].hits > 0;
        }
    }
}

int bricks_left(void) {
    return left;
}

static ts_point middle_of(int x, int y) {
    return (ts_point){FIELD_LEFT + x * BRICK_WIDTH + BRICK_WIDTH / 2,
                      FIELD_TOP + y * TS_CELL_SIZE + TS_CELL_SIZE / 2};
}

static void ring(const ts_sound *sound, int x, ts_fixed pitch) {
    ts_voice_stop(ringing);
    ringing = sound_at(sound, x, pitch);
}

static void crack(const brick *self, int column, int row) {
    static const char *const classes[][2] = {
        {"cracked left", "cracked right"}, // silver
        {"worn left", "worn right"},       // gold, with one hit to go
        {"chipped left", "chipped right"},
    };
    const char *const *halves = classes[self->gem == GOLD_GEM ? ts_min(self->hits, 2) : 0];
    ts_map_place(TEMPLE, column, row, halves[0]);
    ts_map_place(TEMPLE, column + 1, row, halves[1]);
}

bool brick_strike(int who, int column, int row) {
    int x = (column - FIRST_COLUMN) >> 1;
    int y = row - FIRST_ROW;
    if (x < 0 || x >= ACROSS || y < 0 || y >= DOWN || wall[y][x].hits == 0) {
        return false;
    }
    brick *self = &wall[y][x];
    ts_point at = middle_of(x, y);
    column = FIRST_COLUMN + 2 * x;
    if (--self->hits > 0) {
        crack(self, column, row);
        team_score(who, HIT_POINTS);
        ring(&sound_hit, at.x, TS_ONE);
        return true;
    }
    left--;
    ts_cell_fill(TEMPLE, column, row, 2, 1, TS_EMPTY);
    team_score(who, HIT_POINTS + BREAK_POINTS);
    effect_shatter(at, self->gem);
    ring(&sound_break, at.x, TS_FIXED(1.4) - y * TS_FIXED(0.04)); // higher rows ring higher
    gift_maybe_drop(at);
    if (self->explosive) {
        brick_explode(who, column, row);
    }
    return true;
}

// A fuse strikes the eight bricks around it. Only the oldest fuse burns, and by one brick an
// update, so explosions run in chains, and no update has too much to do.
static void burn(ts_object *self) {
    static const int8_t around[8][2] = {{-2, 0},  {2, 0}, {0, -1}, {0, 1},
                                        {-2, -1}, {2, 1}, {2, -1}, {-2, 1}};
    object_data *data = data_of(self);
    if (self != ts_object_first(FUSES)) {
        return;
    }
    while (data->count < TS_COUNT(around)) {
        const int8_t *way = around[data->count++];
        if (brick_strike(data->who, ts_whole(self->x) / TS_CELL_SIZE + way[0],
                         ts_whole(self->y) / TS_CELL_SIZE + way[1])) {
            return;
        }
    }
    ts_object_kill(self);
}

void brick_explode(int who, int column, int row) {
    static const ts_kind fuse_kind = {.update = burn, .group = FUSES};
    ts_point at = middle_of((column - FIRST_COLUMN) >> 1, row - FIRST_ROW);
    ts_object *fuse = ts_object_spawn(&fuse_kind, at.x, at.y);
    if (fuse) {
        data_of(fuse)->who = who;
    }
    effect_burst(at);
    ts_voice_stop(rumbling);
    rumbling = sound_at(&sound_explode, at.x, TS_ONE);
    ts_shake(2, 8);
}

ts_point brick_lowest(int near_x) {
    for (int y = DOWN - 1; y >= 0; y--) {
        int best = -1;
        for (int x = 0; x < ACROSS; x++) {
            if (wall[y][x].hits > 0 && (best < 0 || ts_abs(middle_of(x, y).x - near_x) <
                                                        ts_abs(middle_of(best, y).x - near_x))) {
                best = x;
            }
        }
        if (best >= 0) {
            return middle_of(best, y);
        }
    }
    return (ts_point){WIDTH / 2, FIELD_TOP};
}
