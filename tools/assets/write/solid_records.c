#include "tools/assets/write/solid_records.h"

#include "tools/assets/write/grid.h"

static asset_list write_masks(blob *out, const GPtrArray *masks) {
    asset_mask *records = job_alloc(out->job, masks->len, sizeof *records);
    for (guint i = 0; i < masks->len; i++) {
        const cell_mask *mask = masks->pdata[i];
        for (int y = 0; y < ASSET_TILE_SIZE; y++) {
            uint32_t row = mask->solid[y] | (uint32_t)mask->one_way[y] << 16;
            for (int x = 0; x < ASSET_TILE_SIZE; x++) {
                records[i].column[x] |= (row >> x & 0x10001U) << y;
            }
        }
    }
    return blob_add(out, records, masks->len, sizeof *records);
}

// The game can place any tile that has a class.
static bool can_place_a_shape(const map *m, const draft_cell *alone) {
    for (uint32_t number = 1; number <= m->tiles->len; number++) {
        if (*map_tile_of(m, number)->class_name && alone[number - 1].mask > MASK_FULL) {
            return true;
        }
    }
    return false;
}

// A layer that scrolls at its own rate is scenery, which nothing can run into.
static bool is_scenery(const asset_layer *layer) {
    return layer->parallax_x != ASSET_PARALLAX_ONE || layer->parallax_y != ASSET_PARALLAX_ONE;
}

void solids_write(blob *out, const map *m, const draft *d, const draft_cell *alone,
                  asset_map *head) {
    size_t stride = head->solid_stride = (uint16_t)ceil_div(d->columns, 32);
    size_t words = stride * head->rows;
    size_t cells = (size_t)head->columns * head->rows;
    uint32_t *solid = job_alloc(out->job, words, sizeof *solid);
    uint32_t *shaped = job_alloc(out->job, words, sizeof *shaped);
    uint32_t *masks = job_alloc(out->job, cells, sizeof *masks);
    bool any_solid = false;
    bool any_shaped = can_place_a_shape(m, alone);
    for (int which = 0; which < ASSET_LAYERS; which++) {
        const draft_cell *cell = is_scenery(&head->layer[which]) ? NULL : d->cells[which];
        for (size_t y = 0; cell && y < head->rows; y++) {
            for (size_t x = 0; x < head->columns; x++, cell++) {
                bool is_solid = cell->meaning & ASSET_CELL_SOLID;
                bool is_shaped = cell->mask > MASK_FULL;
                solid[y * stride + x / 32] |= (uint32_t)is_solid << x % 32;
                shaped[y * stride + x / 32] |= (uint32_t)is_shaped << x % 32;
                masks[y * head->columns + x] |= (uint32_t)cell->mask << 16 * which;
                any_solid |= is_solid;
                any_shaped |= is_shaped;
            }
        }
    }
    head->solid = blob_add(out, solid, any_solid || any_shaped ? words : 0, sizeof *solid);
    if (any_shaped) {
        head->masks = write_masks(out, d->masks.masks);
        head->shaped = blob_add(out, shaped, words, sizeof *shaped);
        head->cell_masks = grid_write(out, masks, cells);
    }
}
