// Stores a word for each cell of a map in few bytes, as an asset_grid.
#ifndef TESSERA_ASSETS_WRITE_GRID_H
#define TESSERA_ASSETS_WRITE_GRID_H

#include "tools/assets/blob.h"

// Stores the words themselves in as few bits as the largest needs, or numbers into a list of the
// different words, whichever is smaller.
asset_grid grid_write(blob *out, const uint32_t *words, size_t count);

#endif
