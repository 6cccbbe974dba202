// The rules: two bikes on a grid of quarter tiles. Nothing here draws or makes a sound.
#ifndef LIGHTBIKE_DUEL_H
#define LIGHTBIKE_DUEL_H

#include "tessera.h"

// The grid is the whole screen, in squares of 8x8 pixels. The arena's floor is the part of it that
// the four limits below enclose.
enum { QUARTER = TS_CELL_SIZE / 2, GRID_WIDTH = 80, GRID_HEIGHT = 60 };
enum { FLOOR_LEFT = 2, FLOOR_TOP = 8, FLOOR_RIGHT = 78, FLOOR_BOTTOM = 58 };
enum { BIKES = 2, WINS_NEEDED = 15, NOBODY = -1 };

enum { OPEN, CYAN_WALL, ORANGE_WALL, RIM }; // what a square holds; a bike leaves CYAN_WALL + player

typedef enum { WAITING, RIDING, CRASHED } duel_phase;

typedef struct {
    ts_point at;
    ts_point way;  // of its last move: one of x and y is 0
    ts_point turn; // of its next
    bool crashed;
    int wins;
} bike;

typedef struct { // start with zeroes, and duel_line_up()
    uint8_t grid[GRID_HEIGHT][GRID_WIDTH];
    bike bikes[BIKES];
    duel_phase phase;
    int moves;         // in this round
    ts_fixed progress; // towards the next move
} duel;

void duel_line_up(duel *d); // clears the floor, and waits for Start

// One update, given the buttons that each player has just pressed. True if the bikes moved.
bool duel_update(duel *d, const unsigned pressed[BIKES]);

ts_fixed duel_speed(const duel *d);   // moves an update
int duel_round_winner(const duel *d); // once crashed: a player, or NOBODY
int duel_champion(const duel *d);     // a player, or NOBODY yet

unsigned way_button(ts_point way);

#endif
