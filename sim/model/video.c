#include "sim/model/video.h"

#include <stddef.h>
#include <string.h>

#include "hal/registers.h"

enum {
    TILE = MODEL_TILE_SIZE,
    TILE_WORDS = 32,
    LAYER_WIDTH = MODEL_MAP_COLUMNS * TILE,
    LAYER_HEIGHT = MODEL_MAP_ROWS * TILE,
    SPRITE_COLUMNS = 2048,
    REGISTER_COUNT = 32,
    GAP_ENTRIES = 8,
    WAIT_FOR_EVER = 63,
};

// `value` mod `size`, for a power of two and a value that may be negative.
static int wrap(int value, int size) {
    return (int)((unsigned)value & (unsigned)(size - 1));
}

uint32_t model_video_register(const model_video *video, uint32_t offset) {
    return video->registers[(offset - VID_ENABLE) / 4];
}

// Colours

static int add_to_channel(int channel, uint32_t five_bits) {
    int sum = channel + (int)five_bits - (five_bits >= 16 ? 32 : 0);
    return sum < 0 ? 0 : sum > 15 ? 15 : sum;
}

static uint16_t color_after_effect(const model_video *video, int entry) {
    int effect = entry >= MODEL_SPRITE_COLORS;
    uint32_t from = model_video_register(video, VID_EFFECT_FROM(effect));
    uint32_t to = model_video_register(video, VID_EFFECT_TO(effect));
    uint32_t add = model_video_register(video, VID_EFFECT_ADD(effect));

    uint32_t color = video->palette[entry];
    if (color == VID_EFFECT_FROM_COLOR_OF(from)) {
        color = VID_EFFECT_TO_COLOR_OF(to);
    }
    int red = add_to_channel((int)VID_PALETTE_RED_OF(color), VID_EFFECT_ADD_RED_OF(add));
    int green = add_to_channel((int)VID_PALETTE_GREEN_OF(color), VID_EFFECT_ADD_GREEN_OF(add));
    int blue = add_to_channel((int)VID_PALETTE_BLUE_OF(color), VID_EFFECT_ADD_BLUE_OF(add));
    return (uint16_t)(red << 8 | green << 4 | blue);
}

static void refresh_colors(model_video *video) {
    if (!video->colors_stale) {
        return;
    }
    for (int entry = 0; entry < MODEL_COLORS; entry++) {
        video->colors[entry] = color_after_effect(video, entry);
    }
    video->colors_stale = false;
}

// The bus

// Any word of VRAM may be part of a tile, where it holds two blocks of 2x2 pixels.
static void unpack_tile_word(model_video *video, int address) {
    uint8_t *tile = video->tiles[address / TILE_WORDS];
    int by = address % TILE_WORDS / 4;
    int first_bx = address % 4 * 2;
    for (int bx = first_bx; bx < first_bx + 2; bx++) {
        uint32_t block = video->vram[address] >> ((bx + by) % 2 == 0 ? 0 : 16);
        int corner = 2 * by * TILE + 2 * bx;
        tile[corner] = block & 15;
        tile[corner + 1] = block >> 4 & 15;
        tile[corner + TILE] = block >> 8 & 15;
        tile[corner + TILE + 1] = block >> 12 & 15;
    }
}

void model_video_write(model_video *video, uint32_t offset, uint32_t value) {
    if (offset < VID_PALETTE(0)) {
        video->vram[offset / 4] = value;
        unpack_tile_word(video, (int)(offset / 4));
    } else if (offset < VID_ENABLE) {
        int entry = (int)(offset - VID_PALETTE(0)) / 4;
        video->palette[entry] = value & 0xFFF;
        video->colors[entry] = color_after_effect(video, entry);
    } else if (offset < VID_ENABLE + 4 * REGISTER_COUNT) {
        video->registers[(offset - VID_ENABLE) / 4] = value;
        video->colors_stale |= offset >= VID_EFFECT_FROM(0);
    } else if (offset >= VID_SPRITE_ACROSS(0) && offset < VID_SPRITE_ACROSS(MODEL_SPRITES)) {
        uint32_t number = (offset - VID_SPRITE_ACROSS(0)) / 8;
        model_sprite *sprite = &video->sprites[number];
        *(offset < VID_SPRITE_DOWN(number) ? &sprite->across : &sprite->down) = value;
        video->rows_stale = true;
    }
}

uint32_t model_video_read(const model_video *video, uint32_t offset) {
    if (offset < VID_PALETTE(0)) {
        return video->vram[offset / 4];
    }
    return offset == VID_STATUS ? VID_STATUS_OVERFLOW(video->overflow) : 0;
}

// The raster list

static void run_raster_gap(model_video *video) {
    if (video->line != video->raster_line) {
        return;
    }
    uint32_t wait = 0;
    for (int done = 0; done < GAP_ENTRIES && wait == 0; done++) {
        uint32_t entry = video->vram[video->raster_word++ % MODEL_VRAM_WORDS];
        uint32_t target = VID_RASTER_ENTRY_TARGET_OF(entry);
        uint32_t offset = target < MODEL_COLORS ? VID_PALETTE(target)
                                                : VID_ENABLE + 4 * (target % REGISTER_COUNT);
        model_video_write(video, offset, VID_RASTER_ENTRY_VALUE_OF(entry));
        wait = VID_RASTER_ENTRY_WAIT_OF(entry);
    }
    if (wait != WAIT_FOR_EVER) {
        video->raster_line += wait == 0 ? 1 : (int)wait;
    }
}

// Layers

// A line of one layer. Cells are drawn whole, so there is a spare cell at each end.
typedef struct {
    uint8_t entry[TILE + MODEL_WIDTH + TILE]; // in the palette; 0 is clear
    uint8_t over[TILE + MODEL_WIDTH + TILE];  // 1 where it hides sprites
} layer_line;

typedef struct {
    int x, y;
} point;

uint32_t model_video_cell(const model_video *video, int layer, int column, int row) {
    uint32_t page = VID_LAYER_MAP_PAGE_OF(model_video_register(video, VID_LAYER_MAP(layer)));
    return video->vram[((int)page * MODEL_MAP_ROWS + row) * MODEL_MAP_COLUMNS + column];
}

// Which pixel of its tile a cell shows at (x, y): undo the turns, then the flips.
static int tile_pixel(uint32_t cell, int x, int y) {
    for (uint32_t turn = 0; turn < VID_CELL_TURNS_OF(cell); turn++) {
        int turned_x = x;
        x = y;
        y = TILE - 1 - turned_x;
    }
    if (VID_CELL_FLIP_H_OF(cell)) {
        x = TILE - 1 - x;
    }
    if (VID_CELL_FLIP_V_OF(cell)) {
        y = TILE - 1 - y;
    }
    return y * TILE + x;
}

static void replace_index(const uint8_t *own, uint8_t from, uint8_t to, uint8_t *restrict indices) {
    if (from == to) {
        return;
    }
    for (int x = 0; x < TILE; x++) {
        indices[x] = own[x] == from ? to : indices[x];
    }
}

void model_video_cell_row(const model_video *video, uint32_t cell, int y, uint8_t *indices) {
    const uint8_t *first =
        &video->tiles[VID_CELL_TILE_OF(cell) % MODEL_TILES][tile_pixel(cell, 0, y)];
    ptrdiff_t step = tile_pixel(cell, 1, y) - tile_pixel(cell, 0, y);
    uint8_t own[TILE];
    if (step == 1) {
        memcpy(own, first, TILE);
    } else {
        for (int x = 0; x < TILE; x++) {
            own[x] = first[x * step];
        }
    }
    memcpy(indices, own, TILE);
    replace_index(own, VID_CELL_FROM2_OF(cell), VID_CELL_TO2_OF(cell), indices);
    replace_index(own, VID_CELL_FROM1_OF(cell), VID_CELL_TO1_OF(cell), indices);
}

// The point of a layer that the current line shows at column `x`, counted before doubling.
static point layer_point(const model_video *video, int layer, int x) {
    int y = (video->line - 1) >> video->doubled;
    uint32_t scroll_x = model_video_register(video, VID_LAYER_SCROLL_X(layer));
    uint32_t scroll_y = model_video_register(video, VID_LAYER_SCROLL_Y(layer));
    return (point){
        wrap(x - video->shifts[0].x + (int)VID_LAYER_SCROLL_X_PIXELS_OF(scroll_x), LAYER_WIDTH),
        wrap(y - video->shifts[0].y + (int)VID_LAYER_SCROLL_Y_PIXELS_OF(scroll_y), LAYER_HEIGHT),
    };
}

static void draw_layer(const model_video *video, int layer, layer_line *line) {
    point left = layer_point(video, layer, 0);
    int width = MODEL_WIDTH >> video->doubled;
    int column = left.x / TILE;
    for (int start = TILE - left.x % TILE; start < TILE + width; start += TILE) {
        uint32_t cell = model_video_cell(video, layer, column++ % MODEL_MAP_COLUMNS, left.y / TILE);
        uint8_t palette = (uint8_t)(VID_CELL_PALETTE_OF(cell) * 16);
        uint8_t over = VID_CELL_OVER_OF(cell);
        uint8_t indices[TILE];
        model_video_cell_row(video, cell, left.y % TILE, indices);
        for (int x = 0; x < TILE; x++) {
            line->entry[start + x] = indices[x] ? palette + indices[x] : 0;
            line->over[start + x] = indices[x] ? over : 0;
        }
    }
}

// Sprites

// The winning sprite pixels of a line.
typedef struct {
    uint8_t depth[MODEL_WIDTH]; // 0 where there is none
    uint8_t entry[MODEL_WIDTH]; // among the sprite palettes
    uint8_t number[MODEL_WIDTH];
} sprite_line;

int model_sprite_width(model_sprite sprite) {
    return (int)VID_SPRITE_ACROSS_LAST_COLUMN_OF(sprite.across) + 1;
}

int model_sprite_height(model_sprite sprite) {
    return (int)VID_SPRITE_DOWN_LAST_ROW_OF(sprite.down) + 1;
}

static int sprite_row_words(model_sprite sprite) {
    return (model_sprite_width(sprite) + 7) / 8;
}

int model_video_sprite_index(const model_video *video, model_sprite sprite, int x, int y) {
    if (VID_SPRITE_ACROSS_FLIP_H_OF(sprite.across)) {
        x = model_sprite_width(sprite) - 1 - x;
    }
    if (VID_SPRITE_ACROSS_FLIP_V_OF(sprite.across)) {
        y = model_sprite_height(sprite) - 1 - y;
    }
    int address =
        (int)VID_SPRITE_DOWN_WORD_OF(sprite.down) + y * sprite_row_words(sprite) + (x >> 3);
    return (int)(video->vram[wrap(address, MODEL_VRAM_WORDS)] >> 4 * wrap(x, 8) & 15);
}

// Applies the sprite limit to every row of the picture.
static void refresh_rows(model_video *video) {
    if (!video->rows_stale) {
        return;
    }
    memset(video->rows, 0, sizeof video->rows);
    for (int number = 0; number < MODEL_SPRITES; number++) {
        model_sprite sprite = video->sprites[number];
        if (VID_SPRITE_ACROSS_DEPTH_OF(sprite.across) == 0) {
            continue;
        }
        int units = sprite_row_words(sprite) < 2 ? 2 : sprite_row_words(sprite);
        for (int i = 0; i < model_sprite_height(sprite); i++) {
            int y = wrap((int)VID_SPRITE_DOWN_Y_OF(sprite.down) + i, MODEL_SPRITE_ROWS);
            model_line *row = &video->rows[y];
            row->overflow |= row->units + units > MODEL_LINE_UNITS;
            if (row->overflow) {
                continue;
            }
            row->units += units;
            row->sprite_pixels += model_sprite_width(sprite);
            video->row_sprites[y][row->sprite_count++] = (uint8_t)number;
        }
    }
    video->rows_stale = false;
}

// The row of the picture whose sprites are on the current line.
static int sprite_row(const model_video *video) {
    return wrap(((video->line - 1) >> video->doubled) - video->shifts[2].y, MODEL_SPRITE_ROWS);
}

static void draw_sprite(const model_video *video, int number, int row, sprite_line *restrict line) {
    model_sprite sprite = video->sprites[number];
    int left = (int)VID_SPRITE_ACROSS_X_OF(sprite.across) + video->shifts[2].x;
    int y = wrap(row - (int)VID_SPRITE_DOWN_Y_OF(sprite.down), MODEL_SPRITE_ROWS);
    for (int column = 0; column < model_sprite_width(sprite); column++) {
        int x = wrap(left + column, SPRITE_COLUMNS);
        if (x >= MODEL_WIDTH || line->depth[x] != 0) {
            continue;
        }
        uint32_t index = (uint32_t)model_video_sprite_index(video, sprite, column, y);
        if (index == VID_SPRITE_ACROSS_CLEAR_OF(sprite.across)) {
            continue;
        }
        line->depth[x] = VID_SPRITE_ACROSS_DEPTH_OF(sprite.across);
        line->entry[x] = (uint8_t)(VID_SPRITE_ACROSS_PALETTE_OF(sprite.across) * 16 + index);
        line->number[x] = (uint8_t)number;
    }
}

// Lines

typedef struct {
    layer_line layers[2];
    sprite_line sprites;
    uint16_t entry[MODEL_WIDTH]; // the winner's, in the palette
} line_parts;

// What covers what. It has no branches, so that the compiler takes many pixels at a time.
static void choose_winners(line_parts *parts) {
    for (int x = 0; x < MODEL_WIDTH; x++) {
        uint8_t back = parts->layers[0].entry[TILE + x];
        uint8_t front = parts->layers[1].entry[TILE + x];
        uint8_t over = parts->layers[0].over[TILE + x] | parts->layers[1].over[TILE + x];
        uint8_t depth = parts->sprites.depth[x];
        uint16_t sprite = MODEL_SPRITE_COLORS + parts->sprites.entry[x];

        uint8_t depth_to_show = front ? 3 : back ? 2 : 1;
        uint16_t tile = front ? front : back; // 0 is the backdrop
        parts->entry[x] = ((depth >= depth_to_show) & !over) ? sprite : tile;
    }
}

// Returns false if the picture is off.
static bool compose_line(model_video *video, line_parts *parts) {
    uint32_t enable = model_video_register(video, VID_ENABLE);
    if (!VID_ENABLE_PICTURE_OF(enable)) {
        return false;
    }
    memset(parts, 0, sizeof *parts);
    if (VID_ENABLE_LAYER0_OF(enable)) {
        draw_layer(video, 0, &parts->layers[0]);
    }
    if (VID_ENABLE_LAYER1_OF(enable)) {
        draw_layer(video, 1, &parts->layers[1]);
    }
    if (VID_ENABLE_SPRITES_OF(enable)) {
        int row = sprite_row(video);
        for (int i = 0; i < video->rows[row].sprite_count; i++) {
            draw_sprite(video, video->row_sprites[row][i], row, &parts->sprites);
        }
    }
    choose_winners(parts);
    refresh_colors(video);
    return true;
}

static void draw_line(model_video *video, uint16_t *pixels) {
    line_parts parts;
    if (!compose_line(video, &parts)) {
        memset(pixels, 0, MODEL_WIDTH * sizeof *pixels);
    } else if (video->doubled) {
        for (int x = 0; x < MODEL_WIDTH; x += 2) {
            pixels[x] = pixels[x + 1] = video->colors[parts.entry[x / 2]];
        }
    } else {
        for (int x = 0; x < MODEL_WIDTH; x++) {
            pixels[x] = video->colors[parts.entry[x]];
        }
    }
}

// Positions wrap, so the shifts need no sign.
static model_shift current_shift(const model_video *video) {
    return (model_shift){
        (int)VID_SHIFT_X_PIXELS_OF(model_video_register(video, VID_SHIFT_X)),
        (int)VID_SHIFT_Y_PIXELS_OF(model_video_register(video, VID_SHIFT_Y)),
    };
}

void model_video_begin_frame(model_video *video) {
    uint32_t raster = model_video_register(video, VID_RASTER);
    video->raster_word = VID_RASTER_WORD_OF(raster);
    video->raster_line = VID_RASTER_RUN_OF(raster) ? 0 : -1;
    video->doubled = VID_MODE_DOUBLE_OF(model_video_register(video, VID_MODE));
    video->overflow = false;
    video->line = 0;
}

model_line model_video_line(model_video *video, uint16_t *pixels) {
    if (video->line == 0) {
        video->shifts[0] = video->shifts[1] = current_shift(video);
    }
    run_raster_gap(video);
    video->shifts[2] = video->shifts[1];
    video->shifts[1] = video->shifts[0];
    video->shifts[0] = current_shift(video);
    video->line++;

    refresh_rows(video);
    model_line line = video->rows[sprite_row(video)];
    video->overflow |= line.overflow;
    if (pixels) {
        draw_line(video, pixels);
    }
    return line;
}

model_origin model_video_origin(model_video *video, int x) {
    line_parts parts;
    if (!compose_line(video, &parts)) {
        return (model_origin){.source = MODEL_BLANK};
    }
    x >>= video->doubled;
    model_origin origin = {.entry = parts.entry[x], .color = video->colors[parts.entry[x]]};
    if (origin.entry == 0) {
        origin.source = MODEL_BACKDROP;
    } else if (origin.entry >= MODEL_SPRITE_COLORS) {
        origin.source = MODEL_SPRITE;
        origin.number = parts.sprites.number[x];
    } else {
        origin.source = MODEL_CELL;
        origin.number = parts.layers[1].entry[TILE + x] != 0;
        point at = layer_point(video, origin.number, x);
        origin.column = at.x / TILE;
        origin.row = at.y / TILE;
        origin.cell = model_video_cell(video, origin.number, origin.column, origin.row);
    }
    return origin;
}
