// The compiler of each kind of asset. `file` is the content of the request's path.
#ifndef TESSERA_ASSETS_COMPILERS_H
#define TESSERA_ASSETS_COMPILERS_H

#include "tools/assets/blob.h"
#include "tools/assets/image/image.h"
#include "tools/assets/manifest.h"

void compile_map(job *j, const request *r, bytes file, blob *out); // a picture too
void compile_tileset(job *j, const request *r, bytes file, blob *out);
void compile_sprite(job *j, const request *r, bytes file, blob *out);
void compile_font(job *j, const request *r, bytes file, blob *out);
void compile_sound(job *j, const request *r, bytes file, blob *out);

// ---- What sheets of tiles, frames and glyphs have in common

image_options sheet_image_options(job *j, const request *r);

// Divides a sheet by the request's size or, if it gives none, by `usual`.
grid sheet_grid(job *j, const request *r, const image *im, pair usual);

// Copies part of an image, scaled up, into rows that are `stride` pixels apart.
void sheet_copy(const image *im, rect source, int scale, shade *to, int stride);

// The smallest rectangle that holds all the pixels of `source` that show; of no width if none does.
rect sheet_trim(const image *im, rect source);

// Whether most of what is drawn in `source` is too translucent for the console to show.
bool sheet_is_faint(const image *im, rect source);
const char *sheet_faint_advice(const image *im);

#endif
