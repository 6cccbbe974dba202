// Images as their files hold them, and the console's colours.
#ifndef TESSERA_ASSETS_IMAGE_H
#define TESSERA_ASSETS_IMAGE_H

#include "format/asset.h"
#include "tools/assets/job.h"

typedef struct {
    uint8_t r, g, b, a; // not premultiplied
} rgba;

typedef struct {
    int x, y, width, height;
} rect;

static inline int64_t rect_pixels(rect r) {
    return (int64_t)r.width * r.height;
}

rect rect_overlap(rect a, rect b); // all zeros if there is none
rect rect_around(rect a, rect b);  // the smallest that holds the pixels of both

enum { IMAGE_COLORS = 256 };

typedef struct {
    const char *path;
    int width, height;
    rgba *pixels;
    uint8_t *indices; // NULL unless the file is indexed
    rgba palette[IMAGE_COLORS];
    bool animated;    // the file has more frames than this one
    bool lacks_alpha; // the file has no way to make a pixel clear
    bool translucent; // see shade_for()
} image;

// A colour of the console: SHADE_SHOWN with an entry of PALETTE, or 0 for a clear pixel. The
// entry's BLEND counts the quarters of what is behind that show through, from 0 to 3.
typedef uint16_t shade;
enum { SHADE_SHOWN = 0x8000, SHADE_ENTRY = 0x3FFF, SHADE_RGB = 0xFFF, SHADE_BLEND_SHIFT = 12 };

// Alpha is rounded to the nearest quarter if the art is `translucent`, and else to all or nothing.
static inline shade shade_for(rgba p, bool translucent) {
    int rgb = (p.r + 8) / 17 << 8 | (p.g + 8) / 17 << 4 | (p.b + 8) / 17;
    int quarters = translucent ? (4 * p.a + 127) / 255 : p.a / 128 * 4;
    return quarters ? (shade)(SHADE_SHOWN | (4 - quarters) << SHADE_BLEND_SHIFT | rgb) : 0;
}

static inline shade shade_of(rgba p) {
    return shade_for(p, false);
}

static inline int shade_blend(shade s) {
    return (s & SHADE_ENTRY) >> SHADE_BLEND_SHIFT;
}

static inline rgba rgba_of(uint32_t argb) {
    return (rgba){(uint8_t)(argb >> 16), (uint8_t)(argb >> 8), (uint8_t)argb,
                  (uint8_t)(argb >> 24)};
}

static inline size_t image_area(const image *im) {
    return (size_t)im->width * (size_t)im->height;
}

static inline rgba image_at(const image *im, int x, int y) {
    return im->pixels[(size_t)y * (size_t)im->width + (size_t)x];
}

static inline shade image_shade_at(const image *im, int x, int y) {
    return shade_for(image_at(im, x, y), im->translucent);
}

// The artist's own palettes, for the option `indexed`. A bank is a run of 16 entries in a file's
// palette. Such art goes through the compiler in stand-in colours, whose red is the number of the
// bank and whose green is the index within it.
typedef struct {
    asset_palette palette[16];
    uint8_t clear[16]; // the transparent index
    int count;
} banks;

static inline int bank_of(shade s) {
    return s >> 8 & 15;
}

static inline int bank_index_of(shade s) {
    return s >> 4 & 15;
}

typedef struct {
    uint32_t clear;       // ARGB of a colour key, or 0
    banks *banks;         // NULL unless the art is `indexed`
    bool any_index_clear; // sprites; the clear index of a tile is always 0
    bool translucent;     // keep alpha, in quarters
} image_options;

enum { IMAGE_LIMIT_MIB = 64, IMAGE_MAX_PIXELS = 32 * MIB };

bool image_recognize(bytes file);
image *image_new(job *j, const char *path, int64_t width, int64_t height);
void image_look_up_palette(image *im); // sets the pixels from the indices
void image_apply_options(job *j, image *im, const image_options *options);
image *image_decode(job *j, const char *path, bytes file, const image_options *options);
image *image_read(job *j, const char *path, const image_options *options);

// Copies part of an image, scaled up, into rows that are `stride` pixels apart.
void image_copy_shades(const image *im, rect source, int scale, shade *to, int stride);

// The smallest rectangle that holds all the pixels of `source` that show; of no width if none does.
rect image_trim(const image *im, rect source);

// Whether most of what is drawn in `source` is too translucent for the console to show.
bool image_is_faint(const image *im, rect source);
const char *image_faint_advice(const image *im);

#endif
