// What the bikes and their walls look and sound like.
#ifndef LIGHTBIKE_SHOW_H
#define LIGHTBIKE_SHOW_H

#include "duel.h"

enum { WIPE_UPDATES = (FLOOR_BOTTOM - FLOOR_TOP) / 2 };

void show_init(void);
void show_move(const duel *d);  // the new pieces of wall, and any crash
void show_bikes(const duel *d); // in every update
void show_wipe(int step);       // takes the walls down, a row of cells in each of WIPE_UPDATES

#endif
