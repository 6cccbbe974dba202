#include "tools/assets/aseprite/draw.h"

#include <string.h>

enum { MAX_WORK = 256 * MIB }; // pixels to unpack or blend

typedef struct {
    const aseprite_file *file;
    const aseprite_frame *frame;
    const aseprite_cel **cel_of; // each layer, or NULL
    rect area;
} painter;

static const aseprite_frame *frame_at(const aseprite_file *file, int frame) {
    return &g_array_index(file->frames, aseprite_frame, frame);
}

// The part of the canvas that a cel lies on.
static rect area_of(const aseprite_file *file, const aseprite_cel *cel) {
    const aseprite_tileset *set = aseprite_layer_at(file, cel->layer)->tileset;
    int64_t width = (int64_t)cel->columns * (set ? set->width : 1);
    int64_t height = (int64_t)cel->rows * (set ? set->height : 1);
    rect whole = {cel->x, cel->y, (int)MIN(width, MIB), (int)MIN(height, MIB)};
    return rect_overlap(whole, (rect){0, 0, file->width, file->height});
}

rect aseprite_frame_area(const aseprite_file *file, int frame) {
    const GArray *cels = frame_at(file, frame)->cels;
    rect all = {0};
    for (guint i = 0; i < cels->len; i++) {
        all = rect_around(all, area_of(file, &g_array_index(cels, aseprite_cel, i)));
    }
    return all;
}

static bool blends_alone(const aseprite_file *file, const aseprite_layer *layer) {
    return layer->is_group && layer->shown && file->groups_blend;
}

void aseprite_check_work(const aseprite_file *file, int frames) {
    int64_t groups = 0;
    for (guint i = 0; i < file->layers->len; i++) {
        groups += blends_alone(file, aseprite_layer_at(file, (int)i));
    }
    int64_t work = 0;
    for (int frame = 0; frame < frames; frame++) {
        const GArray *cels = frame_at(file, frame)->cels;
        work += groups * rect_pixels(aseprite_frame_area(file, frame));
        for (guint i = 0; i < cels->len; i++) {
            const aseprite_cel *cel = &g_array_index(cels, aseprite_cel, i);
            work += MAX((int64_t)cel->columns * cel->rows, rect_pixels(area_of(file, cel)));
        }
    }
    if (work > MAX_WORK) {
        job_refuse(file->job,
                   "the visible layers have %jd pixels in all, and the limit is %d. Flatten them, "
                   "or split the file.",
                   (intmax_t)work, MAX_WORK);
    }
}

// ---- Cels

// The pixel of a tilemap at (x, y) from its corner, or NULL where it has no tile.
static const uint8_t *tile_pixel(const aseprite_file *file, const aseprite_cel *cel,
                                 const uint8_t *tiles, int x, int y) {
    const aseprite_tileset *set = aseprite_layer_at(file, cel->layer)->tileset;
    uint32_t word = 0;
    size_t square = (size_t)(y / set->height) * (size_t)cel->columns + (size_t)(x / set->width);
    memcpy(&word, tiles + square * sizeof word, sizeof word);
    word = GUINT32_FROM_LE(word);
    int across = word & cel->flip_x ? set->width - 1 - x % set->width : x % set->width;
    int down = word & cel->flip_y ? set->height - 1 - y % set->height : y % set->height;
    int u = word & cel->flip_diagonal ? down : across;
    int v = word & cel->flip_diagonal ? across : down;
    size_t tile = word & cel->tile_mask;
    if (tile >= set->count || u >= set->width || v >= set->height) {
        return NULL;
    }
    size_t row = tile * (size_t)set->height + (size_t)v;
    return set->pixels + (row * (size_t)set->width + (size_t)u) * (size_t)file->pixel_size;
}

static rgba color_of(const painter *p, const aseprite_layer *layer, const uint8_t *pixel) {
    switch (p->file->pixel_size) {
    case ASEPRITE_RGBA:
        return (rgba){pixel[0], pixel[1], pixel[2], pixel[3]};
    case ASEPRITE_GREY:
        return (rgba){pixel[0], pixel[0], pixel[0], pixel[1]};
    default:
        return *pixel == p->file->clear_index && !layer->is_background ? (rgba){0}
                                                                       : p->frame->palette[*pixel];
    }
}

// Where colours mix, a pixel keeps the index of the one that shows most.
static void put(image *to, size_t at, rgba color, uint8_t index, int opacity, blend_mode mode) {
    int alpha = blend_times(color.a, opacity);
    if (to->indices && alpha > blend_times(to->pixels[at].a, 255 - alpha)) {
        to->indices[at] = index;
    }
    to->pixels[at] = blend(to->pixels[at], color, opacity, mode);
}

static void draw_cel(const painter *p, const aseprite_cel *cel, image *to) {
    const aseprite_file *file = p->file;
    const aseprite_layer *layer = aseprite_layer_at(file, cel->layer);
    const uint8_t *data = aseprite_cel_data(file, cel);
    int opacity = blend_times(cel->opacity, layer->opacity);
    rect part = rect_overlap(area_of(file, cel), p->area);
    for (int y = part.y; y < part.y + part.height; y++) {
        for (int x = part.x; x < part.x + part.width; x++) {
            size_t in_cel = (size_t)(y - cel->y) * (size_t)cel->columns + (size_t)(x - cel->x);
            const uint8_t *pixel = layer->tileset
                                       ? tile_pixel(file, cel, data, x - cel->x, y - cel->y)
                                       : data + in_cel * (size_t)file->pixel_size;
            if (pixel) {
                size_t at = (size_t)(y - p->area.y) * (size_t)to->width + (size_t)(x - p->area.x);
                put(to, at, color_of(p, layer, pixel), *pixel, opacity, layer->mode);
            }
        }
    }
}

// ---- Layers

static image *blank_image(const painter *p) {
    const aseprite_file *file = p->file;
    image *im = image_new(file->job, file->path, p->area.width, p->area.height);
    if (file->pixel_size == ASEPRITE_INDEXED) {
        size_t count = (size_t)rect_pixels(p->area);
        im->indices = memset(job_alloc(file->job, count, 1), file->clear_index, count);
        memcpy(im->palette, p->frame->palette, sizeof im->palette);
        const aseprite_layer *back = file->layers->len ? aseprite_layer_at(file, 0) : NULL;
        if (!back || !back->is_background || !back->shown) {
            im->palette[file->clear_index].a = 0;
        }
    }
    return im;
}

// A cel's z-index moves it that many layers towards the front.
typedef struct {
    int layer;
    int place, z_index;
} stacked;

static int by_place(const void *a, const void *b) {
    const stacked *s = a;
    const stacked *t = b;
    return s->place != t->place ? s->place - t->place : s->z_index - t->z_index;
}

static GArray *stack_layers(const painter *p, int first, int end) {
    GArray *stack = job_array(p->file->job, sizeof(stacked));
    for (int number = first, place = 0; number < end; place++) {
        const aseprite_layer *layer = aseprite_layer_at(p->file, number);
        const aseprite_cel *cel = p->cel_of[number];
        if (cel || blends_alone(p->file, layer)) {
            int z_index = cel ? cel->z_index : 0;
            stacked t = {number, layer->is_background ? -MIB : place + z_index, z_index};
            g_array_append_val(stack, t);
        }
        number = p->file->groups_blend ? layer->end : number + 1;
    }
    g_array_sort(stack, by_place);
    return stack;
}

// NOLINTNEXTLINE(misc-no-recursion): aseprite_parse() limits how deep groups nest
static void draw_layers(const painter *p, int first, int end, image *to) {
    job *j = p->file->job;
    const GArray *stack = stack_layers(p, first, end);
    for (guint i = 0; i < stack->len; i++) {
        int number = g_array_index(stack, stacked, i).layer;
        const aseprite_layer *layer = aseprite_layer_at(p->file, number);
        size_t mark = job_mark(j);
        size_t pixels = j->pixels;
        if (layer->is_group) {
            image *group = blank_image(p);
            draw_layers(p, number + 1, layer->end, group);
            for (size_t at = 0; at < (size_t)rect_pixels(p->area); at++) {
                put(to, at, group->pixels[at], group->indices ? group->indices[at] : 0,
                    layer->opacity, layer->mode);
            }
        } else {
            draw_cel(p, p->cel_of[number], to);
        }
        job_release(j, mark);
        j->pixels = pixels;
    }
}

image *aseprite_draw(const aseprite_file *file, int frame, rect area) {
    painter p = {file, frame_at(file, frame), NULL, area};
    image *im = blank_image(&p);
    size_t mark = job_mark(file->job);
    p.cel_of = job_alloc(file->job, file->layers->len, sizeof(aseprite_cel *));
    for (guint i = 0; i < p.frame->cels->len; i++) {
        const aseprite_cel *cel = &g_array_index(p.frame->cels, aseprite_cel, i);
        p.cel_of[cel->layer] = cel;
    }
    draw_layers(&p, 0, (int)file->layers->len, im);
    job_release(file->job, mark);
    return im;
}
