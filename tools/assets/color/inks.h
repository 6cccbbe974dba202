// Sets of colours, and how to fit many sets into few palettes with no loss.
#ifndef TESSERA_ASSETS_INKS_H
#define TESSERA_ASSETS_INKS_H

#include "tools/assets/image/image.h"

enum { PALETTE_INKS = ASSET_PALETTE_COLORS - 1, MAX_PALETTES = 16, SHADES = SHADE_ENTRY + 1 };

// A map may have more palettes than the console, if no screen needs them all.
enum { MAX_STREAMED_PALETTES = 256 };

typedef struct {
    shade color[PALETTE_INKS]; // less SHADE_SHOWN
    int count;
} inks;

// Returns the fewest palettes found that hold every set, and if that is within `limit`, fills them
// in. Counting stops soon after MAX_STREAMED_PALETTES. It reorders `sets`. The result is the same
// on every run.
int inks_pack(job *j, inks *sets, size_t count, int limit, inks *palettes);

#endif
