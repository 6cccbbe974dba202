#include "sim/outputs/screenshot.h"

#include <glib.h>
#include <png.h>

#include "common/report.h"

// Its size and colour type tell a screenshot from somebody's art.
const output_kind screenshot_kind = {"a screenshot",
                                     "\\x89PNG.{8}IHDR\\0\\0\\x02\\x80\\0\\0\\x01\\xe0\\x08\\x02",
                                     ".png", "\\x89PNG.{8}IHDR"};

bool screenshot_write(const machine_frame *frame, const char *path) {
    png_image image = {
        .version = PNG_IMAGE_VERSION,
        .width = MACHINE_WIDTH,
        .height = MACHINE_HEIGHT,
        .format = PNG_FORMAT_RGB,
    };
    g_autofree uint8_t *rgb = g_malloc(PNG_IMAGE_SIZE(image));
    uint8_t *channel = rgb;
    for (int y = 0; y < MACHINE_HEIGHT; y++) {
        for (int x = 0; x < MACHINE_WIDTH; x++) {
            for (int shift = 8; shift >= 0; shift -= 4) {
                *channel++ = 17 * (frame->pixels[y][x] >> shift & 15);
            }
        }
    }
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    g_autofree void *png = g_malloc(size);
    return png_image_write_to_memory(&image, png, &size, false, rgb, 0, NULL)
               ? output_write(path, &screenshot_kind, png, size)
               : report_error("%s: %s", path, image.message);
}
