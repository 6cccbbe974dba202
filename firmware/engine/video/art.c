#include "engine/video/art.h"

#include "engine/core/log.h"
#include "engine/core/pack.h"
#include "engine/core/scene.h"
#include "engine/video/palettes.h"
#include "format/asset_v1.h"
#include "hal/hal.h"

// Nothing checks another ROM's card, so a number that is out of range shows nothing.
static look look_of(const art *from, uint32_t image, uint32_t palette, uint32_t bits) {
    if (image >= from->lists.images.count || palette >= from->lists.palettes.count) {
        return (look){0};
    }
    return (look){from->address + from->lists.images.offset + image * ASSET_TILE_BYTES,
                  from->address + from->lists.palettes.offset + palette * sizeof(asset_palette),
                  bits};
}

look art_look(const art *from, uint32_t cell) {
    if (from->lists.tiles.offset == 0) {
        return cell & ASSET_V1_CELL_SHOWN
                   ? look_of(from, VID_CELL_TILE_OF(cell), VID_CELL_PALETTE_OF(cell),
                             cell & ASSET_V1_CELL_BITS)
                   : (look){0};
    }
    uint32_t solid = cell & ASSET_CELL_SOLID ? TS_SOLID : 0;
    uint32_t number = (cell & ASSET_CELL_TILE) - 1;
    if (number >= from->lists.tiles.count) {
        return (look){.bits = solid};
    }
    _Alignas(4) asset_tile tile;
    hal_flash_read(from->address + from->lists.tiles.offset + number * sizeof tile, &tile,
                   sizeof tile);
    return look_of(from, tile.image, tile.palette,
                   (cell & ASSET_CELL_WAY) | (cell & ASSET_CELL_OVER ? TS_OVER : 0) | solid);
}

void art_read_cells(uint32_t map, const asset_grid *grid, uint32_t first, uint32_t *cells,
                    int count) {
    uint32_t packed = 0;
    uint32_t last_number = 0; // neighbours are often alike
    uint32_t cell = 0;
    for (uint32_t i = first; i < first + count; i++) {
        if (i == first || i * grid->bits % 32 == 0) {
            packed = flash_word(map + asset_grid_offset(grid, i));
        }
        uint32_t number = asset_grid_number(grid, i, packed);
        if (i == first || number != last_number) {
            last_number = number;
            cell = art_grid_word(map, grid, number);
        }
        *cells++ = cell;
    }
}

void art_offer_palettes(const art *from) {
    uint32_t source = from->address + from->lists.palettes.offset;
    for (uint32_t i = 0; i < from->lists.palettes.count && i < BANK_SIZE; i++) {
        palettes_offer(TILE_BANK, source + i * sizeof(asset_palette));
    }
}

art art_read_map(uint32_t id, asset_map *head) {
    uint32_t address = pack_address(id);
    if (id < PACK_ELSEWHERE || !(id & PACK_VERSION_1)) {
        hal_flash_read(address, head, sizeof *head);
        return (art){address, head->art};
    }
    asset_v1_map old;
    hal_flash_read(address, &old, sizeof old);
    *head = (asset_map){
        .art = {.images = old.images, .palettes = old.palettes, .animations = old.animations},
        .width = old.width,
        .height = old.height,
        .columns = old.columns,
        .rows = old.rows,
        .backdrop = old.backdrop,
        .layer = {{.cells = {.offset = old.layer[0].cells, .bits = 32}},
                  {.cells = {.offset = old.layer[1].cells, .bits = 32}}},
    };
    return (art){address, head->art};
}

void art_use_twin(art *from, bool in_front, void *head, size_t size) {
    if (from->lists.twin != 0 && in_front && scene_doubled()) {
        from->address += from->lists.twin;
        hal_flash_read(from->address, head, size);
        from->lists = *(const asset_art *)head;
    } else if (from->lists.twin != 0 && from->lists.images.count == 0) {
        log_warning("%s is too faint to show, except on layer 1 at 320x240",
                    pack_name(pack_id_at(from->address)));
    }
}
