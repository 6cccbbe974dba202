#include "sim/model/video.h"

#include <string.h>

#include "hal/registers.h"
#include "sim/model/video_picture.h"

enum {
    TILE = MODEL_TILE_SIZE,
    TILE_WORDS = 32,
    REGISTER_COUNT = 32,
    GAP_ENTRIES = 8,
    END_OF_LIST = 63,
};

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

    uint32_t color = video->palette[entry] & MODEL_RGB;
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
    video->shown_is_fresh = false;
    if (offset < VID_PALETTE(0)) {
        video->vram[offset / 4] = value;
        unpack_tile_word(video, (int)(offset / 4));
    } else if (offset < VID_ENABLE) {
        int entry = (int)(offset - VID_PALETTE(0)) / 4;
        video->palette[entry] = value & (MODEL_RGB | VID_PALETTE_BLEND_MASK);
        video->colors[entry] = color_after_effect(video, entry);
    } else if (offset < VID_ENABLE + 4 * REGISTER_COUNT) {
        video->registers[(offset - VID_ENABLE) / 4] = value;
        video->colors_stale |= offset >= VID_EFFECT_FROM(0) && offset < VID_AFFINE_START_X;
        if (offset == VID_MODE) {
            video->features = 0;
        }
    } else if (offset == VID_FEATURES) {
        video->features = value;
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
    if (wait != END_OF_LIST) {
        video->raster_line += wait == 0 ? 1 : (int)wait;
    }
}

// The sprite limit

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
        int units = model_sprite_row_words(sprite) < 2 ? 2 : model_sprite_row_words(sprite);
        for (int i = 0; i < model_sprite_height(sprite); i++) {
            int y = model_wrap((int)VID_SPRITE_DOWN_Y_OF(sprite.down) + i, MODEL_SPRITE_ROWS);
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

// Frames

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
    model_shift earlier = video->shifts[2];
    video->shifts[2] = video->shifts[1];
    video->shifts[1] = video->shifts[0];
    video->shifts[0] = current_shift(video);
    video->line++;

    refresh_rows(video);
    model_line line = video->rows[model_sprite_row(video)];
    video->overflow |= line.overflow;

    // The two lines of a doubled row are alike, unless something has changed in between.
    bool repeats = video->doubled && video->line % 2 == 0 && video->shown_is_fresh &&
                   earlier.x == video->shifts[2].x && earlier.y == video->shifts[2].y;
    if (pixels && !repeats) {
        refresh_colors(video);
        model_picture_line(video, video->doubled ? video->shown : pixels);
    }
    if (pixels && video->doubled) {
        memcpy(pixels, video->shown, sizeof video->shown);
    }
    video->shown_is_fresh = pixels != NULL;
    return line;
}

model_origin model_video_origin(model_video *video, int x) {
    refresh_colors(video);
    return model_picture_origin(video, x);
}
