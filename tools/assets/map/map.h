// A map as its editor shows it, whatever file it came from. Readers fill one in, and
// write/compile_map.c compiles it.
#ifndef TESSERA_ASSETS_MAP_H
#define TESSERA_ASSETS_MAP_H

#include "tools/assets/image/image.h"
#include "tools/assets/manifest.h"

typedef struct {
    const char *name;
    asset_value_type type;
    int32_t value;
    const char *text;
} map_property;

typedef struct {
    const image *image;
    rect source;
    int updates;
} map_frame;

typedef struct {
    GArray *frames; // map_frame; more than one if it is animated
    int period;     // updates
    rect box;       // where it is drawn, from its square's bottom left corner
    bool solid, one_way, over;
    uint8_t *shape; // 1 for each solid pixel of the box, by rows; NULL if all are
    const char *class_name;
    GArray *properties; // map_property
    uint32_t type;      // its number among the asset's tile types, or 0
} map_tile;

// A square of a layer holds a tile's number from 1, or 0, and these flips. The diagonal one is
// first.
#define SQUARE_FLIP_H 0x80000000U
#define SQUARE_FLIP_V 0x40000000U
#define SQUARE_FLIP_DIAGONAL 0x20000000U
#define SQUARE_TILE 0x0FFFFFFFU

enum { UNSAID = -1 };

// An image layer is a grid too, of one square that may repeat.
typedef struct {
    const char *name;
    int x, y;                        // pixels, of its first square
    int square_width, square_height; // pixels
    int columns, rows;
    uint32_t *squares;
    bool repeat_x, repeat_y;
    bool visible;
    double opacity;
    rgba tint;
    int parallax_x, parallax_y;
    int hardware_layer, solid, one_way, over; // 0, 1 or UNSAID
    GArray *properties;
} map_layer;

typedef struct {
    asset_object record; // all but its hashes and lists
    const char *class_name, *name, *layer;
    GArray *properties;
    GArray *points; // asset_point
} map_object;

typedef struct {
    int width, height;       // pixels
    shade backdrop;          // 0 if it has none
    bool leftwards, upwards; // the order in which a layer's tiles are drawn
    GArray *tiles;           // map_tile
    GArray *layers;          // map_layer, from the back
    GArray *objects;         // map_object
    GArray *properties;
    banks *banks;          // if the artist's palettes are kept
    bool blocks;           // a solid tile fills each cell that it touches
    size_t property_count; // these two are held to limits
    int64_t shape_work;
} map;

// Reads the map or picture that a manifest line names.
map *map_read(job *j, const request *r, bytes file);

map *map_new(job *j, const request *r);
map_layer map_layer_new(job *j, const char *name);
map_tile map_tile_new(job *j);

// A tile that shows part of an image, stretched to a size in pixels.
map_tile map_tile_showing(job *j, map_frame frame, pair size);

// Adds a layer that shows one such tile, or a whole image, at its (x, y).
void map_layer_show(job *j, map *m, map_layer *layer, map_frame frame, pair size);
void map_layer_show_image(job *j, map *m, map_layer *layer, const image *im, int scale);

// Refuses a size that is past the limits.
void map_set_size(job *j, map *m, int64_t width, int64_t height);

static inline map_tile *map_tile_of(const map *m, uint32_t square) {
    return &g_array_index(m->tiles, map_tile, (square & SQUARE_TILE) - 1);
}

static inline map_layer *map_layer_at(const map *m, size_t number) {
    return &g_array_index(m->layers, map_layer, number);
}

#endif
