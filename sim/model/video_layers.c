// Drawing the two tile layers, and the affine layer that can take their place.
#include <stddef.h>

#include "hal/registers.h"
#include "sim/model/video_line.h"
#include "sim/model/video_picture.h"

enum { LAYER_WIDTH = MODEL_MAP_COLUMNS * TILE, LAYER_HEIGHT = MODEL_MAP_ROWS * TILE };

typedef struct {
    int x, y;
} point;

// Tile layers

static const uint32_t *map_row(const model_video *video, int layer, int row) {
    uint32_t page = VID_LAYER_MAP_PAGE_OF(model_video_register(video, VID_LAYER_MAP(layer)));
    return &video->vram[((size_t)page * MODEL_MAP_ROWS + row) * MODEL_MAP_COLUMNS];
}

uint32_t model_video_cell(const model_video *video, int layer, int column, int row) {
    return map_row(video, layer, row)[column];
}

// Which pixel of a tile shows at (x, y), if the two are swapped or not and then mirrored or not.
// Mirroring a coordinate of four bits inverts them.
static inline unsigned tile_pixel(unsigned x, unsigned y, bool swap, bool mirror_x, bool mirror_y) {
    return pick(swap, x * TILE + y, y * TILE + x) ^
           (mirror_x * (TILE - 1) + mirror_y * (TILE - 1) * TILE);
}

// The same for a cell: undo its turns, then its flips. Undoing one turn swaps x and y, and mirrors
// y. Undoing two mirrors both.
static inline unsigned cell_pixel(uint32_t cell, unsigned x, unsigned y) {
    bool quarter = VID_CELL_TURNS_OF(cell) % 2;
    bool half = VID_CELL_TURNS_OF(cell) / 2;
    return tile_pixel(x, y, quarter, half ^ VID_CELL_FLIP_H_OF(cell),
                      quarter ^ half ^ VID_CELL_FLIP_V_OF(cell));
}

// Eight bytes that lie `step` apart, as one word. It is made in a register, because a processor is
// slow to read a word that it has just written a byte at a time.
static inline uint64_t gather(const uint8_t *first, ptrdiff_t step) {
    uint64_t bytes = 0;
    for (int i = 0; i < 8; i++) {
        bytes |= (uint64_t)first[i * step] << 8 * i;
    }
    return bytes;
}

static void replace_index(const uint8_t *own, uint8_t from, uint8_t to, uint8_t *restrict indices) {
    if (from == to) {
        return;
    }
    for (int x = 0; x < TILE; x++) {
        indices[x] = own[x] == from ? to : indices[x];
    }
}

static inline void cell_row(const model_video *video, uint32_t cell, int y, uint8_t *indices) {
    const uint8_t *tile = video->tiles[VID_CELL_TILE_OF(cell) % MODEL_TILES];
    if (cell >> VID_CELL_TURNS_SHIFT == 0) { // as most are: the tile as it stands
        memcpy(indices, &tile[(ptrdiff_t)y * TILE], TILE);
        return;
    }
    const uint8_t *first = &tile[cell_pixel(cell, 0, y)];
    ptrdiff_t step = &tile[cell_pixel(cell, 1, y)] - first;
    uint8_t own[TILE];
    memcpy(own, (uint64_t[]){gather(first, step), gather(first + TILE / 2 * step, step)}, TILE);
    memcpy(indices, own, TILE);
    replace_index(own, VID_CELL_FROM2_OF(cell), VID_CELL_TO2_OF(cell), indices);
    replace_index(own, VID_CELL_FROM1_OF(cell), VID_CELL_TO1_OF(cell), indices);
}

void model_video_cell_row(const model_video *video, uint32_t cell, int y, uint8_t *indices) {
    cell_row(video, cell, y, indices);
}

// The point of a layer that the current line shows at column `x`, counted before doubling.
static point layer_point(const model_video *video, int layer, int x) {
    int y = (video->line - 1) >> video->doubled;
    uint32_t scroll_x = model_video_register(video, VID_LAYER_SCROLL_X(layer));
    uint32_t scroll_y = model_video_register(video, VID_LAYER_SCROLL_Y(layer));
    return (point){
        model_wrap(x - video->shifts[0].x + (int)VID_LAYER_SCROLL_X_PIXELS_OF(scroll_x),
                   LAYER_WIDTH),
        model_wrap(y - video->shifts[0].y + (int)VID_LAYER_SCROLL_Y_PIXELS_OF(scroll_y),
                   LAYER_HEIGHT),
    };
}

// Notes the palette entries of a row of a cell. Returns false if they are all clear, as many are.
static inline bool draw_cell_row(const model_video *video, int layer, uint32_t cell, int y, int at,
                                 line_parts *restrict line) {
    uint8_t indices[TILE];
    cell_row(video, cell, y, indices);
    if (all_zero(indices)) {
        return false;
    }
    const uint64_t first_entry = 16 * VID_CELL_PALETTE_OF(cell);
    const uint64_t hides = VID_CELL_OVER_OF(cell) ? DEPTH_IN_FRONT : 1 + layer;
    for (int x = 0; x < TILE; x += 8) {
        uint64_t eight = load_eight(indices + x);
        store_eight(&line->entry[layer][at + x], eight | nonzero(eight) * first_entry);
        store_eight(&line->hides[layer][at + x], nonzero(eight) * hides);
    }
    return true;
}

static void draw_layer(const model_video *video, int layer, line_parts *restrict line) {
    point left = layer_point(video, layer, 0);
    const uint32_t *cells = map_row(video, layer, left.y / TILE);
    unsigned column = left.x / TILE;
    uint64_t clear_cell = UINT64_MAX; // the latest that had nothing to show: it often comes again
    for (int at = TILE - left.x % TILE; at < TILE + picture_width(video); at += TILE) {
        uint32_t cell = cells[column++ % MODEL_MAP_COLUMNS];
        if (cell != clear_cell && !draw_cell_row(video, layer, cell, left.y % TILE, at, line)) {
            clear_cell = cell;
        }
    }
}

// The affine layer

model_affine_path model_video_affine_path(const model_video *video) {
    uint32_t map = model_video_register(video, VID_AFFINE_MAP);
    uint32_t start_x = model_video_register(video, VID_AFFINE_START_X);
    uint32_t start_y = model_video_register(video, VID_AFFINE_START_Y);
    return (model_affine_path){
        .shown = VID_AFFINE_MAP_SHOW_OF(map) && VID_FEATURES_AFFINE_OF(video->features) &&
                 video->doubled,
        .wraps = VID_AFFINE_MAP_WRAP_OF(map),
        .page = (int)VID_AFFINE_MAP_PAGE_OF(map),
        .x = (int32_t)VID_AFFINE_START_X_SIXTEENTHS_OF(start_x) * (MODEL_AFFINE_ONE / 16),
        .y = (int32_t)VID_AFFINE_START_Y_SIXTEENTHS_OF(start_y) * (MODEL_AFFINE_ONE / 16),
        .step_x = (int16_t)model_video_register(video, VID_AFFINE_STEP_X),
        .step_y = (int16_t)model_video_register(video, VID_AFFINE_STEP_Y),
    };
}

static inline int affine_coordinate(int32_t start, int32_t step, int steps, bool wraps) {
    uint32_t pixels = (uint32_t)(start + steps * step) / MODEL_AFFINE_ONE;
    return (int)(pixels & ((wraps ? MODEL_AFFINE_SIZE : 4 * MODEL_AFFINE_SIZE) - 1));
}

bool model_affine_point(const model_affine_path *path, int steps, int *x, int *y) {
    *x = affine_coordinate(path->x, path->step_x, steps, path->wraps);
    *y = affine_coordinate(path->y, path->step_y, steps, path->wraps);
    return (*x | *y) < MODEL_AFFINE_SIZE;
}

uint32_t model_video_affine_cell(const model_video *video, int page, int column, int row) {
    return video->vram[(page * MODEL_AFFINE_CELLS + row) * MODEL_AFFINE_CELLS + column];
}

int model_video_affine_index(const model_video *video, uint32_t cell, int x, int y) {
    unsigned place = tile_pixel(x, y, VID_AFFINE_CELL_SWAP_OF(cell),
                                VID_AFFINE_CELL_FLIP_H_OF(cell), VID_AFFINE_CELL_FLIP_V_OF(cell));
    return video->tiles[VID_AFFINE_CELL_TILE_OF(cell)][place];
}

static void draw_affine(const model_video *video, model_affine_path path,
                        line_parts *restrict line) {
    for (int steps = 0; steps < MODEL_WIDTH / 2; steps++) {
        int x;
        int y;
        if (model_affine_point(&path, steps, &x, &y)) {
            uint32_t cell = model_video_affine_cell(video, path.page, x / TILE, y / TILE);
            int index = model_video_affine_index(video, cell, x % TILE, y % TILE);
            int entry = index ? (int)VID_AFFINE_CELL_PALETTE_OF(cell) * 16 + index : 0;
            line->entry[0][TILE + steps] = (uint8_t)entry;
            line->hides[0][TILE + steps] = index != 0;
        }
    }
}

// Lines

void model_draw_layers(const model_video *video, line_parts *restrict line) {
    model_affine_path path = model_video_affine_path(video);
    if (path.shown) {
        draw_affine(video, path, line);
        return;
    }
    uint32_t enable = model_video_register(video, VID_ENABLE);
    if (VID_ENABLE_LAYER0_OF(enable)) {
        draw_layer(video, 0, line);
    }
    if (VID_ENABLE_LAYER1_OF(enable)) {
        draw_layer(video, 1, line);
    }
}

model_origin model_layers_origin(const model_video *video, const line_parts *line, int x) {
    int layer = line->entry[1][TILE + x] != 0;
    model_origin origin = {.source = MODEL_CELL, .entry = line->entry[layer][TILE + x]};
    model_affine_path path = model_video_affine_path(video);
    point at;
    if (origin.entry == 0) {
        return (model_origin){.source = MODEL_BACKDROP};
    }
    if (path.shown) {
        model_affine_point(&path, x, &at.x, &at.y);
        origin.source = MODEL_AFFINE_CELL;
        origin.cell = model_video_affine_cell(video, path.page, at.x / TILE, at.y / TILE);
    } else {
        at = layer_point(video, layer, x);
        origin.number = layer;
        origin.cell = model_video_cell(video, layer, at.x / TILE, at.y / TILE);
    }
    origin.column = at.x / TILE;
    origin.row = at.y / TILE;
    return origin;
}
