#include "tests/assets/pack_decoder.h"

#include <stddef.h>

#include "hal/registers.h"

const void *decode_asset(const uint8_t *pack, int number) {
    return pack + ((const asset_entry *)(pack + sizeof(asset_pack)))[number].offset;
}

static const uint32_t *tile_at(const asset_art *art, uint32_t tile, uint32_t time) {
    const char *image = ITEMS(char, art, art->images) + tile * ASSET_TILE_BYTES;
    for (uint32_t i = 0; i < art->animations.count; i++) {
        const asset_tile_animation *a = &ITEMS(asset_tile_animation, art, art->animations)[i];
        if (time && tile - a->first_image < a->image_count) {
            const asset_tile_step *steps = ITEMS(asset_tile_step, art, a->steps);
            uint32_t step = 0;
            for (; time >= steps[step].updates; step = (step + 1) % a->steps.count) {
                time -= steps[step].updates;
            }
            image =
                (const char *)art + steps[step].images + (tile - a->first_image) * ASSET_TILE_BYTES;
        }
    }
    return (const uint32_t *)image;
}

asset_tile decode_tile(const asset_art *art, uint32_t cell) {
    return ITEMS(asset_tile, art, art->tiles)[(cell & ASSET_CELL_TILE) - 1];
}

int decode_cell_index(const asset_art *art, uint32_t cell, int x, int y, uint32_t time) {
    if (!(cell & ASSET_CELL_TILE)) {
        return 0;
    }
    for (uint32_t turns = VID_CELL_TURNS_OF(cell); turns > 0; turns--) {
        int unturned_y = 15 - x;
        x = y;
        y = unturned_y;
    }
    x = VID_CELL_FLIP_H_OF(cell) ? 15 - x : x;
    uint32_t word = tile_at(art, decode_tile(art, cell).image, time)[4 * (y / 2) + x / 2 / 2];
    uint32_t block = (x / 2 + y / 2) % 2 ? word >> 16 : word;
    return block >> 4 * (2 * (y % 2) + x % 2) & 15;
}

int decode_cell_color(const asset_art *art, uint32_t cell, int x, int y, uint32_t time) {
    int index = decode_cell_index(art, cell, x, y, time);
    return index ? ITEMS(asset_palette, art, art->palettes)[decode_tile(art, cell).palette]
                       .color[index]
                 : CLEAR;
}

uint32_t decode_map_cell(const asset_map *map, int layer, int column, int row) {
    const asset_grid *cells = &map->layer[layer].cells;
    return cells->offset ? asset_grid_word(map, cells, row * map->columns + column) : 0;
}

int decode_map_color(const asset_map *map, int x, int y, uint32_t time) {
    int color = CLEAR;
    for (int layer = ASSET_LAYERS - 1; layer >= 0 && color == CLEAR; layer--) {
        uint32_t cell = decode_map_cell(map, layer, x / 16, y / 16);
        color = decode_cell_color(&map->art, cell, x % 16, y % 16, time);
    }
    return color;
}

int decode_frame_index(const asset_sprite *sprite, int frame, int x, int y) {
    const asset_frame *f = &ITEMS(asset_frame, sprite, sprite->frames)[frame];
    x -= f->x;
    y -= f->y;
    if (x < 0 || y < 0 || x > f->last_column || y > f->last_row) {
        return f->clear;
    }
    const uint32_t *image = ITEMS(uint32_t, sprite, sprite->images) + f->word;
    return image[y * (f->last_column / 8 + 1) + x / 8] >> 4 * (x % 8) & 15;
}

int decode_frame_color(const asset_sprite *sprite, int frame, int x, int y) {
    const asset_frame *f = &ITEMS(asset_frame, sprite, sprite->frames)[frame];
    int index = decode_frame_index(sprite, frame, x, y);
    return index == f->clear
               ? CLEAR
               : ITEMS(asset_palette, sprite, sprite->palettes)[f->palette].color[index];
}
