// Images of equal squares: tiles, frames or glyphs.
#ifndef TESSERA_ASSETS_SQUARES_H
#define TESSERA_ASSETS_SQUARES_H

#include "tools/assets/image/image.h"
#include "tools/assets/manifest.h"

typedef struct {
    int width, height; // of one
    int margin, spacing;
    int columns, rows;
} square_layout;

square_layout squares_over(const image *im, int width, int height, int margin, int spacing);
rect square_at(const square_layout *layout, int number);

// How to decode the image of such an asset.
image_options squares_image_options(job *j, const request *r);

// Divides an image by the request's size or, if it gives none, by `usual`.
square_layout squares_for(job *j, const request *r, const image *im, pair usual);

#endif
