// Prints a PNG's pixels, four bytes each, for comparing pictures that were encoded differently.
#include <glib.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>

#include "common/report.h"

int main(int argc, char **argv) {
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (argc != 2 || !png_image_begin_read_from_file(&image, argv[1])) {
        report_error("usage: rgba PNG (%s)", image.message);
        return EXIT_USAGE;
    }
    image.format = PNG_FORMAT_RGBA;
    g_autofree void *pixels = g_malloc(PNG_IMAGE_SIZE(image));
    bool ok = png_image_finish_read(&image, NULL, pixels, 0, NULL) &&
              fwrite(pixels, PNG_IMAGE_SIZE(image), 1, stdout) == 1;
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
