// Paints one cell. The rounding is Qt's, so that tints and opacity come out as Tiled shows them.
#include <string.h>

#include "tools/assets/map/compose.h"

typedef struct {
    rgba color[CELL_PIXELS];
    uint8_t cover[CELL_PIXELS]; // the alpha of the stamps that are not `under`
} canvas;

static uint8_t times(int a, int b) {
    int product = a * b;
    return (uint8_t)((product + (product >> 8) + 128) >> 8);
}

static rgba faded(rgba p, int alpha) {
    return (rgba){times(p.r, alpha), times(p.g, alpha), times(p.b, alpha), times(p.a, alpha)};
}

static rgba premultiplied(rgba p) {
    return faded((rgba){p.r, p.g, p.b, 255}, p.a);
}

// `top` is premultiplied; `bottom` and the result are not.
static rgba over(rgba top, int opacity, rgba bottom) {
    double share = opacity / 255.0;
    double rest = bottom.a / 255.0 * (1 - top.a / 255.0 * share);
    double alpha = top.a / 255.0 * share + rest;
    if (alpha == 0) {
        return bottom;
    }
    return (rgba){(uint8_t)((top.r * share + bottom.r * rest) / alpha + 0.5),
                  (uint8_t)((top.g * share + bottom.g * rest) / alpha + 0.5),
                  (uint8_t)((top.b * share + bottom.b * rest) / alpha + 0.5),
                  (uint8_t)(alpha * 255 + 0.5)};
}

// Tiled multiplies by the tint as if the image lay on white, and then puts the image's alpha back.
static rgba tinted(rgba p, rgba tint) {
    int white = 255 - p.a;
    rgba solid = {times(p.r + white, tint.r), times(p.g + white, tint.g),
                  times(p.b + white, tint.b), 255};
    return faded(faded(solid, p.a), tint.a);
}

static const map_frame *frame_at(const map_tile *tile, int time) {
    const map_frame *frame = (const map_frame *)tile->frames->data;
    for (time %= tile->period; time >= frame->updates; frame++) {
        time -= frame->updates;
    }
    return frame;
}

static void paint_stamp(const map *m, const recipe *r, int number, int time, canvas *c) {
    const stamp *s = &r->stamps[number];
    bool covers = number >= r->under;
    const map_layer *layer = map_layer_at(m, (size_t)s->layer);
    const map_tile *tile = map_tile_of(m, s->square);
    const map_frame *frame = frame_at(tile, time);
    bool diagonal = s->square & SQUARE_FLIP_DIAGONAL;
    int width = diagonal ? tile->box.height : tile->box.width;
    int height = diagonal ? tile->box.width : tile->box.height;
    bool has_tint = (layer->tint.r & layer->tint.g & layer->tint.b & layer->tint.a) != 255;
    int opacity = (int)(layer->opacity * 256) * 255 >> 8;

    for (int y = MAX(s->y, 0); y < MIN(s->y + height, ASSET_TILE_SIZE - r->cut_bottom); y++) {
        for (int x = MAX(s->x, 0); x < MIN(s->x + width, ASSET_TILE_SIZE - r->cut_right); x++) {
            int across = s->square & SQUARE_FLIP_H ? s->x + width - 1 - x : x - s->x;
            int down = s->square & SQUARE_FLIP_V ? s->y + height - 1 - y : y - s->y;
            int64_t u = diagonal ? down : across;
            int64_t v = diagonal ? across : down;
            if (frame->source.width != tile->box.width ||
                frame->source.height != tile->box.height) {
                u = (2 * u + 1) * frame->source.width / tile->box.width / 2;
                v = (2 * v + 1) * frame->source.height / tile->box.height / 2;
            }
            rgba p = image_at(frame->image, frame->source.x + (int)u, frame->source.y + (int)v);
            int i = y * ASSET_TILE_SIZE + x;
            if (p.a == 255 && opacity == 255 && !has_tint) {
                c->color[i] = p;
            } else if (p.a) {
                p = has_tint ? tinted(premultiplied(p), layer->tint) : premultiplied(p);
                c->color[i] = over(p, opacity, c->color[i]);
                p.a = times(p.a, opacity);
            }
            c->cover[i] = covers ? (uint8_t)(p.a + times(c->cover[i], 255 - p.a)) : 0;
        }
    }
}

// Soft edges must not cost a cell the colours of its solid pixels, so past the limit they borrow.
static void borrow_colors(const canvas *c, shade *pixels) {
    shade inks[PALETTE_INKS];
    int count = 0;
    for (int soft = 0; soft <= 1; soft++) {
        for (int i = 0; i < CELL_PIXELS; i++) {
            if (!pixels[i] || (c->color[i].a != 255) != soft) {
                continue;
            }
            int ink = shade_nearest(inks, count, pixels[i]);
            if (count < PALETTE_INKS && (count == 0 || inks[ink] != pixels[i])) {
                inks[count++] = pixels[i];
            } else if (soft) {
                pixels[i] = inks[ink];
            }
        }
    }
}

// A translucent pixel takes in what is known to lie behind it, which is more exact than the core's
// quarters. Otherwise it keeps its alpha, if asked to, or becomes opaque or clear.
static bool flatten(const canvas *c, shade behind, bool keep_alpha, shade *pixels) {
    rgba backdrop = {(uint8_t)(17 * (behind >> 8 & 15)), (uint8_t)(17 * (behind >> 4 & 15)),
                     (uint8_t)(17 * (behind & 15)), behind ? 255 : 0};
    bool translucent = false;
    bool soft = false;
    for (int i = 0; i < CELL_PIXELS; i++) {
        rgba p = c->color[i];
        bool as_it_is = p.a == 255 || (keep_alpha && !behind);
        rgba shown = as_it_is ? p : over(premultiplied(p), 255, backdrop);
        pixels[i] = c->cover[i] ? shade_for(shown, keep_alpha) : 0;
        translucent |= c->cover[i] && c->cover[i] != 255;
        soft |= pixels[i] && p.a != 255 && !behind;
    }
    if (soft) {
        borrow_colors(c, pixels);
    }
    return translucent;
}

static const map_tile *shown_tile(const map *m, const stamp *s) {
    return map_layer_at(m, (size_t)s->layer)->visible ? map_tile_of(m, s->square) : NULL;
}

// Updates from `time` until the next change of a tile from stamp `first` on, or 0 if none moves.
// `looped` tells whether they are all back at their start by then.
static int next_change(const map *m, const recipe *r, int first, int time, bool *looped) {
    int soonest = 0;
    for (int i = first; i < r->count; i++) {
        const map_tile *tile = shown_tile(m, &r->stamps[i]);
        if (tile && tile->frames->len > 1) {
            int left = -(time % tile->period);
            for (const map_frame *f = (const map_frame *)tile->frames->data; left <= 0; f++) {
                left += f->updates;
            }
            soonest = soonest ? MIN(soonest, left) : left;
        }
    }
    *looped = true;
    for (int i = first; i < r->count; i++) {
        const map_tile *tile = shown_tile(m, &r->stamps[i]);
        *looped &= !tile || (time + soonest) % tile->period == 0;
    }
    return soonest;
}

// Finds the steps of one loop of all the animations from stamp `first` on, if they are few enough.
static bool plan_steps(const map *m, const recipe *r, int first, cell_motif *motif) {
    bool looped = false;
    int time = 0;
    for (motif->steps = 0; !looped && motif->steps < ASSET_MAX_STEPS; motif->steps++) {
        motif->updates[motif->steps] = (uint16_t)next_change(m, r, first, time, &looped);
        time += motif->updates[motif->steps];
    }
    return looped;
}

bool paint_cell(const map *m, const recipe *r, bool keep_alpha, cell_motif *motif,
                bool *translucent) {
    int first_moving = 0;
    while (!plan_steps(m, r, first_moving, motif)) {
        first_moving++;
    }
    *translucent = false;
    for (int step = 0, time = 0; step < motif->steps; time += motif->updates[step++]) {
        canvas c = {0};
        for (int i = 0; i < r->count; i++) {
            if (shown_tile(m, &r->stamps[i])) {
                paint_stamp(m, r, i, i < first_moving ? 0 : time, &c);
            }
        }
        *translucent |= flatten(&c, r->behind, keep_alpha, motif->pixels[step]);
    }
    return first_moving == 0;
}
