#include "tools/assets/map/properties.h"

#include <math.h>
#include <string.h>

enum { MAX_OWN_PROPERTIES = 1024, MAX_PROPERTIES = 500000 };

asset_value_type property_type(const char *type) {
    static const struct {
        const char *name;
        asset_value_type type;
    } types[] = {{"int", ASSET_INT},
                 {"object", ASSET_INT},
                 {"float", ASSET_FIXED},
                 {"bool", ASSET_BOOL},
                 {"color", ASSET_COLOR}};
    for (size_t i = 0; i < G_N_ELEMENTS(types); i++) {
        if (g_ascii_strcasecmp(type, types[i].name) == 0) {
            return types[i].type;
        }
    }
    return ASSET_TEXT;
}

map_property property_read(node holder, const char *key, const char *name, asset_value_type type) {
    map_property p = {.name = name, .type = type};
    switch (type) {
    case ASSET_INT:
        p.value = node_int(holder, key, 0, INT32_MIN, INT32_MAX);
        break;
    case ASSET_BOOL:
        p.value = node_bool(holder, key, false);
        break;
    case ASSET_FIXED:
        p.value = (int32_t)lround(node_real(holder, key, 0, INT16_MIN, INT16_MAX) * FIXED_ONE);
        break;
    case ASSET_COLOR:
        p.value = shade_of(rgba_of(node_color(holder, key, 0) | 0xFF000000U)) & SHADE_RGB;
        break;
    default:
        p.text = node_text(holder, key, "");
    }
    return p;
}

void property_set(map *m, node place, GArray *properties, map_property property) {
    guint at = 0;
    while (at < properties->len &&
           strcmp(g_array_index(properties, map_property, at).name, property.name) != 0) {
        at++;
    }
    if (at == MAX_OWN_PROPERTIES || ++m->property_count > MAX_PROPERTIES) {
        node_refuse(place,
                    "property \"%s\" is past the limits of %d on one thing and %d in a map. "
                    "Use fewer.",
                    property.name, MAX_OWN_PROPERTIES, MAX_PROPERTIES);
    }
    g_array_set_size(properties, MAX(properties->len, at + 1));
    g_array_index(properties, map_property, at) = property;
}
