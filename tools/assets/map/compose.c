// Works down the map one row of cells at a time. A cell is painted only the first time that its
// list of stamps turns up, so the work grows with the cells and not with their pixels.
#include "tools/assets/map/compose.h"

#include <string.h>

enum { MAX_CELL_STAMPS = 1024, MAX_REMEMBERED_STAMPS = 2 * MIB };

typedef struct {
    recipe recipe;
    look look;
    bool translucent;
} painted;

typedef struct {
    job *job;
    const map *map;
    draft *draft;
    GArray **stamps; // for each column of the row in hand, from the back
    GHashTable *painted;
    size_t remembered;
    cell_motif *motif;
    int x, y; // of the cell in hand, in pixels
} composer;

// The rows of pixels that a layer's tiles can touch, from the bottom edge of their squares.
typedef struct {
    int top, bottom;
} reach;

// Where a square's tile is drawn, from the square's bottom left corner.
static rect box_of(const map *m, uint32_t square) {
    rect box = map_tile_of(m, square)->box;
    if (square & SQUARE_FLIP_DIAGONAL) {
        return (rect){box.x, box.y + box.height - box.width, box.height, box.width};
    }
    return box;
}

static reach reach_of(const map *m, const map_layer *layer) {
    reach r = {INT_MAX, INT_MIN};
    for (size_t i = 0; i < (size_t)layer->columns * (size_t)layer->rows; i++) {
        if (layer->squares[i]) {
            rect box = box_of(m, layer->squares[i]);
            r = (reach){MIN(r.top, box.y), MAX(r.bottom, box.y + box.height)};
        }
    }
    return r;
}

// ---- Gathering a row's stamps

static void scatter(composer *c, int layer, uint32_t square, int left, int bottom) {
    rect box = box_of(c->map, square);
    int x = left + box.x;
    int y = bottom + box.y - c->y;
    if (y >= ASSET_TILE_SIZE || y + box.height <= 0) {
        return;
    }
    int end = MIN(ceil_div(x + box.width, ASSET_TILE_SIZE), c->draft->columns);
    for (int column = MAX(floor_div(x, ASSET_TILE_SIZE), 0); column < end; column++) {
        stamp s = {square, layer, x - column * ASSET_TILE_SIZE, y};
        if (g_array_append_val(c->stamps[column], s)->len > MAX_CELL_STAMPS) {
            job_refuse(c->job,
                       "with layer \"%s\", %d tiles overlap at pixel %d,%d, and the limit "
                       "is %d. Use fewer layers or larger tiles.",
                       map_layer_at(c->map, (size_t)layer)->name, MAX_CELL_STAMPS + 1,
                       column * ASSET_TILE_SIZE, c->y, MAX_CELL_STAMPS);
        }
    }
}

static void gather(composer *c, int number, reach r) {
    const map *m = c->map;
    const map_layer *l = map_layer_at(m, (size_t)number);
    if (r.top > r.bottom) {
        return;
    }
    int top = floor_div(c->y - l->y - r.bottom, l->square_height);
    int bottom = ceil_div(c->y + ASSET_TILE_SIZE - l->y - r.top, l->square_height) - 1;
    int left = l->repeat_x ? floor_div(-l->x, l->square_width) : 0;
    int right = l->repeat_x ? ceil_div(m->width - l->x, l->square_width) : l->columns;
    if (!l->repeat_y) {
        top = MAX(top, 0);
        bottom = MIN(bottom, l->rows);
    }
    for (int down = 0; down < bottom - top; down++) {
        int row = m->upwards ? bottom - 1 - down : top + down;
        const uint32_t *squares = &l->squares[l->repeat_y ? 0 : (size_t)row * (size_t)l->columns];
        for (int across = 0; across < right - left; across++) {
            int column = m->leftwards ? right - 1 - across : left + across;
            uint32_t square = squares[l->repeat_x ? 0 : column];
            if (square) {
                scatter(c, number, square, l->x + column * l->square_width,
                        l->y + (row + 1) * l->square_height);
            }
        }
    }
}

// ---- Cells

static guint hash_recipe(const void *key) {
    const recipe *r = key;
    return hash_block(r->stamps, (size_t)r->count * sizeof(stamp)) + (guint)r->under;
}

static gboolean same_recipe(const void *a, const void *b) {
    const recipe *p = a;
    const recipe *q = b;
    return p->count == q->count && p->under == q->under && p->behind == q->behind &&
           p->final == q->final && p->front == q->front && p->cut_right == q->cut_right &&
           p->cut_bottom == q->cut_bottom &&
           memcmp(p->stamps, q->stamps, (size_t)p->count * sizeof(stamp)) == 0;
}

static painted paint(composer *c, recipe r) {
    r.cut_right = MAX(c->x + ASSET_TILE_SIZE - c->map->width, 0);
    r.cut_bottom = MAX(c->y + ASSET_TILE_SIZE - c->map->height, 0);
    const painted *known = g_hash_table_lookup(c->painted, &r);
    if (known) {
        return *known;
    }
    painted p = {.recipe = r};
    if (!paint_cell(c->map, &r, r.front && c->draft->translucent, c->motif, &p.translucent)) {
        c->draft->restless_x = c->x;
        c->draft->restless_y = c->y;
    }
    c->draft->has_alpha |= p.translucent && r.final && r.front && !r.behind;
    if (!p.translucent || r.final) {
        p.look = tiles_add(c->draft->store, c->motif, c->x, c->y);
    }
    if (c->remembered < MAX_REMEMBERED_STAMPS) {
        c->remembered += (size_t)r.count + 4;
        size_t size = (size_t)r.count * sizeof(stamp);
        painted *copy = job_alloc(c->job, 1, sizeof p + size);
        *copy = p;
        copy->recipe.stamps = memcpy(copy + 1, r.stamps, size);
        g_hash_table_add(c->painted, copy);
    }
    return p;
}

// A cell with no look yet.
static draft_cell meaning_of(const map *m, draft *d, const stamp *stamps, int count) {
    uint32_t flags = 0;
    uint32_t type = 0;
    cell_mask mask = {0};
    for (const stamp *s = stamps; s < stamps + count; s++) {
        const map_layer *layer = map_layer_at(m, (size_t)s->layer);
        const map_tile *tile = map_tile_of(m, s->square);
        flags |= mask_add_square(&mask, m, layer, s->square, s->x, s->y) ? ASSET_CELL_SOLID : 0;
        flags |= (layer->over == UNSAID ? tile->over : layer->over) ? ASSET_CELL_OVER : 0;
        type = tile->type ? tile->type : type;
    }
    return (draft_cell){.meaning = flags | type << ASSET_CELL_TYPE_SHIFT,
                        .mask = mask_set_add(&d->masks, &mask)};
}

static look front_look(composer *c, const stamp *stamps, int back, int count) {
    if (back == count) {
        return 0;
    }
    painted alone = paint(
        c, (recipe){stamps + back, count - back, .final = !c->draft->together, .front = true});
    if (!alone.translucent || alone.recipe.final) {
        return alone.look;
    }
    return paint(c, (recipe){stamps, count, back, c->map->backdrop, .final = true}).look;
}

static void compose_cell(composer *c, const GArray *gathered, size_t at) {
    draft *d = c->draft;
    const stamp *stamps = (const stamp *)gathered->data;
    int count = (int)gathered->len;
    int back = 0;
    while (back < count && d->hardware_layer[stamps[back].layer] == 0) {
        back++;
    }
    bool covered = false;
    if (d->cells[1]) {
        d->cells[1][at] = meaning_of(c->map, d, stamps + back, count - back);
        d->cells[1][at].look = front_look(c, stamps, back, count);
        tiles_count_use(d->store, d->cells[1][at].look);
        covered = d->drop_covered && tiles_is_opaque(d->store, d->cells[1][at].look);
    }
    d->cells[0][at] = meaning_of(c->map, d, stamps, back);
    if (back && !covered) {
        d->cells[0][at].look = paint(c, (recipe){stamps, back, 0, c->map->backdrop, .final = true,
                                                 .front = !d->cells[1]})
                                   .look;
        tiles_count_use(d->store, d->cells[0][at].look);
    }
}

void compose_map(job *j, const map *m, draft *d) {
    d->columns = ceil_div(m->width, ASSET_TILE_SIZE);
    d->rows = ceil_div(m->height, ASSET_TILE_SIZE);
    d->store = tiles_new(j);
    d->masks = mask_set_new(j);
    d->store->capacity = d->capacity;
    d->restless_x = UNSAID;
    reach *reaches = job_alloc(j, m->layers->len, sizeof *reaches);
    for (guint i = 0; i < m->layers->len; i++) {
        reaches[i] = reach_of(m, map_layer_at(m, i));
    }
    for (int layer = 0; layer < ASSET_LAYERS; layer++) {
        bool used = layer == 0 || memchr(d->hardware_layer, layer, m->layers->len);
        d->cells[layer] =
            used ? job_alloc(j, (size_t)d->columns * (size_t)d->rows, sizeof(draft_cell)) : NULL;
    }
    composer c = {.job = j, .map = m, .draft = d};
    c.painted = job_table(j, hash_recipe, same_recipe);
    c.motif = job_alloc(j, 1, sizeof *c.motif);
    c.stamps = job_alloc(j, (size_t)d->columns, sizeof(GArray *));
    for (int column = 0; column < d->columns; column++) {
        c.stamps[column] = job_array(j, sizeof(stamp));
    }

    for (int row = 0; row < d->rows && !tiles_is_full(d->store); row++) {
        job_progress(j, "cutting cells", (size_t)row, (size_t)d->rows);
        c.y = row * ASSET_TILE_SIZE;
        for (int layer = 0; layer < ASSET_LAYERS; layer++) {
            for (guint i = 0; i < m->layers->len; i++) {
                if (d->hardware_layer[i] == layer) {
                    gather(&c, (int)i, reaches[i]);
                }
            }
        }
        for (int column = 0; column < d->columns; column++) {
            c.x = column * ASSET_TILE_SIZE;
            compose_cell(&c, c.stamps[column], (size_t)row * (size_t)d->columns + (size_t)column);
            g_array_set_size(c.stamps[column], 0);
        }
    }
}

draft_cell compose_tile(job *j, const map *m, draft *d, uint32_t square, bool drawn) {
    map_layer plain = map_layer_new(j, "");
    map alone = *m;
    alone.layers = g_array_append_val(job_array(j, sizeof plain), plain);
    stamp s = {square, 0, 0, ASSET_TILE_SIZE - map_tile_of(m, square)->box.height};
    draft_cell cell = meaning_of(&alone, d, &s, 1);
    if (drawn) {
        g_autofree cell_motif *motif = g_new(cell_motif, 1);
        bool translucent = false;
        paint_cell(&alone, &(recipe){&s, 1, .final = true}, d->translucent && !d->cells[1], motif,
                   &translucent);
        cell.look = tiles_add(d->store, motif, 0, 0);
    }
    return cell;
}
