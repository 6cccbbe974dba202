// The asset compiler: from a manifest, or one file, to the pack that format/asset.h describes.
//
// Warnings, progress and the reason for a refusal go to standard error.
#ifndef TESSERA_TOOLS_ASSETS_H
#define TESSERA_TOOLS_ASSETS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#define ASSETS_MANIFEST "game.txt"
#define ASSETS_BANNER "// Written by `tessera build` from " ASSETS_MANIFEST ".\n"

typedef struct {
    const char *defaults; // the kit's own manifest, for `use` and `always`; may be NULL
    const char *cache;    // an existing folder that keeps compiled assets; may be NULL
    const char *compiler; // signs the cache: private text that changes when this program does
    // The game's C files and headers, ending with NULL. Fonts get the characters in their strings.
    const char *const *code;
} assets_options;

// What one asset takes. `vram` is for a map's fullest screen, a sheet's largest frame, or one
// glyph.
typedef struct {
    const char *name;
    size_t vram, flash; // bytes
    unsigned tiles, tile_palettes, sprite_palettes;
    bool cached;        // it had not changed
    bool needs_doubled; // a map that does not fit at 640x480
    char note[160];     // more about it, or nothing
} assets_cost;

typedef struct {
    const char *name, *title; // the game's; NULL for a single file
    uint32_t stack, heap;     // bytes; 0 if the manifest does not say
    const char *id;           // NULL if the game has none
    const uint8_t *pack;
    size_t pack_size;           // a multiple of 4
    const char *header;         // the text of assets.h; changes only with names and sizes
    const char *data;           // C that defines the arrays of the `data` lines; NULL if none
    const char *const *sources; // the manifest's `source` files, as paths that open from here
    size_t source_count;
    const char *const *inputs; // every file that was read or looked for, the manifest too
    size_t input_count;
    const assets_cost *costs;
    size_t cost_count;
    struct job *job; // owns all of the above
} assets_result;

// Each returns false after printing why it refused; `inputs` is filled in even then, for whoever
// watches the files. Call assets_free() either way.
bool assets_build(const char *manifest, const assets_options *options, assets_result *result);
// These make a pack of one asset, called "map_view" or "sound_play". `level` may be NULL.
bool assets_build_view(const char *map_or_picture, const char *level, assets_result *result);
bool assets_build_play(const char *sound, assets_result *result);
void assets_free(assets_result *result);

// Prints the costs as a table.
void assets_print_costs(const assets_result *result, FILE *to);

// Writes tiles, maps, sprite images and palettes into an existing folder, as C arrays and
// $readmemh files.
bool assets_export(const assets_result *result, const char *folder);

#endif
