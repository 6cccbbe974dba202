// The first frame of an FLC or FLI animation.
#include <string.h>

#include "tools/assets/image/formats/decoders.h"

enum { FLC_HEADER_SIZE = 128, FLC_FRAME = 0xF1FA };
enum { FLC_COLORS = 4, FLC_SIX_BIT_COLORS = 11, FLC_RUNS = 15, FLC_INDICES = 16 };

// A count above 0 repeats one index, and one below 0 comes before that many.
static void take_flc_runs(cursor *c, image *im) {
    uint8_t *next = im->indices;
    for (int y = 0; y < im->height; y++) {
        take_byte(c);
        for (const uint8_t *end = next + im->width; next < end;) {
            int count = (take_byte(c) ^ 128) - 128; // a signed byte
            size_t length = MIN((size_t)ABS(count), (size_t)(end - next));
            if (count >= 0) {
                memset(next, take_byte(c), length);
            } else {
                memcpy(next, take_bytes(c, (size_t)-count).data, length);
            }
            next += length;
        }
    }
}

image *decode_flc(job *j, const char *path, bytes file) {
    cursor c = {j, file};
    cursor header = {j, take_bytes(&c, FLC_HEADER_SIZE)};
    take_bytes(&header, 6);
    int frames = take_word(&header);
    int width = take_word(&header);
    image *im = image_new(j, path, width, take_word(&header));
    im->indices = job_alloc(j, image_area(im), 1);
    im->lacks_alpha = true;
    im->animated = frames > 1;
    cursor frame = take_chunk(&c);
    while (take_word(&frame) != FLC_FRAME) {
        frame = take_chunk(&c);
    }
    int chunks = take_word(&frame);
    take_bytes(&frame, 8);
    for (; chunks > 0; chunks--) {
        cursor chunk = take_chunk(&frame);
        int type = take_word(&chunk);
        if (type == FLC_COLORS || type == FLC_SIX_BIT_COLORS) {
            take_color_packets(&chunk, type == FLC_SIX_BIT_COLORS, im->palette);
        } else if (type == FLC_RUNS) {
            take_flc_runs(&chunk, im);
        } else if (type == FLC_INDICES) {
            memcpy(im->indices, take_bytes(&chunk, image_area(im)).data, image_area(im));
        }
    }
    image_look_up_palette(im);
    return im;
}
