// Reads Tiled's XML (maps, tilesets and templates) into the shape of its JSON.
#ifndef TESSERA_ASSETS_TMX_H
#define TESSERA_ASSETS_TMX_H

#include "tools/assets/input/document.h"

json_t *tmx_parse(job *j, const char *path, bytes file);

#endif
