// Entities become a map's objects, and fields its properties.
#include <math.h>
#include <string.h>

#include "tools/assets/ldtk/layer.h"
#include "tools/assets/map/properties.h"

// What is being given properties.
typedef struct {
    ldtk_level *level;
    const ldtk_layer *layer; // NULL for the level itself
    GArray *properties;
} owner;

// LDtk names an entity by a long text. An id made from that is the same in every level's map, and
// after every edit.
static int32_t id_of(const char *iid) {
    return (int32_t)MAX(asset_hash(iid) >> 1, 1);
}

static void set(const owner *o, map_property property) {
    property_set(o->level->map, o->level->project.level, o->properties, property);
}

static void set_int(const owner *o, const char *name, const char *part, int64_t value) {
    const char *full = job_format(o->level->job, "%s%s", name, part);
    set(o, (map_property){full, ASSET_INT, (int32_t)CLAMP(value, INT32_MIN, INT32_MAX), NULL});
}

static void set_level_name(const owner *o, const char *name, const char *part, node reference) {
    const char *iid = node_text(reference, "levelIid", "?");
    const char *level = g_hash_table_lookup(o->level->project.level_names, iid);
    if (level) {
        set(o, (map_property){job_format(o->level->job, "%s%s", name, part), ASSET_TEXT, 0, level});
    }
}

static int64_t number(node n, const char *key) {
    return node_int(n, key, 0, -LDTK_MAX_PIXEL, LDTK_MAX_PIXEL);
}

// A point is a square of its entity's layer, and is given as the map pixel at its middle.
static void set_point(const owner *o, const char *name, node point) {
    int square_size =
        o->layer ? o->layer->square_size
                 : node_int(o->level->project.root, "defaultGridSize", 16, 1, LDTK_MAX_GRID);
    pair offset = o->layer ? o->layer->offset : (pair){0, 0};
    int scale = o->level->request->scale;
    set_int(o, name, ".x",
            (offset.x + number(point, "cx") * square_size + square_size / 2) * scale);
    set_int(o, name, ".y",
            (offset.y + number(point, "cy") * square_size + square_size / 2) * scale);
}

// A field with no value gives no property.
static void set_value(const owner *o, const char *name, const char *type, node value) {
    if (!value.json || json_is_null(value.json)) {
        return;
    }
    if (strcmp(type, "Point") == 0) {
        set_point(o, name, value);
    } else if (strcmp(type, "EntityRef") == 0) {
        set_int(o, name, "", id_of(node_text(value, "entityIid", "")));
        set_level_name(o, name, ".level", value);
    } else if (strcmp(type, "Tile") == 0) {
        set_int(o, name, ".x", number(value, "x"));
        set_int(o, name, ".y", number(value, "y"));
        set_int(o, name, ".width", number(value, "w"));
        set_int(o, name, ".height", number(value, "h"));
    } else {
        node holder = value;
        holder.json = job_own(value.job, json_pack("{sO}", name, value.json), document_free);
        set(o, property_read(holder, name, name, property_type(type)));
    }
}

static void set_fields(const owner *o, node holder) {
    node fields = node_child(holder, "fieldInstances");
    for (size_t i = 0; i < node_count(fields); i++) {
        node field = node_item(fields, i);
        const char *name = node_text(field, "__identifier", "");
        const char *type = node_text(field, "__type", "");
        node value = node_child(field, "__value");
        if (!g_str_has_prefix(type, "Array<")) {
            set_value(o, name, type, value);
            continue;
        }
        type += strlen("Array<");
        type = job_format(holder.job, "%.*s", (int)strcspn(type, ">"), type);
        for (size_t k = 0; k < node_count(value); k++) {
            set_value(o, job_format(holder.job, "%s.%zu", name, k), type, node_item(value, k));
        }
    }
}

static const char *name_among(const GArray *properties) {
    for (guint i = 0; i < properties->len; i++) {
        const map_property *p = &g_array_index(properties, map_property, i);
        if (p->text && g_ascii_strcasecmp(p->name, "name") == 0) {
            return p->text;
        }
    }
    return "";
}

static map_object read_entity(ldtk_level *l, const ldtk_layer *layer, node n) {
    map_object object = {.class_name = node_text(n, "__identifier", ""),
                         .layer = layer->blank.name,
                         .properties = job_array(l->job, sizeof(map_property)),
                         .points = job_array(l->job, sizeof(asset_point))};
    owner o = {l, layer, object.properties};
    node tags = node_child(n, "__tags");
    for (size_t i = 0; i < node_count(tags); i++) {
        const char *tag = json_string_value(node_item(tags, i).json);
        set(&o, (map_property){tag ? tag : "", ASSET_BOOL, true, NULL});
    }
    set_fields(&o, n);
    object.name = name_among(object.properties);

    int scale = l->request->scale;
    pair at = ldtk_pair(n, "px");
    int width = node_int(n, "width", layer->square_size, 0, LDTK_MAX_PIXEL);
    int height = node_int(n, "height", layer->square_size, 0, LDTK_MAX_PIXEL);
    at.x -= (int)lround(width * CLAMP(ldtk_number(n, "__pivot", 0, 0), 0, 1));
    at.y -= (int)lround(height * CLAMP(ldtk_number(n, "__pivot", 1, 0), 0, 1));
    object.record =
        (asset_object){.id = node_has(n, "iid") ? (uint32_t)id_of(node_text(n, "iid", ""))
                                                : l->map->objects->len + 1,
                       .x = (layer->offset.x + at.x) * scale,
                       .y = (layer->offset.y + at.y) * scale,
                       .width = width * scale,
                       .height = height * scale,
                       .shape = ASSET_RECTANGLE,
                       .flags = layer->blank.visible ? 0 : ASSET_OBJECT_HIDDEN};
    return object;
}

void ldtk_add_entities(ldtk_level *l, const ldtk_layer *layer) {
    node entities = node_child(layer->instance, "entityInstances");
    for (size_t i = 0; i < node_count(entities); i++) {
        map_object object = read_entity(l, layer, node_item(entities, i));
        if (!g_hash_table_add(l->ids, GUINT_TO_POINTER(object.record.id))) {
            job_warn(l->job,
                     "the %s at %d,%d has the same id as another entity, so references to it are "
                     "unclear. Delete it, and place it again.",
                     object.class_name, object.record.x, object.record.y);
        }
        g_array_append_val(l->map->objects, object);
    }
}

void ldtk_add_level_properties(ldtk_level *l) {
    node level = l->project.level;
    owner o = {l, NULL, l->map->properties};
    set(&o, property_read(level, "identifier", "level", ASSET_TEXT));
    set_int(&o, "world", ".x",
            (int64_t)node_int(level, "worldX", 0, INT32_MIN, INT32_MAX) * l->request->scale);
    set_int(&o, "world", ".y",
            (int64_t)node_int(level, "worldY", 0, INT32_MIN, INT32_MAX) * l->request->scale);
    node neighbours = node_child(level, "__neighbours");
    for (size_t i = 0; i < node_count(neighbours); i++) {
        const char *name = job_format(l->job, "neighbours.%zu", i);
        set_level_name(&o, name, "", node_item(neighbours, i));
        set(&o, property_read(node_item(neighbours, i), "dir", job_format(l->job, "%s.side", name),
                              ASSET_TEXT));
    }
    set_fields(&o, level);
}
