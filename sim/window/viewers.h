// Pages that show the video core's memories. Each says more about what the mouse points at.
#ifndef TESSERA_WINDOW_VIEWERS_H
#define TESSERA_WINDOW_VIEWERS_H

#include "sim/model/video.h"
#include "sim/window/canvas.h"

typedef struct {
    int x, y;
} viewer_mouse;

typedef void viewer(const model_video *video, viewer_mouse mouse, canvas *on);

viewer viewer_tiles, viewer_layer_0, viewer_layer_1, viewer_affine;
viewer viewer_palettes, viewer_sprites;

// The page of maps that follows the one on show: each in turn, and then null.
viewer *viewer_next_map(viewer *shown);

#endif
