// What the pole, the lantern, the kegs and the handbell do to the world.
#ifndef ADVENTURE_TOOLS_H
#define ADVENTURE_TOOLS_H

#include "actor.h"

// Called in each update of a swing. It meets foes in any, and scenery only at its `peak`.
void pole_strike(ts_point from, ts_point facing, bool peak);
bool tool_use(int item, ts_point from, ts_point facing); // false if it is not ready
bool keg_is_burning(void);

bool cell_stops_shots(ts_point cell); // solid, but not water

#endif
