// An .aseprite or .ase file, taken apart. Its cels stay compressed until a frame is drawn.
#ifndef TESSERA_ASSETS_ASE_FILE_H
#define TESSERA_ASSETS_ASE_FILE_H

#include "tools/assets/aseprite/tags.h"
#include "tools/assets/image/blend.h"

enum { ASEPRITE_INDEXED = 1, ASEPRITE_GREY = 2, ASEPRITE_RGBA = 4 }; // bytes in a pixel

typedef struct {
    int width, height; // of a tile
    uint32_t count;
    const uint8_t *pixels; // the tiles, one below another
} aseprite_tileset;

// Layers are listed from the back, each group before its members.
typedef struct {
    bool shown; // neither it nor a group around it is hidden, and it is no reference layer
    bool is_group, is_background;
    int end; // the number of the first layer after it that is not its member
    blend_mode mode;
    int opacity;
    const aseprite_tileset *tileset; // of a tilemap layer
} aseprite_layer;

// What one layer holds in one frame: pixels or, in a tilemap layer, a word for each tile.
typedef struct {
    int layer;
    int x, y, columns, rows;
    int opacity, z_index;
    bytes data;
    bool compressed;
    uint32_t tile_mask, flip_x, flip_y, flip_diagonal; // the parts of a tile's word
} aseprite_cel;

typedef struct {
    int milliseconds;
    const rgba *palette; // 256 colours
    GArray *cels;        // aseprite_cel
} aseprite_frame;

typedef struct {
    job *job;
    const char *path;
    int width, height;
    int pixel_size;
    int clear_index;
    bool groups_blend; // a group is drawn by itself, and then with its own mode and opacity
    GArray *layers;    // aseprite_layer
    GArray *frames;    // aseprite_frame; at least one
    GArray *tags;      // aseprite_tag
    GArray *slices;    // aseprite_slice
} aseprite_file;

aseprite_file aseprite_parse(job *j, const char *path, bytes content);

// The pixels or tiles of a cel, by rows.
const uint8_t *aseprite_cel_data(const aseprite_file *file, const aseprite_cel *cel);

static inline const aseprite_layer *aseprite_layer_at(const aseprite_file *file, int number) {
    return &g_array_index(file->layers, aseprite_layer, number);
}

#endif
