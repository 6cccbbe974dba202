// What is solid in each cell of a map, pixel by pixel.
#ifndef TESSERA_ASSETS_MASKS_H
#define TESSERA_ASSETS_MASKS_H

#include "tools/assets/map/map.h"

// Bit x of a row is the pixel x from the cell's left. No pixel is in both.
typedef struct {
    uint16_t solid[ASSET_TILE_SIZE];
    uint16_t one_way[ASSET_TILE_SIZE]; // only the tops of such tiles, which stop what falls on them
} cell_mask;

// Adds one square of a layer to a cell's mask. (x, y) is the top left corner of its tile, from the
// cell's. Returns whether a solid tile's shape touches the cell.
bool mask_add_square(cell_mask *mask, const map *m, const map_layer *layer, uint32_t square, int x,
                     int y);

// The different masks of a map, which its cells share.
enum { MASK_EMPTY = ASSET_MASK_EMPTY, MASK_FULL = ASSET_MASK_FULL };

typedef struct {
    job *job;
    GPtrArray *masks;    // cell_mask, by number
    GHashTable *numbers; // cell_mask -> number
} mask_set;

mask_set mask_set_new(job *j);
uint16_t mask_set_add(mask_set *set, const cell_mask *mask); // returns its number

#endif
