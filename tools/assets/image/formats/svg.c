// An SVG as Aseprite exports it: a rectangle for each pixel, or for each block of equal ones.
#include <math.h>
#include <string.h>

#include "tools/assets/image/formats/decoders.h"

typedef struct {
    rect area;
    rgba color;
} block;

typedef struct {
    rect canvas;
    GArray *blocks;
    int64_t pixels; // of all blocks
} drawing;

static bool read_attribute(const char *name, const char *value, block *b) {
    int *side = strcmp(name, "x") == 0        ? &b->area.x
                : strcmp(name, "y") == 0      ? &b->area.y
                : strcmp(name, "width") == 0  ? &b->area.width
                : strcmp(name, "height") == 0 ? &b->area.height
                                              : NULL;
    int64_t number = 0;
    uint32_t argb = 0;
    if (side && parse_integer(value, 0, MIB, &number)) {
        *side = (int)number;
    } else if (strcmp(name, "fill") == 0 && parse_color(value, &argb)) {
        b->color = rgba_of((argb & 0xFFFFFF) | (uint32_t)b->color.a << 24);
    } else if (strcmp(name, "opacity") == 0) {
        b->color.a = (uint8_t)lround(255 * fmin(fmax(g_ascii_strtod(value, NULL), 0), 1));
    } else {
        return strcmp(name, "version") == 0 || strcmp(name, "xmlns") == 0 ||
               strcmp(name, "shape-rendering") == 0;
    }
    return true;
}

static void on_element(G_GNUC_UNUSED GMarkupParseContext *parser, const char *element,
                       const char **names, const char **values, void *user, GError **error) {
    drawing *d = user;
    block b = {.color.a = 255};
    bool known = true;
    for (; *names; names++, values++) {
        known &= read_attribute(*names, *values, &b);
    }
    if (known && strcmp(element, "svg") == 0 && !d->canvas.width) {
        d->canvas = (rect){0, 0, b.area.width, b.area.height};
    } else if (known && strcmp(element, "rect") == 0) {
        b.area = rect_overlap(b.area, d->canvas);
        d->pixels += rect_pixels(b.area);
        g_array_append_val(d->blocks, b);
    } else {
        g_set_error_literal(error, G_MARKUP_ERROR, G_MARKUP_ERROR_UNKNOWN_ELEMENT, element);
    }
}

image *decode_svg(job *j, const char *path, bytes file) {
    static const GMarkupParser callbacks = {.start_element = on_element};
    drawing d = {.blocks = job_array(j, sizeof(block))};
    GMarkupParseContext *parser = g_markup_parse_context_new(&callbacks, 0, &d, NULL);
    bool parsed =
        g_markup_parse_context_parse(parser, (const char *)file.data, (gssize)file.size, NULL) &&
        g_markup_parse_context_end_parse(parser, NULL);
    g_markup_parse_context_free(parser);
    if (!parsed || d.pixels > rect_pixels(d.canvas)) {
        job_refuse(j, "an SVG is read only as Aseprite exports it, made of plain rectangles that "
                      "do not overlap. Export this one as a PNG.");
    }
    image *im = image_new(j, path, d.canvas.width, d.canvas.height);
    for (guint i = 0; i < d.blocks->len; i++) {
        block b = g_array_index(d.blocks, block, i);
        for (int y = b.area.y; y < b.area.y + b.area.height; y++) {
            for (int x = b.area.x; x < b.area.x + b.area.width; x++) {
                im->pixels[y * im->width + x] = b.color;
            }
        }
    }
    return im;
}
