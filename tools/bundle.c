#include "tools/bundle.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

#include "common/alloc.h"
#include "common/plain.h"
#include "tools/kit.h"
#include "tools/rom_file.h"
#include "tools/text.h"

image_rom *image_find(const flash_image *image, const char *name) {
    for (size_t i = image->count; i-- > 0;) {
        g_autofree char *its = plain_line(rom_header_of(&image->roms[i].bytes)->name);
        if (strcmp(its, name) == 0) {
            return &image->roms[i];
        }
    }
    return NULL;
}

static bool may_replace(const image_rom *old, const image_rom *rom) {
    if (old->bytes.size == rom->bytes.size &&
        memcmp(old->bytes.data, rom->bytes.data, rom->bytes.size) == 0) {
        return true;
    }
    g_autofree char *name = plain_line(rom_header_of(&rom->bytes)->name);
    if (!old->bundled) {
        return report_error("%s and %s are both called %s, and would share their saves; leave one "
                            "out, or give one an `id` line of its own in game.txt",
                            old->path, rom->path, name);
    }
    static GHashTable *told; // of whom; a live reload makes the image again
    told = told ? told : g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    if (g_hash_table_add(told, g_strdup(name))) {
        report_warning("%s takes the place of the bundled %s, and its saves. If it is a different "
                       "game, give it an `id` line in game.txt.",
                       rom->path, name);
    }
    return true;
}

// Where a ROM goes; null if it may not.
static image_rom *place_for(flash_image *image, const image_rom *rom) {
    for (image_rom *old = image->roms; old < image->roms + image->count; old++) {
        if (rom_same_owner(rom_header_of(&old->bytes), rom_header_of(&rom->bytes))) {
            return may_replace(old, rom) ? old : NULL;
        }
    }
    if (image->count == FLASH_MAX_ROMS) {
        report_error("%s: the directory is full at %d ROMs; leave some out", rom->path,
                     FLASH_MAX_ROMS);
        return NULL;
    }
    APPEND(image->roms, image->count) = (image_rom){0};
    return &image->roms[image->count - 1];
}

image_rom *image_add(flash_image *image, const char *path, const char *folder) {
    image_rom rom = {.path = path, .folder = folder};
    image_rom *place = rom_read(path, &rom.bytes) ? place_for(image, &rom) : NULL;
    if (place) {
        buffer_free(&place->bytes);
        *place = rom;
    } else {
        buffer_free(&rom.bytes);
    }
    return place;
}

image_rom *image_add_built(flash_image *image, const char *folder) {
    return image_add(image, text_path(folder, BUILT_ROM), text_printf("%s", folder));
}

static bool add_from_kit(flash_image *image, const char *folder) {
    image_rom *rom = image_add_built(image, folder);
    if (rom) {
        rom->bundled = true;
    }
    return rom != NULL;
}

bool image_add_games(flash_image *image) {
    string_list folders = {0};
    kit_list("games", &folders);
    bool added = true;
    for (size_t i = 0; i < folders.count && added; i++) {
        added = add_from_kit(image, folders.items[i]);
    }
    list_free(&folders);
    return added;
}

bool image_add_bundled(flash_image *image, bool games) {
    const char *launcher = kit_find("launcher");
    return (!launcher || add_from_kit(image, launcher)) && (!games || image_add_games(image));
}

size_t image_size(flash_image *image) {
    size_t end = FLASH_ROMS_OFFSET;
    for (size_t i = 0; i < image->count; i++) {
        image->roms[i].offset = end;
        end += (image->roms[i].bytes.size + ROM_ALIGNMENT - 1) / ROM_ALIGNMENT * ROM_ALIGNMENT;
    }
    return end;
}

void image_write(const flash_image *image, const boot_record *boot, uint8_t *directory) {
    flash_directory head = {
        .magic = FLASH_MAGIC, .version = FLASH_VERSION, .boot = *boot, .rom_count = image->count};
    memcpy(directory, &head, sizeof head);
    for (size_t i = 0; i < image->count; i++) {
        const image_rom *rom = &image->roms[i];
        memcpy(directory + FLASH_ENTRIES_OFFSET + i * sizeof rom->offset, &rom->offset,
               sizeof rom->offset);
        memcpy(directory + rom->offset, rom->bytes.data, rom->bytes.size);
    }
}

void image_free(flash_image *image) {
    for (size_t i = 0; i < image->count; i++) {
        buffer_free(&image->roms[i].bytes);
    }
    free(image->roms);
    *image = (flash_image){0};
}
