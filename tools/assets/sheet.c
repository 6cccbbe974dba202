// Sheets of equal squares, and the tileset, which is nothing more.
#include <string.h>

#include "tools/assets/compile.h"
#include "tools/assets/tiles.h"

enum { MAX_SQUARES = 16384 };

image_options sheet_image_options(job *j, const request *r) {
    return (image_options){r->clear, r->indexed ? job_alloc(j, 1, sizeof(banks)) : NULL,
                           r->kind == KIND_SPRITE};
}

grid sheet_grid(job *j, const request *r, const image *im, pair usual) {
    pair size = r->size.x ? r->size : usual;
    grid g = grid_over(im, MAX(size.x, 1), MAX(size.y, 1), r->margin, r->spacing);
    if (g.columns == 0 || g.rows == 0) {
        job_refuse(j, "the image is %dx%d, too small for one square of %dx%d. Set size=WxH.",
                   im->width, im->height, g.width, g.height);
    }
    if (g.columns * g.rows > MAX_SQUARES) {
        job_refuse(j, "the image has %d squares of %dx%d, and the limit is %d. Split it.",
                   g.columns * g.rows, g.width, g.height, MAX_SQUARES);
    }
    if ((int64_t)im->width * im->height * r->scale * r->scale > 32 * MIB) {
        job_refuse(j, "at scale %d the image is %dx%d, and the limit is %d pixels. Split it.",
                   r->scale, im->width * r->scale, im->height * r->scale, 32 * MIB);
    }
    rect last = grid_square(&g, g.columns * g.rows - 1);
    int right = MIN(last.x + last.width + MAX(g.margin, g.spacing), im->width);
    int bottom = MIN(last.y + last.height + MAX(g.margin, g.spacing), im->height);
    if (sheet_trim(im, (rect){right, 0, im->width - right, im->height}).width ||
        sheet_trim(im, (rect){0, bottom, im->width, im->height - bottom}).width) {
        job_warn(j,
                 "the image is %dx%d, so squares of %dx%d leave out some of its art. Check the "
                 "options size, margin and spacing.",
                 im->width, im->height, g.width, g.height);
    }
    return g;
}

void sheet_copy(const image *im, rect source, int scale, shade *to, int stride) {
    for (int y = 0; y < source.height * scale; y++) {
        for (int x = 0; x < source.width * scale; x++) {
            to[y * stride + x] = shade_of(image_at(im, source.x + x / scale, source.y + y / scale));
        }
    }
}

rect sheet_trim(const image *im, rect source) {
    int left = INT_MAX;
    int top = INT_MAX;
    int right = 0;
    int bottom = 0;
    for (int y = source.y; y < source.y + source.height; y++) {
        for (int x = source.x; x < source.x + source.width; x++) {
            if (image_at(im, x, y).a >= ALPHA_THRESHOLD) {
                left = MIN(left, x);
                top = MIN(top, y);
                right = MAX(right, x + 1);
                bottom = y + 1;
            }
        }
    }
    return right ? (rect){left, top, right - left, bottom - top} : (rect){source.x, source.y, 0, 0};
}

// Each square starts at a cell's corner, and takes as many cells as it needs.
void compile_tileset(job *j, const request *r, bytes file, blob *out) {
    image_options options = sheet_image_options(j, r);
    const image *im = image_decode(j, r->path, file, &options);
    int usual = ASSET_TILE_SIZE % r->scale ? ASSET_TILE_SIZE : ASSET_TILE_SIZE / r->scale;
    grid g = sheet_grid(j, r, im, (pair){usual, usual});
    int across = ceil_div(g.width * r->scale, ASSET_TILE_SIZE);
    int down = ceil_div(g.height * r->scale, ASSET_TILE_SIZE);
    int columns = g.columns * across;
    int count = columns * g.rows * down;

    tile_store *store = tiles_new(j);
    uint32_t *cells = job_alloc(j, (size_t)count, sizeof *cells);
    shade *square = job_alloc(j, (size_t)across * (size_t)down, sizeof(shade[CELL_PIXELS]));
    cell_picture *picture = job_alloc(j, 1, sizeof *picture);
    picture->steps = 1;
    for (int n = 0; n < g.columns * g.rows; n++) {
        rect source = grid_square(&g, n);
        sheet_copy(im, source, r->scale, square, across * ASSET_TILE_SIZE);
        for (int part = 0; part < across * down; part++) {
            int x = part % across;
            int y = part / across;
            for (int i = 0; i < CELL_PIXELS; i++) {
                int row = y * ASSET_TILE_SIZE + i / ASSET_TILE_SIZE;
                picture->pixels[0][i] =
                    square[(row * across + x) * ASSET_TILE_SIZE + i % ASSET_TILE_SIZE];
            }
            cells[(n / g.columns * down + y) * columns + n % g.columns * across + x] =
                tiles_add(store, picture, source.x + x * ASSET_TILE_SIZE / r->scale,
                          source.y + y * ASSET_TILE_SIZE / r->scale);
        }
    }
    size_t tiles = tiles_pack(store, tiles_limit(1), r->palettes, options.banks);
    if (tiles > tiles_limit(1)) {
        job_refuse(j, "the sheet has %zu different tiles, and the limit is %zu. Split it.", tiles,
                   tiles_limit(1));
    }
    for (int i = 0; i < count; i++) {
        cells[i] = tiles_cell(store, cells[i]);
    }
    blob_add(out, NULL, 1, sizeof(asset_tileset));
    asset_tileset head = {.art = tiles_write(store, out), .columns = (uint32_t)columns};
    head.cells = blob_add(out, cells, (size_t)count, sizeof *cells);
    blob_set_head(out, &head, sizeof head);
    blob_define(out, r->symbol, "count", count);
    blob_define(out, r->symbol, "columns", columns);
}
