#include "tests/rtl/scenes.h"

#include "hal/registers.h"

void place_sprite(video_pair *pair, dice *d, uint32_t number, int x, int y, int width, int height) {
    const uint32_t look = dice_word(d) & ~(VID_SPRITE_ACROSS_X_MASK | VID_SPRITE_ACROSS_DEPTH_MASK |
                                           VID_SPRITE_ACROSS_LAST_COLUMN_MASK);
    pair_write(pair, VID_SPRITE_ACROSS(number),
               look | VID_SPRITE_ACROSS_X(x) | VID_SPRITE_ACROSS_LAST_COLUMN(width - 1) |
                   VID_SPRITE_ACROSS_DEPTH(dice_one_in(d, 2) ? 3 : dice_range(d, 1, 2)));
    pair_write(pair, VID_SPRITE_DOWN(number),
               VID_SPRITE_DOWN_Y(y) | VID_SPRITE_DOWN_LAST_ROW(height - 1) |
                   VID_SPRITE_DOWN_WORD(dice_word(d)));
}

uint32_t raster_entry(uint32_t offset, uint32_t value, uint32_t wait) {
    return VID_RASTER_ENTRY_TARGET((offset - VID_PALETTE(0)) / 4) | VID_RASTER_ENTRY_VALUE(value) |
           VID_RASTER_ENTRY_WAIT(wait);
}

void run_list(video_pair *pair, uint32_t address) {
    pair_write(pair, VID_RASTER, VID_RASTER_RUN(1) | VID_RASTER_WORD(address / 4));
}

void random_affine_map(video_pair *pair, dice *d, uint32_t page) {
    for (uint32_t i = 0; i < MODEL_AFFINE_CELLS * MODEL_AFFINE_CELLS; i++) {
        const uint16_t cell = (uint16_t)(dice_word(d) >> 8);
        pair_write(pair, VID_AFFINE_MAP_PAGE(page) + 4 * i, cell | VID_AFFINE_CELL_COPY(cell));
    }
}

// ---- Random frames, in which all features mix.

static uint32_t random_register(dice *d) {
    return dice_one_in(d, 4) ? VID_AFFINE_START_X + 4 * (uint32_t)dice_range(d, 0, 4)
                             : VID_ENABLE + 4 * (uint32_t)dice_range(d, 0, 31);
}

static uint32_t page_of_frame(const video_pair *pair) {
    return pair->frame_count / 4 % 4; // where this frame's affine map is
}

// Any bits at all, but more often than not a value that leaves something to see.
static uint32_t random_value(video_pair *pair, dice *d, uint32_t offset) {
    if (dice_one_in(d, 6)) {
        return dice_word(d);
    }
    if (offset == VID_ENABLE) {
        return EVERYTHING;
    }
    if (offset == VID_FEATURES) {
        return ALL_FEATURES;
    }
    if (offset == VID_AFFINE_MAP) {
        return VID_AFFINE_MAP_PAGE(page_of_frame(pair)) |
               (dice_word(d) & ~VID_AFFINE_MAP_PAGE_MASK);
    }
    if (offset == VID_AFFINE_START_X || offset == VID_AFFINE_START_Y) {
        return (uint32_t)dice_range(d, -100 * 16, (MODEL_AFFINE_SIZE + 100) * 16);
    }
    if (offset == VID_AFFINE_STEP_X || offset == VID_AFFINE_STEP_Y) {
        return (uint32_t)dice_range(d, -3 * MODEL_AFFINE_ONE, 3 * MODEL_AFFINE_ONE);
    }
    if (offset == VID_SHIFT_X || offset == VID_SHIFT_Y) {
        return (uint32_t)dice_range(d, -40, 40);
    }
    if (offset == VID_EFFECT_FROM(0) || offset == VID_EFFECT_FROM(1)) {
        return pair->model.palette[dice_range(d, 0, MODEL_COLORS - 1)];
    }
    const bool add = offset == VID_EFFECT_ADD(0) || offset == VID_EFFECT_ADD(1);
    return add && dice_one_in(d, 2) ? 0 : dice_word(d);
}

static int random_coordinate(dice *d, int extent, int limit) {
    return dice_one_in(d, 16)   ? dice_range(d, -limit, limit - 1)
           : dice_one_in(d, 16) ? limit - dice_range(d, 0, 1)
                                : dice_range(d, -40, extent);
}

static void random_sprites(video_pair *pair, dice *d) {
    const int largest = 1 << dice_range(d, 3, 8);
    const int band = dice_one_in(d, 3) ? 40 : MACHINE_HEIGHT;
    for (uint32_t i = 0; i < MODEL_SPRITES; i++) {
        place_sprite(pair, d, i, random_coordinate(d, MACHINE_WIDTH, 1024),
                     random_coordinate(d, band, 512), dice_range(d, 1, largest),
                     dice_range(d, 1, largest));
        if (dice_one_in(d, 10)) {
            pair_write(pair, VID_SPRITE_ACROSS(i), dice_word(d));
        }
    }
}

// The list starts anywhere, may wrap, and may run off its end into whatever follows.
static void random_list(video_pair *pair, dice *d) {
    const uint32_t start = dice_one_in(d, 4) ? VID_VRAM_SIZE - 40 : dice_word(d) & 0xFFFC;
    const int count = dice_range(d, 1, 400);
    for (int i = 0; i < count; i++) {
        uint32_t target =
            dice_one_in(d, 2) ? random_register(d) : VID_PALETTE(dice_range(d, 0, NO_TARGET));
        if (target % (VID_FEATURES - VID_ENABLE) == VID_MODE % (VID_FEATURES - VID_ENABLE) &&
            !dice_one_in(d, 16)) {
            target = VID_AFFINE_MAP; // MODE ends the features, so it had better be rare
        }
        const bool ends = i == count - 1 && !dice_one_in(d, 4);
        const uint32_t wait = ends ? END_OF_LIST : dice_one_in(d, 4) ? dice_range(d, 1, 9) : 0;
        pair_write(pair, (start + 4 * (uint32_t)i) % VID_VRAM_SIZE,
                   raster_entry(target, random_value(pair, d, target), wait));
    }
    run_list(pair, start);
}

// In a line's gap, a write could race the raster list, so there it goes to a sprite.
static void random_late_writes(video_pair *pair, dice *d) {
    for (int line = dice_range(d, -2, 8); line < MACHINE_HEIGHT; line += dice_range(d, 1, 60)) {
        const unsigned clock = (unsigned)dice_range(d, 0, MACHINE_LINE_CLOCKS - 40);
        const uint32_t offsets[] = {
            VID_SPRITE_ACROSS(0) + 4 * (uint32_t)dice_range(d, 0, 2 * MODEL_SPRITES - 1),
            VID_VRAM + (dice_word(d) & 0xFFFC),
            VID_PALETTE(dice_range(d, 0, MODEL_COLORS - 1)),
            dice_one_in(d, 8) ? VID_FEATURES : random_register(d),
        };
        const uint32_t offset = offsets[clock < PAIR_GAP_CLOCKS ? 0 : dice_range(d, 0, 3)];
        pair_write_at(pair, line, clock, offset, random_value(pair, d, offset));
    }
}

void compare_random_frames(video_pair *pair, unsigned count, uint32_t seed) {
    dice d = {seed};
    for (unsigned frame = 0; frame < count; frame++) {
        for (uint32_t offset = VID_ENABLE; offset <= VID_FEATURES; offset += 4) {
            pair_write(pair, offset, random_value(pair, &d, offset));
        }
        if (VID_MODE_DOUBLE_OF(model_video_register(&pair->model, VID_MODE))) {
            random_affine_map(pair, &d, page_of_frame(pair));
        }
        // Thinning the words out makes clear pixels, so that what lies behind them shows.
        const uint32_t start = dice_word(&d);
        for (uint32_t i = 0; i < 2048; i++) {
            const uint32_t keep = frame % 32 < 16 ? (dice_word(&d) & 0x11111111) * 15 : ~0U;
            pair_write(pair, 4 * (start + i) % VID_VRAM_SIZE, dice_word(&d) & keep);
        }
        for (uint32_t i = 0; i < MODEL_COLORS; i += dice_range(&d, 1, 4)) {
            pair_write(pair, VID_PALETTE(i), dice_word(&d));
        }
        random_sprites(pair, &d);
        if (dice_one_in(&d, 2)) {
            random_list(pair, &d);
        }
        if (dice_one_in(&d, 2)) {
            random_late_writes(pair, &d);
        }
        pair_compare(pair);
    }
}
