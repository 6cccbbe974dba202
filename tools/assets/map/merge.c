#include "tools/assets/map/merge.h"

#include <string.h>

enum { MAX_PLANS = 10, FLASH_BYTES = BLOB_LIMIT_MIB * MIB };

// Art with more motifs than this cannot fit VRAM all at once, however many share an image.
enum { WHOLE_MOTIFS = 2048 };

typedef struct {
    guint split; // the first layer in front, unless the layers say otherwise
    bool drop_covered;
    const draft *twin_of; // if so, it has that draft's layers
} plan;

static bool same_parallax(const map_layer *a, const map_layer *b) {
    return a->parallax_x == b->parallax_x && a->parallax_y == b->parallax_y;
}

static bool moves_with_camera(const map_layer *l) {
    return !l || (l->parallax_x == ASSET_PARALLAX_ONE && l->parallax_y == ASSET_PARALLAX_ONE);
}

const map_layer *merge_first_layer(const map *m, const uint8_t *hardware_layer, int which) {
    for (guint i = 0; i < m->layers->len; i++) {
        if (hardware_layer[i] == which && map_layer_at(m, i)->visible) {
            return map_layer_at(m, i);
        }
    }
    return NULL;
}

// Where the map itself asks to be split: by the property `layer`, by a change of parallax, or at
// the first layer that hides sprites. Returns false if it leaves the choice open.
static bool asked_split(const map *m, guint *split) {
    const map_layer *first = NULL;
    guint parallax = 0;
    guint over = 0;
    bool said = false;
    *split = m->layers->len;
    for (guint i = 0; i < m->layers->len; i++) {
        const map_layer *l = map_layer_at(m, i);
        if (!l->visible) {
            continue;
        }
        said |= l->hardware_layer != UNSAID;
        *split = l->hardware_layer == 1 ? MIN(*split, i) : *split;
        parallax = !parallax && first && !same_parallax(first, l) ? i : parallax;
        over = !over && first && first->over != 1 && l->over == 1 ? i : over;
        first = first ? first : l;
    }
    if (parallax || (over && !said)) {
        *split = parallax ? parallax : over;
    }
    return said || parallax || over;
}

static size_t two_layers_bytes(const map *m) {
    return (size_t)ceil_div(m->width, ASSET_TILE_SIZE) *
           (size_t)ceil_div(m->height, ASSET_TILE_SIZE) * ASSET_LAYERS * sizeof(uint32_t);
}

// In order of preference. A game gets its first layer behind and the rest in front, as it would
// expect; a preview has no use for two layers unless one does not do.
static size_t list_plans(const request *r, const map *m, plan plans[MAX_PLANS]) {
    guint split = 0;
    if (r->card || r->affine || asked_split(m, &split)) {
        plans[0] = (plan){.split = r->card || r->affine ? m->layers->len : split};
        return 1;
    }
    size_t count = 0;
    plan one_layer = {.split = m->layers->len};
    if (r->preview) {
        plans[count++] = one_layer;
    }
    bool any_behind = false;
    for (guint i = 0; i < m->layers->len && count < MAX_PLANS - 1; i++) {
        if (any_behind && map_layer_at(m, i)->visible && two_layers_bytes(m) <= FLASH_BYTES) {
            plans[count++] = (plan){.split = i, .drop_covered = r->preview};
        }
        any_behind |= map_layer_at(m, i)->visible;
    }
    if (!r->preview) {
        plans[count++] = one_layer;
    }
    return count;
}

static uint8_t *assign_layers(job *j, const map *m, guint split) {
    uint8_t *assigned = job_alloc(j, m->layers->len, 1);
    for (guint i = 0; i < m->layers->len; i++) {
        int said = map_layer_at(m, i)->hardware_layer;
        assigned[i] = (uint8_t)(said == UNSAID ? i >= split : said);
    }
    for (guint i = 0; i < m->layers->len; i++) {
        const map_layer *l = map_layer_at(m, i);
        const map_layer *first = merge_first_layer(m, assigned, assigned[i]);
        if (!l->visible && l->hardware_layer == UNSAID && !moves_with_camera(first)) {
            assigned[i] ^= 1; // a hidden layer of solids belongs with the ground
        } else if (l->visible && !same_parallax(first, l)) {
            job_refuse(
                j,
                "layers \"%s\" and \"%s\" scroll at different rates, but both fall in "
                "hardware layer %d of 2. Give them the same parallax factor, or choose "
                "where the front begins: by the property layer in Tiled, or the option front.",
                first->name, l->name, assigned[i]);
        }
    }
    return assigned;
}

static bool fits_a_cell(const map_tile *tile) {
    return tile->box.width <= ASSET_TILE_SIZE && tile->box.height <= ASSET_TILE_SIZE;
}

// One map's search for its plan.
typedef struct {
    job *job;
    const request *request;
    const map *map;
    draft_cell *alone;
    plan plans[MAX_PLANS];
    size_t count;
    size_t mark; // of the job's memory, which each attempt goes back to
} search;

static draft compose_plan(const search *s, plan p, size_t capacity) {
    job *j = s->job;
    const map *m = s->map;
    job_release(j, s->mark);
    draft d = {.hardware_layer = p.twin_of            ? p.twin_of->hardware_layer
                                 : s->request->affine ? job_alloc(j, m->layers->len, 1)
                                                      : assign_layers(j, m, p.split),
               .translucent = p.twin_of != NULL,
               .capacity = capacity,
               .drop_covered = p.drop_covered};
    if (memchr(d.hardware_layer, 1, m->layers->len) && two_layers_bytes(m) > FLASH_BYTES) {
        job_refuse(j,
                   "two layers of this size need %zu bytes of flash, and the limit is %d MiB. "
                   "Split the map, or set the property layer to 0 on all.",
                   two_layers_bytes(m), BLOB_LIMIT_MIB);
    }
    const map_layer *back = merge_first_layer(m, d.hardware_layer, 0);
    const map_layer *front = merge_first_layer(m, d.hardware_layer, 1);
    d.together = back && front && same_parallax(back, front);
    compose_map(j, m, &d);
    for (uint32_t number = 1; number <= m->tiles->len; number++) {
        const map_tile *tile = map_tile_of(m, number);
        if (tile->type) {
            s->alone[number - 1] =
                compose_tile(j, m, &d, number, *tile->class_name && fits_a_cell(tile));
        }
    }
    if (s->request->card && d.cells[1]) {
        job_refuse(j, "a title card has 1 layer, and this has 2. Remove the property layer.");
    }
    return d;
}

static int layers_of(const draft *d) {
    return d->cells[1] ? 2 : 1;
}

static fullest_screens measure(const search *s, const draft *d) {
    const map_layer *first[ASSET_LAYERS];
    for (int which = 0; which < ASSET_LAYERS; which++) {
        first[which] =
            s->request->preview ? NULL : merge_first_layer(s->map, d->hardware_layer, which);
    }
    return fullest_find(s->job, d, first);
}

// Art that needs more palettes than the console has keeps them all, if no screen needs too many at
// the size that its tiles allow. One is left for text.
static bool pack_to_stream(const search *s, draft *d) {
    const request *r = s->request;
    if (r->palettes != 0 || r->affine || r->card || s->map->banks) {
        return false;
    }
    tiles_pack(d->store, (palette_budget){.limit = MAX_STREAMED_PALETTES}, NULL);
    int needed = d->store->palettes.needed;
    if (needed <= MAX_PALETTES || needed > MAX_STREAMED_PALETTES) {
        return false;
    }
    fullest_screens fullest = measure(s, d);
    bool doubled = fullest.at[FULL_SIZE].images > vram_tiles(layers_of(d), true);
    return fullest.at[doubled].palettes < MAX_PALETTES;
}

static void pack(const search *s, draft *d) {
    if (!pack_to_stream(s, d)) {
        tiles_pack(d->store, palette_budget_of(s->request), s->map->banks);
    }
}

// Of the plans whose art fits VRAM all at once, the first that loses the fewest colours.
static bool choose_whole(const search *s, draft *d) {
    size_t best = s->count;
    uint64_t least = UINT64_MAX;
    size_t tried = 0;
    for (; tried < s->count && least > 0; tried++) {
        *d = compose_plan(s, s->plans[tried], WHOLE_MOTIFS);
        size_t room = vram_tiles(layers_of(d), true);
        if (tiles_is_full(d->store) || (tiles_image_count(d->store) > room && !s->map->banks)) {
            continue;
        }
        pack(s, d);
        if (tiles_image_count(d->store) <= room && d->store->palettes.error < least) {
            least = d->store->palettes.error;
            best = tried;
        }
    }
    if (best < s->count && best != tried - 1) {
        *d = compose_plan(s, s->plans[best], WHOLE_MOTIFS);
        pack(s, d);
    }
    return best < s->count;
}

// Lower is better: first by the screens that it fits, and if it fits none, by how far it is over.
static size_t rank_of(const search *s, const draft *d) {
    if (tiles_is_full(d->store)) {
        return SIZE_MAX - 1;
    }
    fullest_screens fullest = measure(s, d);
    size_t room = vram_tiles(layers_of(d), false);
    if (fullest.at[FULL_SIZE].images <= room) {
        return 0;
    }
    return fullest.at[DOUBLED].images <= room ? 1 : 1 + fullest.at[DOUBLED].images - room;
}

// The first of the plans that stream best.
static draft choose_streamed(const search *s) {
    draft d = {0};
    size_t best = 0;
    size_t least = SIZE_MAX;
    size_t tried = 0;
    for (; tried < s->count && least > 0; tried++) {
        d = compose_plan(s, s->plans[tried], MAX_MOTIFS);
        size_t rank = s->count > 1 ? rank_of(s, &d) : 0;
        if (rank < least) {
            least = rank;
            best = tried;
        }
    }
    if (best != tried - 1) {
        d = compose_plan(s, s->plans[best], MAX_MOTIFS);
    }
    if (tiles_is_full(d.store)) {
        job_refuse(s->job,
                   "this needs over %d different tiles of 16x16, or over %d MiB of them. Repeat "
                   "more of the art, keep it on the 16-pixel grid, or split the map.",
                   ASSET_MAX_TILES, BLOB_LIMIT_MIB);
    }
    pack(s, &d);
    return d;
}

draft merge_layers(job *j, const request *r, const map *m, draft_cell *alone,
                   fullest_screens *fullest) {
    search s = {.job = j, .request = r, .map = m, .alone = alone, .mark = job_mark(j)};
    s.count = list_plans(r, m, s.plans);
    draft d;
    if (!choose_whole(&s, &d)) {
        d = choose_streamed(&s);
    }
    *fullest = measure(&s, &d);
    fullest_check(j, fullest, layers_of(&d), r->preview);
    if (d.restless_x != UNSAID) {
        job_warn(j,
                 "the animations that overlap at pixel %d,%d take over %d steps to repeat "
                 "together, so the lower ones stand still. Give them the same length.",
                 d.restless_x, d.restless_y, ASSET_MAX_STEPS);
    }
    return d;
}

draft merge_twin(job *j, const request *r, const map *m, const draft *first, draft_cell *alone,
                 fullest_screens *fullest) {
    search s = {.job = j, .request = r, .map = m, .alone = alone, .count = 1, .mark = job_mark(j)};
    s.plans[0].twin_of = first;
    draft d = choose_streamed(&s);
    *fullest = measure(&s, &d);
    return d;
}
