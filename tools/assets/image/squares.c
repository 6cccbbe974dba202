#include "tools/assets/image/squares.h"

enum { MAX_SQUARES = 16384 };

square_layout squares_over(const image *im, int width, int height, int margin, int spacing) {
    return (square_layout){width,
                           height,
                           margin,
                           spacing,
                           MAX(0, (im->width - margin + spacing) / (width + spacing)),
                           MAX(0, (im->height - margin + spacing) / (height + spacing))};
}

rect square_at(const square_layout *layout, int number) {
    return (rect){layout->margin + number % layout->columns * (layout->width + layout->spacing),
                  layout->margin + number / layout->columns * (layout->height + layout->spacing),
                  layout->width, layout->height};
}

image_options squares_image_options(job *j, const request *r) {
    return (image_options){r->clear, r->indexed ? job_alloc(j, 1, sizeof(banks)) : NULL,
                           r->kind == KIND_SPRITE, r->kind == KIND_SPRITE && !r->hard};
}

square_layout squares_for(job *j, const request *r, const image *im, pair usual) {
    pair size = r->size.x ? r->size : usual;
    square_layout layout = squares_over(im, MAX(size.x, 1), MAX(size.y, 1), r->margin, r->spacing);
    if (layout.columns == 0 || layout.rows == 0) {
        job_refuse(j, "the image is %dx%d, too small for one square of %dx%d. Set size=WxH.",
                   im->width, im->height, layout.width, layout.height);
    }
    if (layout.columns * layout.rows > MAX_SQUARES) {
        job_refuse(j, "the image has %d squares of %dx%d, and the limit is %d. Split it.",
                   layout.columns * layout.rows, layout.width, layout.height, MAX_SQUARES);
    }
    if ((int64_t)im->width * im->height * r->scale * r->scale > IMAGE_MAX_PIXELS) {
        job_refuse(j, "at scale %d the image is %dx%d, and the limit is %d pixels. Split it.",
                   r->scale, im->width * r->scale, im->height * r->scale, IMAGE_MAX_PIXELS);
    }
    rect last = square_at(&layout, layout.columns * layout.rows - 1);
    int right = MIN(last.x + last.width + MAX(layout.margin, layout.spacing), im->width);
    int bottom = MIN(last.y + last.height + MAX(layout.margin, layout.spacing), im->height);
    if (image_trim(im, (rect){right, 0, im->width - right, im->height}).width ||
        image_trim(im, (rect){0, bottom, im->width, im->height - bottom}).width) {
        job_warn(j,
                 "the image is %dx%d, so squares of %dx%d leave out some of its art. Check the "
                 "options size, margin and spacing.",
                 im->width, im->height, layout.width, layout.height);
    }
    image best = *im; // as it shows where the core can blend it
    best.translucent = r->kind == KIND_TILES && !r->hard;
    if (r->kind != KIND_SPRITE && image_is_faint(&best, (rect){0, 0, im->width, im->height})) {
        job_warn(j, "most of this image would be invisible: %s", image_faint_advice(&best));
    }
    return layout;
}
