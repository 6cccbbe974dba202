// ROMs as files. A function that returns null has said why.
#ifndef TESSERA_COMMON_ROM_FILE_H
#define TESSERA_COMMON_ROM_FILE_H

#include <glib.h>

#include "common/output.h"
#include "format/rom.h"

extern const output_kind rom_file_kind;

// Whether two ROMs have the same saves: the same name, and the same id or none.
bool rom_same_owner(const rom_header *one, const rom_header *other);

typedef struct {
    const char *name, *title;
    const char *id; // may be null
    uint32_t code_address;
    const void *code, *assets, *flash_code;
    size_t code_size, assets_size, flash_code_size;
    int32_t card;
} rom_parts;

// `origin` is the file to blame for a refusal.
GString *rom_pack(const rom_parts *parts, const char *origin);

// A ROM with the same code and other assets, which are no larger. `card` is as in the header.
GString *rom_with_assets(const GString *rom, const GString *assets, int32_t card);

// Only a ROM that has passed every check is returned.
GString *rom_read(const char *path);

static inline const rom_header *rom_header_of(const GString *rom) {
    return (const rom_header *)rom->str;
}

// Where the flash code starts; rom_flash_code_size() gives its size.
static inline const char *rom_flash_code_of(const GString *rom) {
    const rom_header *header = rom_header_of(rom);
    return rom->str + rom_last_word_offset(header) - rom_flash_code_size(header);
}

#endif
