// Playing in a window: the loop, its keys and its overlays.
#ifndef TESSERA_WINDOW_WINDOW_LOOP_H
#define TESSERA_WINDOW_WINDOW_LOOP_H

#include "sim/front/session.h"

// Runs until the user or the program ends it. If no window opens, it says why and returns false.
bool window_run(session *run);

#endif
