// Decides which of the two hardware layers each of a map's layers merges into.
#ifndef TESSERA_ASSETS_MERGE_H
#define TESSERA_ASSETS_MERGE_H

#include "tools/assets/manifest.h"
#include "tools/assets/map/compose.h"
#include "tools/assets/map/fullest.h"

// The best way that fits, composed and packed. `alone` receives each tile's own cell.
draft merge_layers(job *j, const request *r, const map *m, draft_cell *alone,
                   fullest_screens *fullest);

// The same map on the same hardware layers, with its alpha kept.
draft merge_twin(job *j, const request *r, const map *m, const draft *first, draft_cell *alone,
                 fullest_screens *fullest);

// The first visible layer in a hardware layer, whose parallax they all share; or NULL.
const map_layer *merge_first_layer(const map *m, const uint8_t *hardware_layer, int which);

#endif
