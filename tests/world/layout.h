// The test maps, as formulas: make_maps.c draws them from these, and the tests check by them.
#ifndef TESSERA_TESTS_WORLD_LAYOUT_H
#define TESSERA_TESTS_WORLD_LAYOUT_H

#include <stdbool.h>
#include <stdint.h>

// Tiles, as Tiled numbers them. A plank and the stairs are one-way, and the stairs rise rightwards.
enum { NOTHING, WALL, PLANK, LOWER_HALF, BOULDER, WIRE, WEDGE, STAIRS, FIRST_HILL_TILE };

static inline uint32_t scatter(int column, int row) {
    uint32_t hash = (uint32_t)(column * 7919 + row * 104729 + 1) * 0x9E3779B1U;
    return (hash ^ hash >> 15) * 0x85EBCA6BU >> 8;
}

// map_maze is wider than a path search's area.
enum { MAZE_COLUMNS = 150, MAZE_ROWS = 70 };

static inline bool maze_has_wall(int column, int row) {
    return scatter(column, row) % 100 < 33;
}

// map_hills has ground that runs straight between heights at the edges of its tiles. Those are 24
// pixels wide, so they do not line up with cells. It goes up and down at each gradient in turn.
enum { HILL_TILE = 24, HILL_RUN = 2, HILL_ROWS = 36, HILL_BASE = (HILL_ROWS - 1) * HILL_TILE };

static const int HILL_RISES[] = {1, 5, 12, 17, 24, 31, 48, 72, 100, 192, 360}; // in one tile

enum {
    HILL_PERIOD = 2 * HILL_RUN + 2,
    HILL_COLUMNS = HILL_PERIOD * (int)(sizeof HILL_RISES / sizeof *HILL_RISES) + 1
};

// Each hill has level ground before it, and a level top.
static inline int hill_y(int edge) {
    static const int tiles_up[HILL_PERIOD] = {0, 0, 1, 2, 2, 1};
    return edge < 0 || edge >= HILL_COLUMNS - 1
               ? HILL_BASE
               : HILL_BASE - HILL_RISES[edge / HILL_PERIOD] * tiles_up[edge % HILL_PERIOD];
}

// map_yard is a walled room with things on its floor or above it.
enum { YARD_COLUMNS = 40, YARD_ROWS = 15, YARD_FLOOR = 14 * 16 };
enum { PLANK_COLUMN = 4, PLANK_ROW = 11, HALF_COLUMN = 10, STAIRS_COLUMN = 16, STACK_COLUMN = 24 };

// map_rubble is a walled room strewn with shaped tiles, flipped and turned every way.
enum { RUBBLE_COLUMNS = 30, RUBBLE_ROWS = 20 };

#endif
