// The raster list, and the status bar that it makes.
#ifndef TESSERA_ENGINE_RASTER_H
#define TESSERA_ENGINE_RASTER_H

#include "hal/registers.h"

static inline uint32_t raster_entry(uint32_t video_register, uint32_t value) {
    return VID_RASTER_ENTRY_TARGET((video_register - VID_PALETTE(0)) / 4) |
           VID_RASTER_ENTRY_VALUE(value);
}

// For the affine layer, whose entries go in the game's list or in one of their own:
void raster_make_room(int entries); // in every list of this scene, beyond what the game asks for
int raster_open(int top); // begins a list if need be; gives the first row below the status bar
void raster_add(int line, uint32_t video_register, unsigned value);

// Returns where in VRAM the caller must write so many entries for each row, or 0 if there is
// nothing to write. The last entry of each row must have RASTER_NEXT_ROW.
uint32_t raster_add_rows(int row, int rows, int entries);

#define RASTER_NEXT_ROW VID_RASTER_ENTRY_WAIT(2)

void raster_finish(void); // at the end of an update
void raster_commit(void);
void raster_reset(void);
void raster_set_aside(void); // the status bar stays
void raster_bring_back(void);

#endif
