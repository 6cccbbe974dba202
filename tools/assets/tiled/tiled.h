// Reads a Tiled map, from TMX or JSON.
#ifndef TESSERA_ASSETS_TILED_H
#define TESSERA_ASSETS_TILED_H

#include "tools/assets/input/document.h"
#include "tools/assets/manifest.h"
#include "tools/assets/map/map.h"

map *tiled_read(job *j, const request *r, bytes file);

// ---- Between the parts of the reader

enum { TILED_MAX_PIXEL = 1 << 22, TILED_MAX_TILE_SIDE = 4096 };

typedef struct {
    job *job;
    const request *request;
    map *map;
    int square_width, square_height; // before scaling
    GArray *tilesets;
    GHashTable *tile_of_gid; // the tiles made so far
    GHashTable *documents;   // path -> JSON, of tilesets and templates
    GHashTable *images;      // path and colour key -> image
    GHashTable *described;   // JSON of a tileset -> its tiles by id
    GHashTable *checked;     // JSON of the tilesets that have been compared with their images
    size_t squares;          // decoded so far
    size_t points;
} tiled;

// layer_data.c: the numbers in a layer or a chunk, however they are encoded.
uint32_t *tiled_read_gids(tiled *t, node layer, node holder, int columns, int rows);
bytes tiled_decode_base64(node n, const char *key);

// tileset.c
void tiled_read_tilesets(tiled *t, node root);
node tiled_read_file(tiled *t, node from, const char *key, const char *type);
const image *tiled_read_image(tiled *t, node holder);

// The number in the map of the tile that has a gid, or 0 if no tile has.
uint32_t tiled_tile(tiled *t, uint32_t gid);
const char *tiled_describe_gids(tiled *t, uint32_t gid);
void tiled_add_classed_tiles(tiled *t);

// A tile and its tileset as the file describes them. `tileset` is absent if no tile has the gid.
typedef struct {
    node tileset, tile;
} tile_nodes;

tile_nodes tiled_find_tile(tiled *t, uint32_t gid);
tile_nodes tiled_find_template_tile(tiled *t, node template, uint32_t gid);

// object_layers.c. A property replaces an earlier one of its name.
void tiled_read_properties(tiled *t, node owner, GArray *properties);
int tiled_switch(node owner, const GArray *properties, const char *name, int usual);
const char *tiled_class(node n);
void tiled_read_objects(tiled *t, node layer, double x, double y, bool visible);
bool tiled_has_shape(node object, const char *shape);
void tiled_read_points(tiled *t, node shape, GArray *points); // shape_point, not scaled

// collision_shapes.c: gives a tile the collision shapes in its object group. `source` is its own
// picture.
void tiled_read_shapes(tiled *t, node group, rect source, map_tile *tile);

#endif
