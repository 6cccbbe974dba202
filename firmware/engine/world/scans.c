#include "engine/world/scans.h"

#include "engine/core/inline.h"
#include "engine/video/maps.h"
#include "engine/world/solids.h"
#include "hal/hal.h"

enum { SHAPES = 16, LAST = TS_CELL_SIZE - 1, ALL_ROWS = 0xFFFF };

// A cell's masks, with both layers' together.
typedef struct {
    uint32_t masks;    // their numbers; 0 in an empty slot
    bool ends_suffice; // as in a ramp: any band meets no more than its first and last columns do
    asset_mask mask;
} shape;

static shape shapes[SHAPES]; // a cache
static uint32_t shapes_map;  // the flash address of the map that they are of

RARE void load_shape(shape *slot, uint32_t masks) {
    const main_map *map = maps_main();
    for (int i = 0; shapes_map != map->address && i < SHAPES; i++) {
        shapes[i].masks = 0;
    }
    shapes_map = map->address;
    slot->masks = masks;
    uint32_t first = map->address + map->head.masks.offset;
    uint32_t *columns = slot->mask.column;
    hal_flash_read(first + (masks & 0xFFFF) * sizeof(asset_mask), columns, sizeof(asset_mask));
    if (masks >> 16 != ASSET_MASK_EMPTY) {
        asset_mask front;
        hal_flash_read(first + (masks >> 16) * sizeof(asset_mask), &front, sizeof front);
        for (int x = 0; x <= LAST; x++) {
            columns[x] |= front.column[x];
        }
    }
    uint32_t begun = 0; // the rows in which something has begun since the first column
    uint32_t ended = 0; // and has ended again
    for (int x = 1; x <= LAST; x++) {
        begun |= columns[x] & ~columns[x - 1];
        ended |= begun & ~columns[x];
    }
    slot->ends_suffice = ended == 0;
}

// The band is from `first` to `last` within the cell.
RARE uint32_t scan_shape(int column, int row, int first, int last) {
    uint32_t masks = solids_masks_at(column, row);
    shape *found = &shapes[(masks + (masks >> 16) * 7) % SHAPES];
    if (found->masks != masks || shapes_map != maps_main()->address) {
        load_shape(found, masks);
    }
    const uint32_t *columns = found->mask.column;
    uint32_t bits = columns[first] | columns[last];
    while (!found->ends_suffice && ++first < last) {
        bits |= columns[first];
    }
    return bits;
}

ALWAYS_INLINE uint32_t row_of_cells(int left, int right, int row) {
    uint32_t bits = 0;
    const solids_run *run = solids_run_at(left >> CELL_BITS, row);
    for (;;) {
        int column = left >> CELL_BITS;
        if (run->shaped >> (column & 31) & 1) {
            bits |= scan_shape(column, row, left & LAST, ts_min(right, left | LAST) & LAST);
        } else if (run->solid >> (column & 31) & 1) {
            bits |= ALL_ROWS;
        }
        left = (left | LAST) + 1;
        if (left > right) {
            return bits;
        }
        run = (column & 31) == 31 ? solids_run_at(column + 1, row) : run;
    }
}

uint32_t scan_row_of_cells(int left, int right, int row) {
    return row_of_cells(left, right, row);
}

// Of 16 rows, those from number `first` on.
ALWAYS_INLINE uint32_t rows_from(int first) {
    return first <= 0 ? ALL_ROWS : first > LAST ? 0 : ALL_ROWS >> first << first;
}

scan_hit scan_down(int left, int right, int y, int end, int ledges_from) {
    for (int top = y & ~LAST; top < end; top += TS_CELL_SIZE) {
        uint32_t bits = row_of_cells(left, right, top >> CELL_BITS);
        if (bits == 0) {
            continue;
        }
        uint32_t solid = bits & rows_from(y - top);
        bits = bits > ALL_ROWS ? solid | (bits >> 16 & rows_from(ledges_from - top)) : solid;
        if (bits != 0) {
            bits &= -bits;
            top += (bits > 0xFF) * 8 + ((bits & 0xF0F0) != 0) * 4 + ((bits & 0xCCCC) != 0) * 2 +
                   ((bits & 0xAAAA) != 0);
            return (scan_hit){ts_min(top, end), !(solid & bits)};
        }
    }
    return (scan_hit){end, false};
}

int scan_up(int left, int right, int y, int length, scan_matter sought) {
    uint32_t bits = 0;
    for (int done = 0; done < length; done++, y--) {
        if (done == 0 || (y & LAST) == LAST) {
            bits = scan_row_of_cells(left, right, y >> CELL_BITS);
            bits = sought == SCAN_NOT_SOLID ? ~bits : sought == SCAN_LEDGE ? bits >> 16 : bits;
        }
        if (bits >> (y & LAST) & 1) {
            return done;
        }
    }
    return length;
}

bool ts_map_solid_at(int x, int y) {
    return ts_map_solid(x >> CELL_BITS, y >> CELL_BITS) && scan_up(x, x, y, 1, SCAN_SOLID) == 0;
}
