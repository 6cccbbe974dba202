#include "tools/commands/golden.h"

#include <glib.h>
#include <png.h>

#include "common/report.h"
#include "sim/machine.h"

enum { PIXELS = MACHINE_WIDTH * MACHINE_HEIGHT };

typedef struct {
    uint8_t red, green, blue;
} rgb;

// Returns null, or what is wrong with the file.
static char *read_screen(const char *path, rgb *pixels) {
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_file(&image, path)) {
        return g_strdup_printf("%s: %s", path, image.message);
    }
    if (image.width != MACHINE_WIDTH || image.height != MACHINE_HEIGHT) {
        png_image_free(&image);
        return g_strdup_printf("%s is %ux%u, not %dx%d", path, image.width, image.height,
                               MACHINE_WIDTH, MACHINE_HEIGHT);
    }
    image.format = PNG_FORMAT_RGB;
    if (!png_image_finish_read(&image, NULL, pixels, 0, NULL)) {
        return g_strdup_printf("%s: %s", path, image.message);
    }
    return NULL;
}

static bool same(rgb a, rgb b) {
    return a.red == b.red && a.green == b.green && a.blue == b.blue;
}

static char *color_text(rgb color) {
    return g_strdup_printf("#%02x%02x%02x", color.red, color.green, color.blue);
}

// Turns `actual` into the difference image, and returns how many pixels differ.
static size_t mark_differences(const rgb *expected, rgb *actual) {
    size_t count = 0;
    for (size_t i = 0; i < PIXELS; i++) {
        uint8_t dim = (actual[i].red + actual[i].green + actual[i].blue) / 9;
        bool differs = !same(expected[i], actual[i]);
        actual[i] = differs ? (rgb){255, 0, 255} : (rgb){dim, dim, dim};
        count += differs;
    }
    return count;
}

static char *describe(const rgb *expected, rgb *actual, const char *difference) {
    size_t first = 0;
    while (first < PIXELS && same(expected[first], actual[first])) {
        first++;
    }
    if (first == PIXELS) {
        return NULL;
    }
    g_autofree char *found = color_text(actual[first]);
    g_autofree char *wanted = color_text(expected[first]);
    size_t count = mark_differences(expected, actual);
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = MACHINE_WIDTH,
                       .height = MACHINE_HEIGHT,
                       .format = PNG_FORMAT_RGB};
    if (!png_image_write_to_file(&image, difference, 0, actual, 0, NULL)) {
        report_error("%s: cannot write it: %s", difference, image.message);
    }
    return g_strdup_printf("pixel %zu,%zu is %s, not %s; %zu in all differ, as %s shows",
                           first % MACHINE_WIDTH, first / MACHINE_WIDTH, found, wanted, count,
                           difference);
}

char *golden_compare(const char *expected, const char *actual, const char *difference) {
    static rgb wanted[PIXELS], found[PIXELS];
    char *fault = read_screen(expected, wanted);
    fault = fault ? fault : read_screen(actual, found);
    return fault ? fault : describe(wanted, found, difference);
}
