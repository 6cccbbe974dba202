#include "engine/video/affine.h"

#include "engine/core/pack.h"
#include "engine/core/scene.h"
#include "engine/video/maps.h"
#include "engine/video/raster.h"
#include "engine/video/reserve.h"
#include "engine/video/rings.h"
#include "hal/hal.h"

enum { MAP_BYTES = 4 * AFFINE_CELLS * AFFINE_CELLS };

// Every row of the screen, and two more entries to switch each of so many views on and off.
enum { MOST_VIEWS = 16, RASTER_ENTRIES = 240 * AFFINE_ROW_ENTRIES + 2 * MOST_VIEWS };

static affine_map loaded;

const affine_map *affine_loaded(void) {
    if (loaded.control == 0 || scene_world_depth() > 0) {
        ts_stop("the affine layer has no map: call ts_affine_show in this scene's init");
    }
    return &loaded;
}

// A tile layer's CELL word, as an AFFINE_CELL word. A quarter turn is a swap and a flip.
static uint32_t converted(uint32_t cell) {
    uint32_t turns = VID_CELL_TURNS_OF(cell);
    uint32_t half = VID_AFFINE_CELL_TILE(VID_CELL_TILE_OF(cell)) |
                    VID_AFFINE_CELL_PALETTE(VID_CELL_PALETTE_OF(cell)) |
                    VID_AFFINE_CELL_SWAP(turns % 2) |
                    VID_AFFINE_CELL_FLIP_H(VID_CELL_FLIP_H_OF(cell) ^ (turns >= 2)) |
                    VID_AFFINE_CELL_FLIP_V(VID_CELL_FLIP_V_OF(cell) ^ (turns == 1 || turns == 2));
    return half | VID_AFFINE_CELL_COPY(half);
}

// Any row may show any cell, so every tile stays in VRAM for the scene.
static void load_row(const art *from, const asset_map *head, int row, bool repeats, uint32_t to) {
    uint32_t cells[AFFINE_CELLS] = {0};
    if (row < head->rows) {
        art_read_cells(from->address, &head->layer[0].cells, row * head->columns, cells,
                       head->columns);
    }
    uint32_t last_cell = 0; // neighbours are often alike
    uint32_t last_word = 0;
    for (int column = 0; column < AFFINE_CELLS; column++) {
        uint32_t cell = cells[repeats ? column % head->columns : column];
        if (cell != last_cell) {
            look shown = art_look(from, cell);
            last_word = converted(rings_pin(&shown));
            last_cell = cell;
        }
        hal_video_write(to + 4 * column, last_word);
    }
}

static int period_of(int cells) {
    return AFFINE_CELLS % cells == 0 ? cells * TS_CELL_SIZE : AFFINE_SIZE;
}

static void check(const ts_map *map, const asset_map *head) {
    if (!scene_doubled()) {
        ts_stop("the affine layer needs the 320x240 screen: make this scene `doubled`");
    }
    if (loaded.control != 0) {
        ts_stop("a scene has one affine map: show %s in a new scene", pack_name(map->id));
    }
    if (head->layer[1].cells.offset != 0) {
        ts_stop("%s has two layers: add the option affine to its line in game.txt",
                pack_name(map->id));
    }
    if (head->columns > AFFINE_CELLS || head->rows > AFFINE_CELLS) {
        ts_stop("%s is %ux%u, and the affine layer holds %d pixels a side", pack_name(map->id),
                head->width, head->height, AFFINE_SIZE);
    }
}

void ts_affine_show(const ts_map *map, bool repeats) {
    if (scene_depth() > 0) {
        ts_stop("a pushed scene cannot show an affine map: go to it with ts_scene_go");
    }
    asset_map head;
    art from = art_read_map(map->id, &head);
    check(map, &head);
    ts_load_begin();
    uint32_t page = reserve_vram_or_stop(MAP_BYTES, MAP_BYTES);
    maps_show_affine(map->id, &from, &head);
    art_offer_palettes(&from);
    for (int row = 0; row < AFFINE_CELLS; row++) {
        load_row(&from, &head, repeats ? row % head.rows : row, repeats,
                 page + 4 * AFFINE_CELLS * row);
    }
    raster_make_room(RASTER_ENTRIES);
    loaded = (affine_map){
        .control = page | VID_AFFINE_MAP_SHOW(1) | VID_AFFINE_MAP_WRAP(repeats),
        .period = {repeats ? period_of(head.columns) : 0, repeats ? period_of(head.rows) : 0}};
    ts_load_end();
}

void affine_reset(void) {
    loaded.control = 0;
}
