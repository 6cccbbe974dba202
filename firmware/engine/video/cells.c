#include "engine/video/cells.h"

#include "engine/core/log.h"
#include "engine/core/pack.h"
#include "engine/core/scene.h"
#include "engine/video/layers.h"
#include "engine/video/maps.h"
#include "engine/video/names.h"
#include "engine/video/palettes.h"
#include "engine/video/rings.h"
#include "engine/video/screen.h"
#include "engine/video/vram.h"
#include "hal/hal.h"

// The status bar has only a few rows of its ring, and what falls outside them is cut off.
static bool is_cut_off(int layer, int row) {
    return layer == TS_STRIP && (unsigned)row >= (unsigned)rings_status_rows();
}

void cells_set(int layer, int column, int row, const look *cell) {
    if (maps_on(layer_checked(layer))) {
        maps_change(layer, column, row, (cell_change){names_cell(cell), .from_map = false});
        return;
    }
    bool changes_nothing = layer != TS_STRIP && !rings_used(layer) && same_look(cell, &(look){0});
    if (!changes_nothing && !is_cut_off(layer, row) && rings_use(layer)) {
        rings_replace(layer, column, row, cell);
    }
}

void ts_cell_set(int layer, int column, int row, ts_cell cell) {
    look shown = names_look(cell);
    cells_set(layer, column, row, &shown);
}

ts_cell ts_cell_get(int layer, int column, int row) {
    look cell = {0};
    if (maps_on(layer_checked(layer))) {
        cell = maps_look(layer, column, row);
    } else if (layer == TS_STRIP ? !is_cut_off(layer, row) : rings_used(layer)) {
        cell = rings_look(layer, column, row);
    }
    return names_lend_cell(&cell);
}

ts_cell ts_tile(const ts_tileset *tiles, int index) {
    static struct {
        uint32_t id; // plus 1
        bool doubled;
        art art;
        asset_list cells;
    } latest;
    if (latest.id != tiles->id + 1 || latest.doubled != scene_doubled()) {
        asset_tileset head;
        latest.doubled = scene_doubled();
        latest.id = tiles->id + 1;
        latest.art.address = pack_address(tiles->id);
        hal_flash_read(latest.art.address, &head, sizeof head);
        latest.art.lists = head.art;
        art_use_twin(&latest.art, true, &head, sizeof head); // its cells may go on either layer
        latest.cells = head.cells;
    }
    if ((uint32_t)index >= latest.cells.count) {
        ts_stop("%s has no tile %d: it has %d", pack_name(tiles->id), index,
                (int)latest.cells.count);
    }
    look found =
        art_look(&latest.art, flash_word(latest.art.address + latest.cells.offset + 4 * index));
    int pages = names_pages();
    ts_cell cell = names_cell(&found);
    if (names_pages() != pages) {
        art_offer_palettes(&latest.art);
    }
    return cell;
}

// ---- Palettes

int ts_cell_palette(ts_cell cell) {
    uint32_t source = names_look(cell).palette;
    int palette = is_in_flash(source) ? palettes_get(TILE_BANK, source) : (int)source;
    if (palette == NO_PALETTE) {
        log_drop("a palette of %s, as all %d for tiles are in use", pack_name(pack_id_at(source)),
                 BANK_SIZE);
        return BANK_SIZE - 1;
    }
    palettes_pin(palette);
    return palette;
}

ts_cell ts_cell_with_palette(ts_cell cell, int palette) {
    if ((unsigned)palette >= BANK_SIZE) {
        ts_stop("palette %d is not for tiles: use 0 to 15", palette);
    }
    palettes_pin(palette);
    look changed = names_look(cell);
    bool named = is_in_flash(changed.tile) || is_in_flash(changed.palette);
    uint32_t source = named ? palettes_source(palette) : 0;
    changed.palette = source != 0 ? source : (uint32_t)palette;
    return names_cell(&changed);
}

// ---- The hardware itself

uint32_t ts_cell_word(ts_cell cell) {
    look shown = names_look(cell);
    return rings_pin(&shown);
}

static uint32_t offset_checked(uint32_t offset) {
    if (offset % 4 != 0 || offset >= VID_SPRITE_ACROSS(256)) {
        ts_stop("0x%X is no word of the video core: use the VID_ names, or VRAM offsets that are "
                "multiples of 4",
                (unsigned)offset);
    }
    return offset;
}

// The rings count what their cells use, so a word of a ring is reached as the cell that it is.
static bool is_cell(uint32_t offset, int *layer, ts_point *cell) {
    if (offset < VRAM_RING_1 || offset >= VRAM_RING_0 + VRAM_RING_BYTES) {
        return false;
    }
    *layer = offset < VRAM_RING_0;
    ts_point origin = rings_origin(*layer);
    ts_point first = maps_on(*layer) ? maps_first_held(*layer) : (ts_point){0, 0};
    cell->x = first.x + (((int)offset / 4 - origin.x - first.x) & (RING_COLUMNS - 1));
    cell->y = first.y + (((int)offset / RING_ROW_BYTES - origin.y - first.y) & (RING_ROWS - 1));
    return true;
}

void ts_video_write(uint32_t offset, uint32_t value) {
    int layer = 0;
    ts_point cell;
    if (is_cell(offset_checked(offset), &layer, &cell)) {
        ts_cell_set(layer, cell.x, cell.y, value);
    } else {
        layers_note_write(offset);
        screen_queue(offset, value);
    }
}

uint32_t ts_video_read(uint32_t offset) {
    int layer = 0;
    ts_point cell;
    return is_cell(offset_checked(offset), &layer, &cell) ? ts_cell_get(layer, cell.x, cell.y)
                                                          : screen_read(offset);
}
