// Between the readers of fonts and font.c.
#ifndef TESSERA_ASSETS_GLYPHS_H
#define TESSERA_ASSETS_GLYPHS_H

#include "tools/assets/font/font.h"

// Each reader fills in a face, with the characters that its file has, in any order. The space is
// always one of them.
void font_read_image(job *j, const request *r, bytes file, font_face *face);

// For TTF, OTF, BDF and whatever else FreeType opens. It takes only the `wanted` characters.
void font_read_typeface(job *j, const request *r, bytes file, const GArray *wanted,
                        font_face *face);

// Refuses a face whose glyphs are too large.
void font_check_size(job *j, const request *r, const font_face *face);

#endif
