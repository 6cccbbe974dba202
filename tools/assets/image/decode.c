// Tells an image's format by its content, and has it decoded.
#include <string.h>

#include "tools/assets/aseprite/aseprite.h"
#include "tools/assets/image/formats/decoders.h"

#define MARK(text) text, sizeof(text) - 1

static const struct {
    int at; // from the start of the file or, if below 0, from its end
    const char *mark;
    size_t size;
    image_decoder *decode;
} formats[] = {
    {0, MARK("\x89PNG"), decode_png},
    {0, MARK("\xFF\xD8"), decode_jpeg},
    {0, MARK("GIF8"), decode_gif},
    {0, MARK("BM"), decode_bmp},
    {0, MARK("qoif"), decode_qoi},
    {8, MARK("WEBPVP8"), decode_webp},
    {-18, MARK("TRUEVISION-XFILE."), decode_with_stb},
    {4, MARK("\x11\xAF"), decode_flc},
    {4, MARK("\x12\xAF"), decode_flc},
    {0, MARK("\x0A\5\1"), decode_pcx},
    {0, MARK("\0\0\1\0"), decode_ico},
};

static bool is_svg(bytes file) {
    enum { START = 256 }; // bytes
    const char *text = (const char *)file.data;
    return file.size && *text == '<' && g_strstr_len(text, MIN(file.size, START), "<svg ");
}

static image_decoder *decoder_for(bytes file) {
    if (aseprite_recognize(file)) {
        return aseprite_decode_image;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        int64_t at = formats[i].at + (formats[i].at < 0 ? (int64_t)file.size : 0);
        if (at >= 0 && (size_t)at + formats[i].size <= file.size &&
            memcmp(file.data + at, formats[i].mark, formats[i].size) == 0) {
            return formats[i].decode;
        }
    }
    return is_svg(file) ? decode_svg : NULL;
}

bool image_recognize(bytes file) {
    return decoder_for(file) != NULL;
}

image *image_decode(job *j, const char *path, bytes file, const image_options *options) {
    const char *named_in = j->file;
    long line = j->line;
    job_at(j, path, 0);
    image_decoder *decode = decoder_for(file);
    if (!decode) {
        job_refuse(j, "this is not a PNG or an Aseprite file, nor a BMP, FLC, GIF, ICO, JPEG, PCX, "
                      "QOI, SVG, TGA or WebP image. Export it as a PNG.");
    }
    image *im = decode(j, path, file);
    if (image_area(im) == 0) {
        refuse_damaged(j, "it has no pixels");
    }
    image_apply_options(j, im, options);
    job_at(j, named_in, line);
    return im;
}

image *image_read(job *j, const char *path, const image_options *options) {
    return image_decode(j, path, job_read(j, path, IMAGE_LIMIT_MIB), options);
}
