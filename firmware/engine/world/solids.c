#include "engine/world/solids.h"

#include "engine/core/inline.h"
#include "engine/core/pack.h"
#include "engine/world/terrain.h"

enum { CACHE_BITS = 7, FULL_LINE = 0xFFFF };

// ---- Flash. Objects ask about the same few words update after update.

typedef struct {
    uint32_t address, word;
} cached_word;

static cached_word cache[1 << CACHE_BITS];
static const uint32_t *likely_changed; // changes_likely(), once the cache holds anything

// Neighbouring words never share a slot. The fold keeps apart the rows of a wide map too.
ALWAYS_INLINE cached_word *slot_for(uint32_t address) {
    uint32_t word = address / 4;
    return &cache[(word + 3 * (word >> CACHE_BITS)) % TS_COUNT(cache)];
}

RARE uint32_t fetch_word(uint32_t address, cached_word *slot) {
    likely_changed = changes_likely();
    *slot = (cached_word){address, flash_word(address)};
    return slot->word;
}

ALWAYS_INLINE uint32_t word_at(uint32_t address) {
    cached_word *slot = slot_for(address);
    return slot->address == address ? slot->word : fetch_word(address, slot);
}

// ---- Cells

ALWAYS_INLINE bool is_inside(const main_map *map, int column, int row) {
    return (unsigned)column < map->head.columns && (unsigned)row < map->head.rows;
}

// Of the word with a cell's bit, in the map's `solid` or `shaped`.
ALWAYS_INLINE uint32_t bits_address(const main_map *map, const asset_list *plane, int column,
                                    int row) {
    return map->address + plane->offset + 4 * (row * map->head.solid_stride + (column >> 5));
}

// The bits of two columns of one word, and all between.
ALWAYS_INLINE uint32_t span(int first, int last) {
    return (2U << (last & 31)) - (1U << (first & 31));
}

static bool has_change(const main_map *map, int column, int row) {
    return changes_likely()[row & 31] >> (column & 31) & 1 &&
           (maps_has_change(map->first_layer, column, row) ||
            maps_has_change(map->last_layer, column, row));
}

bool ts_map_solid(int column, int row) {
    const main_map *map = maps_main();
    if (!is_inside(map, column, row)) {
        return false;
    }
    if (map->changed && has_change(map, column, row)) {
        return (maps_meaning(map->first_layer, column, row) |
                maps_meaning(map->last_layer, column, row)) &
               ASSET_CELL_SOLID;
    }
    return map->head.solid.count > 0 &&
           word_at(bits_address(map, &map->head.solid, column, row)) >> (column & 31) & 1;
}

// The word of a plane with this cell's bit, cut down to the `wanted` bits, as they are now. A cell
// that has changed counts as shaped.
static uint32_t bits_now(const main_map *map, const asset_list *plane, int column, int row,
                         uint32_t wanted) {
    uint32_t bits = plane->count > 0 ? word_at(bits_address(map, plane, column, row)) : 0;
    uint32_t doubtful = map->changed ? changes_likely()[row & 31] & wanted : 0;
    for (int i = column & 31; doubtful != 0; i++) {
        if (doubtful >> i & 1) {
            bool set = plane == &map->head.shaped
                           ? has_change(map, (column & ~31) + i, row) || bits >> i & 1
                           : ts_map_solid((column & ~31) + i, row);
            bits = (bits & ~(1U << i)) | (uint32_t)set << i;
            doubtful ^= 1U << i;
        }
    }
    return bits & wanted;
}

RARE bool any_in_plane(const main_map *map, const asset_list *plane, int left, int top, int right,
                       int bottom) {
    right = ts_min(right, map->head.columns - 1);
    bottom = ts_min(bottom, map->head.rows - 1);
    for (int column = ts_max(left, 0); column <= right; column = (column | 31) + 1) {
        uint32_t wanted = span(column, ts_min(right, column | 31));
        for (int row = ts_max(top, 0); row <= bottom; row++) {
            if (bits_now(map, plane, column, row, wanted) != 0) {
                return true;
            }
        }
    }
    return false;
}

// Nearly always the question is of one word in each row, all in the cache and none changed. This
// then calls nothing.
bool solids_among(const main_map *map, const asset_list *plane, int left, int top, int right,
                  int bottom) {
    uint32_t wanted = span(left, right);
    if ((unsigned)(left ^ right) < 32 && left <= right && top >= 0 && top <= bottom &&
        is_inside(map, right, bottom) && plane->count > 0) {
        for (uint32_t address = bits_address(map, plane, left, top);; top++) {
            const cached_word *slot = slot_for(address);
            if (slot->address != address || likely_changed[top & 31] & wanted) {
                break;
            }
            if (slot->word & wanted || top == bottom) {
                return slot->word & wanted;
            }
            address += 4 * map->head.solid_stride;
        }
    }
    return any_in_plane(map, plane, left, top, right, bottom);
}

uint64_t solids_of_row(int column, int row) {
    const main_map *map = maps_main();
    int last = ts_min(column + 63, map->head.columns - 1);
    uint64_t all = 0;
    for (int at = column; at <= last; at = (at | 31) + 1) {
        uint32_t bits = bits_now(map, &map->head.solid, at, row, span(at, ts_min(last, at | 31)));
        all |= (uint64_t)(bits >> (at & 31)) << (at - column);
    }
    return all;
}

bool solids_leave_room(const ts_map *map, ts_point corner, int width, int height) {
    main_map other = {0};
    other.address = art_read_map(map->id, &other.head).address;
    return corner.x >= 0 && corner.x + width <= (int)other.head.width && corner.y >= 0 &&
           corner.y + height <= (int)other.head.height &&
           !any_in_plane(&other, &other.head.solid, corner.x >> CELL_BITS, corner.y >> CELL_BITS,
                         (corner.x + width - 1) >> CELL_BITS, (corner.y + height - 1) >> CELL_BITS);
}

// ---- Pixels

// A tile that the game has placed brings its own mask. Any other changed cell is full or empty.
RARE uint32_t with_changes(const main_map *map, int column, int row, uint32_t masks) {
    if (!has_change(map, column, row)) {
        return masks;
    }
    for (int layer = map->first_layer; layer <= map->last_layer; layer++) {
        if (maps_has_change(layer, column, row)) {
            uint32_t meaning = maps_meaning(layer, column, row);
            uint32_t mask = meaning & ASSET_CELL_TYPE_MASK
                                ? terrain_type_at(layer, column, row).mask
                            : meaning & ASSET_CELL_SOLID ? ASSET_MASK_FULL
                                                         : ASSET_MASK_EMPTY;
            int shift = 16 * (layer - map->first_layer);
            masks = (masks & ~(0xFFFFU << shift)) | mask << shift;
        }
    }
    return masks;
}

// One of the 32 lines of an asset_mask, for a cell as it is now.
ALWAYS_INLINE uint32_t line_of(const main_map *map, int column, int row, int line) {
    if (map->head.masks.count == 0 || !is_inside(map, column, row)) {
        return ts_map_solid(column, row) ? FULL_LINE : 0;
    }
    const asset_grid *grid = &map->head.cell_masks;
    uint32_t cell = row * map->head.columns + column;
    uint32_t masks =
        asset_grid_number(grid, cell, word_at(map->address + asset_grid_offset(grid, cell)));
    masks = map->changed ? with_changes(map, column, row, masks) : masks;
    uint32_t bits = 0;
    for (; masks != 0; masks >>= 16) {
        uint32_t number = masks & 0xFFFF;
        bits |= number <= ASSET_MASK_FULL ? number * FULL_LINE
                                          : word_at(map->address + map->head.masks.offset +
                                                    number * sizeof(asset_mask) + 4 * line);
    }
    return bits;
}

int solids_scan(int x, int y, ts_side towards, int length, matter sought) {
    const main_map *map = maps_main();
    bool upright = towards & (TS_UP | TS_DOWN);
    bool forward = towards & (TS_RIGHT | TS_DOWN);
    int line = upright ? TS_CELL_SIZE + (x & 15) : y & 15;
    for (int done = 0; done < length;) {
        uint32_t bits = line_of(map, x >> CELL_BITS, y >> CELL_BITS, line);
        bits = sought == NOT_SOLID
                   ? ~bits
                   : (sought & SOLID ? bits : 0) | (sought & LEDGE ? bits >> 16 : 0);
        int first = (upright ? y : x) & 15;
        if (forward && (bits = (bits & FULL_LINE) >> first) != 0) {
            for (; !(bits & 1); bits >>= 1) {
                done++;
            }
            return ts_min(done, length);
        }
        if (!forward && (bits <<= 31 - first) != 0) {
            for (; (int32_t)bits > 0; bits <<= 1) {
                done++;
            }
            return ts_min(done, length);
        }
        int passed = forward ? TS_CELL_SIZE - first : first + 1;
        done += passed;
        x += upright ? 0 : forward ? passed : -passed;
        y += !upright ? 0 : forward ? passed : -passed;
    }
    return length;
}

bool ts_map_solid_at(int x, int y) {
    return solids_scan(x, y, TS_RIGHT, 1, SOLID) == 0;
}
