// Moves among shaped cells, to the pixel.
//
// In pixels a slope is a staircase, and each of its upright faces is a *riser*. An object that
// `walks` goes up and down risers that belong to a slope, and takes any other for a wall or a drop.
#ifndef TESSERA_ENGINE_SLOPES_H
#define TESSERA_ENGINE_SLOPES_H

#include "tessera.h"

// Moves along an axis, 0 for x or 1 for y. Returns false if it has stopped against something.
bool slopes_step(ts_object *object, int axis, ts_fixed distance, bool walks);

enum {
    SLOPES_KERB = 2,      // a riser of up to this many pixels is always walked
    SLOPES_STEEPEST = 16, // and none that is taller than this
};

#endif
