// Sampling pixel art directly breaks its lines, and filtering it adds colours. So a frame is first
// enlarged eight times by the Scale2x rule, which rounds off its steps and mixes no colours. Each
// new pixel then takes the colour that is most common near its centre.
#include "tools/assets/sprite/turn.h"

#include <math.h>
#include <string.h>

enum { DOUBLINGS = 3, FINE = 1 << DOUBLINGS, SAMPLES = 3 };
enum { MAX_ALL_FRAMES = 16384, MAX_SIDE = 256, MAX_DRAWN_PIXELS = 2 * MIB, MAX_PIXELS = 24 * MIB };

// A pixel as one word, in which every clear pixel is 0.
typedef uint32_t dot;

typedef struct {
    int width, height;
    dot *dots;
} plane;

static dot dot_at(const plane *p, int x, int y) {
    bool inside = x >= 0 && y >= 0 && x < p->width && y < p->height;
    return inside ? p->dots[(size_t)y * (size_t)p->width + (size_t)x] : 0;
}

static plane plane_new(job *j, int width, int height) {
    return (plane){width, height, job_alloc(j, (size_t)width * (size_t)height, sizeof(dot))};
}

static plane plane_of(job *j, const image *im, rect source) {
    plane p = plane_new(j, source.width, source.height);
    for (int i = 0; i < source.width * source.height; i++) {
        rgba pixel = image_at(im, source.x + i % source.width, source.y + i / source.width);
        if (shade_for(pixel, im->translucent)) {
            memcpy(&p.dots[i], &pixel, sizeof pixel);
        }
    }
    return p;
}

// Each quarter of a pixel takes the colour of the two neighbours that it touches, if they agree and
// are not part of a straight edge.
static plane doubled(job *j, const plane *from) {
    plane to = plane_new(j, 2 * from->width, 2 * from->height);
    for (int y = 0; y < from->height; y++) {
        for (int x = 0; x < from->width; x++) {
            dot beside[2] = {dot_at(from, x - 1, y), dot_at(from, x + 1, y)};
            dot stacked[2] = {dot_at(from, x, y - 1), dot_at(from, x, y + 1)};
            bool corner = beside[0] != beside[1] && stacked[0] != stacked[1];
            dot own = dot_at(from, x, y);
            for (int quarter = 0; quarter < 4; quarter++) {
                dot near = beside[quarter % 2];
                to.dots[(size_t)(2 * y + quarter / 2) * (size_t)to.width + 2 * x + quarter % 2] =
                    corner && near == stacked[quarter / 2] ? near : own;
            }
        }
    }
    return to;
}

// Takes points of a turned frame back to the drawn one. Both count from the origin.
typedef struct {
    double cosine, sine, size;
} turning;

static turning turning_of(const sprite_sheet *sheet, int turn, int size) {
    double angle = 2 * G_PI * turn / sheet->turns;
    bool square = 4 * turn % sheet->turns == 0;
    return (turning){square ? round(cos(angle)) : cos(angle),
                     square ? round(sin(angle)) : sin(angle),
                     g_array_index(sheet->sizes, int, size) / (double)SIZE_AS_DRAWN};
}

// A drawn frame's visible pixels.
typedef struct {
    double left, top;          // from the origin
    double origin_x, origin_y; // in the box
    rect trimmed;              // in the frame's image
    plane plain, fine;
} original;

// The pixels of the box that a turned frame can touch.
static rect bounds_of(const original *o, turning t) {
    double low[2] = {INFINITY, INFINITY};
    double high[2] = {-INFINITY, -INFINITY};
    for (int corner = 0; corner < 4; corner++) {
        double u = o->left + (corner & 1 ? o->trimmed.width : 0);
        double v = o->top + (corner & 2 ? o->trimmed.height : 0);
        double point[2] = {o->origin_x + (u * t.cosine - v * t.sine) * t.size,
                           o->origin_y + (u * t.sine + v * t.cosine) * t.size};
        for (int i = 0; i < 2; i++) {
            low[i] = MIN(low[i], floor(point[i]));
            high[i] = MAX(high[i], ceil(point[i]));
        }
    }
    return (rect){(int)low[0], (int)low[1], (int)(high[0] - low[0]), (int)(high[1] - low[1])};
}

// The colour at (x, y) of the box, in a plane that has `grain` dots to a pixel.
static dot sample(const original *o, const plane *p, int grain, turning t, double x, double y) {
    x = (x - o->origin_x) / t.size;
    y = (y - o->origin_y) / t.size;
    return dot_at(p, (int)floor((x * t.cosine + y * t.sine - o->left) * grain),
                  (int)floor((y * t.cosine - x * t.sine - o->top) * grain));
}

// The outline follows the count of visible samples, whatever their colours. The centre wins a tie.
static dot vote(const original *o, turning t, int x, int y) {
    enum { COUNT = SAMPLES * SAMPLES };
    dot found[COUNT];
    int visible = 0;
    for (int i = 0; i < COUNT; i++) {
        int across = (i + COUNT / 2) % SAMPLES;
        int down = (i + COUNT / 2) % COUNT / SAMPLES;
        found[visible] =
            sample(o, &o->fine, FINE, t, x + (across + 0.5) / SAMPLES, y + (down + 0.5) / SAMPLES);
        visible += found[visible] != 0;
    }
    dot best = 0;
    for (int i = 0, most = 0; i < visible - most && 2 * visible > COUNT - 2; i++) {
        int votes = 0;
        for (int k = i; k < visible; k++) {
            votes += found[k] == found[i];
        }
        if (votes > most) {
            best = found[i];
            most = votes;
        }
    }
    return best;
}

// The last colour on the way from the centre of a pixel to that of a clear neighbour.
static dot edge_color(const original *o, turning t, int x, int y, pair way, dot own) {
    int steps = (int)ceil(2 / t.size);
    for (int i = steps; i >= 0; i--) {
        double far = (double)i / steps;
        dot found = sample(o, &o->fine, FINE, t, x + 0.5 + way.x * far, y + 0.5 + way.y * far);
        if (found) {
            return found;
        }
    }
    return own;
}

// An outline one pixel wide would lose the vote here and there, and nearly everywhere in a frame
// that shrinks. So the pixels on the edge take the colour that the edge had.
static void restore_outline(const original *o, turning t, plane *p, pair at) {
    static const pair ways[] = {{0, 1}, {1, 0}, {-1, 0}, {0, -1}};
    for (int i = 0; i < p->width * p->height; i++) {
        int x = i % p->width;
        int y = i / p->width;
        for (size_t w = 0; w < G_N_ELEMENTS(ways) && p->dots[i]; w++) {
            if (!dot_at(p, x + ways[w].x, y + ways[w].y)) {
                p->dots[i] = edge_color(o, t, at.x + x, at.y + y, ways[w], p->dots[i]);
                break;
            }
        }
    }
}

// Quarter turns at full size move the artist's pixels and change none.
static void draw(job *j, const original *o, turning t, const sheet_frame *frame) {
    bool exact = t.size == 1 && t.sine * t.cosine == 0;
    size_t mark = job_mark(j);
    plane p = plane_new(j, frame->source.width, frame->source.height);
    dot *next = p.dots;
    for (int y = frame->at.y; y < frame->at.y + p.height; y++) {
        for (int x = frame->at.x; x < frame->at.x + p.width; x++) {
            *next++ = exact ? sample(o, &o->plain, 1, t, x + 0.5, y + 0.5) : vote(o, t, x, y);
        }
    }
    if (!exact && t.size <= 1) {
        restore_outline(o, t, &p, frame->at);
    }
    memcpy(frame->image->pixels, p.dots, image_area(frame->image) * sizeof(dot));
    job_release(j, mark);
}

static sheet_frame *frame_at(const sprite_sheet *sheet, int copy, int drawn) {
    return &g_array_index(sheet->frames, sheet_frame, copy * sheet->drawn + drawn);
}

static turning turning_of_copy(const sprite_sheet *sheet, int copy) {
    return turning_of(sheet, copy % sheet->turns, copy / sheet->turns);
}

static void check_work(job *j, const sprite_sheet *sheet, const original *originals, int copies) {
    int64_t drawn = 0;
    int64_t all = 0;
    for (int n = 0; n < sheet->drawn; n++) {
        const original *o = &originals[n];
        if (MAX(o->trimmed.width, o->trimmed.height) > MAX_SIDE) {
            job_refuse(j, "frame %d is %dx%d, and the limit is %d a side. Draw it smaller.", n,
                       o->trimmed.width, o->trimmed.height, MAX_SIDE);
        }
        drawn += rect_pixels(o->trimmed);
        for (int copy = 1; copy < copies; copy++) {
            all += rect_pixels(bounds_of(o, turning_of_copy(sheet, copy)));
        }
    }
    if (drawn > MAX_DRAWN_PIXELS || all > MAX_PIXELS) {
        job_refuse(j,
                   "turning and scaling would make %jd pixels out of %jd, and the limits are %d "
                   "and %d. Ask for fewer turns or sizes, or split the sheet.",
                   (intmax_t)all, (intmax_t)drawn, MAX_PIXELS, MAX_DRAWN_PIXELS);
    }
}

static void turn_frame(job *j, sprite_sheet *sheet, int n, original o, int copies) {
    const sheet_frame *drawn = frame_at(sheet, 0, n);
    for (int copy = 1; copy < copies; copy++) {
        rect bounds = bounds_of(&o, turning_of_copy(sheet, copy));
        image *turned = image_new(j, drawn->image->path, bounds.width, bounds.height);
        turned->translucent = drawn->image->translucent;
        *frame_at(sheet, copy, n) = (sheet_frame){.image = turned,
                                                  .source = {0, 0, bounds.width, bounds.height},
                                                  .at = {bounds.x, bounds.y},
                                                  .milliseconds = drawn->milliseconds};
    }
    size_t mark = job_mark(j);
    o.fine = o.plain = plane_of(j, drawn->image, o.trimmed);
    for (int i = 0; i < DOUBLINGS; i++) {
        o.fine = doubled(j, &o.fine);
    }
    for (int copy = 1; copy < copies; copy++) {
        job_progress(j, "turning frames", (size_t)n * (size_t)copies + (size_t)copy,
                     sheet->frames->len);
        draw(j, &o, turning_of_copy(sheet, copy), frame_at(sheet, copy, n));
    }
    job_release(j, mark);
}

void turn_frames(job *j, sprite_sheet *sheet, double x, double y) {
    int copies = sheet->turns * (int)sheet->sizes->len;
    if (copies == 1) {
        return;
    }
    if (copies * sheet->drawn > MAX_ALL_FRAMES) {
        job_refuse(j,
                   "%d frames at %d turns and %u sizes make %d, and the limit is %d. Ask for "
                   "fewer, or split the sheet.",
                   sheet->drawn, sheet->turns, sheet->sizes->len, copies * sheet->drawn,
                   MAX_ALL_FRAMES);
    }
    original *originals = job_alloc(j, (size_t)sheet->drawn, sizeof *originals);
    for (int n = 0; n < sheet->drawn; n++) {
        const sheet_frame *frame = frame_at(sheet, 0, n);
        rect trimmed = image_trim(frame->image, frame->source);
        originals[n] =
            (original){frame->at.x + trimmed.x - frame->source.x - x,
                       frame->at.y + trimmed.y - frame->source.y - y, x, y, .trimmed = trimmed};
    }
    check_work(j, sheet, originals, copies);
    g_array_set_size(sheet->frames, (guint)(copies * sheet->drawn));
    for (int n = 0; n < sheet->drawn; n++) {
        turn_frame(j, sheet, n, originals[n], copies);
    }
}
