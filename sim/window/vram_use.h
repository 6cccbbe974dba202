// What a picture uses each word of VRAM for, worked out from the video core's own state. It holds
// for any program, whichever engine it has.
#ifndef TESSERA_WINDOW_VRAM_USE_H
#define TESSERA_WINDOW_VRAM_USE_H

#include "sim/model/video.h"

typedef enum { VRAM_CELLS, VRAM_TILE, VRAM_SPRITE, VRAM_RASTER, VRAM_IDLE, VRAM_ROLES } vram_role;

enum { VRAM_TILE_WORDS = MODEL_VRAM_WORDS / MODEL_TILES };

typedef struct {
    uint8_t roles[MODEL_VRAM_WORDS];
    int bytes[VRAM_ROLES];
    int cells[MODEL_TILES]; // on the screen, or in the affine layer's map, that show each tile
    uint8_t palettes[MODEL_TILES]; // a tile has none of its own, so this is one such cell's
} vram_use;

vram_use *vram_use_of(const model_video *video); // for g_free()

const char *vram_role_name(vram_role role);
uint16_t vram_role_color(vram_role role);

#endif
