// The first icon of an ICO file.
#include "tools/assets/image/formats/decoders.h"

enum { ICO_HEADER_SIZE = 40 };

static rgba take_bgr(cursor *c) {
    rgba p = take_rgb(c);
    return (rgba){p.b, p.g, p.r, 255};
}

// Rows run from the bottom. After the colours comes a mask, with a bit set for each clear pixel.
// Aseprite pads a row of colours by its pixels, where others do by its bytes.
static void take_icon_rows(cursor *c, image *im, int bits) {
    size_t mask_stride = (size_t)ceil_div(im->width, 32) * 4;
    size_t stride = (size_t)(im->width * bits / 8) + (size_t)(-im->width & 3);
    if (c->rest.size != (stride + mask_stride) * (size_t)im->height) {
        stride = (size_t)ceil_div(im->width * bits, 32) * 4;
    }
    cursor colors = {c->job, take_bytes(c, stride * (size_t)im->height)};
    for (int y = im->height - 1; y >= 0; y--) {
        cursor row = {c->job, take_bytes(&colors, stride)};
        const uint8_t *mask = take_bytes(c, mask_stride).data;
        for (int x = 0; x < im->width; x++) {
            rgba p = bits == 8 ? im->palette[take_byte(&row)] : take_bgr(&row);
            p.a = bits == 32 ? (uint8_t)take_byte(&row) : 255;
            im->pixels[y * im->width + x] = mask[x / 8] & 0x80 >> x % 8 ? (rgba){0} : p;
        }
    }
}

image *decode_ico(job *j, const char *path, bytes file) {
    cursor directory = {j, file};
    take_bytes(&directory, 4);
    int icons = take_word(&directory);
    take_bytes(&directory, 8);
    uint32_t size = take_long(&directory);
    cursor c = {j, file};
    take_bytes(&c, take_long(&directory));
    c.rest = take_bytes(&c, icons > 1 ? size : c.rest.size);
    if (c.rest.size > 0 && *c.rest.data == 0x89) {
        return decode_png(j, path, c.rest);
    }
    cursor header = {j, take_bytes(&c, ICO_HEADER_SIZE)};
    bool is_bitmap = take_long(&header) == ICO_HEADER_SIZE;
    uint32_t width = take_long(&header);
    uint32_t height = take_long(&header) / 2;
    take_word(&header);
    int bits = take_word(&header);
    if (!is_bitmap || (bits != 8 && bits != 24 && bits != 32) || !height) {
        refuse_kind(j, "ICO");
    }
    image *im = image_new(j, path, width, height);
    take_bytes(&header, 16);
    uint32_t colors = take_long(&header);
    for (uint32_t i = 0; bits == 8 && i < IMAGE_COLORS && (i < colors || !colors); i++) {
        im->palette[i] = take_bgr(&c);
        take_byte(&c);
    }
    take_icon_rows(&c, im, bits);
    return im;
}
