// Aseprite's tags and slices, which its own files and its exported sheets both hold, and what they
// become in a sprite sheet.
#ifndef TESSERA_ASSETS_ASEPRITE_TAGS_H
#define TESSERA_ASSETS_ASEPRITE_TAGS_H

#include "tools/assets/sprite/sprite.h"

// Frames are numbered here as on Aseprite's timeline, from 0.
typedef struct {
    const char *name;
    int from, to;
    bool reversed, bounces;
    int passes; // 0 for ever; in a ping-pong, each way is one pass
} aseprite_tag;

// How a slice lies from one frame on.
typedef struct {
    int frame;
    rect bounds; // of no size while the slice is hidden
    bool has_pivot;
    pair pivot; // from the corner of the bounds
} aseprite_key;

typedef struct {
    const char *name;
    GArray *keys; // aseprite_key
} aseprite_slice;

enum { ASEPRITE_MAX_LAYERS = 1024, ASEPRITE_MAX_TAGS = 1024, ASEPRITE_MAX_SLICES = 4096 };

// Adds a tag as an animation of `count` frames of the sheet, which are given in rising order.
void aseprite_add_animation(job *j, const aseprite_tag *tag, const int *frames, int count,
                            sprite_sheet *sheet);

// Adds the slices, and takes the origin from the first that has a pivot. `on_timeline` gives the
// place of each of the sheet's frames.
void aseprite_add_slices(job *j, const GArray *slices, const int *on_timeline, sprite_sheet *sheet);

#endif
