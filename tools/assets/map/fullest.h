// Finds where one screen shows the most of a map's art. Only that much has to fit in VRAM.
#ifndef TESSERA_ASSETS_FULLEST_H
#define TESSERA_ASSETS_FULLEST_H

#include "tools/assets/map/compose.h"

enum { FULL_SIZE, DOUBLED, SCREEN_SIZES };

static inline pair screen_pixels(int size) {
    return size == DOUBLED ? (pair){320, 240} : (pair){640, 480};
}

typedef struct {
    asset_fullest at[SCREEN_SIZES];
    int animated; // the most animated images on a screen, at the size that the map fits
} fullest_screens;

// The tiles that VRAM has room for beside so many layers' cells, the clear tile and, unless the
// game is bare, the engine's menus.
static inline size_t vram_tiles(int layers, bool bare) {
    return (size_t)(512 - 64 * layers - 1 - (bare ? 0 : 32));
}

// `first` has a layer with each hardware layer's parallax, or NULL if it moves with the camera.
fullest_screens fullest_find(job *j, const draft *d, const map_layer *const first[ASSET_LAYERS]);

// Refuses a map that fits neither screen, and warns of one that shows only in part or not on time.
void fullest_check(job *j, const fullest_screens *fullest, int layers, bool preview);

#endif
