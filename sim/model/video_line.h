// A line of the picture in the making. The layers and the sprites each note which palette entry
// they have at every pixel, and video_picture.c then works out the colours. For speed, eight pixels
// often travel together, as the bytes of a 64-bit word with the leftmost lowest.
#ifndef TESSERA_MODEL_VIDEO_LINE_H
#define TESSERA_MODEL_VIDEO_LINE_H

#include <string.h>

#include "sim/model/video.h"

enum {
    TILE = MODEL_TILE_SIZE,
    PADDED_WIDTH = TILE + MODEL_WIDTH + TILE,
    DEPTH_IN_FRONT = 3,
    DEPTH_ON_TOP = 4, // even of cells that are marked OVER
};

static const uint64_t EACH_BYTE = UINT64_MAX / 255;

// It starts as all zeros, and is not yet doubled. Cells are drawn whole, so there is room for a
// spare one at each end, and column x of the screen is at TILE + x.
typedef struct {
    uint8_t entry[2][PADDED_WIDTH];     // each layer's, in the palette; 0 is clear
    uint8_t hides[2][PADDED_WIDTH];     // the greatest depth of sprite that it hides; 0 if clear
    uint8_t sprite_entry[PADDED_WIDTH]; // the first sprite's, from MODEL_SPRITE_COLORS
    uint8_t sprite_depth[PADDED_WIDTH]; // 0 if there is none
} line_parts;

// These draw the current line, if ENABLE says so.
void model_draw_layers(const model_video *video, line_parts *restrict line);
void model_draw_sprites(const model_video *video, line_parts *restrict line);

// Which cell is in front at column `x`, counted before doubling; or that it is the backdrop.
model_origin model_layers_origin(const model_video *video, const line_parts *line, int x);

// The first sprite on the current line that is not clear at that column. There must be one.
int model_sprite_at(const model_video *video, int x);

static inline int picture_width(const model_video *video) {
    return MODEL_WIDTH >> video->doubled;
}

static inline uint64_t load_eight(const uint8_t *bytes) {
    uint64_t eight;
    memcpy(&eight, bytes, sizeof eight);
    return eight;
}

static inline void store_eight(uint8_t *bytes, uint64_t eight) {
    memcpy(bytes, &eight, sizeof eight);
}

static inline bool all_zero(const uint8_t bytes[TILE]) {
    return (load_eight(bytes) | load_eight(bytes + 8)) == 0;
}

// Of eight indices, 1 for each that is not 0: adding 15 carries into its bit 4.
static inline uint64_t nonzero(uint64_t indices) {
    return (indices + 15 * EACH_BYTE) >> 4 & EACH_BYTE;
}

// It has no branch to be guessed wrongly, and the compiler can take many pixels at a time.
static inline uint16_t pick(bool first, uint16_t a, uint16_t b) {
    return b ^ ((a ^ b) & (uint16_t)-first);
}

#endif
