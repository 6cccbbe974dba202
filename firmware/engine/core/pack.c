#include "engine/core/pack.h"

#include "format/asset.h"
#include "hal/hal.h"

static rom_header header;
static uint32_t pack; // its flash address
static uint32_t defaults[PACK_DEFAULTS];

uint32_t flash_word(uint32_t address) {
    uint32_t word;
    hal_flash_read(address, &word, sizeof word);
    return word;
}

static uint32_t entry_address(uint32_t id) {
    return pack + sizeof(asset_pack) + id * sizeof(asset_entry);
}

uint32_t pack_id_named(const char *name) {
    uint32_t hash = asset_hash(name);
    uint32_t id = flash_word(pack) - 1;
    while (id != PACK_NONE && flash_word(entry_address(id) + offsetof(asset_entry, hash)) != hash) {
        id--;
    }
    return id;
}

void pack_open(uint32_t rom) {
    static const char *const names[PACK_DEFAULTS] = {"font_default", "font_small",
                                                     "sound_menu_move", "sound_menu_select"};
    hal_flash_read(rom, &header, sizeof header);
    pack = rom + rom_assets_offset(&header);
    for (int i = 0; i < PACK_DEFAULTS; i++) {
        defaults[i] = pack_id_named(names[i]);
    }
}

const rom_header *pack_header(void) {
    return &header;
}

uint32_t pack_address(uint32_t id) {
    return id >= PACK_ELSEWHERE ? id & ~PACK_VERSION_1 : pack + flash_word(entry_address(id));
}

uint32_t pack_default(pack_default_asset which) {
    return defaults[which];
}

// One question tends to follow another about the same asset.
uint32_t pack_id_at(uint32_t address) {
    static uint32_t id, start, size;
    for (uint32_t other = flash_word(pack); address - start >= size && other-- > 0;) {
        id = other;
        start = pack_address(id);
        size = flash_word(entry_address(id) + offsetof(asset_entry, size));
    }
    return address - start < size ? id : PACK_ELSEWHERE;
}

const char *pack_name(uint32_t id) {
    static _Alignas(4) char name[ASSET_NAME_SIZE];
    if (id >= PACK_ELSEWHERE) {
        return id == PACK_NONE ? "the game" : "a title card";
    }
    hal_flash_read(entry_address(id) + offsetof(asset_entry, name), name, sizeof name);
    return name;
}
