#include "tools/assets/color/palette.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { REFINEMENTS = 6, PLACES_SHOWN = 8, USUAL_SPRITE_PALETTES = 4, TRANSLUCENT_LEVELS = 3 };

typedef struct {
    shade color;
    uint32_t pixels;
} tally;

typedef struct {
    tally *tallies;
    int count;
} histogram;

// A shade's channels are blue, green, red and its blend.
enum { CHANNELS = 4, BLEND = 3 };

static int channel(shade s, int which) {
    return (s & SHADE_ENTRY) >> 4 * which & 15;
}

// A step of blend counts as four of a colour. An opaque shade is further from any translucent one
// than from any other opaque one, so the two kinds stand in for each other only as a last resort.
static int shade_distance(shade a, shade b) {
    enum { FURTHEST = 3 * 15 * 15 + 8 * 8 };
    int sum = !shade_blend(a) != !shade_blend(b) ? FURTHEST : 0;
    for (int c = 0; c < CHANNELS; c++) {
        int difference = (channel(a, c) - channel(b, c)) * (c == BLEND ? 4 : 1);
        sum += difference * difference;
    }
    return sum;
}

int shade_nearest(const shade *colors, int count, shade s) {
    int best = 0;
    int least = INT_MAX;
    for (int i = 0; i < count && least; i++) {
        int distance = shade_distance(colors[i], s);
        if (distance < least) {
            least = distance;
            best = i;
        }
    }
    return best;
}

static uint64_t tally_error(tally t, const inks *in) {
    shade shown = in->color[shade_nearest(in->color, in->count, t.color)];
    return (uint64_t)t.pixels * (uint64_t)shade_distance(shown, t.color);
}

// A palette, with the distance from each colour to its nearest plus 1, or 0 until that is asked
// for.
typedef struct {
    const inks *inks;
    uint32_t distance[SHADES];
} ruler;

// Gives up once it is past `most`.
static uint64_t error_of(const histogram *h, ruler *r, uint64_t most) {
    uint64_t sum = 0;
    for (const tally *t = h->tallies; t < h->tallies + h->count && sum <= most; t++) {
        if (r->distance[t->color] == 0) {
            r->distance[t->color] = (uint32_t)tally_error((tally){t->color, 1}, r->inks) + 1;
        }
        sum += (uint64_t)t->pixels * (r->distance[t->color] - 1U);
    }
    return sum;
}

// Counts pixels by their shade. It starts as {0}, and taking its histogram leaves it so.
typedef struct {
    uint32_t pixels[SHADES];
    shade seen[SHADES];
    int count;
} census;

static void census_add(census *c, shade color, uint32_t pixels) {
    if (c->pixels[color] == 0) {
        c->seen[c->count++] = color;
    }
    c->pixels[color] = (uint32_t)MIN((uint64_t)c->pixels[color] + pixels, UINT32_MAX);
}

static int by_value(const void *a, const void *b) {
    return *(const shade *)a - *(const shade *)b;
}

// In order of value, so the opaque shades come first.
static histogram histogram_of(job *j, census *c) {
    histogram h = {job_alloc(j, (size_t)c->count, sizeof(tally)), c->count};
    qsort(c->seen, (size_t)c->count, sizeof *c->seen, by_value);
    for (int i = 0; i < c->count; i++) {
        h.tallies[i] = (tally){c->seen[i], c->pixels[c->seen[i]]};
        c->pixels[c->seen[i]] = 0;
    }
    c->count = 0;
    return h;
}

// ---- The best 15 colours for a histogram

// Moves each ink to the middle of the pixels that it stands for.
static void center_inks(const histogram *h, inks *in) {
    uint64_t sum[PALETTE_INKS][CHANNELS] = {0};
    uint64_t pixels[PALETTE_INKS] = {0};
    for (int i = 0; i < h->count; i++) {
        int ink = shade_nearest(in->color, in->count, h->tallies[i].color);
        pixels[ink] += h->tallies[i].pixels;
        for (int c = 0; c < CHANNELS; c++) {
            sum[ink][c] +=
                (uint64_t)h->tallies[i].pixels * (uint64_t)channel(h->tallies[i].color, c);
        }
    }
    for (int ink = 0; ink < in->count; ink++) {
        if (pixels[ink]) {
            in->color[ink] = 0;
            for (int c = 0; c < CHANNELS; c++) {
                in->color[ink] |= (shade)((sum[ink][c] + pixels[ink] / 2) / pixels[ink] << 4 * c);
            }
        }
    }
}

static inks closest_inks(const histogram *h, int most) {
    inks in = {0};
    if (h->count <= most) {
        for (; in.count < h->count; in.count++) {
            in.color[in.count] = h->tallies[in.count].color;
        }
        return in;
    }
    while (in.count < most) {
        uint64_t worst = 0;
        for (int i = 0; i < h->count; i++) {
            uint64_t error = in.count ? tally_error(h->tallies[i], &in) : h->tallies[i].pixels;
            if (error > worst) {
                worst = error;
                in.color[in.count] = h->tallies[i].color;
            }
        }
        in.count++;
        center_inks(h, &in);
    }
    for (int i = 0; i < REFINEMENTS; i++) {
        center_inks(h, &in);
    }
    return in;
}

// Soft edges must not cost the solid pixels their colours, so translucent shades get the room that
// those leave. They do get some, or a shadow would turn solid.
static inks choose_inks(const histogram *h) {
    int opaque = 0;
    while (opaque < h->count && !shade_blend(h->tallies[opaque].color)) {
        opaque++;
    }
    int room = opaque > PALETTE_INKS ? TRANSLUCENT_LEVELS : MAX(PALETTE_INKS - opaque, 1);
    inks soft = closest_inks(&(histogram){h->tallies + opaque, h->count - opaque}, room);
    inks all = closest_inks(&(histogram){h->tallies, opaque}, PALETTE_INKS - soft.count);
    for (int i = 0; i < soft.count; i++) {
        all.color[all.count++] = soft.color[i];
    }
    return all;
}

// ---- Packing with the least loss

// Gives each piece the palette that suits it best, and returns the piece that fares worst.
static size_t assign(piece *pieces, const histogram *histograms, size_t count, const inks *palettes,
                     palette_set *set) {
    size_t worst = 0;
    uint64_t worst_error = 0;
    set->error = 0;
    ruler *rulers = g_new0(ruler, set->count);
    for (int p = 0; p < set->count; p++) {
        rulers[p].inks = &palettes[p];
    }
    for (size_t i = 0; i < count; i++) {
        uint64_t least = UINT64_MAX;
        for (int p = 0; p < set->count && least; p++) {
            uint64_t error = palettes[p].count || !histograms[i].count
                                 ? error_of(&histograms[i], &rulers[p], least)
                                 : UINT64_MAX;
            if (error < least) {
                least = error;
                pieces[i].palette = p;
            }
        }
        set->error += least;
        if (least > worst_error) {
            worst_error = least;
            worst = i;
        }
    }
    g_free(rulers);
    return worst;
}

static void refit(job *j, const piece *pieces, const histogram *histograms, size_t count,
                  inks *palettes, int palette_count) {
    size_t mark = job_mark(j);
    census *counted = job_alloc(j, 1, sizeof *counted);
    for (int p = 0; p < palette_count; p++) {
        for (size_t i = 0; i < count; i++) {
            for (int k = 0; pieces[i].palette == p && k < histograms[i].count; k++) {
                census_add(counted, histograms[i].tallies[k].color,
                           histograms[i].tallies[k].pixels);
            }
        }
        histogram all = histogram_of(j, counted);
        palettes[p] = choose_inks(&all);
    }
    job_release(j, mark);
}

// Adds one palette at a time, for the piece that fares worst, and lets the others regroup.
static void pack_closely(job *j, piece *pieces, const histogram *histograms, size_t count,
                         inks *palettes, int limit, palette_set *set) {
    set->count = 1;
    for (int round = 0; round < limit + REFINEMENTS; round++) {
        job_progress(j, "choosing colours", (size_t)round, (size_t)limit + REFINEMENTS);
        refit(j, pieces, histograms, count, palettes, set->count);
        size_t worst = assign(pieces, histograms, count, palettes, set);
        if (set->count < limit) {
            palettes[set->count++] = choose_inks(&histograms[worst]);
            assign(pieces, histograms, count, palettes, set);
        }
    }
}

// ---- The whole

// The opaque come first.
static int by_falling_brightness(const void *a, const void *b) {
    shade s = *(const shade *)a;
    shade t = *(const shade *)b;
    int brighter = 3 * (channel(t, 2) - channel(s, 2)) + 6 * (channel(t, 1) - channel(s, 1)) +
                   channel(t, 0) - channel(s, 0);
    return shade_blend(s) != shade_blend(t) ? shade_blend(s) - shade_blend(t)
           : brighter                       ? brighter
                                            : t - s;
}

static palette_set keep_banks(job *j, piece *pieces, size_t count, int limit, const banks *own) {
    palette_set set = {.count = MAX(own->count, 1), .banks = own};
    memcpy(set.palette, own->palette, sizeof own->palette);
    if (set.count > limit) {
        job_refuse(j, "the art uses %d palettes, and the option palettes allows %d. Raise it.",
                   set.count, limit);
    }
    for (piece *p = pieces; p < pieces + count; p++) {
        shade first = 0;
        for (size_t i = 0; i < p->count; i++) {
            first = first ? first : p->pixels[i];
            if (p->pixels[i] && bank_of(p->pixels[i]) != bank_of(first)) {
                job_refuse(j,
                           "the art at pixel %d,%d mixes 2 runs of 16 palette entries, and the "
                           "limit is 1. Keep to one run there, or drop the option indexed.",
                           p->x, p->y);
            }
        }
        p->palette = bank_of(first);
    }
    return set;
}

// A floor that fills the screen matters more than a vase, but must not take all of its colours.
static uint32_t weight_of(const piece *p) {
    return (uint32_t)lround(sqrt((double)MAX(p->uses, 1)));
}

palette_budget palette_budget_of(const request *r) {
    if (r->palettes != 0) {
        return (palette_budget){r->palettes, false};
    }
    bool thrifty = r->kind == KIND_SPRITE && !r->indexed;
    return (palette_budget){thrifty ? USUAL_SPRITE_PALETTES : MAX_PALETTES, thrifty};
}

// What the pieces lose even with a palette each, and as much again as rounding to 4 bits has cost.
static uint64_t unnoticed_error(const histogram *histograms, const inks *own, size_t count) {
    uint64_t error = 0;
    uint64_t pixels = 0;
    for (size_t i = 0; i < count; i++) {
        for (int k = 0; k < histograms[i].count; k++) {
            error += tally_error(histograms[i].tallies[k], &own[i]);
            pixels += histograms[i].tallies[k].pixels;
        }
    }
    return error + pixels / 4;
}

static void pack_thriftily(job *j, piece *pieces, const histogram *histograms, size_t count,
                           inks *palettes, int limit, uint64_t allowed, palette_set *set) {
    for (int fewer = 1; fewer <= limit; fewer++) {
        memset(palettes, 0, (size_t)limit * sizeof *palettes);
        for (size_t i = 0; i < count; i++) {
            pieces[i].palette = 0;
        }
        pack_closely(j, pieces, histograms, count, palettes, fewer, set);
        if (set->error <= allowed) {
            return;
        }
    }
}

palette_set palettes_pack(job *j, piece *pieces, size_t count, palette_budget budget,
                          const banks *own) {
    if (own) {
        return keep_banks(j, pieces, count, budget.limit, own);
    }
    histogram *histograms = job_alloc(j, count, sizeof *histograms);
    bool any_reduced = false;
    inks *sets = job_alloc(j, count, sizeof *sets);
    census *counted = job_alloc(j, 1, sizeof *counted);
    for (size_t i = 0; i < count; i++) {
        uint32_t weight = weight_of(&pieces[i]);
        for (size_t k = 0; k < pieces[i].count; k++) {
            if (pieces[i].pixels[k]) {
                census_add(counted, pieces[i].pixels[k] & SHADE_ENTRY, weight);
            }
        }
        histograms[i] = histogram_of(j, counted);
        sets[i] = choose_inks(&histograms[i]);
        pieces[i].colors = histograms[i].count;
        pieces[i].palette = 0;
        any_reduced |= pieces[i].colors > PALETTE_INKS;
    }
    uint64_t allowed = budget.thrifty ? unnoticed_error(histograms, sets, count) : 0;
    inks palettes[MAX_STREAMED_PALETTES] = {0};
    palette_set set = {.thrifty = budget.thrifty};
    set.needed = inks_pack(j, sets, count, budget.limit, palettes);
    if (budget.thrifty && (set.needed > budget.limit || (any_reduced && set.needed > 1))) {
        pack_thriftily(j, pieces, histograms, count, palettes, budget.limit, allowed, &set);
    } else if (set.needed <= budget.limit) {
        set.count = set.needed;
        assign(pieces, histograms, count, palettes, &set);
    } else if (budget.limit > MAX_PALETTES) {
        set.count = 1; // of no use, as `needed` shows
    } else {
        pack_closely(j, pieces, histograms, count, palettes, budget.limit, &set);
    }
    for (int p = 0; p < set.count; p++) {
        set.size[p] = palettes[p].count;
        qsort(palettes[p].color, (size_t)set.size[p], sizeof(shade), by_falling_brightness);
        memcpy(&set.palette[p].color[1], palettes[p].color, (size_t)set.size[p] * sizeof(shade));
    }
    return set;
}

void palettes_report(job *j, const palette_set *set, const piece *pieces, size_t count,
                     const char *noun) {
    GString *places = job_string(j);
    size_t reduced = 0;
    for (size_t i = 0; i < count; i++) {
        if (pieces[i].colors > PALETTE_INKS && reduced++ < PLACES_SHOWN) {
            g_string_append_printf(places, "%s%d at pixel %d,%d", reduced > 1 ? "; " : "",
                                   pieces[i].colors, pieces[i].x, pieces[i].y);
        }
    }
    bool soft = false;
    for (int p = 0; p < set->count; p++) {
        soft |= shade_blend(set->palette[p].color[set->size[p]]) != 0;
    }
    if (reduced) {
        job_warn(j,
                 "reduced %zu %s%s to the limit of %d colours (%s%s). Use fewer there to choose "
                 "them yourself%s.",
                 reduced, noun, reduced > 1 ? "s" : "", PALETTE_INKS, places->str,
                 reduced > PLACES_SHOWN ? "; and more" : "",
                 soft
                     ? ". Each level of translucency counts as a colour; the option hard removes it"
                     : "");
    }
    const char *over = set->needed > MAX_STREAMED_PALETTES ? "at least " : "";
    if (set->needed > set->count && set->thrifty) {
        job_warn(j,
                 "the art needs %s%d palettes, and close colours were merged to take %d of the 15 "
                 "that a screen's sprites share. Add palettes=%d to keep more.",
                 over, set->needed, set->count, MIN(set->needed, MAX_PALETTES));
    } else if (set->needed > set->count) {
        job_warn(j,
                 "the art needs %s%d palettes and the limit is %d, so close colours were merged. "
                 "Let more %ss share their colours.",
                 over, set->needed, set->count, noun);
    }
}

int palettes_index_of(const palette_set *set, int palette, shade s) {
    if (set->banks) {
        return s ? bank_index_of(s) : set->banks->clear[palette];
    }
    return s ? 1 + shade_nearest(&set->palette[palette].color[1], set->size[palette], s) : 0;
}

void palettes_encode_rows(const palette_set *set, int palette, const shade *pixels, int width,
                          int height, GArray *words) {
    for (int y = 0; y < height; y++) {
        for (int left = 0; left < width; left += 8) {
            uint32_t word = 0;
            for (int x = left; x < left + 8; x++) {
                shade s = x < width ? pixels[y * width + x] : 0;
                word |= (uint32_t)palettes_index_of(set, palette, s) << 4 * (x - left);
            }
            g_array_append_val(words, word);
        }
    }
}

void palettes_encode_tile(const palette_set *set, int palette, const shade *pixels,
                          uint8_t tile[ASSET_TILE_BYTES]) {
    memset(tile, 0, ASSET_TILE_BYTES);
    for (int y = 0; y < ASSET_TILE_SIZE; y++) {
        for (int x = 0; x < ASSET_TILE_SIZE; x++) {
            shade s = pixels[y * ASSET_TILE_SIZE + x];
            int word = 4 * (y / 2) + x / 4;
            int half = (x / 2 + y / 2) % 2;
            int index = s ? palettes_index_of(set, palette, s) : 0;
            tile[4 * word + 2 * half + y % 2] |= (uint8_t)(index << 4 * (x % 2));
        }
    }
}
