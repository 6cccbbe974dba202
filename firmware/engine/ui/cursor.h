// What menus and dialogue point with, and the sounds that go with it.
#ifndef TESSERA_ENGINE_CURSOR_H
#define TESSERA_ENGINE_CURSOR_H

#include "engine/core/pack.h"
#include "tessera.h"

int cursor_arrow_size(void);                       // from its base to its tip
void cursor_arrow(int x, int y, ts_side pointing); // x, y is its middle
void cursor_outline(ts_box box);

void cursor_sound(pack_default_asset which);

// The item that the buttons take a menu's cursor to, with its sound. The cursor comes round at each
// edge. Past the end of a short last row, it takes the last item.
int cursor_move(int chosen, int count, int columns, unsigned buttons);

#endif
