#include "tests/rtl/video_pair.h"

#include <glib.h>

#include "hal/registers.h"
#include "sim/training/dice.h"
#include "tests/board/expect.h"

static void request(video_pair *pair, uint32_t clock, bool write, uint32_t offset, uint32_t value) {
    frame_add(&pair->rtl, (timed_request){clock, {write, (uint16_t)(offset / 4), value}});
}

// The model has all the parts, so it is never told to use those that the core lacks.
static void write_model(video_pair *pair, uint32_t offset, uint32_t value) {
    if (offset == VID_ENABLE && pair->size.no_layer1) {
        value &= ~VID_ENABLE_LAYER1_MASK;
    } else if (offset == VID_FEATURES) {
        value &= ~pair->size.no_features;
    } else if ((offset == VID_RASTER && pair->size.no_raster) ||
               offset >= VID_SPRITE_ACROSS(pair->size.sprites)) {
        value = 0;
    }
    model_video_write(&pair->model, offset, value);
}

void pair_write(video_pair *pair, uint32_t offset, uint32_t value) {
    request(pair, pair->free_clock, true, offset, value);
    pair->free_clock += 2; // back to back
    assert_true(pair->free_clock < MACHINE_VBLANK_CLOCKS);
    pair->vblank_count = pair->rtl.request_count;
    write_model(pair, offset, value);
}

uint32_t pair_read(video_pair *pair, uint32_t offset) {
    request(pair, pair->free_clock, false, offset, 0);
    pair->free_clock += 3;
    pair->vblank_count = pair->rtl.request_count;
    return painter_run_to(&pair->copy, &pair->rtl, pair->rtl.request_count, pair->free_clock - 1);
}

void pair_write_at(video_pair *pair, int line, unsigned clock, uint32_t offset, uint32_t value) {
    request(pair, (uint32_t)(line + FRAME_BLANK_LINES) * MACHINE_LINE_CLOCKS + clock, true, offset,
            value);
}

static void draw(video_pair *pair) {
    painter_finish(&pair->copy, &pair->rtl);
    pair->shown = frame_show(&pair->rtl, &pair->display);
    assert_string_equal(pair->display.fault, "");
    pair->frame_count++;
}

static void forget_requests(video_pair *pair) {
    frame_begin(&pair->rtl);
    pair->vblank_count = pair->free_clock = 0;
}

// Gives the model the writes of the lines above `line`. Returns the first line that they leave
// defined, or `defined_from` if there are none.
static int catch_up(video_pair *pair, size_t *next, int line, int defined_from) {
    for (; *next < pair->rtl.request_count; ++*next) {
        const timed_request *late = &pair->rtl.requests[*next];
        const int written_on = (int)(late->clock / MACHINE_LINE_CLOCKS) - FRAME_BLANK_LINES;
        if (written_on >= line) {
            return written_on == line ? line + 1 : defined_from;
        }
        write_model(pair, 4U * late->request.address, late->request.data);
        defined_from = written_on + 3;
    }
    return defined_from;
}

// An affine cell whose halves differ leaves its pixels undefined.
static bool is_defined(const model_video *video, int screen_x) {
    const model_affine_path path = model_video_affine_path(video);
    int x;
    int y;
    if (!path.shown || !model_affine_point(&path, screen_x / 2, &x, &y)) {
        return true;
    }
    const uint32_t cell =
        model_video_affine_cell(video, path.page, x / MODEL_TILE_SIZE, y / MODEL_TILE_SIZE);
    return VID_AFFINE_CELL_COPY_OF(cell) == (uint16_t)cell;
}

static void compare_line(video_pair *pair, int y, const uint16_t *pixels, model_line line) {
    for (int x = 0; x < MACHINE_WIDTH; x++) {
        if (pair->shown->pixels[y][x] != pixels[x] && is_defined(&pair->model, x)) {
            const model_origin origin = model_video_origin(&pair->model, x);
            fail_msg("frame %u, pixel %d,%d: the core has %03X, the model %03X from %s %d",
                     pair->frame_count, x, y, pair->shown->pixels[y][x], pixels[x],
                     origin.source == MODEL_SPRITE ? "sprite" : "layer", origin.number);
        }
    }
    if (pair->shown->sprite_pixels[y] != line.sprite_pixels) {
        fail_msg("frame %u, line %d: the core counts %d sprite pixels, the model %d",
                 pair->frame_count, y, pair->shown->sprite_pixels[y], line.sprite_pixels);
    }
}

void pair_compare(video_pair *pair) {
    draw(pair);
    model_video_begin_frame(&pair->model);
    size_t next = pair->vblank_count;
    int defined_from = 0;
    uint32_t overflow_lines = 0;
    for (int y = 0; y < MACHINE_HEIGHT; y++) {
        defined_from = catch_up(pair, &next, y, defined_from);
        uint16_t pixels[MACHINE_WIDTH];
        const model_line line = model_video_line(&pair->model, pixels);
        overflow_lines += line.overflow;
        if (y >= defined_from) {
            compare_line(pair, y, pixels, line);
        }
    }
    catch_up(pair, &next, MACHINE_HEIGHT, 0);

    const bool undisturbed = pair->rtl.request_count == pair->vblank_count;
    forget_requests(pair);
    if (undisturbed) {
        assert_int_equal(pair->shown->overflow_lines, overflow_lines);
        assert_int_equal(VID_STATUS_OVERFLOW_OF(pair_read(pair, VID_STATUS)), overflow_lines != 0);
    }
}

video_pair *pair_open(core_size size, uint32_t seed) {
    video_pair *pair = g_new0(video_pair, 1);
    pair->size = size;
    painter_open(&pair->copy);
    dice d = {seed};
    for (uint32_t i = 0; i < MODEL_SPRITES; i++) {
        pair_write(pair, VID_SPRITE_ACROSS(i), 0);
        pair_write(pair, VID_SPRITE_DOWN(i), 0);
    }
    for (uint32_t i = 0; i < MODEL_COLORS; i++) {
        pair_write(pair, VID_PALETTE(i), dice_word(&d));
    }
    pair_compare(pair); // after reset, both are black
    for (uint32_t i = 0; i < MODEL_VRAM_WORDS; i++) {
        pair_write(pair, VID_VRAM + 4 * i, dice_word(&d));
    }
    pair_compare(pair);
    return pair;
}

void pair_close(video_pair *pair) {
    painter_close(&pair->copy);
    g_free(pair);
}
