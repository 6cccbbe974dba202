// Drawing the sprites that the sprite limit has left on a line.
#include "hal/registers.h"
#include "sim/model/video_line.h"
#include "sim/model/video_picture.h"

enum { SPRITE_COLUMNS = 2048, MOST_SPRITE_COLUMNS = 256 };

int model_sprite_width(model_sprite sprite) {
    return (int)VID_SPRITE_ACROSS_LAST_COLUMN_OF(sprite.across) + 1;
}

int model_sprite_height(model_sprite sprite) {
    return (int)VID_SPRITE_DOWN_LAST_ROW_OF(sprite.down) + 1;
}

int model_sprite_row_words(model_sprite sprite) {
    return (model_sprite_width(sprite) + 7) / 8;
}

static int sprite_row_address(model_sprite sprite, int y) {
    int row = VID_SPRITE_ACROSS_FLIP_V_OF(sprite.across) ? model_sprite_height(sprite) - 1 - y : y;
    return (int)VID_SPRITE_DOWN_WORD_OF(sprite.down) + row * model_sprite_row_words(sprite);
}

int model_video_sprite_index(const model_video *video, model_sprite sprite, int x, int y) {
    if (VID_SPRITE_ACROSS_FLIP_H_OF(sprite.across)) {
        x = model_sprite_width(sprite) - 1 - x;
    }
    int address = model_wrap(sprite_row_address(sprite, y) + (x >> 3), MODEL_VRAM_WORDS);
    return (int)(video->vram[address] >> 4 * model_wrap(x, 8) & 15);
}

int model_sprite_row(const model_video *video) {
    int y = (video->line - 1) >> video->doubled;
    return model_wrap(y - video->shifts[2].y, MODEL_SPRITE_ROWS);
}

// Its left edge, from -MOST_SPRITE_COLUMNS up: no sprite reaches the screen from further away.
static int sprite_left(const model_video *video, model_sprite sprite) {
    int left = (int)VID_SPRITE_ACROSS_X_OF(sprite.across) + video->shifts[2].x;
    return model_wrap(left + MOST_SPRITE_COLUMNS, SPRITE_COLUMNS) - MOST_SPRITE_COLUMNS;
}

// Which of the sprite's rows the current line shows, before any flip.
static int sprite_y(const model_video *video, model_sprite sprite) {
    return model_wrap(model_sprite_row(video) - (int)VID_SPRITE_DOWN_Y_OF(sprite.down),
                      MODEL_SPRITE_ROWS);
}

// Spreads the eight indices of a word out, a byte for each.
static inline uint64_t spread(uint64_t word) {
    word = (word | word << 16) & 0x0000FFFF0000FFFF;
    word = (word | word << 8) & 0x00FF00FF00FF00FF;
    return (word | word << 4) & 0x0F0F0F0F0F0F0F0F;
}

static inline void store_masked(uint8_t *bytes, uint64_t eight, uint64_t mask) {
    store_eight(bytes, (load_eight(bytes) & ~mask) | (eight & mask));
}

// It goes over any sprite that has been drawn already.
static void draw_sprite(const model_video *video, model_sprite sprite, line_parts *restrict line) {
    const int width = model_sprite_width(sprite);
    const int left = sprite_left(video, sprite);
    const int address = sprite_row_address(sprite, sprite_y(video, sprite));
    const bool flipped = VID_SPRITE_ACROSS_FLIP_H_OF(sprite.across);
    const bool on_top =
        VID_SPRITE_ACROSS_ON_TOP_OF(sprite.across) && VID_FEATURES_ON_TOP_OF(video->features);
    const uint64_t depth = on_top ? DEPTH_ON_TOP : VID_SPRITE_ACROSS_DEPTH_OF(sprite.across);
    const uint64_t first_entry = 16 * VID_SPRITE_ACROSS_PALETTE_OF(sprite.across);
    const uint64_t clear = VID_SPRITE_ACROSS_CLEAR_OF(sprite.across);
    for (int column = 0; column < width; column += 8) {
        int x = left + (flipped ? width - 8 - column : column);
        if (x <= -8 || x >= picture_width(video)) {
            continue;
        }
        uint64_t indices = spread(video->vram[model_wrap(address + column / 8, MODEL_VRAM_WORDS)]);
        uint64_t mask = 255 * nonzero(indices ^ clear * EACH_BYTE);
        if (width - column < 8) {
            mask &= ((uint64_t)1 << 8 * (width - column)) - 1;
        }
        if (flipped) {
            indices = __builtin_bswap64(indices);
            mask = __builtin_bswap64(mask);
        }
        store_masked(&line->sprite_entry[TILE + x], indices | first_entry * EACH_BYTE, mask);
        store_masked(&line->sprite_depth[TILE + x], depth * EACH_BYTE, mask);
    }
}

void model_draw_sprites(const model_video *video, line_parts *restrict line) {
    if (!VID_ENABLE_SPRITES_OF(model_video_register(video, VID_ENABLE))) {
        return;
    }
    int row = model_sprite_row(video);
    for (int i = video->rows[row].sprite_count - 1; i >= 0; i--) { // so that the first wins
        draw_sprite(video, video->sprites[video->row_sprites[row][i]], line);
    }
}

int model_sprite_at(const model_video *video, int x) {
    for (const uint8_t *number = video->row_sprites[model_sprite_row(video)];; number++) {
        model_sprite sprite = video->sprites[*number];
        int column = x - sprite_left(video, sprite);
        if (column >= 0 && column < model_sprite_width(sprite) &&
            model_video_sprite_index(video, sprite, column, sprite_y(video, sprite)) !=
                (int)VID_SPRITE_ACROSS_CLEAR_OF(sprite.across)) {
            return *number;
        }
    }
}
