// One search for the shortest ways to a goal, round solid cells. It can stop at any point and go on
// later, and once it has reached a cell it answers for that cell at no further cost.
#ifndef TESSERA_ENGINE_SEARCH_H
#define TESSERA_ENGINE_SEARCH_H

#include "tessera.h"

// Work is counted in units of about 40 clocks, and never by the clock itself.
enum { SEARCH_WORK_IN_A_FRAME = 10000 };

bool search_can_span(ts_point from, ts_point goal); // whether the game's TS_PATH_AREA holds both

// Whether the search that is there already, on the map as it is, can answer for these cells.
bool search_serves(ts_point from, ts_point goal);

// Starts a new one, which makes for `from` first. Both cells are inside the map, and may be solid,
// since what is sought may stand in the free part of a cell. Returns the work that it took.
int search_start(ts_point from, ts_point goal);

// Goes on until it knows the way from this cell, or that there is none, or until it has used up
// `*work`, from which it subtracts. If the way is found, `next` gets its first cell.
ts_path_state search_step(ts_point from, ts_point *next, int *work);

#endif
