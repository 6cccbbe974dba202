// Going back in time, for a run on the emulator: rewinding, and save states.
//
// All of the console goes back, its save area too, and so does the recording of the run,
// which therefore still replays. The save file does not: what the game saves afterwards is merged
// into it, as if by a second simulator. A function that returns false has said why, and has left
// the run as it was.
#ifndef TESSERA_FRONT_TIME_TRAVEL_H
#define TESSERA_FRONT_TIME_TRAVEL_H

#include "sim/front/session.h"

// Remembers the moment before a frame.
void time_travel_remember(session *run);

// Goes back that many frames, or as far as it remembers.
bool time_travel_rewind(session *run, int frames);

bool time_travel_save(session *run, const char *path);
bool time_travel_load(session *run, const char *path);

#endif
