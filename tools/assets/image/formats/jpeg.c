#include <stdio.h>

#include <jpeglib.h>

#include <jerror.h>

#include "tools/assets/image/formats/decoders.h"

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

image *decode_jpeg(job *j, const char *path, bytes file) {
    jpeg_reader *r = job_own(j, g_new0(jpeg_reader, 1), jpeg_reader_free);
    r->jpeg.err = jpeg_std_error(&r->errors);
    r->jpeg.client_data = j;
    r->errors.error_exit = on_jpeg_error;
    r->errors.emit_message = on_jpeg_message;
    jpeg_create_decompress(&r->jpeg);
    jpeg_mem_src(&r->jpeg, file.data, file.size);
    jpeg_read_header(&r->jpeg, true);
    image *im = image_new(j, path, r->jpeg.image_width, r->jpeg.image_height);
    im->lacks_alpha = true;
    r->jpeg.out_color_space = JCS_EXT_RGBA;
    jpeg_start_decompress(&r->jpeg);
    for (int y = 0; y < im->height; y++) {
        JSAMPROW row = (JSAMPROW)&im->pixels[(size_t)y * (size_t)im->width];
        jpeg_read_scanlines(&r->jpeg, &row, 1);
    }
    return im;
}
