// Finds a level in an LDtk project.
//
// A project is often many megabytes of JSON, nearly all of it the tiles of other levels. So only
// the level's own layers are parsed, and their tiles one at a time.
#ifndef TESSERA_ASSETS_LDTK_PROJECT_H
#define TESSERA_ASSETS_LDTK_PROJECT_H

#include "tools/assets/input/document.h"
#include "tools/assets/manifest.h"

enum { LDTK_MAX_PIXEL = 1 << 22 };

typedef struct {
    node root, level;
    node layers;             // of the level, from the front
    bytes text;              // of the file that holds them
    GHashTable *level_names; // iid -> identifier
} ldtk_project;

ldtk_project ldtk_project_open(job *j, const request *r, bytes file);

// The definition that has a uid, in one of the project's lists, such as "layers".
node ldtk_definition(const ldtk_project *project, const char *list, int uid);
node ldtk_find_uid(node all, int uid);

// One tile of a layer.
typedef struct {
    pair at, source; // pixels of the layer, and of the tileset's image
    int id;
    bool flip_x, flip_y;
    double opacity;
} ldtk_tile;

// The tiles that a layer lists under `key`, from the back.
GArray *ldtk_tiles(const ldtk_project *project, node layer, const char *key);

// Two numbers in a list, as LDtk writes a point.
pair ldtk_pair(node holder, const char *key);
double ldtk_number(node holder, const char *key, size_t index, double usual);

#endif
