// Collects the distinct *motifs* of a map or tileset, and packs them into tiles. A motif is what
// one cell shows: 16x16 pixels, still or in a loop.
#ifndef TESSERA_ASSETS_TILE_ART_H
#define TESSERA_ASSETS_TILE_ART_H

#include "tools/assets/color/palette.h"

enum {
    CELL_PIXELS = ASSET_TILE_SIZE * ASSET_TILE_SIZE,
    MAX_MOTIFS = ASSET_MAX_TILES + 1, // counting stops here
};

// A motif in full colour, as it is painted.
typedef struct {
    int steps;
    uint16_t updates[ASSET_MAX_STEPS];
    shade pixels[ASSET_MAX_STEPS][CELL_PIXELS];
} cell_motif;

// A motif's number from 1, times 8, plus the way that it is turned and flipped; 0 shows nothing.
typedef uint32_t look;

typedef struct {
    job *job;
    GHashTable *known;
    GArray *motifs;
    size_t capacity; // motifs; MAX_MOTIFS unless the owner lowers it
    size_t steps;    // in all of them

    // Set by tiles_pack():
    palette_set palettes;
    GArray *pieces;
    GArray *images; // the first motif that has each
} tile_store;

tile_store *tiles_new(job *j);

// (x, y) is the pixel that messages name.
look tiles_add(tile_store *store, const cell_motif *c, int x, int y);
bool tiles_is_full(const tile_store *store);
bool tiles_is_opaque(const tile_store *store, look l);
void tiles_count_use(tile_store *store, look l); // much-used motifs keep more of their colours

// Gives each motif its palette and its image. It may be done again, with another budget.
void tiles_pack(tile_store *store, palette_budget budget, const banks *own);

// Until the store is packed, each motif counts as an image of its own, and all have palette 0.
size_t tiles_image_count(const tile_store *store);
asset_tile tiles_record(const tile_store *store, look l);
bool tiles_is_animated(const tile_store *store, look l);

look tiles_look(size_t number); // of a motif as it is stored; they count from 1
uint32_t tiles_cell(look l);    // its TILE and WAY bits
asset_art tiles_write(const tile_store *store, blob *out);

#endif
