#include "tools/assets/map/masks.h"

#include <string.h>

enum { FULL_ROW = (1 << ASSET_TILE_SIZE) - 1 };

// The row of a cell that a tile's shape covers. `box` is where the tile lies, from the cell's
// corner.
static uint16_t shape_row(const map_tile *tile, uint32_t square, rect box, int y) {
    rect part = rect_overlap(box, (rect){0, y, ASSET_TILE_SIZE, 1});
    if (!tile->shape) {
        return (uint16_t)(((1U << part.width) - 1) << part.x);
    }
    uint16_t row = 0;
    for (int x = part.x; x < part.x + part.width; x++) {
        int across = square & SQUARE_FLIP_H ? box.x + box.width - 1 - x : x - box.x;
        int down = square & SQUARE_FLIP_V ? box.y + box.height - 1 - y : y - box.y;
        int u = square & SQUARE_FLIP_DIAGONAL ? down : across;
        int v = square & SQUARE_FLIP_DIAGONAL ? across : down;
        row |= (uint16_t)(tile->shape[(size_t)v * (size_t)tile->box.width + (size_t)u] << x);
    }
    return row;
}

bool mask_add_square(cell_mask *mask, const map *m, const map_layer *layer, uint32_t square, int x,
                     int y) {
    const map_tile *tile = map_tile_of(m, square);
    bool solid = layer->solid == UNSAID ? tile->solid : layer->solid;
    bool one_way = layer->one_way == UNSAID ? tile->one_way && layer->solid != 0 : layer->one_way;
    if (!solid && !one_way) {
        return false;
    }
    bool diagonal = square & SQUARE_FLIP_DIAGONAL;
    rect box = {x, y, diagonal ? tile->box.height : tile->box.width,
                diagonal ? tile->box.width : tile->box.height};
    bool touches = false;
    uint16_t above = m->blocks ? 0 : shape_row(tile, square, box, -1);
    for (int row = 0; row < ASSET_TILE_SIZE; row++) {
        uint16_t bits = m->blocks ? FULL_ROW : shape_row(tile, square, box, row);
        (one_way ? mask->one_way : mask->solid)[row] |= one_way ? bits & ~above : bits;
        above = bits;
        mask->one_way[row] &= (uint16_t)~mask->solid[row];
        touches |= bits != 0;
    }
    return !one_way && touches;
}

static guint hash_mask(const void *key) {
    return hash_block(key, sizeof(cell_mask));
}

static gboolean same_mask(const void *a, const void *b) {
    return memcmp(a, b, sizeof(cell_mask)) == 0;
}

static void free_list(void *list) {
    g_ptr_array_unref(list);
}

mask_set mask_set_new(job *j) {
    mask_set set = {j, job_own(j, g_ptr_array_new_with_free_func(g_free), free_list),
                    job_table(j, hash_mask, same_mask)};
    cell_mask mask = {0};
    mask_set_add(&set, &mask);
    memset(mask.solid, 0xFF, sizeof mask.solid);
    mask_set_add(&set, &mask);
    return set;
}

uint16_t mask_set_add(mask_set *set, const cell_mask *mask) {
    static const cell_mask empty;
    if (set->masks->len && same_mask(mask, &empty)) {
        return MASK_EMPTY; // most cells
    }
    void *number = NULL;
    if (g_hash_table_lookup_extended(set->numbers, mask, NULL, &number)) {
        return (uint16_t)GPOINTER_TO_UINT(number);
    }
    if (set->masks->len > UINT16_MAX) {
        job_refuse(set->job,
                   "the map's cells have over %d different solid shapes. Keep solid tiles on the "
                   "16-pixel grid, or use the option blocks.",
                   UINT16_MAX + 1);
    }
    cell_mask *copy = g_memdup2(mask, sizeof *mask);
    g_hash_table_insert(set->numbers, copy, GUINT_TO_POINTER(set->masks->len));
    g_ptr_array_add(set->masks, copy);
    return (uint16_t)(set->masks->len - 1);
}
