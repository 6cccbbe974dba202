// Writes what is solid in a map: a bit for each cell, and masks if any cell is only partly so.
#ifndef TESSERA_ASSETS_SOLID_RECORDS_H
#define TESSERA_ASSETS_SOLID_RECORDS_H

#include "tools/assets/blob.h"
#include "tools/assets/map/compose.h"

// `alone` has a cell for each of the map's tiles, and `head` has its layers already.
void solids_write(blob *out, const map *m, const draft *d, const draft_cell *alone,
                  asset_map *head);

#endif
