// What the cells of an LDtk level are to a game. LDtk has no properties for that, so names say it:
// of layers, of IntGrid values and their groups, and of the enum values that tag tiles.
#include <string.h>

#include "tools/assets/image/squares.h"
#include "tools/assets/ldtk/layer.h"
#include "tools/assets/map/properties.h"

static const char *const USUAL_SOLID = "solid,wall,walls,collision,collisions";

static bool is_listed(const char *list, const char *name) {
    g_auto(GStrv) names = g_strsplit(list, ",", -1);
    char **listed = names;
    while (*listed && g_ascii_strcasecmp(*listed, name) != 0) {
        listed++;
    }
    return *name && *listed;
}

bool ldtk_is_over(const ldtk_level *l, const char *name) {
    return is_listed(l->request->over ? l->request->over : "over", name);
}

static void apply_name(const ldtk_level *l, const char *name, map_tile *tile) {
    const request *r = l->request;
    tile->solid |= is_listed(r->solid ? r->solid : USUAL_SOLID, name);
    tile->one_way |= is_listed(r->one_way ? r->one_way : "one_way", name);
    tile->over |= ldtk_is_over(l, name);
}

// ---- Checking the manifest's names

static void collect(node list, const char *key, GHashTable *names) {
    for (size_t i = 0; i < node_count(list); i++) {
        char *name = g_ascii_strdown(node_text(node_item(list, i), key, ""), -1);
        g_hash_table_add(names, job_own(list.job, name, g_free));
    }
}

static void check_list(job *j, const char *option, const char *list, GHashTable *names) {
    char *text = job_own(j, g_ascii_strdown(list ? list : "", -1), g_free);
    for (char **name = job_split(j, text, ","); *name; name++) {
        if (**name && strcmp(*name, "none") != 0 && !g_hash_table_contains(names, *name)) {
            job_refuse(j,
                       "%s names \"%s\", and the project has no such layer, IntGrid value, group "
                       "or tile tag. Correct it.",
                       option, *name);
        }
    }
}

void ldtk_check_names(const ldtk_level *l) {
    GHashTable *names = job_table(l->job, g_str_hash, g_str_equal);
    node layers = node_child(node_child(l->project.root, "defs"), "layers");
    node tilesets = node_child(node_child(l->project.root, "defs"), "tilesets");
    collect(layers, "identifier", names);
    for (size_t i = 0; i < node_count(layers); i++) {
        collect(node_child(node_item(layers, i), "intGridValues"), "identifier", names);
        collect(node_child(node_item(layers, i), "intGridValuesGroups"), "identifier", names);
    }
    for (size_t i = 0; i < node_count(tilesets); i++) {
        collect(node_child(node_item(tilesets, i), "enumTags"), "enumValueId", names);
    }
    check_list(l->job, "solid", l->request->solid, names);
    check_list(l->job, "one_way", l->request->one_way, names);
    check_list(l->job, "over", l->request->over, names);
}

// ---- Layers of meanings

typedef struct {
    ldtk_level *level;
    const ldtk_layer *layer;
    map_layer result;
    GHashTable *tiles; // a tile's id, or an IntGrid value -> the number of its tile in the map
} grid_of_meanings;

static grid_of_meanings grid_new(ldtk_level *l, const ldtk_layer *layer) {
    grid_of_meanings g = {l, layer, layer->blank, job_table(l->job, NULL, NULL)};
    int scale = l->request->scale;
    g.result.visible = false;
    g.result.x = layer->offset.x * scale;
    g.result.y = layer->offset.y * scale;
    g.result.square_width = g.result.square_height = layer->square_size * scale;
    g.result.columns =
        node_int(layer->instance, "__cWid", 0, 0, LDTK_MAX_PIXEL / layer->square_size);
    g.result.rows = node_int(layer->instance, "__cHei", 0, 0, LDTK_MAX_PIXEL / layer->square_size);
    g.result.squares = ldtk_new_squares(l, &g.result);
    return g;
}

static uint32_t known_tile(const grid_of_meanings *g, int key) {
    return GPOINTER_TO_UINT(g_hash_table_lookup(g->tiles, GINT_TO_POINTER(key)));
}

static uint32_t add_tile(grid_of_meanings *g, int key, map_frame look) {
    int side = g->result.square_width;
    map_tile tile = map_tile_showing(g->level->job, look, (pair){side, side});
    apply_name(g->level, g->layer->blank.name, &tile);
    uint32_t number = g_array_append_val(g->level->map->tiles, tile)->len;
    g_hash_table_insert(g->tiles, GINT_TO_POINTER(key), GUINT_TO_POINTER(number));
    return number;
}

static map_frame plain_look(job *j, rgba color) {
    image *im = image_new(j, "", 1, 1);
    *im->pixels = color;
    return (map_frame){im, {0, 0, 1, 1}, 1};
}

// ---- Tagged tiles

static map_tile *tagged_tile(grid_of_meanings *g, int id) {
    uint32_t number = known_tile(g, id);
    if (!number) {
        node set = g->layer->tileset;
        const image *im = ldtk_image(g->level, node_text(set, "relPath", ""));
        int size = node_int(set, "tileGridSize", g->layer->square_size, 1, LDTK_MAX_GRID);
        square_layout sheet =
            squares_over(im, size, size, node_int(set, "padding", 0, 0, LDTK_MAX_GRID),
                         node_int(set, "spacing", 0, 0, LDTK_MAX_GRID));
        sheet.columns = node_int(set, "__cWid", sheet.columns, 0, INT16_MAX);
        bool exists = sheet.columns && id / sheet.columns < sheet.rows;
        rect source = exists
                          ? rect_overlap(square_at(&sheet, id), (rect){0, 0, im->width, im->height})
                          : (rect){0};
        number = add_tile(g, id,
                          source.width ? (map_frame){im, source, 1}
                                       : plain_look(g->level->job, (rgba){0}));
    }
    return map_tile_of(g->level->map, number);
}

// A tile's first tag is its class, and each is a property too. A map has room for only so many
// kinds of tile, so it gets those that are placed, and one of each tag for the game to place.
static void read_tags(grid_of_meanings *g) {
    map *m = g->level->map;
    GHashTable *placed = job_table(g->level->job, NULL, NULL);
    for (guint i = 0; i < g->layer->tiles->len; i++) {
        g_hash_table_add(placed, GINT_TO_POINTER(g_array_index(g->layer->tiles, ldtk_tile, i).id));
    }
    node tags = node_child(g->layer->tileset, "enumTags");
    for (size_t i = 0; i < node_count(tags); i++) {
        const char *name = node_text(node_item(tags, i), "enumValueId", "");
        for (size_t k = 0; k < node_count(node_child(node_item(tags, i), "tileIds")); k++) {
            int id = (int)ldtk_number(node_item(tags, i), "tileIds", k, 0);
            if (k > 0 && !g_hash_table_contains(placed, GINT_TO_POINTER(id))) {
                continue;
            }
            map_tile *tile = tagged_tile(g, MAX(id, 0));
            tile->class_name = *tile->class_name ? tile->class_name : name;
            property_set(m, tags, tile->properties, (map_property){name, ASSET_BOOL, true, NULL});
            apply_name(g->level, name, tile);
        }
    }
    node data = node_child(g->layer->tileset, "customData");
    for (size_t i = 0; i < node_count(data); i++) {
        int id = node_int(node_item(data, i), "tileId", 0, 0, INT32_MAX);
        if (!g_hash_table_contains(placed, GINT_TO_POINTER(id))) {
            continue;
        }
        map_tile *tile = tagged_tile(g, id);
        property_set(m, data, tile->properties,
                     property_read(node_item(data, i), "data", "data", ASSET_TEXT));
    }
}

// Of the tiles that are stacked on a square, the frontmost with a meaning gives it.
void ldtk_add_tile_meanings(ldtk_level *l, const ldtk_layer *layer) {
    map_tile named = {0};
    apply_name(l, layer->blank.name, &named);
    bool every_tile = (named.solid || named.one_way) && !ldtk_is_int_grid(layer);
    bool any_tags = node_count(node_child(layer->tileset, "enumTags")) ||
                    node_count(node_child(layer->tileset, "customData"));
    if (!layer->tiles->len || !(every_tile || any_tags)) {
        return;
    }
    ldtk_layer own = *layer;
    own.blank.name = every_tile ? layer->blank.name : ""; // an IntGrid's name is for its values
    grid_of_meanings g = grid_new(l, &own);
    read_tags(&g);
    uint32_t plain = every_tile ? add_tile(&g, UNSAID, plain_look(l->job, (rgba){0})) : 0;
    for (guint i = 0; i < layer->tiles->len; i++) {
        const ldtk_tile *tile = &g_array_index(layer->tiles, ldtk_tile, i);
        int column = floor_div(tile->at.x + layer->square_size / 2, layer->square_size);
        int row = floor_div(tile->at.y + layer->square_size / 2, layer->square_size);
        if (column >= 0 && row >= 0 && column < g.result.columns && row < g.result.rows) {
            uint32_t *square = &g.result.squares[row * g.result.columns + column];
            uint32_t tagged = known_tile(&g, tile->id);
            *square = tagged ? tagged : *square ? *square : plain;
        }
    }
    g_array_append_val(l->map->layers, g.result);
}

// ---- IntGrids

static void read_values(grid_of_meanings *g, bool shown) {
    ldtk_level *l = g->level;
    node values = node_child(g->layer->definition, "intGridValues");
    node groups = node_child(g->layer->definition, "intGridValuesGroups");
    for (size_t i = 0; i < node_count(values); i++) {
        node n = node_item(values, i);
        int value = node_int(n, "value", (int)i + 1, 0, INT32_MAX);
        rgba color = shown ? rgba_of(node_color(n, "color", 0)) : (rgba){0};
        map_tile *tile = map_tile_of(l->map, add_tile(g, value, plain_look(l->job, color)));
        if (l->request->preview) {
            continue;
        }
        tile->class_name = node_text(n, "identifier", "");
        property_set(l->map, n, tile->properties, (map_property){"value", ASSET_INT, value, NULL});
        apply_name(l, tile->class_name, tile);
        node group = ldtk_find_uid(groups, node_int(n, "groupUid", 0, 0, INT32_MAX));
        apply_name(l, node_text(group, "identifier", ""), tile);
    }
}

void ldtk_add_int_grid(ldtk_level *l, const ldtk_layer *layer, bool shown) {
    if (!ldtk_is_int_grid(layer) || (l->request->preview && !shown)) {
        return;
    }
    grid_of_meanings g = grid_new(l, layer);
    g.result.visible = shown;
    g.result.opacity = node_real(layer->instance, "__opacity", 1, 0, 1);
    read_values(&g, shown);
    node values = node_child(layer->instance, "intGridCsv");
    size_t count = (size_t)g.result.columns * (size_t)g.result.rows;
    if (node_count(values) != count) {
        node_refuse(values,
                    "the layer \"%s\" has %zu IntGrid values for %zu squares. Save the project "
                    "again from LDtk 1.0 or later.",
                    layer->blank.name, node_count(values), count);
    }
    for (size_t i = 0; i < count; i++) {
        int value = (int)ldtk_number(layer->instance, "intGridCsv", i, 0);
        g.result.squares[i] = value ? known_tile(&g, value) : 0;
    }
    g_array_append_val(l->map->layers, g.result);
}
