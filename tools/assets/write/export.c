// Writes art as the video core holds it, for designs that use the core without the engine.
#include <string.h>

#include "common/file.h"
#include "common/output.h"
#include "hal/registers.h"
#include "tools/assets/assets.h"
#include "tools/assets/blob.h"
#include "tools/assets/color/inks.h"

typedef struct {
    job *job;
    const char *folder, *name;
    const uint8_t *asset;
    GString *c;    // the asset's C header
    bool checking; // only whether its files can be written
} exporter;

#define BANNER "// Written by `tessera build --export`."

// Nothing in a $readmemh file says who wrote it, so it is an export's only beside its header.
static const output_kind header_kind = {.name = "from an earlier export", .own = BANNER};
static const output_kind hex_kind = {.name = "from an earlier export", .own = "[0-9a-f\n]*$"};
static const output_kind lone_hex_kind = {.name = "from an earlier export", .own = "(*FAIL)"};

static const char *header_path(const exporter *e) {
    return job_format(e->job, "%s/%s.h", e->folder, e->name);
}

static void save(const exporter *e, const char *path, const output_kind *kind,
                 const GString *text) {
    if (e->checking ? !output_claim(path, kind) : !output_write(path, kind, text->str, text->len)) {
        job_refuse(e->job, "cannot export to this folder; name another.");
    }
}

// One C array and one $readmemh file, of values of 2 or 4 bytes.
static void write_array(const exporter *e, const char *part, const void *values, size_t count,
                        size_t size) {
    if (count == 0) {
        return;
    }
    GString *hex = job_string(e->job);
    g_string_append_printf(e->c, "\nstatic const uint%zu_t %s_%s[%zu] = {", 8 * size, e->name, part,
                           count);
    for (size_t i = 0; i < count; i++) {
        uint32_t value = 0;
        memcpy(&value, (const uint8_t *)values + i * size, size);
        int digits = size == sizeof(uint16_t) ? 3 : 8;
        g_string_append_printf(hex, "%0*x\n", digits, value);
        g_string_append_printf(e->c, "%s0x%0*x,", i % 8 ? " " : "\n    ", digits, value);
    }
    g_string_append(e->c, "\n};\n");
    save(e, job_format(e->job, "%s/%s_%s.hex", e->folder, e->name, part),
         g_file_test(header_path(e), G_FILE_TEST_EXISTS) ? &hex_kind : &lone_hex_kind, hex);
}

static void write_number(const exporter *e, const char *part, uint32_t value) {
    g_string_append_printf(e->c, "enum { %s_%s = %u };\n", e->name, part, value);
}

static void write_palettes(const exporter *e, const void *palettes, size_t count) {
    write_array(e, "palettes", palettes, count * ASSET_PALETTE_COLORS, sizeof(uint16_t));
}

// Tile 0 is a clear one, for the cells that show nothing.
static void write_tiles(const exporter *e, asset_list tiles) {
    uint8_t *all = job_alloc(e->job, tiles.count + 1, ASSET_TILE_BYTES);
    memcpy(all + ASSET_TILE_BYTES, e->asset + tiles.offset, (size_t)tiles.count * ASSET_TILE_BYTES);
    write_array(e, "tiles", all, ((size_t)tiles.count + 1) * ASSET_TILE_BYTES / 4, 4);
}

static void write_art(const exporter *e, const asset_art *art) {
    if (art->images.count > VID_CELL_TILE_MASK || art->palettes.count > MAX_PALETTES) {
        job_refuse(e->job,
                   "%s has %u tiles and %u palettes, and the core's cells can name %u and %d. Only "
                   "the engine can stream it: split it to export it.",
                   e->name, art->images.count, art->palettes.count, VID_CELL_TILE_MASK,
                   MAX_PALETTES);
    }
    write_tiles(e, art->images);
    write_palettes(e, e->asset + art->palettes.offset, art->palettes.count);
}

static void write_cells(const exporter *e, const char *part, asset_grid grid, size_t count) {
    const asset_art *art = (const asset_art *)e->asset;
    const asset_tile *tiles = (const asset_tile *)(e->asset + art->tiles.offset);
    uint32_t *cells = job_alloc(e->job, count, sizeof *cells);
    for (uint32_t i = 0; i < count; i++) {
        cells[i] = asset_grid_word(e->asset, &grid, i);
        uint32_t number = cells[i] & ASSET_CELL_TILE;
        cells[i] = number == 0 ? 0
                               : VID_CELL_TILE(tiles[number - 1].image + 1U) |
                                     VID_CELL_PALETTE(tiles[number - 1].palette) |
                                     (cells[i] & ASSET_CELL_WAY) |
                                     VID_CELL_OVER((cells[i] & ASSET_CELL_OVER) != 0);
    }
    write_array(e, part, cells, count, sizeof *cells);
}

static void write_map(const exporter *e, const asset_map *map) {
    write_number(e, "columns", map->columns);
    write_number(e, "rows", map->rows);
    write_art(e, &map->art);
    for (int i = 0; i < ASSET_LAYERS; i++) {
        write_cells(e, job_format(e->job, "layer%d", i), map->layer[i].cells,
                    map->layer[i].cells.offset ? (size_t)map->columns * map->rows : 0);
    }
}

static void write_tileset(const exporter *e, const asset_tileset *tileset) {
    write_number(e, "columns", tileset->columns);
    write_art(e, &tileset->art);
    write_cells(e, "cells", (asset_grid){.offset = tileset->cells.offset, .bits = 32},
                tileset->cells.count);
}

// Each frame becomes a sprite's ACROSS and DOWN words, for its box at (0, 0) and images at word 0.
static void write_sprite(const exporter *e, const asset_sprite *sprite) {
    write_array(e, "images", e->asset + sprite->images.offset, sprite->images.count, 4);
    write_palettes(e, e->asset + sprite->palettes.offset, sprite->palettes.count);
    const asset_frame *f = (const asset_frame *)(e->asset + sprite->frames.offset);
    uint32_t(*words)[2] = job_alloc(e->job, sprite->frames.count, sizeof *words);
    for (size_t i = 0; i < sprite->frames.count; i++, f++) {
        words[i][0] = VID_SPRITE_ACROSS_X(f->x) | VID_SPRITE_ACROSS_LAST_COLUMN(f->last_column) |
                      VID_SPRITE_ACROSS_PALETTE(f->palette) | VID_SPRITE_ACROSS_CLEAR(f->clear);
        words[i][1] = VID_SPRITE_DOWN_Y(f->y) | VID_SPRITE_DOWN_LAST_ROW(f->last_row) |
                      VID_SPRITE_DOWN_WORD(f->word);
    }
    write_array(e, "frames", words, 2 * (size_t)sprite->frames.count, 4);
}

static void write_glyph_tiles(const exporter *e, const asset_font *font) {
    enum { WORDS = ASSET_TILE_BYTES / 4 };
    const asset_glyph *glyphs = (const asset_glyph *)(e->asset + font->glyphs.offset);
    const uint32_t *images = (const uint32_t *)(e->asset + font->images.offset);
    uint32_t(*tiles)[WORDS] = job_alloc(e->job, font->images.count + 1, sizeof *tiles);
    for (const asset_glyph *glyph = glyphs; glyph < glyphs + font->glyphs.count; glyph++) {
        if (glyph->image != ASSET_NO_GLYPH) {
            asset_glyph_tile(font, *glyph, &images[(size_t)glyph->image * font->image_words],
                             tiles[glyph->image + 1]);
        }
    }
    write_array(e, "tiles", tiles, ((size_t)font->images.count + 1) * WORDS, 4);
}

// The cells show the characters from `first` on.
static void write_font(const exporter *e, const asset_font *font) {
    write_number(e, "first", ' ');
    write_palettes(e, &font->palette, 1);
    write_array(e, "images", e->asset + font->images.offset,
                (size_t)font->images.count * font->image_words, 4);
    const asset_glyph *glyphs = (const asset_glyph *)(e->asset + font->glyphs.offset);
    size_t count = glyphs[font->glyphs.count - 1].character - ' ' + 1;
    uint32_t *cells = job_alloc(e->job, count, sizeof *cells);
    for (const asset_glyph *glyph = glyphs; glyph < glyphs + font->glyphs.count; glyph++) {
        cells[glyph->character - ' '] =
            glyph->image == ASSET_NO_GLYPH ? 0 : VID_CELL_TILE(glyph->image + 1U);
    }
    write_array(e, "cells", cells, count, sizeof *cells);
    if (asset_font_fits_cells(font)) {
        write_glyph_tiles(e, font);
    }
}

static void export_asset(job *j, const char *folder, const asset_entry *entry, const void *asset,
                         bool checking) {
    exporter e = {j, folder, entry->name, asset, job_string(j), checking};
    g_string_append(e.c, BANNER "\n#include <stdint.h>\n\n");
    if (entry->kind == ASSET_MAP) {
        write_map(&e, asset);
    } else if (entry->kind == ASSET_TILESET) {
        write_tileset(&e, asset);
    } else if (entry->kind == ASSET_SPRITE) {
        write_sprite(&e, asset);
    } else if (entry->kind == ASSET_FONT) {
        write_font(&e, asset);
    } else {
        return;
    }
    save(&e, header_path(&e), &header_kind, e.c);
}

bool assets_export(const assets_result *result, const char *folder) {
    job *j = result->job;
    job_at(j, folder, 0);
    if (setjmp(j->refused)) {
        return false;
    }
    const asset_entry *entries = (const asset_entry *)(result->pack + sizeof(asset_pack));
    for (int pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < ((const asset_pack *)result->pack)->count; i++) {
            export_asset(j, folder, &entries[i], result->pack + entries[i].offset, pass == 0);
        }
    }
    return true;
}
