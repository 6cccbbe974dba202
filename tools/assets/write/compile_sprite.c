// Compiles a sprite sheet into its records.
#include <stdlib.h>

#include "tools/assets/color/palette.h"
#include "tools/assets/compilers.h"
#include "tools/assets/map/fullest.h"
#include "tools/assets/sprite/sprite.h"

enum { MAX_SIDE = 256, USUAL_UPDATES = 6, MAX_SHEET_PIXELS = 16 * MIB };

// ---- Frames

// Cuts a frame down to the pixels that show, or to one clear pixel.
static piece cut_frame(job *j, const sprite_sheet *sheet, guint number, int scale,
                       asset_frame *record) {
    const sheet_frame *frame = &g_array_index(sheet->frames, sheet_frame, number);
    rect trimmed = image_trim(frame->image, frame->source);
    int width = MAX(trimmed.width * scale, 1);
    int height = MAX(trimmed.height * scale, 1);
    if (MAX(width, height) > MAX_SIDE) {
        job_refuse(j,
                   "frame %u is %dx%d, and the limit is %d a side. Cut the PNG into frames "
                   "with size=WxH, or draw it smaller.",
                   number, width, height, MAX_SIDE);
    }
    shade *pixels = job_alloc(j, (size_t)width * (size_t)height, sizeof *pixels);
    image_copy_shades(frame->image, trimmed, scale, pixels, width);
    *record = (asset_frame){.x = (int16_t)((frame->at.x + trimmed.x - frame->source.x) * scale),
                            .y = (int16_t)((frame->at.y + trimmed.y - frame->source.y) * scale),
                            .last_column = (uint8_t)(width - 1),
                            .last_row = (uint8_t)(height - 1)};
    return (piece){pixels, (size_t)width * (size_t)height, frame->source.x, frame->source.y, 0, 0,
                   0};
}

// Where the image that was last appended to `words`, at `start`, is kept: there, or at an equal
// one.
static uint32_t share_image(job *j, GHashTable *known, GArray *words, guint start) {
    char *digest = job_digest(j, (bytes){(const uint8_t *)&g_array_index(words, uint32_t, start),
                                         (words->len - start) * sizeof(uint32_t)});
    void *same = NULL;
    if (g_hash_table_lookup_extended(known, digest, NULL, &same)) {
        g_array_set_size(words, start);
        return GPOINTER_TO_UINT(same);
    }
    g_hash_table_insert(known, digest, GUINT_TO_POINTER(start));
    return start;
}

// A frame is loaded while the one before it is still on show.
static void check_pairs(job *j, const asset_frame *frames, int drawn) {
    for (int i = 1; i < drawn; i++) {
        size_t both = asset_frame_bytes(&frames[i - 1]) + asset_frame_bytes(&frames[i]);
        size_t room = vram_tiles(2, false) * ASSET_TILE_BYTES;
        if (both > room) {
            job_warn(j,
                     "frames %d and %d take %zu bytes of VRAM, and a game may have as few as %zu, "
                     "so one cannot follow the other at once. Draw them smaller.",
                     i - 1, i, both, room);
            return;
        }
    }
}

static void write_frames(job *j, const request *r, const sprite_sheet *sheet, const banks *own,
                         blob *out, asset_sprite *head) {
    guint count = sheet->frames->len;
    asset_frame *frames = job_alloc(j, count, sizeof *frames);
    piece *pieces = job_alloc(j, count, sizeof *pieces);
    size_t pixels = 0;
    for (guint i = 0; i < count; i++) {
        pieces[i] = cut_frame(j, sheet, i, r->scale, &frames[i]);
        pixels += pieces[i].count;
        if (pixels > MAX_SHEET_PIXELS) {
            job_refuse(j, "frames 0 to %u have %zu pixels, and the limit is %d. Split the sheet.",
                       i, pixels, MAX_SHEET_PIXELS);
        }
    }
    check_pairs(j, frames, sheet->drawn);
    palette_set set = palettes_pack(j, pieces, count, palette_budget_of(r), own);
    palettes_report(j, &set, pieces, count, "frame");

    GArray *words = job_array(j, sizeof(uint32_t));
    GHashTable *known = job_table(j, g_str_hash, g_str_equal);
    for (guint i = 0; i < count; i++) {
        guint start = words->len;
        palettes_encode_rows(&set, pieces[i].palette, pieces[i].pixels, frames[i].last_column + 1,
                             frames[i].last_row + 1, words);
        frames[i].word = share_image(j, known, words, start);
        frames[i].palette = (uint8_t)pieces[i].palette;
        frames[i].clear = (uint8_t)palettes_index_of(&set, pieces[i].palette, 0);
    }
    head->images = blob_add_array(out, words);
    head->palettes = blob_add(out, set.palette, (size_t)set.count, sizeof(asset_palette));
    head->frames = blob_add(out, frames, count, sizeof *frames);
}

// ---- Animations

static asset_list write_steps(job *j, const sprite_sheet *sheet, const animation_request *animation,
                              blob *out) {
    GArray *steps = job_array(j, sizeof(asset_step));
    int64_t time = 0;
    for (guint i = 0; i < animation->runs->len; i++) {
        frame_run run = g_array_index(animation->runs, frame_run, i);
        if (MAX(run.first, run.last) >= sheet->drawn) {
            job_refuse(j,
                       "animation \"%s\" shows frame %d, and the sheet has frames 0 to %d. "
                       "Check its numbers, and size=WxH.",
                       animation->name, MAX(run.first, run.last), sheet->drawn - 1);
        }
        for (int n = 0; n <= abs(run.last - run.first); n++) {
            int frame = run.first + (run.last < run.first ? -n : n);
            int milliseconds = g_array_index(sheet->frames, sheet_frame, frame).milliseconds;
            int own = milliseconds ? updates_between(time, time + milliseconds) : USUAL_UPDATES;
            asset_step step = {(uint16_t)frame, (uint16_t)(run.updates ? run.updates : own)};
            g_array_append_val(steps, step);
            time += milliseconds;
        }
        if (steps->len > ASSET_MAX_STEPS) {
            job_refuse(j, "animation \"%s\" has %u steps or more, and the limit is %d. Shorten it.",
                       animation->name, steps->len, ASSET_MAX_STEPS);
        }
    }
    return blob_add_array(out, steps);
}

static asset_list write_animations(job *j, const request *r, const sprite_sheet *sheet, blob *out) {
    GArray *records = job_array(j, sizeof(asset_animation));
    for (guint i = 0; i < sheet->animations->len; i++) {
        const animation_request *a = &g_array_index(sheet->animations, animation_request, i);
        asset_animation record = {blob_hash(out, a->name), !a->once, write_steps(j, sheet, a, out)};
        g_array_append_val(records, record);
        blob_define(out, r->name, a->name, i);
    }
    return blob_add_array(out, records);
}

_Static_assert((int)SIZE_AS_DRAWN == ASSET_SIZE_ONE, "sizes are written as they are read");

static asset_list write_sizes(job *j, const sprite_sheet *sheet, blob *out) {
    g_assert(sheet->sizes->len <= ASSET_MAX_SIZES);
    GArray *sizes = job_array(j, sizeof(uint16_t));
    for (guint i = 0; i < sheet->sizes->len; i++) {
        uint16_t size = (uint16_t)g_array_index(sheet->sizes, int, i);
        g_array_append_val(sizes, size);
    }
    return blob_add_array(out, sizes);
}

void compile_sprite(job *j, const request *r, bytes file, blob *out) {
    const sprite_sheet sheet = sprite_read(j, r, file);
    asset_sprite head = {.width = (uint16_t)(sheet.box.x * r->scale),
                         .height = (uint16_t)(sheet.box.y * r->scale),
                         .drawn = (uint16_t)sheet.drawn,
                         .turns = (uint16_t)sheet.turns};
    head.origin_x = (int16_t)(r->centered ? head.width / 2 : sheet.origin.x * r->scale);
    head.origin_y = (int16_t)(r->centered ? head.height / 2 : sheet.origin.y * r->scale);
    blob_add(out, NULL, 1, sizeof head);
    write_frames(j, r, &sheet, sheet.banks, out, &head);
    blob_define(out, r->symbol, "frames", sheet.drawn);
    blob_define(out, r->symbol, "width", head.width);
    blob_define(out, r->symbol, "height", head.height);
    sprite_define_slices(r, &sheet, out);
    head.sizes = write_sizes(j, &sheet, out);
    head.animations = write_animations(j, r, &sheet, out);
    blob_set_head(out, &head, sizeof head);
}
