#include "tools/assets/image/image.h"

#include <string.h>

enum { MAX_SIDE = 32768 };

image *image_new(job *j, const char *path, int64_t width, int64_t height) {
    if (width > MAX_SIDE || height > MAX_SIDE || j->pixels + width * height > IMAGE_MAX_PIXELS) {
        job_refuse(j,
                   "this image is %jdx%jd. The limits are %d pixels a side, and %d pixels for all "
                   "of an asset's images. Crop it or split it.",
                   (intmax_t)width, (intmax_t)height, MAX_SIDE, IMAGE_MAX_PIXELS);
    }
    j->pixels += (size_t)(width * height);
    image *im = job_alloc(j, 1, sizeof *im);
    im->path = path;
    im->width = (int)width;
    im->height = (int)height;
    im->pixels = job_alloc(j, (size_t)(width * height), sizeof(rgba));
    return im;
}

void image_look_up_palette(image *im) {
    for (size_t i = 0; i < image_area(im); i++) {
        im->pixels[i] = im->palette[im->indices[i]];
    }
}

// ---- Transparency and the artist's palettes

static void clear_color(rgba *colors, size_t count, rgba key) {
    for (size_t i = 0; i < count; i++) {
        if (memcmp(&colors[i], &key, sizeof key) == 0) {
            colors[i].a = 0;
        }
    }
}

// Finds or adds the bank for 16 colours of a file's palette.
static int bank_for(job *j, const rgba *colors, const image_options *options) {
    asset_palette palette;
    uint8_t clear = 0;
    for (int i = ASSET_PALETTE_COLORS - 1; i >= 0; i--) {
        shade shown = shade_for(colors[i], options->translucent);
        shade opaque = shade_of((rgba){colors[i].r, colors[i].g, colors[i].b, 255});
        palette.color[i] = (shown ? shown : opaque) & SHADE_ENTRY;
        clear = shown ? clear : (uint8_t)i;
    }
    banks *all = options->banks;
    int bank = 0;
    while (bank < all->count && (memcmp(&all->palette[bank], &palette, sizeof palette) != 0 ||
                                 all->clear[bank] != clear)) {
        bank++;
    }
    if (bank == G_N_ELEMENTS(all->palette)) {
        job_refuse(j, "with this image the art has 17 palettes, and the limit is 16. Give the "
                      "images the same palette, or drop the option indexed.");
    }
    all->palette[bank] = palette;
    all->clear[bank] = clear;
    all->count = MAX(all->count, bank + 1);
    return bank;
}

static void use_stand_in_colors(job *j, image *im, const image_options *options) {
    if (!im->indices) {
        job_refuse(j, "this image has no palette to keep. Save it as a PNG in indexed colour, or "
                      "drop the option indexed.");
    }
    bool used[16] = {0};
    int bank[16] = {0};
    for (size_t i = 0; i < image_area(im); i++) {
        used[im->indices[i] / 16] |= shade_for(im->pixels[i], im->translucent) != 0;
    }
    for (size_t row = 0; row < 16; row++) {
        bank[row] = used[row] ? bank_for(j, &im->palette[16 * row], options) : 0;
    }
    for (size_t i = 0; i < image_area(im); i++) {
        int row = im->indices[i] / 16;
        int index = im->indices[i] % 16;
        int clear = options->banks->clear[bank[row]];
        bool shown = shade_for(im->pixels[i], im->translucent) && index != clear;
        if (shown && index == 0 && !options->any_index_clear) {
            job_refuse(j,
                       "pixel %zu,%zu is drawn in index %d, which the console shows as clear. "
                       "Move the transparent colour there from index %d.",
                       i % (size_t)im->width, i / (size_t)im->width, 16 * row, 16 * row + clear);
        }
        im->pixels[i] =
            (rgba){(uint8_t)(17 * bank[row]), (uint8_t)(17 * index), 0, shown ? 255 : 0};
    }
}

void image_apply_options(job *j, image *im, const image_options *options) {
    im->translucent = options->translucent;
    if (options->clear) {
        clear_color(im->pixels, image_area(im), rgba_of(options->clear));
        clear_color(im->palette, G_N_ELEMENTS(im->palette), rgba_of(options->clear));
    }
    if (options->banks) {
        use_stand_in_colors(j, im, options);
    }
}

// ---- Rectangles

rect rect_overlap(rect a, rect b) {
    int x = MAX(a.x, b.x);
    int y = MAX(a.y, b.y);
    rect both = {x, y, MIN(a.x + a.width, b.x + b.width) - x,
                 MIN(a.y + a.height, b.y + b.height) - y};
    return both.width > 0 && both.height > 0 ? both : (rect){0};
}

rect rect_around(rect a, rect b) {
    if (!rect_pixels(a) || !rect_pixels(b)) {
        return rect_pixels(a) ? a : b;
    }
    int x = MIN(a.x, b.x);
    int y = MIN(a.y, b.y);
    return (rect){x, y, MAX(a.x + a.width, b.x + b.width) - x,
                  MAX(a.y + a.height, b.y + b.height) - y};
}

// ---- Parts of an image

void image_copy_shades(const image *im, rect source, int scale, shade *to, int stride) {
    for (int y = 0; y < source.height * scale; y++) {
        for (int x = 0; x < source.width * scale; x++) {
            to[y * stride + x] = image_shade_at(im, source.x + x / scale, source.y + y / scale);
        }
    }
}

rect image_trim(const image *im, rect source) {
    int left = INT_MAX;
    int top = INT_MAX;
    int right = 0;
    int bottom = 0;
    for (int y = source.y; y < source.y + source.height; y++) {
        for (int x = source.x; x < source.x + source.width; x++) {
            if (image_shade_at(im, x, y)) {
                left = MIN(left, x);
                top = MIN(top, y);
                right = MAX(right, x + 1);
                bottom = y + 1;
            }
        }
    }
    return right ? (rect){left, top, right - left, bottom - top} : (rect){source.x, source.y, 0, 0};
}

const char *image_faint_advice(const image *im) {
    return im->translucent ? "pixels under 13% opacity do not show. Make them more opaque."
                           : "pixels under 50% opacity do not show. Make them more opaque.";
}

bool image_is_faint(const image *im, rect source) {
    int64_t shown = 0;
    int64_t lost = 0;
    for (int y = source.y; y < source.y + source.height; y++) {
        for (int x = source.x; x < source.x + source.width; x++) {
            *(image_shade_at(im, x, y) ? &shown : &lost) += image_at(im, x, y).a;
        }
    }
    return lost > shown;
}
