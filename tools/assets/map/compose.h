// Draws a map's layers into the 16x16 cells of the two hardware layers.
#ifndef TESSERA_ASSETS_COMPOSE_H
#define TESSERA_ASSETS_COMPOSE_H

#include "tools/assets/map/masks.h"
#include "tools/assets/write/tile_art.h"

// One tile's part in one cell.
typedef struct {
    uint32_t square;
    int32_t layer;
    int32_t x, y; // of the tile's top left corner, from the cell's
} stamp;

typedef struct {
    look look;
    uint32_t meaning; // the bits of an asset's cell for OVER, SOLID and TYPE
    uint16_t mask;    // the number of its solid pixels among the draft's masks
} draft_cell;

// How to compose a map, and what came of it.
typedef struct {
    const uint8_t *hardware_layer; // of each of the map's layers
    bool together;                 // both hardware layers scroll as one
    size_t capacity;               // different motifs to stop at
    bool drop_covered;             // leave out back cells that no one can see
    bool translucent;              // keep the alpha that the front layer is left with

    int columns, rows;
    draft_cell *cells[ASSET_LAYERS]; // NULL if the layer is unused
    bool has_alpha;                  // the front layer is left with some
    tile_store *store;
    mask_set masks;
    int restless_x, restless_y; // a cell whose animations could not all be kept, or UNSAID
} draft;

// Stops early if the store fills up.
void compose_map(job *j, const map *m, draft *d);

// The cell for a tile by itself. Unless it is `drawn`, it has a meaning and no look.
draft_cell compose_tile(job *j, const map *m, draft *d, uint32_t square, bool drawn);

typedef struct {
    const stamp *stamps; // from the back
    int count;
    int under;    // so many belong to the layer behind, and show only through translucent pixels
    shade behind; // what shows through those in turn
    bool final;   // if not, a motif with translucent pixels is of no use
    bool front;   // it is of the front layer, or the only one
    int cut_right, cut_bottom; // columns and rows of the cell that lie past the map's edge
} recipe;

// Returns false if it had to keep some animations still.
bool paint_cell(const map *m, const recipe *r, bool keep_alpha, cell_motif *motif,
                bool *translucent);

#endif
