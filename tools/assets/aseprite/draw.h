// Flattens the layers of one frame of an Aseprite file, as its editor shows them.
#ifndef TESSERA_ASSETS_ASEPRITE_DRAW_H
#define TESSERA_ASSETS_ASEPRITE_DRAW_H

#include "tools/assets/aseprite/ase_file.h"

// The part of the canvas that a frame's cels lie in; of no size if it has none.
rect aseprite_frame_area(const aseprite_file *file, int frame);

// Refuses a file whose first `frames` frames would take too long to draw.
void aseprite_check_work(const aseprite_file *file, int frames);

// Makes an image of `area` of the canvas.
image *aseprite_draw(const aseprite_file *file, int frame, rect area);

#endif
