// GIF, BMP and TGA, which stb_image decodes.
#include <stdlib.h>
#include <string.h>

#include <stb/stb_image.h>

#include "tools/assets/image/formats/decoders.h"

typedef struct {
    bytes rest;
    bool overrun; // stb_image takes whatever a file lacks as zeroes, and says nothing
} stb_reader;

static void on_stb_skip(void *reader, int count) {
    bytes *rest = &((stb_reader *)reader)->rest;
    size_t size = MIN((size_t)count, rest->size);
    *rest = (bytes){rest->data + size, rest->size - size};
}

static int on_stb_read(void *reader, char *to, int count) {
    stb_reader *r = reader;
    int size = (int)MIN((size_t)count, r->rest.size);
    memcpy(to, r->rest.data, (size_t)size);
    on_stb_skip(r, size);
    r->overrun |= size == 0;
    return size;
}

static int on_stb_end(void *reader) {
    return ((stb_reader *)reader)->rest.size == 0;
}

image *decode_with_stb(job *j, const char *path, bytes file) {
    static const stbi_io_callbacks callbacks = {on_stb_read, on_stb_skip, on_stb_end};
    int width = 0;
    int height = 0;
    int channels = 0;
    if (!stbi_info_from_memory(file.data, (int)file.size, &width, &height, &channels) ||
        width <= 0 || height == 0) {
        job_refuse(j, "the file is damaged, or is a compressed BMP. Export it as a PNG.");
    }
    image *im = image_new(j, path, width, llabs(height)); // negative in a top-down BMP
    stb_reader reader = {file, false};
    stbi_uc *pixels =
        stbi_load_from_callbacks(&callbacks, &reader, &width, &height, &channels, sizeof(rgba));
    job_own(j, pixels, stbi_image_free);
    if (reader.overrun || !pixels) {
        refuse_damaged(j, reader.overrun ? "it is cut short" : stbi_failure_reason());
    }
    memcpy(im->pixels, pixels, image_area(im) * sizeof(rgba));
    im->lacks_alpha = channels % 2 == 1; // grey, or red, green and blue
    return im;
}

image *decode_gif(job *j, const char *path, bytes file) {
    image *im = decode_with_stb(j, path, file);
    im->animated = has_mark_twice(file, "\0!\xF9\4", 4);
    return im;
}

// stb_image misreads the header of 56 bytes that Aseprite gives a BMP with alpha. That is the start
// of the usual one of 108, so it is lengthened.
image *decode_bmp(job *j, const char *path, bytes file) {
    enum { PIXELS_AT = 10, SIZE_AT = 14, SHORT = 56, USUAL = 108 };
    if (file.size > SIZE_AT + SHORT && file.data[SIZE_AT] == SHORT &&
        file.data[PIXELS_AT] == SIZE_AT + SHORT) {
        GString *copy = g_string_append_len(job_string(j), (char *)file.data, (gssize)file.size);
        g_string_insert_len(copy, SIZE_AT + SHORT, (char[USUAL - SHORT]){0}, USUAL - SHORT);
        copy->str[SIZE_AT] = USUAL;
        copy->str[PIXELS_AT] = SIZE_AT + USUAL;
        file = (bytes){(const uint8_t *)copy->str, copy->len};
    }
    return decode_with_stb(j, path, file);
}
