// The file formats of images.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <jpeglib.h>
#include <png.h>

#include <jerror.h>
#include <stb/stb_image.h>

#include "tools/assets/aseprite/aseprite.h"
#include "tools/assets/image/image.h"

static _Noreturn void refuse_damaged(job *j, const char *why) {
    job_refuse(j, "the image is damaged (%s). Export it again.", why);
}

// ---- PNG

typedef struct {
    png_structp png;
    png_infop info;
    bytes rest;
} png_reader;

static void png_reader_free(void *thing) {
    png_reader *r = thing;
    png_destroy_read_struct(&r->png, &r->info, NULL);
    g_free(r);
}

static void on_png_error(png_structp png, const char *why) {
    refuse_damaged(png_get_error_ptr(png), why);
}

static void on_png_warning(G_GNUC_UNUSED png_structp png, G_GNUC_UNUSED const char *why) {}

static void on_png_read(png_structp png, png_bytep to, size_t size) {
    bytes *rest = png_get_io_ptr(png);
    if (size > rest->size) {
        png_error(png, "the file is cut short");
    }
    memcpy(to, rest->data, size);
    *rest = (bytes){rest->data + size, rest->size - size};
}

static void look_up_png_palette(const png_reader *r, image *im) {
    png_colorp colors = NULL;
    png_bytep alphas = NULL;
    int color_count = 0;
    int alpha_count = 0;
    png_get_PLTE(r->png, r->info, &colors, &color_count);
    png_get_tRNS(r->png, r->info, &alphas, &alpha_count, NULL);
    for (int i = 0; i < 256; i++) {
        png_color c = i < color_count ? colors[i] : (png_color){0};
        im->palette[i] = (rgba){c.red, c.green, c.blue, i < alpha_count ? alphas[i] : 255};
    }
    for (size_t i = 0; i < image_area(im); i++) {
        im->pixels[i] = im->palette[im->indices[i]];
    }
}

// Stored values are taken as they are, whatever gamma or profile the file names, as editors do.
static image *decode_png(job *j, const char *path, bytes file) {
    png_reader *r = job_own(j, g_new0(png_reader, 1), png_reader_free);
    r->png = png_create_read_struct(PNG_LIBPNG_VER_STRING, j, on_png_error, on_png_warning);
    r->info = png_create_info_struct(r->png);
    r->rest = file;
    png_set_read_fn(r->png, &r->rest, on_png_read);
    png_set_user_limits(r->png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_keep_unknown_chunks(r->png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(r->png, r->info);

    image *im = image_new(j, path, png_get_image_width(r->png, r->info),
                          png_get_image_height(r->png, r->info));
    if (png_get_color_type(r->png, r->info) == PNG_COLOR_TYPE_PALETTE) {
        im->indices = job_alloc(j, image_area(im), 1);
        png_set_packing(r->png);
    } else {
        png_set_expand(r->png);
        png_set_scale_16(r->png);
        png_set_gray_to_rgb(r->png);
        png_set_add_alpha(r->png, 0xFFFF, PNG_FILLER_AFTER);
    }
    png_bytep *rows = job_alloc(j, (size_t)im->height, sizeof *rows);
    for (int y = 0; y < im->height; y++) {
        size_t first = (size_t)y * (size_t)im->width;
        rows[y] = im->indices ? &im->indices[first] : (png_bytep)&im->pixels[first];
    }
    png_read_image(r->png, rows);
    if (im->indices) {
        look_up_png_palette(r, im);
    }
    return im;
}

// ---- JPEG

typedef struct {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
} jpeg_reader;

static void jpeg_reader_free(void *thing) {
    jpeg_destroy_decompress(&((jpeg_reader *)thing)->jpeg);
    g_free(thing);
}

static void on_jpeg_error(j_common_ptr jpeg) {
    char why[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, why);
    refuse_damaged(jpeg->client_data, why);
}

// A warning means that pixels are missing, unless it is about bytes that do not matter.
static void on_jpeg_message(j_common_ptr jpeg, int level) {
    int code = jpeg->err->msg_code;
    if (level < 0 && code != JWRN_EXTRANEOUS_DATA && code != JWRN_JFIF_MAJOR &&
        code != JWRN_NOT_SEQUENTIAL) {
        on_jpeg_error(jpeg);
    }
}

static image *decode_jpeg(job *j, const char *path, bytes file) {
    jpeg_reader *r = job_own(j, g_new0(jpeg_reader, 1), jpeg_reader_free);
    r->jpeg.err = jpeg_std_error(&r->errors);
    r->jpeg.client_data = j;
    r->errors.error_exit = on_jpeg_error;
    r->errors.emit_message = on_jpeg_message;
    jpeg_create_decompress(&r->jpeg);
    jpeg_mem_src(&r->jpeg, file.data, file.size);
    jpeg_read_header(&r->jpeg, true);
    image *im = image_new(j, path, r->jpeg.image_width, r->jpeg.image_height);
    r->jpeg.out_color_space = JCS_EXT_RGBA;
    jpeg_start_decompress(&r->jpeg);
    for (int y = 0; y < im->height; y++) {
        JSAMPROW row = (JSAMPROW)&im->pixels[(size_t)y * (size_t)im->width];
        jpeg_read_scanlines(&r->jpeg, &row, 1);
    }
    return im;
}

// ---- GIF, BMP and TGA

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

// Of an animated GIF this is the first frame, as in Tiled.
static image *decode_with_stb(job *j, const char *path, bytes file) {
    static const stbi_io_callbacks callbacks = {on_stb_read, on_stb_skip, on_stb_end};
    int width = 0;
    int height = 0;
    int channels = 0;
    if (!stbi_info_from_memory(file.data, (int)file.size, &width, &height, &channels) ||
        width <= 0 || height == 0) {
        job_refuse(j, "the image is damaged, or is a compressed BMP. Export it as a PNG.");
    }
    image *im = image_new(j, path, width, llabs(height)); // negative in a top-down BMP
    stb_reader reader = {file, false};
    stbi_uc *pixels =
        stbi_load_from_callbacks(&callbacks, &reader, &width, &height, &channels, sizeof(rgba));
    job_own(j, pixels, stbi_image_free);
    if (reader.overrun || !pixels) {
        refuse_damaged(j, reader.overrun ? "the file is cut short" : stbi_failure_reason());
    }
    memcpy(im->pixels, pixels, image_area(im) * sizeof(rgba));
    return im;
}

// ---- Any image

typedef image *decoder(job *j, const char *path, bytes file);

static decoder *decoder_for(bytes file) {
    if (aseprite_recognize(file)) {
        return aseprite_decode_image;
    }
    static const struct {
        const char *start;
        decoder *decode;
    } formats[] = {{"\x89PNG", decode_png},
                   {"\xFF\xD8", decode_jpeg},
                   {"GIF8", decode_with_stb},
                   {"BM", decode_with_stb}};
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        size_t size = strlen(formats[i].start);
        if (file.size >= size && memcmp(file.data, formats[i].start, size) == 0) {
            return formats[i].decode;
        }
    }
    static const char tga_end[] = "TRUEVISION-XFILE.";
    if (file.size > sizeof tga_end &&
        memcmp(file.data + file.size - sizeof tga_end, tga_end, sizeof tga_end) == 0) {
        return decode_with_stb;
    }
    return NULL;
}

bool image_recognize(bytes file) {
    return decoder_for(file) != NULL;
}

static int count_marks(bytes file, const char *mark, size_t size) {
    int count = 0;
    for (size_t at = 0; at + size <= file.size; at++) {
        count += file.data[at] == (uint8_t)*mark && memcmp(file.data + at, mark, size) == 0;
    }
    return count;
}

// Each frame comes after a block of a fixed size that holds its delay.
bool image_is_animated(bytes file) {
    if (decoder_for(file) == decode_png) {
        return count_marks(file,
                           "\x1A"
                           "fcTL",
                           5) > 1;
    }
    return g_str_has_prefix((const char *)file.data, "GIF8") &&
           count_marks(file, "\0!\xF9\4", 4) > 1;
}

image *image_decode(job *j, const char *path, bytes file, const image_options *options) {
    const char *named_in = j->file;
    long line = j->line;
    job_at(j, path, 0);
    decoder *decode = decoder_for(file);
    if (!decode) {
        job_refuse(j, "this is not a PNG, JPEG, GIF or BMP image, nor a TGA or Aseprite file. "
                      "Export it as a PNG.");
    }
    image *im = decode(j, path, file);
    image_apply_options(j, im, options);
    job_at(j, named_in, line);
    return im;
}

image *image_read(job *j, const char *path, const image_options *options) {
    return image_decode(j, path, job_read(j, path, IMAGE_LIMIT_MIB), options);
}
