// A font, whatever file it came from. write/compile_font.c compiles it.
#ifndef TESSERA_ASSETS_FONT_H
#define TESSERA_ASSETS_FONT_H

#include "tools/assets/image/squares.h"

enum { FONT_MAX_SIDE = 128, FONT_NO_DRAWING = -1 };

// What is drawn for a character: as tall as the font, and at most as wide.
typedef struct {
    const image *image;
    rect source;
} font_drawing;

typedef struct {
    gunichar code;
    int drawing; // its number, or FONT_NO_DRAWING for a blank
    int advance; // pixels to the next character
} font_character;

// Sizes are in the file's own pixels, before the option `scale`.
typedef struct {
    int width, height;
    GArray *drawings;   // font_drawing
    GArray *characters; // font_character, by rising code, from the space on
    const banks *banks; // if the artist's palettes are kept
} font_face;

// Reads the font that a manifest line names.
font_face font_read(job *j, const request *r, bytes file);

#endif
