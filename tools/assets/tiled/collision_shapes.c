// The collision shapes that Tiled's editor draws on a tile.
#include <math.h>

#include "tools/assets/map/shape.h"
#include "tools/assets/tiled/tiled.h"

enum { QUARTER_STEPS = 12 };

static double pixels(node n, const char *key) {
    return node_real(n, key, 0, -TILED_MAX_PIXEL, TILED_MAX_PIXEL);
}

static void add_point(GArray *points, double x, double y) {
    g_array_append_vals(points, &(shape_point){x, y}, 1);
}

// A box with round corners, which is an ellipse if their radii are half its sides.
static void add_rounded(GArray *points, shape_point size, shape_point radius) {
    for (int quarter = 0; quarter < 4; quarter++) {
        double x = quarter == 0 || quarter == 3 ? size.x - radius.x : radius.x;
        double y = quarter < 2 ? size.y - radius.y : radius.y;
        for (int step = 0; step <= (radius.x > 0 ? QUARTER_STEPS : 0); step++) {
            double angle = (quarter + (double)step / QUARTER_STEPS) * G_PI / 2;
            add_point(points, x + radius.x * cos(angle), y + radius.y * sin(angle));
        }
    }
}

// Gives an object's outline, from its own position. Returns whether that is closed.
static bool read_outline(tiled *t, node object, GArray *points) {
    if (tiled_has_shape(object, "polygon") || tiled_has_shape(object, "polyline")) {
        bool polygon = tiled_has_shape(object, "polygon");
        tiled_read_points(t, node_child(object, polygon ? "polygon" : "polyline"), points);
        const shape_point *p = (const shape_point *)points->data;
        return polygon || (points->len > 2 &&
                           hypot(p->x - p[points->len - 1].x, p->y - p[points->len - 1].y) < 1);
    }
    shape_point size = {pixels(object, "width"), pixels(object, "height")};
    shape_point radius = {0, 0};
    if (tiled_has_shape(object, "ellipse")) {
        radius = (shape_point){size.x / 2, size.y / 2};
    } else if (tiled_has_shape(object, "capsule")) {
        radius.x = radius.y = MIN(size.x, size.y) / 2;
    }
    if (size.x > 0 || size.y > 0) {
        add_rounded(points, size, radius);
    }
    return true;
}

void tiled_read_shapes(tiled *t, node group, rect source, map_tile *tile) {
    node objects = node_child(group, "objects");
    for (size_t i = 0; i < node_count(objects); i++) {
        node object = node_item(objects, i);
        GArray *points = job_array(t->job, sizeof(shape_point));
        bool closed = read_outline(t, object, points);
        double angle = node_real(object, "rotation", 0, -1e6, 1e6) * G_PI / 180;
        shape_point at = {pixels(object, "x"), pixels(object, "y")};
        for (guint k = 0; k < points->len; k++) {
            shape_point *p = &g_array_index(points, shape_point, k);
            *p = (shape_point){
                (at.x + p->x * cos(angle) - p->y * sin(angle)) * tile->box.width / source.width,
                (at.y + p->x * sin(angle) + p->y * cos(angle)) * tile->box.height / source.height};
        }
        if (points->len > 1) {
            node_point_at(object);
            shape_add(t->job, t->map, tile, points, closed);
        }
    }
}
