// A level's background and layers.
#include <math.h>
#include <string.h>

#include "tools/assets/ldtk/layer.h"
#include "tools/assets/ldtk/ldtk.h"

enum { MAX_LAYERS = 64, MAX_SQUARES = 16 * MIB };

const image *ldtk_image(ldtk_level *l, const char *relative_path) {
    image *im = g_hash_table_lookup(l->images, relative_path);
    if (!im) {
        const char *path = job_path(l->job, l->project.root.path, relative_path);
        im = image_read(l->job, path, &(image_options){.banks = l->map->banks});
        g_hash_table_insert(l->images, (char *)relative_path, im);
    }
    return im;
}

uint32_t *ldtk_new_squares(ldtk_level *l, const map_layer *layer) {
    size_t count = (size_t)layer->columns * (size_t)layer->rows;
    l->squares += count;
    if (l->squares > MAX_SQUARES) {
        job_refuse(l->job,
                   "the level's layers have over %d squares in all. Split it, or merge some.",
                   MAX_SQUARES);
    }
    return job_alloc(l->job, count, sizeof(uint32_t));
}

bool ldtk_is_int_grid(const ldtk_layer *layer) {
    return strcmp(node_text(layer->instance, "__type", ""), "IntGrid") == 0;
}

// The part of a background's image that shows, along one axis.
typedef struct {
    int first, count; // pixels of the image
    int at, size;     // pixels of the level
} span;

// LDtk may crop an image in the middle of a pixel. The span then takes all of that pixel, and
// starts that much earlier.
static span span_of(node place, size_t axis, int image_size) {
    double start = CLAMP(ldtk_number(place, "cropRect", axis, 0), 0, image_size);
    double length = floor(ldtk_number(place, "cropRect", 2 + axis, image_size));
    double scale = ldtk_number(place, "scale", axis, 1);
    span s = {.first = (int)start};
    s.count = CLAMP((int)ceil(start + length), s.first, image_size) - s.first;
    s.at = (int)lround(ldtk_number(place, "topLeftPx", axis, 0) - (start - s.first) * scale);
    s.size = (int)lround(CLAMP(s.count * scale, 0, LDTK_MAX_PIXEL));
    return s;
}

// A repeating image is placed so that its pivot falls on the level's.
static void add_background(ldtk_level *l) {
    node level = l->project.level;
    node place = node_child(level, "__bgPos");
    if (!node_has(level, "bgRelPath") || !place.json) {
        return;
    }
    const image *im = ldtk_image(l, node_text(level, "bgRelPath", ""));
    span x = span_of(place, 0, im->width);
    span y = span_of(place, 1, im->height);
    if (!x.size || !y.size) {
        return;
    }
    map_layer layer = map_layer_new(l->job, "background");
    if (strcmp(node_text(level, "bgPos", ""), "Repeat") == 0) {
        layer.repeat_x = layer.repeat_y = true;
        x.at = (int)(node_real(level, "bgPivotX", 0, 0, 1) * (l->width - x.size));
        y.at = (int)(node_real(level, "bgPivotY", 0, 0, 1) * (l->height - y.size));
    }
    int scale = l->request->scale;
    layer.x = x.at * scale;
    layer.y = y.at * scale;
    map_layer_show(l->job, l->map, &layer, (map_frame){im, {x.first, y.first, x.count, y.count}, 1},
                   (pair){x.size * scale, y.size * scale});
}

// LDtk's factor is how far a layer follows the camera: 0 for none of the way.
static int parallax_of(node definition, const char *key) {
    return (int)lround((1 - node_real(definition, key, 0, -10, 10)) * ASSET_PARALLAX_ONE);
}

static ldtk_layer read_layer(ldtk_level *l, node n) {
    ldtk_layer layer = {.instance = n,
                        .blank = map_layer_new(l->job, node_text(n, "__identifier", ""))};
    layer.definition =
        ldtk_definition(&l->project, "layers", node_int(n, "layerDefUid", -2, -2, INT32_MAX));
    layer.square_size = node_int(n, "__gridSize", 16, 1, LDTK_MAX_GRID);
    layer.offset = (pair){node_int(n, "__pxTotalOffsetX", 0, -LDTK_MAX_PIXEL, LDTK_MAX_PIXEL),
                          node_int(n, "__pxTotalOffsetY", 0, -LDTK_MAX_PIXEL, LDTK_MAX_PIXEL)};
    layer.blank.visible = node_bool(n, "visible", true);
    if (!l->request->preview) {
        layer.blank.parallax_x = parallax_of(layer.definition, "parallaxFactorX");
        layer.blank.parallax_y = parallax_of(layer.definition, "parallaxFactorY");
    }
    int tileset = node_int(layer.definition, "autoTilesetDefUid", -2, -2, INT32_MAX);
    tileset = node_int(layer.definition, "tilesetDefUid", tileset, -2, INT32_MAX);
    tileset = node_int(n, "__tilesetDefUid", tileset, -2, INT32_MAX);
    layer.tileset = ldtk_definition(&l->project, "tilesets", tileset);
    layer.automatic = strcmp(node_text(n, "__type", ""), "Tiles") != 0;
    layer.tiles = ldtk_tiles(&l->project, n, layer.automatic ? "autoLayerTiles" : "gridTiles");
    if (layer.tiles->len && !node_has(layer.tileset, "relPath")) {
        if (layer.blank.visible) {
            job_warn(l->job,
                     "the tiles of the layer \"%s\" are left out, as its tileset has no image "
                     "file. LDtk's own icons are not part of a project.",
                     layer.blank.name);
        }
        g_array_set_size(layer.tiles, 0);
    }
    return layer;
}

static void add_picture(ldtk_level *l, ldtk_layer layer) {
    if (!layer.blank.visible || !layer.tiles->len) {
        return;
    }
    if (layer.blank.parallax_x != ASSET_PARALLAX_ONE &&
        node_bool(layer.definition, "parallaxScaling", true)) {
        job_warn(l->job,
                 "the layer \"%s\" scrolls at its own rate, but is not scaled as the editor shows "
                 "it. Turn off its parallax scaling.",
                 layer.blank.name);
    }
    layer.blank.over = ldtk_is_over(l, layer.blank.name) ? 1 : UNSAID;
    ldtk_paint_tiles(l, &layer);
}

static void add_layers(ldtk_level *l) {
    size_t count = node_count(l->project.layers);
    if (count > MAX_LAYERS) {
        job_refuse(l->job, "the level has %zu layers, and the limit is %d. Merge some.", count,
                   MAX_LAYERS);
    }
    ldtk_layer *layers = job_alloc(l->job, count, sizeof *layers);
    bool has_tiles = false;
    for (size_t i = 0; i < count; i++) {
        layers[i] = read_layer(l, node_item(l->project.layers, count - 1 - i));
        has_tiles |= layers[i].blank.visible && layers[i].tiles->len;
    }
    const char *front = l->request->front;
    int hardware_layer = front ? 0 : UNSAID;
    for (ldtk_layer *layer = layers; layer < layers + count; layer++) {
        if (front && g_ascii_strcasecmp(front, layer->blank.name) == 0) {
            hardware_layer = 1;
        }
        layer->blank.hardware_layer = hardware_layer;
        add_picture(l, *layer);
        if (!l->request->preview) {
            ldtk_add_tile_meanings(l, layer);
            ldtk_add_entities(l, layer);
        }
        ldtk_add_int_grid(l, layer, !has_tiles && layer->blank.visible && !l->map->banks);
    }
    if (hardware_layer == 0) {
        job_refuse(l->job, "front names the layer \"%s\", and the level has none. Correct it.",
                   front);
    }
}

map *ldtk_read(job *j, const request *r, bytes file) {
    ldtk_level l = {j, r, map_new(j, r), .project = ldtk_project_open(j, r, file)};
    l.images = job_table(j, g_str_hash, g_str_equal);
    l.ids = job_table(j, NULL, NULL);
    node level = l.project.level;
    l.width = node_int(level, "pxWid", 0, 0, INT32_MAX);
    l.height = node_int(level, "pxHei", 0, 0, INT32_MAX);
    map_set_size(j, l.map, (int64_t)l.width * r->scale, (int64_t)l.height * r->scale);
    uint32_t usual = node_color(l.project.root, "defaultLevelBgColor", 0);
    l.map->backdrop = shade_of(rgba_of(node_color(level, "__bgColor", usual)));
    ldtk_check_names(&l);
    add_background(&l);
    add_layers(&l);
    if (!r->preview) {
        ldtk_add_level_properties(&l);
    }
    job_at(j, r->path, 0);
    return l.map;
}
