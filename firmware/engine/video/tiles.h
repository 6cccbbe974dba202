// The tiles in VRAM, as a cache of those in flash. Each is known by its source: the flash address
// of its image. A tile's number is its place in VRAM, and 0 is the clear tile.
//
// Each tile counts the cells that use it. One that no cell uses stays until its room is wanted.
#ifndef TESSERA_ENGINE_TILES_H
#define TESSERA_ENGINE_TILES_H

#include "engine/video/vram.h"
#include "format/asset.h"

enum { TILES = VRAM_RING_0 / ASSET_TILE_BYTES };

// A glyph has no tile in flash: one is made from its image. Its source is worked out from the
// address of its asset_glyph, so that a font's sources lie a tile apart, as other art's do.
enum { GLYPH_SOURCE = 1 << 28, GLYPH_SPREAD = ASSET_TILE_BYTES / sizeof(asset_glyph) };

static inline uint32_t source_of_glyph(uint32_t record) {
    return GLYPH_SOURCE | record * GLYPH_SPREAD;
}

// In flash, of its image or its asset_glyph.
static inline uint32_t source_address(uint32_t source) {
    return source & GLYPH_SOURCE ? (source - GLYPH_SOURCE) / GLYPH_SPREAD : source;
}

int tiles_find(uint32_t source); // 0 if it is not in VRAM

// Makes free room in VRAM into the tile with this source. The caller sees to the pixels.
void tiles_add(int tile, uint32_t source, bool animated);

uint32_t tiles_source(int tile); // 0 if this place holds no tile from flash

void tiles_count_in(int tile);
void tiles_count_out(int tile);
void tiles_pin(int tile); // it stays where it is for the scene
bool tiles_in_use(int tile);

bool tiles_evict(void); // all that neither a cell nor the picture on show uses; false if none

void tiles_copy(int to, int from); // the pixels only

// While the picture is off: moves tiles down into the gaps between them. Cells must then follow.
void tiles_close_up(void);
int tiles_moved_to(int tile);

// An animated tile is stale once its animation has gone on to another image.
int tiles_next_animated(int after); // 0 after the last
bool tiles_is_stale(int tile);
void tiles_set_stale(int tile, bool stale);
bool tiles_take_stale_news(void); // whether any may have become stale and in use, since last asked

void tiles_commit(void);
void tiles_reset(void);

#endif
