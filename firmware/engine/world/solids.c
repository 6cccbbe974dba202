// Objects ask about the same few cells update after update, so the answers are kept in two caches.
#include "engine/world/solids.h"

#include <string.h>

#include "engine/core/inline.h"
#include "engine/core/pack.h"
#include "engine/video/maps.h"
#include "engine/world/terrain.h"

enum { RUNS = 128 };

static solids_run runs[RUNS];
static uint32_t version;

// ---- Cells that the game has changed

static bool is_inside(const asset_map *head, int column, int row) {
    return (unsigned)column < head->columns && (unsigned)row < head->rows;
}

// A tile that the game has placed brings its own mask. Any other changed cell is full or empty.
static uint32_t mask_now(int layer, int column, int row) {
    uint32_t meaning = maps_meaning(layer, column, row);
    if (meaning & ASSET_CELL_TYPE_MASK && maps_main()->head.masks.count > 0) {
        return terrain_type_at(layer, column, row).mask;
    }
    return meaning & ASSET_CELL_SOLID ? ASSET_MASK_FULL : ASSET_MASK_EMPTY;
}

uint32_t solids_masks_at(int column, int row) {
    const main_map *map = maps_main();
    uint32_t masks;
    art_read_cells(map->address, &map->head.cell_masks, row * map->head.columns + column, &masks,
                   1);
    for (int which = 0; which < ASSET_LAYERS; which++) {
        int layer = map->first_layer + which;
        int shift = 16 * which;
        if (layer <= map->last_layer && maps_has_change(layer, column, row)) {
            masks = (masks & ~(0xFFFFU << shift)) | mask_now(layer, column, row) << shift;
        }
    }
    return masks;
}

RARE void apply_change(solids_run *run, int column, int row) {
    const main_map *map = maps_main();
    if (!is_inside(&map->head, column, row) || (!maps_has_change(map->first_layer, column, row) &&
                                                !maps_has_change(map->last_layer, column, row))) {
        return;
    }
    uint32_t meaning =
        maps_meaning(map->first_layer, column, row) | maps_meaning(map->last_layer, column, row);
    uint32_t masks = map->head.masks.count > 0 ? solids_masks_at(column, row) : 0;
    bool shaped = masks % (1 << 16) > ASSET_MASK_FULL || masks >> 16 > ASSET_MASK_FULL;
    uint32_t bit = 1U << column % 32;
    run->solid = (run->solid & ~bit) | (meaning & ASSET_CELL_SOLID ? bit : 0);
    run->shaped = (run->shaped & ~bit) | (shaped ? bit : 0);
}

// ---- Runs

// No key is 0. The runs of up to 3 across and 42 down, more than a screen has, take different
// slots.
ALWAYS_INLINE uint32_t key_of(int column, int row) {
    return (uint32_t)((column >> 5) * 0x1002B + row) ^ 1U << 31;
}

static void note_change(const ts_point *cell) {
    version++;
    if (!cell) {
        memset(runs, 0, sizeof runs);
    } else if (runs[key_of(cell->x, cell->y) % RUNS].key_ == key_of(cell->x, cell->y)) {
        apply_change(&runs[key_of(cell->x, cell->y) % RUNS], cell->x, cell->y);
    }
}

// A word of a map's `solid` or `shaped`, as it is in flash.
static uint32_t stored_bits(uint32_t map, const asset_map *head, const asset_list *plane,
                            int column, int row) {
    return plane->count > 0 && is_inside(head, column, row)
               ? flash_word(map + plane->offset + 4 * (row * head->solid_stride + column / 32))
               : 0;
}

RARE solids_run *fetch_run(int column, int row) {
    const main_map *map = maps_main();
    solids_run *run = &runs[key_of(column, row) % RUNS];
    column &= ~31;
    maps_watch(note_change);
    run->key_ = key_of(column, row);
    run->solid = stored_bits(map->address, &map->head, &map->head.solid, column, row);
    run->shaped = stored_bits(map->address, &map->head, &map->head.shaped, column, row);
    for (uint32_t bits = map->changed ? changes_likely()[row & 31] : 0; bits != 0;
         bits >>= 1, column++) {
        if (bits & 1) {
            apply_change(run, column, row);
        }
    }
    return run;
}

const solids_run *solids_run_at(int column, int row) {
    const solids_run *run = &runs[key_of(column, row) % RUNS];
    return run->key_ == key_of(column, row) ? run : fetch_run(column, row);
}

uint32_t solids_version(void) {
    return version;
}

bool ts_map_solid(int column, int row) {
    return is_inside(&maps_main()->head, column, row) &&
           solids_run_at(column, row)->solid >> column % 32 & 1;
}

// ---- Rectangles

RARE solids_found among_any(int left, int top, int right, int bottom) {
    uint32_t solid = 0;
    uint32_t shaped = 0;
    for (; left <= right; left = (left | 31) + 1) {
        uint32_t wanted = solids_span(left, ts_min(right, left | 31));
        for (int row = top; row <= bottom; row++) {
            const solids_run *run = solids_run_at(left, row);
            solid |= run->solid & wanted;
            shaped |= run->shaped & wanted;
        }
    }
    return shaped != 0 ? SOLIDS_SHAPED : solid != 0 ? SOLIDS_FULL : SOLIDS_NONE;
}

// Nearly always the question is of one run in each row, all in the cache. This then calls nothing.
// It goes upwards, as shapes are most often underfoot.
solids_found solids_among(int left, int top, int right, int bottom) {
    if ((unsigned)(left ^ right) >= 32 || left > right) {
        return among_any(left, top, right, bottom);
    }
    uint32_t wanted = solids_span(left, right);
    uint32_t solid = 0;
    for (int row = bottom; row >= top; row--) {
        const solids_run *run = &runs[key_of(left, row) % RUNS];
        if (run->key_ != key_of(left, row)) {
            return among_any(left, top, right, bottom);
        }
        if (run->shaped & wanted) {
            return SOLIDS_SHAPED;
        }
        solid |= run->solid;
    }
    return solid & wanted ? SOLIDS_FULL : SOLIDS_NONE;
}

bool solids_leave_room(const ts_map *map, ts_point corner, int width, int height) {
    asset_map head;
    uint32_t address = art_read_map(map->id, &head).address;
    bool room = corner.x >= 0 && corner.x + width <= (int)head.width && corner.y >= 0 &&
                corner.y + height <= (int)head.height;
    for (int y = corner.y >> CELL_BITS; room && y * TS_CELL_SIZE < corner.y + height; y++) {
        for (int x = corner.x >> CELL_BITS; room && x * TS_CELL_SIZE < corner.x + width; x++) {
            room = !(stored_bits(address, &head, &head.solid, x, y) >> x % 32 & 1);
        }
    }
    return room;
}
