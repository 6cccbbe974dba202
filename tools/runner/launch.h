// One run of a program on whichever machine this executable has: fills the flash, reloads the game
// when it is rebuilt, and turns addresses in its reports into places in its source.
#ifndef TESSERA_TOOLS_LAUNCH_H
#define TESSERA_TOOLS_LAUNCH_H

#include "sim/sim.h"
#include "tools/commands/locate.h"

typedef struct {
    game_location game; // its source, if any, is watched, and takes the tests that the window saves
    const char *shown;  // for `view` and `play`, the name of the file; otherwise null
    int32_t view_x, view_y;
} launch_plan;

// Returns the exit status.
int launch(const launch_plan *plan, const sim_options *options);

// For sim_native_modules(); its context is unused.
const char *launch_find_module(void *context, const uint8_t *flash, uint32_t rom);

#endif
