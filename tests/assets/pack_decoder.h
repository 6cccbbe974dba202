// Reads compiled assets back, by the register reference and format/asset.h alone.
#ifndef TESSERA_TESTS_ASSETS_PACK_DECODER_H
#define TESSERA_TESTS_ASSETS_PACK_DECODER_H

#include "format/asset.h"

enum { CLEAR = -1 }; // where a colour, 0xRGB, is expected

// The items of one of an asset's lists.
#define ITEMS(type, asset, list) ((const type *)((const char *)(asset) + (list).offset))

const void *decode_asset(const uint8_t *pack, int number);

// `art` is the first member of its asset. `time` is in updates.
asset_tile decode_tile(const asset_art *art, uint32_t cell); // for a cell that shows something
int decode_cell_index(const asset_art *art, uint32_t cell, int x, int y, uint32_t time);
int decode_cell_color(const asset_art *art, uint32_t cell, int x, int y, uint32_t time);

uint32_t decode_map_cell(const asset_map *map, int layer, int column, int row);
int decode_map_color(const asset_map *map, int x, int y, uint32_t time);

// (x, y) is in the sheet's box.
int decode_frame_index(const asset_sprite *sprite, int frame, int x, int y);
int decode_frame_color(const asset_sprite *sprite, int frame, int x, int y);

#endif
