// Moves among shaped cells, a pixel at a time.
//
// In pixels a slope is a staircase, and each of its upright faces is a *riser*. An object that
// `walks` goes up and down risers that belong to a slope, and takes any other for a wall or a drop.
#ifndef TESSERA_ENGINE_SLOPES_H
#define TESSERA_ENGINE_SLOPES_H

#include "tessera.h"

// Moves along an axis, 0 for x or 1 for y. Returns false if it has stopped against something.
bool slopes_step(ts_object *object, int axis, ts_fixed distance, bool walks);

enum { SLOPES_KERB = 2 }; // a riser of up to this many pixels is always walked

typedef enum { GLIDE_REFUSED, GLIDE_MOVED, GLIDE_LANDED } glide_result;

// A short cut for the usual move, which meets nothing but ground no steeper than SLOPES_KERB for
// the whole move. It goes by x and then by y, with one look at the map. It refuses any other move,
// and then changes nothing. The object's `touching` must still be that of its last move.
glide_result slopes_glide(ts_object *object, ts_fixed x, ts_fixed y, bool walks);

#endif
