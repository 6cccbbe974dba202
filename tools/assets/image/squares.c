// Sheets of equal squares.
#include "tools/assets/compilers.h"

enum { MAX_SQUARES = 16384 };

image_options sheet_image_options(job *j, const request *r) {
    return (image_options){r->clear, r->indexed ? job_alloc(j, 1, sizeof(banks)) : NULL,
                           r->kind == KIND_SPRITE, r->kind == KIND_SPRITE && !r->hard};
}

grid sheet_grid(job *j, const request *r, const image *im, pair usual) {
    pair size = r->size.x ? r->size : usual;
    grid g = grid_over(im, MAX(size.x, 1), MAX(size.y, 1), r->margin, r->spacing);
    if (g.columns == 0 || g.rows == 0) {
        job_refuse(j, "the image is %dx%d, too small for one square of %dx%d. Set size=WxH.",
                   im->width, im->height, g.width, g.height);
    }
    if (g.columns * g.rows > MAX_SQUARES) {
        job_refuse(j, "the image has %d squares of %dx%d, and the limit is %d. Split it.",
                   g.columns * g.rows, g.width, g.height, MAX_SQUARES);
    }
    if ((int64_t)im->width * im->height * r->scale * r->scale > 32 * MIB) {
        job_refuse(j, "at scale %d the image is %dx%d, and the limit is %d pixels. Split it.",
                   r->scale, im->width * r->scale, im->height * r->scale, 32 * MIB);
    }
    rect last = grid_square(&g, g.columns * g.rows - 1);
    int right = MIN(last.x + last.width + MAX(g.margin, g.spacing), im->width);
    int bottom = MIN(last.y + last.height + MAX(g.margin, g.spacing), im->height);
    if (sheet_trim(im, (rect){right, 0, im->width - right, im->height}).width ||
        sheet_trim(im, (rect){0, bottom, im->width, im->height - bottom}).width) {
        job_warn(j,
                 "the image is %dx%d, so squares of %dx%d leave out some of its art. Check the "
                 "options size, margin and spacing.",
                 im->width, im->height, g.width, g.height);
    }
    image best = *im; // as it shows where the core can blend it
    best.translucent = r->kind == KIND_TILES && !r->hard;
    if (r->kind != KIND_SPRITE && sheet_is_faint(&best, (rect){0, 0, im->width, im->height})) {
        job_warn(j, "most of this image would be invisible: %s", sheet_faint_advice(&best));
    }
    return g;
}

void sheet_copy(const image *im, rect source, int scale, shade *to, int stride) {
    for (int y = 0; y < source.height * scale; y++) {
        for (int x = 0; x < source.width * scale; x++) {
            to[y * stride + x] = image_shade_at(im, source.x + x / scale, source.y + y / scale);
        }
    }
}

rect sheet_trim(const image *im, rect source) {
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

const char *sheet_faint_advice(const image *im) {
    return im->translucent ? "pixels under 13% opacity do not show. Make them more opaque."
                           : "pixels under 50% opacity do not show. Make them more opaque.";
}

bool sheet_is_faint(const image *im, rect source) {
    int64_t shown = 0;
    int64_t lost = 0;
    for (int y = source.y; y < source.y + source.height; y++) {
        for (int x = source.x; x < source.x + source.width; x++) {
            *(image_shade_at(im, x, y) ? &shown : &lost) += image_at(im, x, y).a;
        }
    }
    return lost > shown;
}
