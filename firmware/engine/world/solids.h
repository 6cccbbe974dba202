// Which cells of the main map are solid, as it is now. Outside the map, none is.
#ifndef TESSERA_ENGINE_SOLIDS_H
#define TESSERA_ENGINE_SOLIDS_H

#include "engine/core/inline.h"
#include "tessera.h"

enum { CELL_BITS = 4 }; // a pixel's column or row is its x or y, shifted by this

// A bit for each of 32 cells along a row, from a column that is a multiple of 32.
typedef struct {
    uint32_t solid;  // in any part
    uint32_t shaped; // it has a mask that is neither empty nor full; scans.h looks at those
    uint32_t key_;
} solids_run;

// The run that has this cell, which is no further from the map than an object can be. It lasts
// until the next call of any of these.
const solids_run *solids_run_at(int column, int row);

// The bits of two columns of one run, and all between.
ALWAYS_INLINE uint32_t solids_span(int first, int last) {
    return (2U << (last & 31)) - (1U << (first & 31));
}

typedef enum { SOLIDS_NONE, SOLIDS_FULL, SOLIDS_SHAPED } solids_found;

// Of the cells from `left` to `right` and from `top` to `bottom`, all included: whether any is
// shaped or, if not, whether any is solid.
solids_found solids_among(int left, int top, int right, int bottom);

// The numbers of a shaped cell's masks: layer 0's, and in the high half layer 1's.
uint32_t solids_masks_at(int column, int row);

uint32_t solids_version(void); // it changes whenever the answers above may have

// Whether a box lies inside any map, as that is in flash, and on no solid cell.
bool solids_leave_room(const ts_map *map, ts_point corner, int width, int height);

#endif
