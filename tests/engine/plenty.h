// Far more art than VRAM holds, as formulas: make_art.c draws it, and tests check pictures by it.
#ifndef TESSERA_TESTS_ENGINE_PLENTY_H
#define TESSERA_TESTS_ENGINE_PLENTY_H

#include <stdint.h>

#include "format/asset.h"
#include "tests/engine/pattern.h"

static inline uint32_t scrambled(uint32_t a, uint32_t b, uint32_t c) {
    uint32_t bits = (a * 0x9E3779B1U + b) * 0x85EBCA6BU + c;
    bits = (bits ^ bits >> 15) * 0xC2B2AE35U;
    return (bits ^ bits >> 13) >> 4;
}

// No two of these palettes share a colour, and none has black.
static inline int noise_color(int palette, uint32_t noise) {
    return (1 + palette * 15 + (int)(noise % 15)) * 211 % 0x1000;
}

// A square of different tiles, in which each block of 11x11 has a palette of its own. tiles_some is
// its top row of blocks.
enum { PLENTY_SIDE = 55, PLENTY_TILES = PLENTY_SIDE * PLENTY_SIDE, SOME_TILES = 11 * PLENTY_SIDE };

static inline int plenty_color(int tile, int x, int y) {
    uint32_t noise = scrambled(tile, x, y);
    int palette = tile / PLENTY_SIDE / 11 * 5 + tile % PLENTY_SIDE / 11;
    return noise % 7 == 0 ? CLEAR : noise_color(palette, noise / 7);
}

// map_vast has each of those tiles on 3x3 cells, so a screen of 640x480 shows at most 180. Some are
// flipped, and some take turns with the tile to their left.
enum { VAST_SIDE = 3 * PLENTY_SIDE, FLIPPED = 1 << 30 };

static inline int vast_tile(int layer, int column, int row) {
    (void)layer;
    return row / 3 * PLENTY_SIDE + column / 3 + ((column + row) % 5 == 0 ? FLIPPED : 0);
}

static inline int vast_step_updates(int tile) {
    return tile % 11 == 7 && tile % 3 != 0 ? 3 * (tile % 3) : 0;
}

// The tile that a cell of map_vast shows, so many updates into its scene.
static inline int vast_tile_shown(int cell, uint32_t time) {
    int tile = cell & ~FLIPPED;
    int step = vast_step_updates(tile);
    return tile - (step != 0 && time / step % 2);
}

// map_sea is one screen, of as many animated tiles as can change together.
enum { SEA_TILES = ASSET_TILES_A_STEP, SEA_UPDATES = 3 };

static inline int sea_tile(int layer, int column, int row) {
    (void)layer;
    int number = (row * 40 + column) % SEA_TILES;
    return number / 10 * PLENTY_SIDE + number % 10 + 1;
}

// picture_full_0 and _1 are 320x240, and picture_full_2 is 320x320, with no two tiles alike.
static inline int full_color(int number, int x, int y) {
    return plenty_color((y / 16 + 17 * number) * PLENTY_SIDE + x / 16, x % 16, y % 16);
}

// The sheets. A frame's ink is a box from its top left, in one palette.
typedef struct {
    const char *file;
    int size, frames, palettes;
    int least; // side of a frame's ink
} plenty_sheet;

enum { FIGHTER, RIVAL, GIANT, CROWD, MOTES, SHEETS };

static const plenty_sheet PLENTY_SHEETS[SHEETS] = {
    {"fighter.png", 96, 60, 1, 96}, {"rival.png", 96, 60, 1, 96}, {"giant.png", 200, 6, 1, 120},
    {"crowd.png", 56, 100, 4, 9},   {"motes.png", 8, 600, 12, 3},
};

static inline int ink_side(int sheet, int frame, int axis) {
    const plenty_sheet *s = &PLENTY_SHEETS[sheet];
    return s->least + (int)(scrambled(sheet, frame, axis) % (s->size - s->least + 1));
}

static inline int frame_palette(int sheet, int frame) {
    return 30 + 16 * sheet + frame % PLENTY_SHEETS[sheet].palettes;
}

// `number` is 1000 * sheet + frame. The ink's edges are never clear.
static inline int frame_color(int number, int x, int y) {
    int sheet = number / 1000;
    int frame = number % 1000;
    int width = ink_side(sheet, frame, 0);
    int height = ink_side(sheet, frame, 1);
    uint32_t noise = scrambled(number + 5000, x, y);
    bool edge = x == 0 || y == 0 || x == width - 1 || y == height - 1;
    return x >= width || y >= height || (!edge && noise % 5 == 0)
               ? CLEAR
               : noise_color(frame_palette(sheet, frame), noise / 5);
}

// font_noise has the ten digits, of 8x8.
static inline int digit_color(int digit, int x, int y) {
    return scrambled(digit + 9000, x, y) % 2 ? 0xFFF : CLEAR;
}

#endif
