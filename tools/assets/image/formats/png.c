#include <string.h>

#include <png.h>

#include "tools/assets/image/formats/decoders.h"

typedef struct {
    png_structp png;
    png_infop info;
    cursor rest;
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
    memcpy(to, take_bytes(png_get_io_ptr(png), size).data, size);
}

static void look_up_png_palette(const png_reader *r, image *im) {
    png_colorp colors = NULL;
    png_bytep alphas = NULL;
    int color_count = 0;
    int alpha_count = 0;
    png_get_PLTE(r->png, r->info, &colors, &color_count);
    png_get_tRNS(r->png, r->info, &alphas, &alpha_count, NULL);
    for (int i = 0; i < IMAGE_COLORS; i++) {
        png_color c = i < color_count ? colors[i] : (png_color){0};
        im->palette[i] = (rgba){c.red, c.green, c.blue, i < alpha_count ? alphas[i] : 255};
    }
    image_look_up_palette(im);
}

// Stored values are taken as they are, whatever gamma or profile the file names, as editors do.
image *decode_png(job *j, const char *path, bytes file) {
    png_reader *r = job_own(j, g_new0(png_reader, 1), png_reader_free);
    r->png = png_create_read_struct(PNG_LIBPNG_VER_STRING, j, on_png_error, on_png_warning);
    r->info = png_create_info_struct(r->png);
    r->rest = (cursor){j, file};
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
    im->animated = has_mark_twice(file, "\032fcTL", 5);
    return im;
}
