#include "engine/video/rings.h"

#include <string.h>

#include "engine/core/inline.h"
#include "engine/core/load.h"
#include "engine/core/log.h"
#include "engine/core/pack.h"
#include "engine/video/animations.h"
#include "engine/video/fonts.h"
#include "engine/video/palettes.h"
#include "engine/video/room.h"
#include "engine/video/screen.h"
#include "engine/video/tiles.h"
#include "hal/hal.h"

// Tile numbers wrap at the end of VRAM, so the core shows a hole as the clear tile.
enum { HOLE = 0x10000 / ASSET_TILE_BYTES, TILE_MASK = HOLE - 1 };

#define REPLACEMENTS (TS_REPLACE(7, 7) | TS_REPLACE2(7, 7))

static ts_point origin;
static bool used[ASSET_LAYERS];
static bool ring_1_held_art;
static uint32_t status_bar;
static int status_rows;

int layer_checked(int layer) {
    if (layer < 0 || layer >= ASSET_LAYERS + (status_rows > 0)) {
        ts_stop("there is no layer %d: use 0, 1 or, after ts_strip_show, TS_STRIP", layer);
    }
    return layer;
}

ts_point rings_origin(int layer) {
    return layer == 0 ? origin : (ts_point){0, 0};
}

ALWAYS_INLINE uint32_t offset_of(int layer, int column, int row) {
    uint32_t start = layer == 1 ? VRAM_RING_1 : status_bar;
    if (layer == 0) {
        start = VRAM_RING_0;
        column += origin.x;
        row += origin.y;
    }
    return start + (row & (RING_ROWS - 1)) * RING_ROW_BYTES + (column & (RING_COLUMNS - 1)) * 4;
}

uint32_t rings_offset(int layer, int column, int row) {
    return offset_of(layer, column, row);
}

// ---- Counting cells in and out

// A cell of the clear tile has colours only if it replaces some.
ALWAYS_INLINE bool has_colors(uint32_t word) {
    return word & (TILE_MASK | REPLACEMENTS);
}

ALWAYS_INLINE uint32_t count_in(uint32_t word) {
    if (has_colors(word)) {
        palettes_count_cell(VID_CELL_PALETTE_OF(word), 1);
    }
    if (word & TILE_MASK) {
        tiles_count_in((int)(word & TILE_MASK));
    }
    return word;
}

ALWAYS_INLINE void count_out(uint32_t word) {
    if (has_colors(word)) {
        palettes_count_cell(VID_CELL_PALETTE_OF(word), -1);
    }
    if (word & TILE_MASK) {
        tiles_count_out((int)(word & TILE_MASK));
    }
}

// Turning the picture off frees all that only the picture on show uses. That is worth a black
// frame if the cell is `urgent`, or if there is room but only in gaps too small for a tile.
RARE int load_tile(uint32_t source, bool urgent) {
    int tile = room_for_tile();
    if (tile == 0 && (urgent || load_running() || vram_spare() >= ASSET_TILE_BYTES) &&
        screen_enabled() != 0 && !log_dropping()) {
        load_enter();
        screen_blank();
        tile = room_for_tile();
    }
    if (tile == 0) {
        log_drop("a tile of %s, for want of VRAM", pack_name(pack_id_at(source_address(source))));
        return 0;
    }
    uint32_t animated = animations_pixels(source);
    tiles_add(tile, source, animated != 0);
    if (source & GLYPH_SOURCE) {
        font_make_tile(source_address(source), tile * ASSET_TILE_BYTES);
    } else {
        hal_flash_to_video(animated ? animated : source, tile * ASSET_TILE_BYTES, ASSET_TILE_BYTES);
    }
    return tile;
}

RARE uint32_t drop_for_palette(const look *cell) {
    log_drop("a cell of %s, as the screen's other cells use all %d tile palettes",
             pack_name(pack_id_at(cell->palette)), BANK_SIZE);
    return HOLE | (cell->bits & TS_SOLID);
}

// The core's word for a cell, which is then counted in.
static uint32_t acquire(const look *cell, bool urgent) {
    int tile = (int)cell->tile;
    if (is_in_flash(cell->tile)) {
        tile = tiles_find(cell->tile);
        tile = tile != 0 ? tile : load_tile(cell->tile, urgent);
        if (tile == 0) {
            return HOLE | (cell->bits & TS_SOLID);
        }
    }
    int palette =
        is_in_flash(cell->palette) ? palettes_get(TILE_BANK, cell->palette) : (int)cell->palette;
    if (palette == NO_PALETTE) {
        return drop_for_palette(cell);
    }
    return count_in(cell->bits | VID_CELL_PALETTE(palette) | VID_CELL_TILE(tile));
}

static void put(int layer, uint32_t offset, uint32_t word) {
    uint32_t enable = layer == TS_STRIP ? VID_ENABLE_PICTURE(1) : VID_ENABLE_LAYER0(1) << layer;
    if (screen_enabled() & enable) {
        screen_queue(offset, word);
    } else {
        hal_video_write(offset, word);
    }
}

bool rings_replace(int layer, int column, int row, const look *cell) {
    uint32_t offset = offset_of(layer, column, row);
    uint32_t before = screen_read(offset);
    count_out(before);
    uint32_t word = acquire(cell, true);
    if (word != before) {
        put(layer, offset, word);
    }
    return !(word & HOLE);
}

bool rings_enter(int layer, int column, int row, const look *cell, bool on_show) {
    uint32_t offset = offset_of(layer, column, row);
    uint32_t word = acquire(cell, false);
    if (!on_show) {
        hal_video_write(offset, word);
    } else if (word != screen_read(offset)) {
        put(layer, offset, word);
    }
    return !(word & HOLE);
}

void rings_leave(int layer, int column, int row) {
    count_out(screen_read(offset_of(layer, column, row)));
}

bool rings_is_hole(int layer, int column, int row) {
    return screen_read(offset_of(layer, column, row)) & HOLE;
}

look rings_look(int layer, int column, int row) {
    uint32_t word = screen_read(offset_of(layer, column, row));
    uint32_t tile = word & TILE_MASK;
    uint32_t palette = VID_CELL_PALETTE_OF(word);
    uint32_t tile_source = tiles_source((int)tile);
    bool from_flash = tile_source != 0 || (tile == 0 && has_colors(word));
    uint32_t palette_source = from_flash ? palettes_source((int)palette) : 0;
    return (look){tile_source ? tile_source : tile, palette_source ? palette_source : palette,
                  word & LOOK_BITS};
}

// The words in the ring may be another ROM's work, so this takes nothing for granted.
static uint32_t adopted(uint32_t word, const look *cell) {
    int tile = (int)(word & TILE_MASK);
    int palette = VID_CELL_PALETTE_OF(word);
    uint32_t offset = tile * ASSET_TILE_BYTES;
    if (tile == 0 || tile >= TILES) {
        return HOLE;
    }
    if (tiles_find(cell->tile) == 0 && vram_is_free(offset, ASSET_TILE_BYTES)) {
        bool animated = animations_pixels(cell->tile) != 0;
        if (offset >= VRAM_RING_1) {
            vram_lend_ring();
        }
        tiles_add(tile, cell->tile, animated);
        tiles_set_stale(tile, animated);
    }
    if (palettes_source(palette) == 0 && palettes_find(TILE_BANK, cell->palette) == NO_PALETTE) {
        palettes_load(palette, cell->palette);
    }
    return tiles_source(tile) == cell->tile && palettes_source(palette) == cell->palette
               ? count_in((word & ~LOOK_BITS & ~HOLE) | cell->bits)
               : HOLE;
}

bool rings_adopt(int column, int row, const look *cell) {
    uint32_t offset = offset_of(0, column, row);
    uint32_t before = hal_video_read(offset);
    uint32_t word = cell->tile != 0 ? adopted(before, cell) : cell->bits;
    if (word != before) {
        hal_video_write(offset, word);
    }
    return !(word & HOLE);
}

uint32_t rings_pin(const look *cell) {
    uint32_t word = acquire(cell, true);
    if (has_colors(word)) {
        tiles_pin((int)(word & TILE_MASK));
        palettes_pin(VID_CELL_PALETTE_OF(word));
        count_out(word);
    }
    return word & ~HOLE;
}

// ---- The rings themselves

static void follow_moved_tiles(uint32_t offset, int rows) {
    for (uint32_t end = offset + rows * RING_ROW_BYTES; offset != end; offset += 4) {
        uint32_t word = hal_video_read(offset);
        int tile = (int)(word & TILE_MASK);
        if (tile < TILES && tiles_moved_to(tile) != tile) {
            hal_video_write(offset, word - tile + tiles_moved_to(tile));
        }
    }
}

bool rings_repack(void) {
    if (log_dropping()) {
        return false;
    }
    load_enter();
    screen_blank();
    images_evict(EVICT_FRAMES);
    tiles_close_up();
    follow_moved_tiles(VRAM_RING_0, RING_ROWS);
    follow_moved_tiles(VRAM_RING_1, used[1] ? RING_ROWS : 0);
    follow_moved_tiles(status_bar, status_rows);
    return true;
}

void rings_clear(int layer) {
    hal_video_fill(layer == 0 ? VRAM_RING_0 : VRAM_RING_1, TS_EMPTY, VRAM_RING_BYTES / 4);
}

RARE bool claim_ring_1(void) {
    ring_1_held_art |= vram_ring_is_lent();
    if (!vram_claim_ring()) {
        vram_recall_ring();
        room_make_all();
    }
    if (!vram_claim_ring() && !(rings_repack() && vram_claim_ring())) {
        vram_lend_ring();
        log_drop("layer 1, as layer 0's tiles need its part of VRAM");
        return false;
    }
    if (ring_1_held_art) {
        rings_clear(1);
    }
    return true;
}

bool rings_use(int layer) {
    if (layer != TS_STRIP && !used[layer]) {
        used[layer] = layer == 0 || claim_ring_1();
    }
    return layer == TS_STRIP || used[layer];
}

void rings_release_layer_1(void) {
    used[1] = false;
    vram_release_ring();
}

bool rings_used(int layer) {
    return used[layer];
}

void rings_open_status_bar(uint32_t offset, int rows) {
    status_bar = offset;
    status_rows = rows;
    hal_video_fill(offset, TS_EMPTY, rows * RING_COLUMNS);
}

void rings_close_status_bar(void) {
    for (uint32_t word = 0; word < (uint32_t)status_rows * RING_COLUMNS; word++) {
        count_out(screen_read(status_bar + 4 * word));
    }
    status_rows = 0;
}

int rings_status_rows(void) {
    return status_rows;
}

void rings_reset(ts_point new_origin) {
    origin = new_origin;
    memset(used, 0, sizeof used);
    ring_1_held_art = false;
    status_rows = 0;
}
