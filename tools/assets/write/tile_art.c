#include "tools/assets/write/tile_art.h"

#include <string.h>

#include "hal/registers.h"

enum {
    ORIENTATIONS = 8,
    FLIPPED = 4,
    LAST = ASSET_TILE_SIZE - 1,
    MAX_ALL_STEPS = BLOB_LIMIT_MIB * MIB / ASSET_TILE_BYTES
};

// A distinct motif, as it first turned up.
typedef struct {
    int steps;
    uint16_t *updates;
    shade *pixels;
    int x, y;
    size_t uses;
    look look;
    bool opaque;
    uint8_t *images; // a tile's bytes for each step
    asset_tile record;
} motif;

static size_t pixel_bytes(const motif *p) {
    return (size_t)p->steps * CELL_PIXELS * sizeof(shade);
}

static int compare_timing(const motif *a, const motif *b) {
    return a->steps != b->steps
               ? a->steps - b->steps
               : memcmp(a->updates, b->updates, (size_t)a->steps * sizeof *a->updates);
}

static guint hash_motif(const void *key) {
    const motif *p = key;
    return hash_block(p->pixels, pixel_bytes(p));
}

static gboolean same_motif(const void *a, const void *b) {
    const motif *p = a;
    const motif *q = b;
    return compare_timing(p, q) == 0 && memcmp(p->pixels, q->pixels, pixel_bytes(p)) == 0;
}

tile_store *tiles_new(job *j) {
    tile_store *store = job_alloc(j, 1, sizeof *store);
    store->job = j;
    store->capacity = MAX_MOTIFS;
    store->known = job_table(j, hash_motif, same_motif);
    store->motifs = job_array(j, sizeof(motif *));
    store->pieces = job_array(j, sizeof(piece));
    store->images = job_array(j, sizeof(motif *));
    return store;
}

// Pixel i of the tile that shows as `shown` once the core has flipped it and turned it clockwise.
static shade unturned(const shade *shown, int orientation, int i) {
    int x = i % ASSET_TILE_SIZE;
    int y = i / ASSET_TILE_SIZE % ASSET_TILE_SIZE;
    x = orientation & FLIPPED ? LAST - x : x;
    for (int turns = orientation % FLIPPED; turns > 0; turns--) {
        int turned_x = LAST - y;
        y = x;
        x = turned_x;
    }
    return shown[i / CELL_PIXELS * CELL_PIXELS + y * ASSET_TILE_SIZE + x];
}

static motif *copy_motif(job *j, const motif *p) {
    motif *copy = job_own(j, g_memdup2(p, sizeof *p), g_free);
    copy->updates =
        job_own(j, g_memdup2(p->updates, (size_t)p->steps * sizeof *p->updates), g_free);
    copy->pixels = job_own(j, g_memdup2(p->pixels, pixel_bytes(p)), g_free);
    return copy;
}

// Keeps a motif as it is shown, so that the next one like it needs no turning.
static const motif *remember(tile_store *store, const motif *shown, look l) {
    motif *copy = copy_motif(store->job, shown);
    copy->look = l;
    g_hash_table_add(store->known, copy);
    return copy;
}

// The look that makes a motif from a stored one by turning and flipping it, or 0.
static look look_by_turning(const tile_store *store, const motif *shown) {
    g_autofree shade *pixels = g_malloc(pixel_bytes(shown));
    motif candidate = *shown;
    candidate.pixels = pixels;
    for (int orientation = 1; orientation < ORIENTATIONS; orientation++) {
        for (int i = 0; i < shown->steps * CELL_PIXELS; i++) {
            pixels[i] = unturned(shown->pixels, orientation, i);
        }
        const motif *known = g_hash_table_lookup(store->known, &candidate);
        if (known && known->look % ORIENTATIONS == 0) {
            return known->look + (look)orientation;
        }
    }
    return 0;
}

static bool is_still(const cell_motif *c) {
    return memcmp(c->pixels[0], c->pixels[1], (size_t)(c->steps - 1) * sizeof c->pixels[0]) == 0;
}

look tiles_add(tile_store *store, const cell_motif *c, int x, int y) {
    uint16_t for_ever = 0;
    motif shown = {.steps = 1, .updates = &for_ever, .pixels = (shade *)c->pixels, .x = x, .y = y};
    if (!is_still(c)) {
        shown.steps = c->steps;
        shown.updates = (uint16_t *)c->updates;
    }
    const motif *known = g_hash_table_lookup(store->known, &shown);
    if (known || tiles_is_full(store)) {
        return known ? known->look : 0;
    }
    int opaque = 0;
    for (int i = 0; i < shown.steps * CELL_PIXELS; i++) {
        opaque += shown.pixels[i] != 0;
    }
    look same = opaque ? look_by_turning(store, &shown) : 0;
    if (!opaque || same) {
        return remember(store, &shown, same)->look;
    }
    shown.record.image = (uint16_t)store->motifs->len;
    shown.opaque = opaque == shown.steps * CELL_PIXELS;
    known = remember(store, &shown, tiles_look(store->motifs->len + 1));
    g_array_append_val(store->motifs, known);
    store->steps += (size_t)shown.steps;
    return known->look;
}

bool tiles_is_full(const tile_store *store) {
    return store->motifs->len >= store->capacity || store->steps >= MAX_ALL_STEPS;
}

static motif *motif_of(const tile_store *store, look l) {
    return g_array_index(store->motifs, motif *, l / ORIENTATIONS - 1);
}

bool tiles_is_opaque(const tile_store *store, look l) {
    return l && motif_of(store, l)->opaque;
}

void tiles_count_use(tile_store *store, look l) {
    if (l) {
        motif_of(store, l)->uses++;
    }
}

// ---- Packing

static int by_timing_and_palette(const void *a, const void *b) {
    const motif *p = *(motif *const *)a;
    const motif *q = *(motif *const *)b;
    int order = compare_timing(p, q);
    return order != 0 ? order : p->record.palette - q->record.palette;
}

static guint hash_images(const void *key) {
    return hash_block(((const motif *)key)->images, ASSET_TILE_BYTES);
}

static gboolean same_images(const void *a, const void *b) {
    const motif *p = a;
    const motif *q = b;
    return compare_timing(p, q) == 0 &&
           memcmp(p->images, q->images, (size_t)p->steps * ASSET_TILE_BYTES) == 0;
}

// Images that change together lie together, and motifs that differ only by palette share one.
static void number_images(tile_store *store) {
    g_array_set_size(store->images, 0);
    GArray *sorted = job_array(store->job, sizeof(motif *));
    g_array_append_vals(sorted, store->motifs->data, store->motifs->len);
    g_array_sort(sorted, by_timing_and_palette);
    GHashTable *numbered = job_table(store->job, hash_images, same_images);
    for (guint i = 0; i < sorted->len; i++) {
        motif *p = g_array_index(sorted, motif *, i);
        const motif *same = g_hash_table_lookup(numbered, p);
        p->record.image = same ? same->record.image : (uint16_t)store->images->len;
        if (!same) {
            g_hash_table_add(numbered, p);
            g_array_append_val(store->images, p);
        }
    }
}

void tiles_pack(tile_store *store, palette_budget budget, const banks *own) {
    size_t count = store->motifs->len;
    motif **motifs = (motif **)store->motifs->data;
    piece *pieces = (piece *)g_array_set_size(store->pieces, (guint)count)->data;
    for (size_t i = 0; i < count; i++) {
        const motif *p = motifs[i];
        pieces[i] = (piece){p->pixels, (size_t)p->steps * CELL_PIXELS, p->x, p->y, p->uses, 0, 0};
    }
    store->palettes = palettes_pack(store->job, pieces, count, budget, own);
    for (size_t i = 0; i < count; i++) {
        motif *p = motifs[i];
        p->record.palette = (uint16_t)pieces[i].palette;
        p->images = job_alloc(store->job, (size_t)p->steps, ASSET_TILE_BYTES);
        for (size_t step = 0; step < (size_t)p->steps; step++) {
            palettes_encode_tile(&store->palettes, pieces[i].palette,
                                 &p->pixels[step * CELL_PIXELS],
                                 &p->images[step * ASSET_TILE_BYTES]);
        }
    }
    number_images(store);
}

size_t tiles_image_count(const tile_store *store) {
    return store->images->len > 0 ? store->images->len : store->motifs->len;
}

asset_tile tiles_record(const tile_store *store, look l) {
    return motif_of(store, l)->record;
}

bool tiles_is_animated(const tile_store *store, look l) {
    return motif_of(store, l)->steps > 1;
}

look tiles_look(size_t number) {
    return (look)number * ORIENTATIONS;
}

uint32_t tiles_cell(look l) {
    return l / ORIENTATIONS | VID_CELL_TURNS(l % FLIPPED) | VID_CELL_FLIP_H((l & FLIPPED) != 0);
}

// ---- Writing

static asset_list write_images(blob *out, motif *const *tiles, size_t count, size_t step) {
    asset_list list = {(uint32_t)out->data->len, (uint32_t)count};
    for (size_t i = 0; i < count; i++) {
        blob_add(out, &tiles[i]->images[step * ASSET_TILE_BYTES], 1, ASSET_TILE_BYTES);
    }
    return list;
}

static asset_list write_steps(blob *out, motif *const *tiles, size_t count) {
    asset_tile_step steps[ASSET_MAX_STEPS];
    for (size_t i = 0; i < (size_t)tiles[0]->steps; i++) {
        steps[i] =
            (asset_tile_step){write_images(out, tiles, count, i).offset, tiles[0]->updates[i]};
    }
    return blob_add(out, steps, (size_t)tiles[0]->steps, sizeof *steps);
}

asset_art tiles_write(const tile_store *store, blob *out) {
    palettes_report(store->job, &store->palettes, (piece *)store->pieces->data, store->pieces->len,
                    "cell");
    motif *const *tiles = (motif **)store->images->data;
    size_t count = store->images->len;
    asset_art art = {.images = write_images(out, tiles, count, 0)};
    GArray *records = job_array(store->job, sizeof(asset_tile));
    for (guint i = 0; i < store->motifs->len; i++) {
        g_array_append_val(records, g_array_index(store->motifs, motif *, i)->record);
    }
    art.tiles = blob_add_array(out, records);
    art.palettes = blob_add(out, store->palettes.palette, (size_t)store->palettes.count,
                            sizeof(asset_palette));
    GArray *animations = job_array(store->job, sizeof(asset_tile_animation));
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && compare_timing(tiles[first], tiles[end]) == 0) {
            end++;
        }
        if (tiles[first]->steps > 1) {
            asset_tile_animation animation = {(uint16_t)first, (uint16_t)(end - first),
                                              write_steps(out, &tiles[first], end - first)};
            g_array_append_val(animations, animation);
        }
    }
    art.animations = blob_add_array(out, animations);
    return art;
}
