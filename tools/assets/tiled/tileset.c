// Tilesets. A tile, and its image, is read only when the map first shows it.
#include <math.h>
#include <string.h>

#include "tools/assets/image/squares.h"
#include "tools/assets/tiled/tiled.h"

enum { MAX_TILESETS = 1024, MAX_TILES = 262144 };

typedef struct {
    uint32_t first_gid;
    node node;
    GHashTable *described; // id -> JSON of the tiles that the file says something of
} tileset;

node tiled_read_file(tiled *t, node from, const char *key, const char *type) {
    const char *path = job_path(t->job, from.path, node_text(from, key, ""));
    node root = {t->job, path, g_hash_table_lookup(t->documents, path)};
    const char *expected = job_format(t->job, "a Tiled %s", type);
    if (!root.json) {
        node_point_at(from);
        root = document_parse(t->job, path, job_read(t->job, path, DOCUMENT_LIMIT_MIB), expected);
        g_hash_table_insert(t->documents, (char *)path, root.json);
    }
    if (strcmp(node_text(root, "type", type), type) != 0) {
        node_refuse(from, "%s is not %s. Name one that is.", path, expected);
    }
    return root;
}

const image *tiled_read_image(tiled *t, node holder) {
    image_options options = {.clear = node_color(holder, "transparentcolor", 0),
                             .banks = t->map->banks};
    const char *name = node_text(holder, "image", "");
    if (!*name && !node_has(holder, "imagedata")) {
        return NULL;
    }
    char *key = *name ? job_format(t->job, "%08x %s %s", options.clear, holder.path, name)
                      : job_format(t->job, "%p", (void *)holder.json);
    image *im = g_hash_table_lookup(t->images, key);
    if (!im) {
        node_point_at(holder);
        im = *name ? image_read(t->job, job_path(t->job, holder.path, name), &options)
                   : image_decode(t->job, holder.path, tiled_decode_base64(holder, "imagedata"),
                                  &options);
        g_hash_table_insert(t->images, key, im);
    }
    return im;
}

// ---- Finding tiles

static void describe(tileset *set, int64_t id, json_t *tile) {
    g_hash_table_insert(set->described, GUINT_TO_POINTER((guint)id), tile);
}

// Before Tiled 1.2, JSON kept tiles, and apart from them their properties, in objects by id.
static void read_old_tiles(tileset *set) {
    const char *key = NULL;
    json_t *value = NULL;
    int64_t id = 0;
    json_object_foreach(node_child(set->node, "tiles").json, key, value) {
        if (parse_integer(key, 0, SQUARE_TILE, &id)) {
            describe(set, id, value);
        }
    }
    json_object_foreach(node_child(set->node, "tileproperties").json, key, value) {
        if (parse_integer(key, 0, SQUARE_TILE, &id)) {
            json_t *known = g_hash_table_lookup(set->described, GUINT_TO_POINTER((guint)id));
            json_t *tile = known ? known : job_own(set->node.job, json_object(), document_free);
            json_object_set(tile, "properties", value);
            describe(set, id, tile);
        }
    }
}

static tileset read_tileset(tiled *t, node reference) {
    tileset set = {(uint32_t)node_int(reference, "firstgid", 1, 1, SQUARE_TILE), reference,
                   job_table(t->job, NULL, NULL)};
    const char *source = node_text(reference, "source", "");
    bool inside_tiled = g_str_has_prefix(source, ":/") || g_str_has_prefix(source, "qrc:");
    if (*source && !inside_tiled) {
        set.node = tiled_read_file(t, reference, "source", "tileset");
    }
    GHashTable *shared = g_hash_table_lookup(t->described, set.node.json);
    if (shared) {
        set.described = shared;
        return set;
    }
    g_hash_table_insert(t->described, set.node.json, set.described);
    node tiles = node_child(set.node, "tiles");
    for (size_t i = 0; i < node_count(tiles); i++) {
        node tile = node_item(tiles, i);
        describe(&set, node_int(tile, "id", 0, 0, SQUARE_TILE), tile.json);
    }
    read_old_tiles(&set);
    return set;
}

static int by_first_gid(const void *a, const void *b) {
    return (int)((const tileset *)a)->first_gid - (int)((const tileset *)b)->first_gid;
}

void tiled_read_tilesets(tiled *t, node root) {
    node list = node_child(root, "tilesets");
    if (node_count(list) > MAX_TILESETS) {
        node_refuse(root, "the map has %zu tilesets, and the limit is %d. Remove unused ones.",
                    node_count(list), MAX_TILESETS);
    }
    t->tilesets = job_array(t->job, sizeof(tileset));
    for (size_t i = 0; i < node_count(list); i++) {
        tileset set = read_tileset(t, node_item(list, i));
        g_array_append_val(t->tilesets, set);
    }
    g_array_sort(t->tilesets, by_first_gid);
}

static const tileset *tileset_of(const tiled *t, uint32_t gid) {
    for (guint i = t->tilesets->len; i > 0; i--) {
        if (g_array_index(t->tilesets, tileset, i - 1).first_gid <= gid) {
            return &g_array_index(t->tilesets, tileset, i - 1);
        }
    }
    return NULL;
}

static node tile_node(const tileset *set, uint32_t id) {
    return (node){set->node.job, set->node.path,
                  g_hash_table_lookup(set->described, GUINT_TO_POINTER(id))};
}

static tile_nodes nodes_in(tiled *t, const tileset *set, uint32_t gid) {
    node absent = {.job = t->job};
    return set && gid >= set->first_gid
               ? (tile_nodes){set->node, tile_node(set, gid - set->first_gid)}
               : (tile_nodes){absent, absent};
}

tile_nodes tiled_find_tile(tiled *t, uint32_t gid) {
    return nodes_in(t, tileset_of(t, gid), gid);
}

tile_nodes tiled_find_template_tile(tiled *t, node template, uint32_t gid) {
    tileset set = read_tileset(t, node_child(template, "tileset"));
    return nodes_in(t, &set, gid);
}

// ---- Making tiles

static square_layout squares_of(node set, const image *im) {
    int width = node_int(set, "tilewidth", 0, 1, TILED_MAX_TILE_SIDE);
    int height = node_int(set, "tileheight", 0, 1, TILED_MAX_TILE_SIDE);
    if (!width || !height) {
        node_refuse(set, "the tileset gives no tile size. Add tilewidth and tileheight.");
    }
    return squares_over(im, width, height, node_int(set, "margin", 0, 0, TILED_MAX_TILE_SIDE),
                        node_int(set, "spacing", 0, 0, TILED_MAX_TILE_SIDE));
}

// Tiles are numbered by rows, so a change in the image's width shows other tiles than were painted.
static void check_columns(tiled *t, node set, const square_layout *layout) {
    int saved = g_hash_table_add(t->checked, set.json)
                    ? node_int(set, "columns", 0, INT32_MIN, INT32_MAX)
                    : 0;
    if (saved > 0 && saved != layout->columns) {
        node_point_at(set);
        job_warn(t->job,
                 "the tileset \"%s\" was saved with %d columns, and its image now has %d, so the "
                 "map may show the wrong tiles. Open the map in Tiled, let it adjust, and save.",
                 node_text(set, "name", ""), saved, layout->columns);
    }
}

// Where a tile's pixels are; with no image if there is no such tile.
static map_frame frame_of(tiled *t, const tileset *set, uint32_t id) {
    const image *im = tiled_read_image(t, set->node);
    if (im) {
        square_layout layout = squares_of(set->node, im);
        check_columns(t, set->node, &layout);
        return id < (uint32_t)(layout.columns * layout.rows)
                   ? (map_frame){im, square_at(&layout, (int)id), 1}
                   : (map_frame){0};
    }
    node tile = tile_node(set, id);
    im = tiled_read_image(t, tile);
    if (!im) {
        return (map_frame){0};
    }
    rect part = {node_int(tile, "x", 0, 0, im->width - 1),
                 node_int(tile, "y", 0, 0, im->height - 1), 0, 0};
    part.width = node_int(tile, "width", im->width - part.x, 1, im->width - part.x);
    part.height = node_int(tile, "height", im->height - part.y, 1, im->height - part.y);
    return (map_frame){im, part, 1};
}

static void read_animation(tiled *t, const tileset *set, uint32_t id, map_tile *tile) {
    node described = tile_node(set, id);
    node frames = node_child(described, "animation");
    const char *name = node_text(set->node, "name", "");
    if (node_count(frames) > ASSET_MAX_STEPS) {
        node_refuse(described, "tile %u of \"%s\" has %zu frames, and the limit is %d. Use fewer.",
                    id, name, node_count(frames), ASSET_MAX_STEPS);
    }
    int time = 0;
    tile->period = 0;
    for (size_t i = 0; i < node_count(frames); i++) {
        node step = node_item(frames, i);
        int shown = node_int(step, "tileid", 0, 0, SQUARE_TILE);
        int milliseconds = node_int(step, "duration", 0, 0, 1000000);
        map_frame frame = frame_of(t, set, (uint32_t)shown);
        if (!frame.image) {
            node_refuse(step,
                        "the animation of tile %u shows tile %d, which \"%s\" does not have. "
                        "Remove that frame.",
                        id, shown, name);
        }
        frame.updates = updates_between(time, time + milliseconds);
        time += milliseconds;
        tile->period += frame.updates;
        g_array_append_val(tile->frames, frame);
    }
    if (tile->frames->len == 1) {
        tile->period = g_array_index(tile->frames, map_frame, 0).updates = 1;
    }
}

static rect box_for(const tiled *t, node set, rect source) {
    double x_scale = 1;
    double y_scale = 1;
    rect room = source;
    if (strcmp(node_text(set, "tilerendersize", "tile"), "grid") == 0) {
        room = (rect){0, 0, t->square_width, t->square_height};
        x_scale = (double)room.width / source.width;
        y_scale = (double)room.height / source.height;
        if (strcmp(node_text(set, "fillmode", "stretch"), "preserve-aspect-fit") == 0) {
            x_scale = y_scale = MIN(x_scale, y_scale);
        }
    }
    node offset = node_child(set, "tileoffset");
    int width = MAX((int)lround(source.width * x_scale), 1);
    int height = MAX((int)lround(source.height * y_scale), 1);
    int x =
        (int)lround(node_int(offset, "x", 0, -TILED_MAX_TILE_SIDE, TILED_MAX_TILE_SIDE) * x_scale);
    int y =
        (int)lround(node_int(offset, "y", 0, -TILED_MAX_TILE_SIDE, TILED_MAX_TILE_SIDE) * y_scale);
    int scale = t->request->scale;
    return (rect){(x + (room.width - width) / 2) * scale, (y - (room.height + height) / 2) * scale,
                  width * scale, height * scale};
}

static void read_meaning(tiled *t, node described, rect source, map_tile *tile) {
    tiled_read_properties(t, described, tile->properties);
    tile->class_name = tiled_class(described);
    bool has_shapes = node_count(node_child(node_child(described, "objectgroup"), "objects")) > 0;
    tile->solid = tiled_switch(described, tile->properties, "solid", has_shapes);
    tile->over = tiled_switch(described, tile->properties, "over", false);
    tile->one_way = tiled_switch(described, tile->properties, "one_way", false);
    if (!t->map->blocks) {
        tiled_read_shapes(t, node_child(described, "objectgroup"), source, tile);
    }
}

uint32_t tiled_tile(tiled *t, uint32_t gid) {
    uint32_t number = GPOINTER_TO_UINT(g_hash_table_lookup(t->tile_of_gid, GUINT_TO_POINTER(gid)));
    const tileset *set = number ? NULL : tileset_of(t, gid);
    if (!set) {
        return number;
    }
    uint32_t id = gid - set->first_gid;
    map_frame own = frame_of(t, set, id);
    if (!own.image) {
        return 0;
    }
    if (t->map->tiles->len == MAX_TILES) {
        node_refuse(set->node, "the map uses more than %d of its tilesets' tiles. Use fewer.",
                    MAX_TILES);
    }
    map_tile tile = map_tile_new(t->job);
    tile.box = box_for(t, set->node, own.source);
    read_animation(t, set, id, &tile);
    if (tile.frames->len == 0) {
        g_array_append_val(tile.frames, own);
        tile.period = 1;
    }
    if (!t->request->preview) {
        read_meaning(t, tile_node(set, id), own.source, &tile);
    }
    number = g_array_append_val(t->map->tiles, tile)->len;
    g_hash_table_insert(t->tile_of_gid, GUINT_TO_POINTER(gid), GUINT_TO_POINTER(number));
    return number;
}

const char *tiled_describe_gids(tiled *t, uint32_t gid) {
    const tileset *set = tileset_of(t, gid);
    if (!set) {
        return "no tileset starts that low";
    }
    const char *name = node_text(set->node, "name", "");
    const image *im = tiled_read_image(t, set->node);
    if (!im) {
        return job_format(t->job, "tileset \"%s\" has no image for it", name);
    }
    square_layout layout = squares_of(set->node, im);
    return job_format(t->job, "tileset \"%s\" has %d tiles, from number %u", name,
                      layout.columns * layout.rows, set->first_gid);
}

static void free_list(void *list) {
    g_list_free(list);
}

void tiled_add_classed_tiles(tiled *t) {
    for (guint i = 0; i < t->tilesets->len; i++) {
        const tileset *set = &g_array_index(t->tilesets, tileset, i);
        GList *ids = g_list_sort(g_hash_table_get_keys(set->described), compare_pointed_numbers);
        for (const GList *at = job_own(t->job, ids, free_list); at; at = at->next) {
            uint32_t id = GPOINTER_TO_UINT(at->data);
            if (*tiled_class(tile_node(set, id)) && tileset_of(t, set->first_gid + id) == set) {
                tiled_tile(t, set->first_gid + id);
            }
        }
    }
}
