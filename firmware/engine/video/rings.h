// The cells of the two layers and of the status bar, in VRAM. A layer's 64x32 cells wrap both
// ways, which is why they are called a ring.
//
// Putting a cell in a ring loads its tile and its palette, and counts the cell as a use of both.
// Such a cell is *held*. At first every cell is, and is empty. A map holds only those in view: the
// others keep stale words that count for nothing.
#ifndef TESSERA_ENGINE_RINGS_H
#define TESSERA_ENGINE_RINGS_H

#include "engine/video/art.h"

enum { RING_COLUMNS = 64, RING_ROWS = 32, RING_ROW_BYTES = 4 * RING_COLUMNS };

int layer_checked(int layer); // stops the game unless it is 0, 1 or a status bar that is on show

// Where in its ring a layer's cell 0, 0 lies. Only a slide moves it, and only for layer 0.
ts_point rings_origin(int layer);
uint32_t rings_offset(int layer, int column, int row); // in VRAM

// Must come before a layer's first cell. It is false if layer 1's ring is needed for art.
bool rings_use(int layer);
bool rings_used(int layer);
void rings_release_layer_1(void); // it is empty, and its ring may hold art again

// Those that return false have found no room, and have left a *hole*, which shows nothing.
bool rings_replace(int layer, int column, int row, const look *cell); // one that is held
bool rings_enter(int layer, int column, int row, const look *cell, bool on_show); // one that is not
void rings_leave(int layer, int column, int row);
bool rings_is_hole(int layer, int column, int row);
look rings_look(int layer, int column, int row);

// Holds a cell of layer 0 that an earlier scene or ROM left on show, with its tile where it is.
bool rings_adopt(int column, int row, const look *cell);

// The core's word for a cell, whose tile and palette then stay in place for the scene.
uint32_t rings_pin(const look *cell);

// The last resort against gaps in VRAM: turns the picture off, evicts every frame, and moves the
// tiles together. It declines while things are being dropped, so that a screen which cannot fit
// does not flicker.
bool rings_repack(void);

void rings_open_status_bar(uint32_t offset, int rows);
void rings_close_status_bar(void); // its VRAM stays taken
int rings_status_rows(void);

void rings_reset(ts_point new_origin);
void rings_clear(int layer); // for one that is off the screen, and holds nothing

#endif
