// The tiles and palettes of a map or a tileset, as they lie in flash.
#ifndef TESSERA_ENGINE_ART_H
#define TESSERA_ENGINE_ART_H

#include "engine/core/pack.h"
#include "format/asset.h"
#include "tessera.h"

// What a cell shows, wherever that may be in VRAM at the moment.
typedef struct {
    uint32_t tile;    // its source (see tiles.h); or a tile number, for 0 and the game's own
    uint32_t palette; // the flash address of its colours; or a palette number
    uint32_t bits;    // the rest of a ts_cell
} look;

#define LOOK_BITS (~(VID_CELL_TILE_MASK | VID_CELL_PALETTE_MASK))

static inline bool is_in_flash(uint32_t tile_or_palette) {
    return tile_or_palette > VID_CELL_TILE_MASK;
}

static inline bool same_look(const look *a, const look *b) {
    return a->tile == b->tile && a->palette == b->palette && a->bits == b->bits;
}

typedef struct {
    uint32_t address; // of the asset
    asset_art lists;  // `tiles.offset` is 0 in a title card of the first format, which has none
} art;

look art_look(const art *from, uint32_t cell); // for a cell in the asset's format

// What a number of a map's grid stands for.
static inline uint32_t art_grid_word(uint32_t map, const asset_grid *grid, uint32_t number) {
    return number < grid->words.count ? flash_word(map + grid->words.offset + 4 * number) : number;
}

// Reads `count` of a map's cells, from number `first` on. `map` is its flash address.
void art_read_cells(uint32_t map, const asset_grid *grid, uint32_t first, uint32_t *cells,
                    int count);

// Loads as many of its palettes as there are free, so that they are numbered in their own order.
void art_offer_palettes(const art *from);

// Reads a map's record, in today's format whichever its ROM has.
art art_read_map(uint32_t id, asset_map *head);

// For art `in_front`, on layer 1, at 320x240: changes to the asset's translucent twin if it has
// one, and reads that record instead.
void art_use_twin(art *from, bool in_front, void *head, size_t size);

#endif
