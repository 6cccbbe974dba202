// PCX, of 8 bits a plane.
#include "tools/assets/image/formats/decoders.h"

enum { PCX_HEADER_SIZE = 128, PCX_RUN = 0xC0 };

// A row is one plane of indices, or one each of red, green, blue and perhaps alpha.
static void take_pcx_row(cursor *c, image *im, int y, int planes, int stride) {
    size_t first = (size_t)y * (size_t)im->width;
    for (int at = 0; at < planes * stride;) {
        int code = take_byte(c);
        int value = code >= PCX_RUN ? take_byte(c) : code;
        for (int run = code >= PCX_RUN ? code - PCX_RUN : 1; run > 0; run--, at++) {
            int x = at % stride;
            if (x >= im->width || at >= planes * stride) {
                continue;
            }
            if (im->indices) {
                im->indices[first + (size_t)x] = (uint8_t)value;
            } else {
                im->pixels[first + (size_t)x].a = 255;
                ((uint8_t *)&im->pixels[first + (size_t)x])[at / stride] = (uint8_t)value;
            }
        }
    }
}

image *decode_pcx(job *j, const char *path, bytes file) {
    cursor c = {j, file};
    cursor header = {j, take_bytes(&c, PCX_HEADER_SIZE)};
    take_bytes(&header, 3);
    int bits = take_byte(&header);
    int left = take_word(&header);
    int top = take_word(&header);
    int width = take_word(&header) - left + 1;
    int height = take_word(&header) - top + 1;
    take_bytes(&header, 53);
    int planes = take_byte(&header);
    int stride = take_word(&header);
    if (bits != 8 || (planes != 1 && planes != 3 && planes != 4) || MIN(width, height) < 1 ||
        stride < width) {
        refuse_kind(j, "PCX");
    }
    image *im = image_new(j, path, width, height);
    im->lacks_alpha = planes < 4;
    im->indices = planes == 1 ? job_alloc(j, image_area(im), 1) : NULL;
    for (int y = 0; y < height; y++) {
        take_pcx_row(&c, im, y, planes, stride);
    }
    if (im->indices) {
        take_bytes(&c, MAX(c.rest.size, 1 + 3 * IMAGE_COLORS) - 3 * IMAGE_COLORS); // it comes last
        for (int i = 0; i < IMAGE_COLORS; i++) {
            im->palette[i] = take_rgb(&c);
        }
        image_look_up_palette(im);
    }
    return im;
}
