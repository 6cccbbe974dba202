// Packs the colours of many pieces of art, each of which shows in one palette, into few palettes.
#ifndef TESSERA_ASSETS_PALETTE_H
#define TESSERA_ASSETS_PALETTE_H

#include "tools/assets/blob.h"
#include "tools/assets/color/inks.h"
#include "tools/assets/manifest.h"

// A tile with all its frames, a sprite's frame, or a font.
typedef struct {
    const shade *pixels;
    size_t count;
    int x, y;    // where the artist will find it
    size_t uses; // the cells of a map that show it; 0 counts as 1

    int palette; // set by palettes_pack(), as is...
    int colors;  // ...how many it had
} piece;

typedef struct {
    asset_palette palette[MAX_STREAMED_PALETTES];
    int size[MAX_STREAMED_PALETTES]; // colours, from index 1 on
    int count;
    bool thrifty;       // as its budget was
    int needed;         // to lose nothing more than the pieces of over 15 colours must
    uint64_t error;     // squared, summed over all pixels by weight; 0 if the art is exact
    const banks *banks; // the artist's own, if they are kept
} palette_set;

typedef struct {
    int limit;
    bool thrifty; // art that must lose colours anyway takes as few palettes as look about as good
} palette_budget;

// What the option `palettes` says, or else what is usual for the kind of asset.
palette_budget palette_budget_of(const request *r);

// Changes colours only if it finds no other way. With a limit over MAX_PALETTES it gives up
// instead.
palette_set palettes_pack(job *j, piece *pieces, size_t count, palette_budget budget,
                          const banks *own);

// Warns, once, of what was lost. `noun` is what a piece is called.
void palettes_report(job *j, const palette_set *set, const piece *pieces, size_t count,
                     const char *noun);

int palettes_index_of(const palette_set *set, int palette, shade s);
int shade_nearest(const shade *colors, int count, shade s); // its place among the colours

// Appends a piece as a sprite image: rows of whole words.
void palettes_encode_rows(const palette_set *set, int palette, const shade *pixels, int width,
                          int height, GArray *words);

// Encodes 16x16 pixels as a tile.
void palettes_encode_tile(const palette_set *set, int palette, const shade *pixels,
                          uint8_t tile[ASSET_TILE_BYTES]);

#endif
