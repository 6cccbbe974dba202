#include "tools/bundle.h"

#include <string.h>

#include "common/path.h"
#include "common/plain.h"
#include "common/report.h"
#include "common/rom_file.h"
#include "format/directory.h"
#include "tools/kit.h"
#include "tools/shared_assets.h"

static void free_rom(void *item) {
    bundle_rom *rom = item;
    g_string_free(rom->bytes, true);
    g_free(rom->path);
    g_free(rom->built);
    g_free(rom->source);
    g_free(rom);
}

GPtrArray *bundle_new(void) {
    return g_ptr_array_new_with_free_func(free_rom);
}

bundle_rom *bundle_find(const GPtrArray *bundle, const char *name) {
    for (guint i = bundle->len; i-- > 0;) {
        bundle_rom *rom = bundle->pdata[i];
        g_autofree char *its = plain_line(rom_header_of(rom->bytes)->name);
        if (strcmp(its, name) == 0) {
            return rom;
        }
    }
    return NULL;
}

static bool may_replace(const bundle_rom *old, const GString *bytes, const char *path) {
    if (g_string_equal(old->bytes, bytes)) {
        return true;
    }
    g_autofree char *name = plain_line(rom_header_of(bytes)->name);
    if (!old->from_kit) {
        return report_error("%s and %s are both called %s, and would share their saves; leave one "
                            "out, or give one an `id` line of its own in game.txt",
                            old->path, path, name);
    }
    static GHashTable *told; // of whom; a live reload makes the bundle again
    told = told ? told : g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    if (g_hash_table_add(told, g_strdup(name))) {
        report_warning("%s takes the place of the bundled %s, and its saves. If it is a different "
                       "game, give it an `id` line in game.txt.",
                       path, name);
    }
    return true;
}

// Finds a ROM's place, and frees any ROM that it replaces there. False if it may have none.
static bool make_room(GPtrArray *bundle, const GString *bytes, const char *path, guint *place) {
    for (*place = 0; *place < bundle->len; ++*place) {
        const bundle_rom *old = bundle->pdata[*place];
        if (rom_same_owner(rom_header_of(old->bytes), rom_header_of(bytes))) {
            return may_replace(old, bytes, path) && g_ptr_array_remove(bundle, (void *)old);
        }
    }
    return bundle->len < FLASH_MAX_ROMS ||
           report_error("%s: the directory is full at %d ROMs; leave some out", path,
                        FLASH_MAX_ROMS);
}

bundle_rom *bundle_add(GPtrArray *bundle, const char *path, const char *built, const char *source) {
    g_autoptr(GString) bytes = rom_read(path);
    guint place;
    if (!bytes || !make_room(bundle, bytes, path, &place)) {
        return NULL;
    }
    bundle_rom *rom = g_new(bundle_rom, 1);
    *rom = (bundle_rom){.bytes = g_steal_pointer(&bytes),
                        .path = g_strdup(path),
                        .built = g_strdup(built),
                        .source = g_strdup(source)};
    g_ptr_array_insert(bundle, (int)place, rom);
    return rom;
}

static bool add_from_kit(GPtrArray *bundle, const char *built) {
    g_autofree char *path = path_join(built, BUILT_ROM);
    bundle_rom *rom = bundle_add(bundle, path, built, NULL);
    if (rom) {
        rom->from_kit = true;
    }
    return rom != NULL;
}

bool bundle_add_launcher(GPtrArray *bundle) {
    const char *launcher = kit_find("launcher");
    return !launcher || add_from_kit(bundle, launcher);
}

bool bundle_add_games(GPtrArray *bundle) {
    g_auto(GStrv) folders = kit_list("games");
    bool added = true;
    for (char **folder = folders; *folder && added; folder++) {
        added = add_from_kit(bundle, *folder);
    }
    return added;
}

// Returns the size. With a null directory, that is all that it does.
static size_t lay_out(const GPtrArray *bundle, flash_directory *directory) {
    g_autoptr(GHashTable) assets = shared_assets_new();
    size_t size = FLASH_ROMS_OFFSET;
    for (guint i = 0; i < bundle->len; i++) {
        bundle_rom *rom = bundle->pdata[i];
        g_autoptr(GString) placed = shared_assets_place(assets, rom->bytes, (uint32_t)size);
        size += directory_room_for(placed->len);
        if (directory) {
            rom->offset = directory_add(directory, placed->str, placed->len);
        }
    }
    return size;
}

size_t bundle_size(const GPtrArray *bundle) {
    return lay_out(bundle, NULL);
}

flash_directory *bundle_write(const GPtrArray *bundle, uint8_t *base) {
    flash_directory *directory = directory_begin(base);
    lay_out(bundle, directory);
    directory->boot.rom = FLASH_ROMS_OFFSET;
    return directory;
}
