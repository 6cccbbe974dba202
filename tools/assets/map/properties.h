// The custom properties of a map and of the things in it.
#ifndef TESSERA_ASSETS_PROPERTIES_H
#define TESSERA_ASSETS_PROPERTIES_H

#include "tools/assets/input/document.h"
#include "tools/assets/map/map.h"

// How a type is stored, by the name that Tiled and LDtk give it. Any unknown one is text.
asset_value_type property_type(const char *type);

// Makes a property of the value that `holder` has under `key`.
map_property property_read(node holder, const char *key, const char *name, asset_value_type type);

// Adds a property, or replaces an earlier one of its name. A refusal points at `place`.
void property_set(map *m, node place, GArray *properties, map_property property);

#endif
