// LDtk stacks any number of tiles on a layer, at any pixel and each with its own opacity, while a
// map's layer holds one tile a square. So the layer is painted, one row of squares at a time, and
// each different square of the result becomes a tile.
#include <math.h>
#include <string.h>

#include "tools/assets/image/blend.h"
#include "tools/assets/ldtk/layer.h"

enum { SIDE = ASSET_TILE_SIZE, MAX_WORK = 512 * MIB };

typedef struct {
    rgba pixels[SIDE * SIDE];
} square;

typedef struct {
    rect box; // in the level
    const ldtk_tile *tile;
    int opacity;
} placed_tile;

typedef struct {
    ldtk_level *level;
    const image *image;
    map_layer result;
    square *row;
    bool *touched;     // each square of the row
    GHashTable *known; // square -> its tile's number
} painter;

// Where the editor draws a tile along one axis. One of another size than the grid's hangs from the
// layer's pivot, and a flip mirrors it about the far side of its square.
static int place(const ldtk_layer *layer, int at, double pivot, int size, bool flipped) {
    double held = layer->automatic ? 0 : pivot;
    double before = (flipped ? 1 - held : held) * size;
    return at + (int)lround((pivot + flipped) * layer->square_size - before);
}

// Returns the tiles that touch each row of squares.
static GArray **sort_into_rows(painter *p, const ldtk_layer *layer) {
    ldtk_level *l = p->level;
    int size = node_int(layer->tileset, "tileGridSize", layer->square_size, 1, LDTK_MAX_GRID);
    double pivot_x = node_real(layer->definition, "tilePivotX", 0, 0, 1);
    double pivot_y = node_real(layer->definition, "tilePivotY", 0, 0, 1);
    double opacity = node_real(layer->instance, "__opacity", 1, 0, 1);
    GArray **rows = job_alloc(l->job, (size_t)p->result.rows, sizeof(GArray *));
    for (guint i = 0; i < layer->tiles->len; i++) {
        const ldtk_tile *tile = &g_array_index(layer->tiles, ldtk_tile, i);
        placed_tile t = {{layer->offset.x + place(layer, tile->at.x, pivot_x, size, tile->flip_x),
                          layer->offset.y + place(layer, tile->at.y, pivot_y, size, tile->flip_y),
                          size, size},
                         tile,
                         (int)lround(255 * opacity * tile->opacity)};
        rect part = rect_overlap(t.box, (rect){0, 0, l->width, l->height});
        l->work += (int64_t)MAX(part.width, SIDE) * part.height;
        if (l->work > MAX_WORK) {
            job_refuse(l->job, "the level's tiles have over %d pixels in all. Split it.", MAX_WORK);
        }
        if (t.opacity < 255 && l->map->banks) {
            job_refuse(l->job,
                       "the layer \"%s\" has an opacity, which would change the colours that the "
                       "option indexed keeps. Remove one or the other.",
                       layer->blank.name);
        }
        for (int row = part.y / SIDE; row * SIDE < part.y + part.height; row++) {
            rows[row] = rows[row] ? rows[row] : job_array(l->job, sizeof t);
            g_array_append_val(rows[row], t);
        }
    }
    return rows;
}

static void paint_tile(painter *p, const placed_tile *t, int row) {
    rect band = {0, row * SIDE, p->level->width, MIN(SIDE, p->level->height - row * SIDE)};
    rect part = rect_overlap(t->box, band);
    for (int y = part.y; y < part.y + part.height; y++) {
        int v =
            t->tile->source.y + (t->tile->flip_y ? t->box.y + t->box.height - 1 - y : y - t->box.y);
        for (int x = part.x; x < part.x + part.width; x++) {
            int u = t->tile->source.x +
                    (t->tile->flip_x ? t->box.x + t->box.width - 1 - x : x - t->box.x);
            if (u >= 0 && v >= 0 && u < p->image->width && v < p->image->height) {
                rgba *pixel = &p->row[x / SIDE].pixels[y % SIDE * SIDE + x % SIDE];
                *pixel = blend(*pixel, image_at(p->image, u, v), t->opacity, BLEND_NORMAL);
                p->touched[x / SIDE] |= pixel->a != 0;
            }
        }
    }
}

static guint hash_square(const void *key) {
    return hash_block(key, sizeof(square));
}

static gboolean same_square(const void *a, const void *b) {
    return memcmp(a, b, sizeof(square)) == 0;
}

static uint32_t tile_for(painter *p, const square *painted) {
    uint32_t number = GPOINTER_TO_UINT(g_hash_table_lookup(p->known, painted));
    if (!number) {
        job *j = p->level->job;
        image *im = image_new(j, p->image->path, SIDE, SIDE);
        memcpy(im->pixels, painted, sizeof *painted);
        map_tile tile = map_tile_showing(j, (map_frame){im, {0, 0, SIDE, SIDE}, 1},
                                         (pair){p->result.square_width, p->result.square_height});
        number = g_array_append_val(p->level->map->tiles, tile)->len;
        g_hash_table_insert(p->known, im->pixels, GUINT_TO_POINTER(number));
    }
    return number;
}

void ldtk_paint_tiles(ldtk_level *l, const ldtk_layer *layer) {
    job *j = l->job;
    painter p = {l, ldtk_image(l, node_text(layer->tileset, "relPath", "")),
                 .result = layer->blank};
    map_layer *result = &p.result;
    result->square_width = result->square_height = SIDE * l->request->scale;
    result->columns = ceil_div(l->width, SIDE);
    result->rows = ceil_div(l->height, SIDE);
    result->squares = ldtk_new_squares(l, result);
    p.row = job_alloc(j, (size_t)result->columns, sizeof *p.row);
    p.touched = job_alloc(j, (size_t)result->columns, sizeof *p.touched);
    p.known = job_table(j, hash_square, same_square);
    GArray **rows = sort_into_rows(&p, layer);
    for (int row = 0; row < result->rows; row++) {
        job_progress(j, "painting tiles", (size_t)row, (size_t)result->rows);
        for (guint i = 0; rows[row] && i < rows[row]->len; i++) {
            paint_tile(&p, &g_array_index(rows[row], placed_tile, i), row);
        }
        for (int column = 0; rows[row] && column < result->columns; column++) {
            if (p.touched[column]) {
                result->squares[row * result->columns + column] = tile_for(&p, &p.row[column]);
                p.row[column] = (square){0};
                p.touched[column] = false;
            }
        }
    }
    g_array_append_val(l->map->layers, *result);
}
