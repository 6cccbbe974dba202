#include "sim/window/vram_use.h"

#include <glib.h>
#include <string.h>

#include "hal/registers.h"

enum {
    PAGE_WORDS = MODEL_MAP_COLUMNS * MODEL_MAP_ROWS,
    AFFINE_WORDS = MODEL_AFFINE_CELLS * MODEL_AFFINE_CELLS
};

static const struct {
    const char *name;
    uint16_t color;
} ROLES[VRAM_ROLES] = {
    [VRAM_CELLS] = {"the layers' cells", 0x46B}, [VRAM_TILE] = {"tiles", 0x5D7},
    [VRAM_SPRITE] = {"sprites' images", 0xF93},  [VRAM_RASTER] = {"the raster list", 0xD5D},
    [VRAM_IDLE] = {"cached or free", 0x334},
};

const char *vram_role_name(vram_role role) {
    return ROLES[role].name;
}

uint16_t vram_role_color(vram_role role) {
    return ROLES[role].color;
}

static void mark(vram_use *use, uint32_t word, uint32_t count, vram_role role) {
    for (uint32_t i = 0; i < count; i++) {
        use->roles[(word + i) % MODEL_VRAM_WORDS] = (uint8_t)role;
    }
}

static void count_cell(vram_use *use, uint32_t tile, uint32_t palette) {
    tile %= MODEL_TILES;
    use->palettes[tile] = (uint8_t)palette;
    if (use->cells[tile]++ == 0) {
        mark(use, tile * VRAM_TILE_WORDS, VRAM_TILE_WORDS, VRAM_TILE);
    }
}

// The cells of a layer on the line that `video` has just passed. `seen` has a flag for each word.
static void pass_layer(vram_use *use, const model_video *video, int layer, int line, bool *seen) {
    uint32_t page = VID_LAYER_MAP_PAGE_OF(model_video_register(video, VID_LAYER_MAP(layer)));
    uint32_t x = model_video_register(video, VID_LAYER_SCROLL_X(layer)) - video->shifts[0].x;
    uint32_t y = model_video_register(video, VID_LAYER_SCROLL_Y(layer)) - video->shifts[0].y +
                 (line >> video->doubled);
    uint32_t row = page * PAGE_WORDS + y / MODEL_TILE_SIZE % MODEL_MAP_ROWS * MODEL_MAP_COLUMNS;
    uint32_t pixels = x % MODEL_TILE_SIZE + (MODEL_WIDTH >> video->doubled);
    // The engine scrolls each layer round one of the last two pages, and so takes all of it however
    // little shows. A status bar, which lies elsewhere, takes only its own rows.
    bool scrolls = page >= MODEL_VRAM_WORDS / PAGE_WORDS - 2;
    if (use->roles[row] != VRAM_CELLS) {
        mark(use, scrolls ? page * PAGE_WORDS : row, scrolls ? PAGE_WORDS : MODEL_MAP_COLUMNS,
             VRAM_CELLS);
    }
    for (uint32_t i = 0; i * MODEL_TILE_SIZE < pixels; i++) {
        uint32_t word = row + (x / MODEL_TILE_SIZE + i) % MODEL_MAP_COLUMNS;
        if (!seen[word]) {
            seen[word] = true;
            count_cell(use, VID_CELL_TILE_OF(video->vram[word]),
                       VID_CELL_PALETTE_OF(video->vram[word]));
        }
    }
}

static void pass_affine(vram_use *use, const model_video *video, uint32_t first, bool *seen) {
    for (uint32_t word = first; word < first + AFFINE_WORDS && !seen[word]; word++) {
        seen[word] = true;
        use->roles[word] = VRAM_CELLS;
        count_cell(use, VID_AFFINE_CELL_TILE_OF(video->vram[word]),
                   VID_AFFINE_CELL_PALETTE_OF(video->vram[word]));
    }
}

static void pass_lines(vram_use *use, const model_video *start) {
    g_autofree model_video *video = g_memdup2(start, sizeof *start);
    bool seen[MODEL_VRAM_WORDS] = {0};
    model_video_begin_frame(video);
    uint32_t first_entry = video->raster_word;
    for (int line = 0; line < MODEL_HEIGHT; line++) {
        model_video_line(video, NULL);
        uint32_t enable = model_video_register(video, VID_ENABLE);
        model_affine_path affine = model_video_affine_path(video);
        if (affine.shown) {
            pass_affine(use, video, affine.page * AFFINE_WORDS, seen);
        }
        for (int layer = 0; layer < 2 && !affine.shown; layer++) {
            if (enable & VID_ENABLE_LAYER0(1) << layer) {
                pass_layer(use, video, layer, line, seen);
            }
        }
    }
    mark(use, first_entry, (video->raster_word - first_entry) % MODEL_VRAM_WORDS, VRAM_RASTER);
}

vram_use *vram_use_of(const model_video *video) {
    vram_use *use = g_new0(vram_use, 1);
    memset(use->roles, VRAM_IDLE, sizeof use->roles);
    pass_lines(use, video);
    for (int i = 0; i < MODEL_SPRITES; i++) {
        model_sprite sprite = video->sprites[i];
        if (VID_SPRITE_ACROSS_DEPTH_OF(sprite.across) != 0) {
            mark(use, VID_SPRITE_DOWN_WORD_OF(sprite.down),
                 (model_sprite_width(sprite) + 7) / 8 * model_sprite_height(sprite), VRAM_SPRITE);
        }
    }
    for (int word = 0; word < MODEL_VRAM_WORDS; word++) {
        use->bytes[use->roles[word]] += 4;
    }
    return use;
}
