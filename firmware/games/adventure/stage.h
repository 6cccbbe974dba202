// The scene of play: one map, its camera, its doors and its music.
#ifndef ADVENTURE_STAGE_H
#define ADVENTURE_STAGE_H

#include "rooms.h"

enum { HOUSES, ISLAND, OAK, CHAPEL, CRYPT }; // the maps; saves hold these numbers

void stage_begin(void);  // before a new game
void stage_resume(void); // from the place in `quest`
void stage_faint(void);  // likewise, at some cost

const room *stage_room(void);         // the hero's, or null out of doors
bool stage_is_sliding(void);          // from room to room; everybody waits meanwhile
bool stage_is_playing(void);          // there is a hero, and no other scene is on its way
ts_point stage_island_position(void); // of the hero, or of the door that she went in by
int stage_visits(void);               // goes up at each door

#endif
