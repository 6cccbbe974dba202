// Compiles a sheet of tiles into its records.
#include "tools/assets/compilers.h"
#include "tools/assets/image/squares.h"
#include "tools/assets/write/tile_art.h"

// Each square starts at a cell's corner, and takes as many cells as it needs.
static void write_tileset(job *j, const request *r, const image *im, const banks *own, blob *out) {
    int usual = ASSET_TILE_SIZE % r->scale ? ASSET_TILE_SIZE : ASSET_TILE_SIZE / r->scale;
    square_layout layout = squares_for(j, r, im, (pair){usual, usual});
    int across = ceil_div(layout.width * r->scale, ASSET_TILE_SIZE);
    int down = ceil_div(layout.height * r->scale, ASSET_TILE_SIZE);
    int columns = layout.columns * across;
    int count = columns * layout.rows * down;

    tile_store *store = tiles_new(j);
    uint32_t *cells = job_alloc(j, (size_t)count, sizeof *cells);
    shade *square = job_alloc(j, (size_t)across * (size_t)down, sizeof(shade[CELL_PIXELS]));
    cell_motif *motif = job_alloc(j, 1, sizeof *motif);
    motif->steps = 1;
    for (int n = 0; n < layout.columns * layout.rows; n++) {
        rect source = square_at(&layout, n);
        image_copy_shades(im, source, r->scale, square, across * ASSET_TILE_SIZE);
        for (int part = 0; part < across * down; part++) {
            int x = part % across;
            int y = part / across;
            for (int i = 0; i < CELL_PIXELS; i++) {
                int row = y * ASSET_TILE_SIZE + i / ASSET_TILE_SIZE;
                motif->pixels[0][i] =
                    square[(row * across + x) * ASSET_TILE_SIZE + i % ASSET_TILE_SIZE];
            }
            cells[(n / layout.columns * down + y) * columns + n % layout.columns * across + x] =
                tiles_add(store, motif, source.x + x * ASSET_TILE_SIZE / r->scale,
                          source.y + y * ASSET_TILE_SIZE / r->scale);
        }
    }
    if (tiles_is_full(store)) {
        job_refuse(j, "the sheet has over %d different tiles, which is the limit. Split it.",
                   ASSET_MAX_TILES);
    }
    tiles_pack(store, palette_budget_of(r), own);
    for (int i = 0; i < count; i++) {
        cells[i] = tiles_cell(cells[i]);
    }
    blob_add(out, NULL, 1, sizeof(asset_tileset));
    asset_tileset head = {.art = tiles_write(store, out), .columns = (uint32_t)columns};
    head.cells = blob_add(out, cells, (size_t)count, sizeof *cells);
    blob_set_head(out, &head, sizeof head);
    blob_define(out, r->symbol, "count", count);
    blob_define(out, r->symbol, "columns", columns);
}

static bool has_alpha(const image *im) {
    for (size_t i = 0; i < image_area(im); i++) {
        if (shade_blend(shade_for(im->pixels[i], true))) {
            return true;
        }
    }
    return false;
}

// With `indexed`, the alpha is in the palettes.
static bool banks_have_alpha(const banks *own) {
    for (int i = 0; own && i < own->count * ASSET_PALETTE_COLORS; i++) {
        if (shade_blend(own->palette[i / ASSET_PALETTE_COLORS].color[i % ASSET_PALETTE_COLORS])) {
            return true;
        }
    }
    return false;
}

void compile_tileset(job *j, const request *r, bytes file, blob *out) {
    image_options options = squares_image_options(j, r);
    const image *im = image_decode(j, r->path, file, &options);
    write_tileset(j, r, im, options.banks, out);
    if (r->hard || !(r->indexed || has_alpha(im))) {
        return;
    }
    j->pixels = 0; // the same image again
    options = squares_image_options(j, r);
    options.translucent = true;
    im = image_decode(j, r->path, file, &options);
    if (!r->indexed || banks_have_alpha(options.banks)) {
        blob *twin = blob_new(j);
        write_tileset(j, r, im, options.banks, twin);
        blob_add_twin(out, twin);
    }
}
