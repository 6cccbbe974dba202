// The camera goes over the map a cell at a time, to and fro, and cells are counted in and out as
// the engine counts them. A screen that lies between cells shows one more column and row.
#include "tools/assets/map/fullest.h"

typedef struct {
    uint32_t *cells; // that use each
    int used;
} counter;

typedef struct {
    int left, top, right, bottom; // in cells; right and bottom are one past the end
} window;

typedef struct {
    const draft *draft;
    const asset_tile *records; // by motif, from 1
    const bool *animated;      // by image
    counter images, palettes;
    int animated_used;
} census;

// Returns 1 if it has come into use, and -1 if it has gone out of use.
static int count(counter *c, size_t number, int change) {
    bool was_used = c->cells[number] > 0;
    c->cells[number] += (uint32_t)change;
    int difference = (c->cells[number] > 0) - was_used;
    c->used += difference;
    return difference;
}

static void count_cells(census *c, int layer, window w, int change) {
    const draft *d = c->draft;
    for (int row = MAX(w.top, 0); row < MIN(w.bottom, d->rows); row++) {
        const draft_cell *cells = &d->cells[layer][(size_t)row * (size_t)d->columns];
        for (int column = MAX(w.left, 0); column < MIN(w.right, d->columns); column++) {
            if (cells[column].look != 0) {
                asset_tile tile = c->records[tiles_cell(cells[column].look) & ASSET_CELL_TILE];
                c->animated_used += count(&c->images, tile.image, change) * c->animated[tile.image];
                count(&c->palettes, tile.palette, change);
            }
        }
    }
}

// Counts the cells of `outer` that lie outside `inner`.
static void count_difference(census *c, int layer, window outer, window inner, int change) {
    int left = CLAMP(inner.left, outer.left, outer.right);
    int right = CLAMP(inner.right, outer.left, outer.right);
    int top = CLAMP(inner.top, outer.top, outer.bottom);
    int bottom = CLAMP(inner.bottom, outer.top, outer.bottom);
    count_cells(c, layer, (window){outer.left, outer.top, outer.right, top}, change);
    count_cells(c, layer, (window){outer.left, bottom, outer.right, outer.bottom}, change);
    if (left > outer.left) {
        count_cells(c, layer, (window){outer.left, top, left, bottom}, change);
    }
    if (right < outer.right) {
        count_cells(c, layer, (window){right, top, outer.right, bottom}, change);
    }
}

static window window_at(const map_layer *l, pair camera, pair screen) {
    int left = l ? floor_div(camera.x * l->parallax_x, ASSET_PARALLAX_ONE) : camera.x;
    int top = l ? floor_div(camera.y * l->parallax_y, ASSET_PARALLAX_ONE) : camera.y;
    return (window){left, top, left + screen.x + 1, top + screen.y + 1};
}

// It stops early at a screen that has all of the art, as `whole` counts it.
static asset_fullest survey(census *c, const map_layer *const first[ASSET_LAYERS], pair screen,
                            asset_fullest whole, int *animated) {
    const draft *d = c->draft;
    pair last = {MAX(d->columns - screen.x, 0), MAX(d->rows - screen.y, 0)};
    asset_fullest most = {0};
    window held[ASSET_LAYERS] = {0};
    for (int y = 0; y <= last.y && (most.images < whole.images || most.palettes < whole.palettes);
         y++) {
        for (int i = 0; i <= last.x; i++) {
            pair camera = {y % 2 == 0 ? i : last.x - i, y};
            for (int layer = 0; layer < ASSET_LAYERS && d->cells[layer]; layer++) {
                window now = window_at(first[layer], camera, screen);
                count_difference(c, layer, held[layer], now, -1);
                count_difference(c, layer, now, held[layer], 1);
                held[layer] = now;
            }
            if (c->images.used > most.images) {
                most = (asset_fullest){(uint16_t)camera.x, (uint16_t)camera.y,
                                       (uint16_t)c->images.used, most.palettes};
            }
            most.palettes = (uint16_t)MAX(most.palettes, c->palettes.used);
            *animated = MAX(*animated, c->animated_used);
        }
    }
    for (int layer = 0; layer < ASSET_LAYERS && d->cells[layer]; layer++) {
        count_cells(c, layer, held[layer], -1);
    }
    return most;
}

fullest_screens fullest_find(job *j, const draft *d, const map_layer *const first[ASSET_LAYERS]) {
    size_t mark = job_mark(j);
    size_t motifs = d->store->motifs->len;
    asset_tile *records = job_alloc(j, motifs + 1, sizeof *records);
    bool *animated = job_alloc(j, motifs, sizeof *animated);
    for (size_t number = 1; number <= motifs; number++) {
        records[number] = tiles_record(d->store, tiles_look(number));
        animated[records[number].image] = tiles_is_animated(d->store, tiles_look(number));
    }
    census c = {.draft = d, .records = records, .animated = animated};
    c.images.cells = job_alloc(j, motifs, sizeof(uint32_t));
    c.palettes.cells = job_alloc(j, MAX_STREAMED_PALETTES, sizeof(uint32_t));

    asset_fullest whole = {.images = (uint16_t)tiles_image_count(d->store),
                           .palettes = (uint16_t)d->store->palettes.count};
    fullest_screens fullest = {0};
    int most_animated[SCREEN_SIZES] = {0};
    for (int size = 0; size < SCREEN_SIZES; size++) {
        pair screen = {screen_pixels(size).x / ASSET_TILE_SIZE,
                       screen_pixels(size).y / ASSET_TILE_SIZE};
        fullest.at[size] = survey(&c, first, screen, whole, &most_animated[size]);
    }
    fullest.animated = most_animated[fullest.at[FULL_SIZE].images > vram_tiles(1, true)];
    job_release(j, mark);
    return fullest;
}

void fullest_check(job *j, const fullest_screens *fullest, int layers, bool preview) {
    const asset_fullest *full = &fullest->at[FULL_SIZE];
    const asset_fullest *doubled = &fullest->at[DOUBLED];
    size_t limit = vram_tiles(layers, true);
    const char *beside = layers == 1 ? "one layer" : "two layers";
    if (doubled->images > limit) {
        job_refuse(j,
                   "the screen at pixel %d,%d shows %d different tiles of 16x16 at 320x240, and "
                   "the one at %d,%d shows %d at 640x480. The limit is %zu with %s. Repeat more of "
                   "the art there, keep it on the 16-pixel grid, or give the layers one parallax.",
                   doubled->column * ASSET_TILE_SIZE, doubled->row * ASSET_TILE_SIZE,
                   doubled->images, full->column * ASSET_TILE_SIZE, full->row * ASSET_TILE_SIZE,
                   full->images, limit, beside);
    }
    if (doubled->images > vram_tiles(layers, false) && !preview) {
        job_warn(j,
                 "the screen at pixel %d,%d shows %d different tiles even at 320x240, and only a "
                 "game that is `bare` has room for over %zu with %s. Repeat more of the art there.",
                 doubled->column * ASSET_TILE_SIZE, doubled->row * ASSET_TILE_SIZE, doubled->images,
                 vram_tiles(layers, false), beside);
    }
    if (fullest->animated > ASSET_TILES_A_STEP) {
        job_warn(j,
                 "a screen shows %d different animated tiles, and %d can change in one update, so "
                 "some may follow an update late. Animate fewer in one place.",
                 fullest->animated, ASSET_TILES_A_STEP);
    }
}
