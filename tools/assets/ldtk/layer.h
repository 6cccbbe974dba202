// Between the parts of the LDtk reader.
#ifndef TESSERA_ASSETS_LDTK_LAYER_H
#define TESSERA_ASSETS_LDTK_LAYER_H

#include "tools/assets/ldtk/project.h"
#include "tools/assets/map/map.h"

enum { LDTK_MAX_GRID = 4096 };

typedef struct {
    job *job;
    const request *request;
    map *map;
    ldtk_project project;
    int width, height;  // of the level, before scaling
    GHashTable *images; // path -> image
    int64_t work;       // pixels of tiles painted so far
    size_t squares;     // of all layers so far
    GHashTable *ids;    // of the entities so far
} ldtk_level;

typedef struct {
    node instance, definition;
    node tileset;    // absent if it has none
    map_layer blank; // what each map layer that is made of it starts as
    pair offset;
    int square_size;
    bool automatic; // rules placed its tiles
    GArray *tiles;  // ldtk_tile
} ldtk_layer;

// level.c
const image *ldtk_image(ldtk_level *l, const char *relative_path);
uint32_t *ldtk_new_squares(ldtk_level *l, const map_layer *layer);
bool ldtk_is_int_grid(const ldtk_layer *layer);

// tile_layers.c: adds what a layer shows.
void ldtk_paint_tiles(ldtk_level *l, const ldtk_layer *layer);

// meaning.c: adds hidden layers, which say what the cells are to a game. With `shown`, an IntGrid's
// values are drawn in their colours.
void ldtk_check_names(const ldtk_level *l);
bool ldtk_is_over(const ldtk_level *l, const char *name);
void ldtk_add_tile_meanings(ldtk_level *l, const ldtk_layer *layer);
void ldtk_add_int_grid(ldtk_level *l, const ldtk_layer *layer, bool shown);

// entities.c
void ldtk_add_entities(ldtk_level *l, const ldtk_layer *layer);
void ldtk_add_level_properties(ldtk_level *l);

#endif
