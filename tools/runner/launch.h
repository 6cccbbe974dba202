// One run of a program on whichever machine this executable has: fills the flash, reloads the game
// when it is rebuilt, and turns addresses in its reports into places in its source.
#ifndef TESSERA_RUNNER_LAUNCH_H
#define TESSERA_RUNNER_LAUNCH_H

#include "sim/sim.h"

typedef struct {
    const char *rom;
    const char *built;  // null, or the folder with its symbols and its native build
    const char *source; // null, or the game's folder: it is watched, and takes the window's tests
    const char *shown;  // for `view` and `play`, the name of the file; otherwise null
    int32_t view_x, view_y;
} launch_plan;

// Returns the exit status.
int launch(const launch_plan *plan, const sim_options *options);

#endif
