#include "tests/assets/fuzzing.h"

#include <stdlib.h>
#include <string.h>

#include <glib.h>
#include <png.h>

#include "tests/assets/pack_decoder.h"
#include "tools/assets/assets.h"

static char *folder;

static void remove_folder(void) {
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        remove(path);
    }
    remove(folder);
}

static void make_folder(void) {
    folder = g_dir_make_tmp("tessera-fuzz-XXXXXX", NULL);
    atexit(remove_folder);
    uint32_t pixels[32][64];
    for (uint32_t i = 0; i < 32 * 64; i++) {
        pixels[i / 64][i % 64] = (i * i / 7 + i / 64) % 19 * 0x0E0B3571U;
    }
    png_image png = {
        .version = PNG_IMAGE_VERSION, .width = 64, .height = 32, .format = PNG_FORMAT_RGBA};
    g_autofree char *path = g_build_filename(folder, "art.png", NULL);
    png_image_write_to_file(&png, path, false, pixels, 0, NULL);
}

const char *fuzzing_save(const char *name, const void *data, size_t size) {
    static char path[4096];
    if (!folder) {
        make_folder();
    }
    g_snprintf(path, sizeof path, "%s/%s", folder, name);
    remove(path);
    if (!g_file_set_contents_full(path, size ? data : "", (gssize)size, G_FILE_SET_CONTENTS_NONE,
                                  0666, NULL)) {
        abort();
    }
    return path;
}

static void check_map(const asset_map *map) {
    for (int i = 0; i < ASSET_LAYERS * map->rows * map->columns; i++) {
        uint32_t cell = decode_map_cell(map, i % 2, i / 2 % map->columns, i / 2 / map->columns);
        if ((cell & ASSET_CELL_TYPE_MASK) >> ASSET_CELL_TYPE_SHIFT >= map->types.count ||
            (cell & ASSET_CELL_TILE) > map->art.tiles.count ||
            (cell & ASSET_CELL_TILE &&
             (decode_tile(&map->art, cell).image >= map->art.images.count ||
              decode_tile(&map->art, cell).palette >= map->art.palettes.count))) {
            abort();
        }
    }
}

void fuzzing_build(const char *manifest) {
    assets_result result;
    if (assets_build(manifest, &(assets_options){0}, &result)) {
        const asset_entry *entries = (const asset_entry *)(result.pack + sizeof(asset_pack));
        for (size_t i = 0; i < ((const asset_pack *)result.pack)->count; i++) {
            if (entries[i].kind == ASSET_MAP) {
                check_map(decode_asset(result.pack, (int)i));
            }
        }
    }
    assets_free(&result);
}

void fuzzing_build_line(const char *line) {
    g_autofree char *manifest = g_strdup_printf("tessera 1\nname fuzz\n%s\n", line);
    fuzzing_build(fuzzing_save("game.txt", manifest, strlen(manifest)));
}
