// Collision between objects. It follows the whole of an update's move, so nothing is too fast to
// hit.
#ifndef TESSERA_ENGINE_COLLIDE_H
#define TESSERA_ENGINE_COLLIDE_H

#include "tessera.h"

// Calls `hit` for the objects of the groups in `hitters`. `objects` is the pool, and `groups`
// has the first object of each group. `targets` has a bit for each group that some object hits, and
// those hold `target_count`.
void collide_objects(ts_object *objects, ts_object *const *groups, unsigned hitters,
                     unsigned targets, int target_count);

#endif
