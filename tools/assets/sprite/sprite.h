// A sprite sheet as its editor saved it, whatever file it came from. write/compile_sprite.c
// compiles it.
#ifndef TESSERA_ASSETS_SPRITE_H
#define TESSERA_ASSETS_SPRITE_H

#include "tools/assets/blob.h"
#include "tools/assets/image/squares.h"

enum { MAX_FRAMES = 4096 };
enum { SIZE_AS_DRAWN = 256 };

typedef struct {
    const image *image;
    rect source;
    pair at;          // from the box's top left corner; it may lie outside the box
    int milliseconds; // 0 if the file does not say
    pair pivot_moved; // from the sheet's origin; sprite_read() takes it off `at`
} sheet_frame;

// A named part of the box, such as where a character can be hit.
typedef struct {
    const char *name;
    rect bounds;
} sheet_slice;

// The frames that the artist drew come first. Their turned and scaled copies follow, each already
// placed about the origin, so that frame f at turn t and size s is
//   frames[(s * turns + t) * drawn + f]
typedef struct {
    pair box, origin;
    bool has_origin;    // from the file
    bool centered;      // the origin is the middle of the box, rounded down
    GArray *frames;     // sheet_frame
    GArray *animations; // animation_request, of drawn frames
    GArray *slices;     // sheet_slice
    const banks *banks; // if the artist's palettes are kept
    int drawn;
    int turns;     // at least 1; turn t is t / turns of a whole turn, clockwise
    GArray *sizes; // int, in 256ths: SIZE_AS_DRAWN, and then the others from the smallest up
} sprite_sheet;

// Reads the sheet that a manifest line names, with all that the line's options add to it.
sprite_sheet sprite_read(job *j, const request *r, bytes file);

// Adds the constants of the sheet's slices to assets.h.
void sprite_define_slices(const request *r, const sprite_sheet *sheet, blob *out);

// For readers: refuses more frames than a sheet may have.
void sprite_check_frame_count(job *j, size_t count);

#endif
