#include "engine/world/scans.h"

#include "engine/core/inline.h"
#include "engine/video/maps.h"
#include "engine/world/solids.h"
#include "hal/hal.h"

enum { SHAPES = 16, NUMBER_WORDS = 64, LAST = TS_CELL_SIZE - 1, ALL_ROWS = 0xFFFF };

enum { RUN_PIXELS = 32 * TS_CELL_SIZE };

// ---- Shapes

// A cell's masks, with both layers' together.
typedef struct {
    uint32_t key;      // its number in the map's `cell_masks` plus 1, or CHANGED and its masks
    bool ends_suffice; // as in a ramp: any band meets no more than its first and last columns do
    asset_mask mask;
} shape;

typedef struct { // a word of the map's `cell_masks`
    uint32_t address, word;
} number_word;

#define CHANGED 0x80000000U

// Two caches, for the map at `shapes_map` in flash.
static shape shapes[SHAPES];
static number_word number_words[NUMBER_WORDS];
static uint32_t shapes_map;

// These stay where they are. Keeping them spares scan_shape() any call.
static const main_map *map;
static const uint32_t *likely_changed;

RARE void read_shape(shape *slot, uint32_t masks) {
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

typedef struct { // where a cell's number is
    uint32_t cell, address;
    number_word *slot;
} number_place;

ALWAYS_INLINE number_place place_of(int left, int row) {
    uint32_t cell = row * map->head.columns + (left >> CELL_BITS);
    uint32_t address = map->address + asset_grid_offset(&map->head.cell_masks, cell);
    return (number_place){cell, address, &number_words[address / 4 % NUMBER_WORDS]};
}

ALWAYS_INLINE uint32_t key_at(number_place at) {
    return asset_grid_number(&map->head.cell_masks, at.cell, at.slot->word) + 1;
}

ALWAYS_INLINE bool may_have_changed(int left, int row) {
    return likely_changed[row & 31] >> (left >> CELL_BITS & 31) & 1;
}

ALWAYS_INLINE uint32_t band_of(const shape *found, int left, int right) {
    const uint32_t *first = &found->mask.column[left & LAST];
    const uint32_t *last = &found->mask.column[ts_min(right, left | LAST) & LAST];
    uint32_t bits = *first | *last;
    while (!found->ends_suffice && ++first < last) {
        bits |= *first;
    }
    return bits;
}

RARE uint32_t load_and_scan_shape(int left, int right, int row) {
    map = maps_main();
    likely_changed = changes_likely();
    for (int i = 0; shapes_map != map->address && i < SHAPES; i++) {
        shapes[i].key = 0;
    }
    shapes_map = map->address;

    number_place at = place_of(left, row);
    if (at.slot->address != at.address) {
        at.slot->address = at.address;
        hal_flash_read(at.address, &at.slot->word, sizeof at.slot->word);
    }
    bool changed = may_have_changed(left, row);
    uint32_t key = changed ? CHANGED | solids_masks_at(left >> CELL_BITS, row) : key_at(at);
    shape *slot = &shapes[key % SHAPES];
    if (slot->key != key) {
        slot->key = key;
        read_shape(slot, changed ? key - CHANGED
                                 : art_grid_word(map->address, &map->head.cell_masks, key - 1));
    }
    return band_of(slot, left, right);
}

// The part of the band that lies in the cell of pixel `left`, which is shaped.
RARE uint32_t scan_shape(int left, int right, int row) {
    if (map && map->address == shapes_map && !may_have_changed(left, row)) {
        number_place at = place_of(left, row);
        const shape *found = &shapes[key_at(at) % SHAPES];
        if (at.slot->address == at.address && found->key == key_at(at)) {
            return band_of(found, left, right);
        }
    }
    return load_and_scan_shape(left, right, row);
}

// ---- Bands

// Likewise, for any cell of the run.
ALWAYS_INLINE uint32_t scan_cell(const solids_run *run, int left, int right, int row) {
    int bit = left >> CELL_BITS & 31;
    return run->shaped >> bit & 1  ? scan_shape(left, right, row)
           : run->solid >> bit & 1 ? ALL_ROWS
                                   : 0;
}

// Bits 0 to 15 are set where the band meets a solid pixel, from the top of the row of cells down,
// and bits 16 to 31 where it meets a ledge.
static uint32_t scan_row_of_cells(int left, int right, int row) {
    uint32_t bits = 0;
    for (; left <= right; left = (left | LAST) + 1) {
        bits |= scan_cell(solids_run_at(left >> CELL_BITS, row), left, right, row);
    }
    return bits;
}

// For a word of 16 bits with one set. The product's top bits differ for each (de Bruijn).
ALWAYS_INLINE int number_of_bit(uint32_t bit) {
    uint32_t place = (bit * 0x09AF >> 10) & 0x3C;
    return (int)((place < 32 ? 0xB6935210U : 0xCD7EA84FU) >> (place & 31) & 15);
}

// In one row of cells, of the bits that are `sought`. With none, its y is the next row's.
ALWAYS_INLINE scan_hit hit_in_row(const solids_run *run, int left, int right, int row,
                                  uint32_t sought) {
    uint32_t highest = ALL_ROWS + 1; // as a row's bit
    uint32_t solid = 0;
    int column = 0;
    for (int x = left;;) {
        uint32_t bits = scan_cell(run, x, right, row) & sought;
        solid |= bits;
        bits |= bits >> 16;
        bits &= -bits;
        if (bits - 1 < highest) {
            column = bits == highest && 2 * x > left + right + 1 ? column : x >> CELL_BITS;
            highest = bits;
        }
        x = (x | LAST) + 1;
        if (x > right) {
            break;
        }
        run = x % RUN_PIXELS == 0 ? solids_run_at(x >> CELL_BITS, row) : run;
    }
    int below = highest <= ALL_ROWS ? number_of_bit(highest) : TS_CELL_SIZE;
    return (scan_hit){row * TS_CELL_SIZE + below, (int16_t)column, !(solid & highest)};
}

scan_hit scan_down(int left, int right, int y, int end, int ledges_from) {
    for (; y < end; y = (y | LAST) + 1) {
        const solids_run *run = solids_run_at(left >> CELL_BITS, y >> CELL_BITS);
        if ((run->solid | run->shaped) & solids_span(left >> CELL_BITS, right >> CELL_BITS) ||
            (unsigned)(left ^ right) >= RUN_PIXELS) {
            uint32_t sought = (uint16_t)(ALL_ROWS << (y & LAST)) |
                              ~0U << 16 << ts_clamp(ledges_from - (y & ~LAST), 0, TS_CELL_SIZE);
            scan_hit hit = hit_in_row(run, left, right, y >> CELL_BITS, sought);
            if (hit.y <= (y | LAST) && hit.y < end) {
                return hit;
            }
        }
    }
    return (scan_hit){.y = end};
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
