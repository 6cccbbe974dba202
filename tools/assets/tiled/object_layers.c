// Custom properties, objects and their templates.
#include <math.h>
#include <string.h>

#include "tools/assets/map/properties.h"
#include "tools/assets/map/shape.h"
#include "tools/assets/tiled/tiled.h"

enum { MAX_POINTS = 1000000 };

// ---- Properties

// The type of a value that comes with none, as the members of a class do in JSON.
static const char *type_of(const json_t *value) {
    if (json_is_number(value)) {
        return json_is_integer(value) ? "int" : "float";
    }
    return json_is_boolean(value) ? "bool" : "string";
}

// `list` is an array of {name, type, value}, or an object of plain values. Documents nest no deeper
// than DOCUMENT_MAX_DEPTH, which bounds the recursion.
// NOLINTNEXTLINE(misc-no-recursion)
static void read_members(tiled *t, node list, const char *prefix, GArray *properties) {
    void *member = json_object_iter(list.json);
    for (size_t i = 0; member || i < node_count(list); i++) {
        node holder = member ? list : node_item(list, i);
        const char *key = member ? json_object_iter_key(member) : "value";
        const char *own_name = member ? key : node_text(holder, "name", NULL);
        const char *name = own_name ? job_format(t->job, "%s%s", prefix, own_name)
                                    : job_format(t->job, "%s%zu", prefix, i);
        node value = node_child(holder, key);
        const char *type = type_of(value.json);
        if (!member) {
            type = node_text(holder, "type", type);
            value = node_has(holder, "properties") ? node_child(holder, "properties") : value;
        }
        if (json_is_object(value.json) || json_is_array(value.json)) {
            read_members(t, value, job_format(t->job, "%s.", name), properties);
        } else if (strcmp(type, "class") != 0 && strcmp(type, "list") != 0) {
            property_set(t->map, holder, properties,
                         property_read(holder, key, name, property_type(type)));
        }
        member = json_object_iter_next(list.json, member);
    }
}

void tiled_read_properties(tiled *t, node owner, GArray *properties) {
    read_members(t, node_child(owner, "properties"), "", properties);
}

int tiled_switch(node owner, const GArray *properties, const char *name, int usual) {
    for (guint i = 0; i < properties->len; i++) {
        const map_property *p = &g_array_index(properties, map_property, i);
        if (g_ascii_strcasecmp(p->name, name) != 0) {
            continue;
        }
        const char *text = p->text;
        if (!text) {
            text =
                job_format(owner.job, "%g", p->value / (p->type == ASSET_FIXED ? FIXED_ONE : 1.0));
        }
        bool on = strcmp(text, "1") == 0 || g_ascii_strcasecmp(text, "true") == 0;
        if (!on && strcmp(text, "0") != 0 && g_ascii_strcasecmp(text, "false") != 0) {
            node_refuse(owner,
                        "property \"%s\" of \"%s\" is \"%s\". Make it 0 or 1, false or true.",
                        p->name, node_text(owner, "name", "a tile"), text);
        }
        return on;
    }
    return usual;
}

const char *tiled_class(node n) {
    const char *type = node_text(n, "type", "");
    return *type ? type : node_text(n, "class", "");
}

// ---- Objects

// An object and the one in its template, which says whatever the object does not.
typedef struct {
    node own, template, inherited;
} object_nodes;

static node holder_of(const object_nodes *o, const char *key) {
    return node_has(o->own, key) ? o->own : o->inherited;
}

static double pixels(const tiled *t, node n, const char *key, double usual) {
    return node_real(n, key, usual, -TILED_MAX_PIXEL, TILED_MAX_PIXEL) * t->request->scale;
}

static void add_point(tiled *t, node place, GArray *points, double x, double y) {
    if (++t->points > MAX_POINTS) {
        node_refuse(place, "the map's shapes have more than %d points. Use fewer.", MAX_POINTS);
    }
    g_array_append_vals(points, &(shape_point){x, y}, 1);
}

void tiled_read_points(tiled *t, node shape, GArray *points) {
    for (size_t i = 0; i < node_count(shape); i++) {
        node point = node_item(shape, i);
        add_point(t, shape, points, node_real(point, "x", 0, -TILED_MAX_PIXEL, TILED_MAX_PIXEL),
                  node_real(point, "y", 0, -TILED_MAX_PIXEL, TILED_MAX_PIXEL));
    }
    const char *text = node_text(shape, "points", "");
    for (text += strspn(text, " "); *text; text += strspn(text, " ")) {
        char *end = NULL;
        double x = g_ascii_strtod(text, &end);
        double y = *end == ',' ? g_ascii_strtod(end + 1, &end) : NAN;
        if (!(fabs(x) <= TILED_MAX_PIXEL && fabs(y) <= TILED_MAX_PIXEL)) {
            node_refuse(shape, "cannot read the point \"%.20s\". Write it as X,Y.", text);
        }
        add_point(t, shape, points, x, y);
        text = end;
    }
}

bool tiled_has_shape(node object, const char *shape) {
    return node_has(object, shape) && !json_is_false(node_child(object, shape).json);
}

static void read_points(tiled *t, node shape, GArray *points) {
    GArray *exact = job_array(t->job, sizeof(shape_point));
    tiled_read_points(t, shape, exact);
    for (guint i = 0; i < exact->len; i++) {
        shape_point p = g_array_index(exact, shape_point, i);
        asset_point rounded = {(int32_t)lround(p.x * t->request->scale),
                               (int32_t)lround(p.y * t->request->scale)};
        g_array_append_val(points, rounded);
    }
}

static bool read_shape(tiled *t, node n, map_object *object) {
    static const struct {
        const char *key;
        asset_shape shape;
    } shapes[] = {{"ellipse", ASSET_ELLIPSE},   {"capsule", ASSET_ELLIPSE},
                  {"point", ASSET_POINT},       {"polygon", ASSET_POLYGON},
                  {"polyline", ASSET_POLYLINE}, {"text", ASSET_TEXT_OBJECT}};
    for (size_t i = 0; i < G_N_ELEMENTS(shapes); i++) {
        node shape = node_child(n, shapes[i].key);
        if (tiled_has_shape(n, shapes[i].key)) {
            object->record.shape = (uint8_t)shapes[i].shape;
            read_points(t, shape, object->points);
            if (shapes[i].shape == ASSET_TEXT_OBJECT) {
                property_set(t->map, n, object->properties,
                             property_read(shape, "text", "text", ASSET_TEXT));
            }
            return true;
        }
    }
    return false;
}

// A tile object takes its class, size and properties from its tile, and hangs from the point that
// its tileset's alignment names. Returns that point, in halves of the object's width and height.
static pair read_tile(tiled *t, const object_nodes *o, uint32_t gid, map_object *object) {
    tile_nodes found = node_has(o->own, "gid")
                           ? tiled_find_tile(t, gid & SQUARE_TILE)
                           : tiled_find_template_tile(t, o->template, gid & SQUARE_TILE);
    if (!found.tileset.json) {
        node_refuse(o->own,
                    "object %u shows tile %u, and no tileset starts that low. Give it "
                    "another tile.",
                    object->record.id, gid & SQUARE_TILE);
    }
    asset_object *record = &object->record;
    record->shape = ASSET_TILE_OBJECT;
    record->flags |= (gid & SQUARE_FLIP_H ? ASSET_OBJECT_FLIP_H : 0) |
                     (gid & SQUARE_FLIP_V ? ASSET_OBJECT_FLIP_V : 0);
    record->width =
        record->width ? record->width : (int32_t)pixels(t, found.tileset, "tilewidth", 0);
    record->height =
        record->height ? record->height : (int32_t)pixels(t, found.tileset, "tileheight", 0);
    object->class_name = *object->class_name ? object->class_name : tiled_class(found.tile);
    tiled_read_properties(t, found.tile, object->properties);

    const char *alignment = node_text(found.tileset, "objectalignment", "unspecified");
    if (strcmp(alignment, "unspecified") == 0) {
        return (pair){0, 2};
    }
    return (pair){1 - g_str_has_suffix(alignment, "left") + g_str_has_suffix(alignment, "right"),
                  1 - g_str_has_prefix(alignment, "top") + g_str_has_prefix(alignment, "bottom")};
}

static map_object read_object(tiled *t, node n, double layer_x, double layer_y) {
    object_nodes o = {n, {.job = t->job}, {.job = t->job}};
    if (node_has(n, "template")) {
        o.template = tiled_read_file(t, n, "template", "template");
        o.inherited = node_child(o.template, "object");
    }
    map_object object = {.class_name = *tiled_class(n) ? tiled_class(n) : tiled_class(o.inherited),
                         .name = node_text(holder_of(&o, "name"), "name", ""),
                         .properties = job_array(t->job, sizeof(map_property)),
                         .points = job_array(t->job, sizeof(asset_point))};
    asset_object *record = &object.record;
    double degrees = node_real(holder_of(&o, "rotation"), "rotation", 0, -1e6, 1e6);
    record->id = (uint32_t)node_int(n, "id", 0, 0, INT32_MAX);
    record->width = (int32_t)lround(pixels(t, holder_of(&o, "width"), "width", 0));
    record->height = (int32_t)lround(pixels(t, holder_of(&o, "height"), "height", 0));
    record->degrees = (int16_t)((lround(degrees) % 360 + 360) % 360);
    record->flags = node_bool(holder_of(&o, "visible"), "visible", true) ? 0 : ASSET_OBJECT_HIDDEN;

    uint32_t gid = (uint32_t)node_real(holder_of(&o, "gid"), "gid", 0, 0, UINT32_MAX);
    pair anchor = gid ? read_tile(t, &o, gid, &object) : (pair){0, 0};
    if (!gid && !read_shape(t, n, &object)) {
        read_shape(t, o.inherited, &object);
    }
    tiled_read_properties(t, o.inherited, object.properties);
    tiled_read_properties(t, n, object.properties);

    double left = anchor.x * record->width / 2.0;
    double up = anchor.y * record->height / 2.0;
    double turn = degrees * G_PI / 180;
    record->x = (int32_t)lround(layer_x + pixels(t, n, "x", 0) - left * cos(turn) + up * sin(turn));
    record->y = (int32_t)lround(layer_y + pixels(t, n, "y", 0) - left * sin(turn) - up * cos(turn));
    return object;
}

void tiled_read_objects(tiled *t, node layer, double x, double y, bool visible) {
    node objects = node_child(layer, "objects");
    for (size_t i = 0; i < node_count(objects); i++) {
        map_object object = read_object(t, node_item(objects, i), x, y);
        object.layer = node_text(layer, "name", "");
        object.record.flags |= visible ? 0 : ASSET_OBJECT_HIDDEN;
        g_array_append_val(t->map->objects, object);
    }
}
