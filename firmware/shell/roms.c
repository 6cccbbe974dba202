#include "shell/roms.h"

#include "engine/core/pack.h"
#include "engine/video/art.h"
#include "hal/hal.h"

const flash_directory *roms_directory(void) {
    static flash_directory directory;
    if (directory.rom_count == 0) {
        hal_flash_read(hal_flash_directory(), &directory, sizeof directory);
    }
    return &directory;
}

uint32_t roms_at(int entry) {
    uint32_t base = hal_flash_directory();
    return base + flash_word(base + FLASH_ENTRIES_OFFSET + 4 * entry);
}

rom_verdict roms_read_header(uint32_t rom, rom_header *header) {
    hal_flash_read(rom, header, sizeof *header);
    return rom_check_header(header, ROM_REVISION);
}

static bool lies_within(uint32_t offset, uint64_t bytes, uint32_t room) {
    return offset % 4 == 0 && offset + bytes <= room;
}

static bool list_lies_within(asset_list list, size_t item_bytes, uint32_t room) {
    return lies_within(list.offset, (uint64_t)list.count * item_bytes, room);
}

static bool grid_lies_within(const asset_grid *grid, uint64_t cells, uint32_t room) {
    return grid->bits - 1 < 32 && lies_within(grid->offset, cells * grid->bits / 8, room) &&
           list_lies_within(grid->words, sizeof(uint32_t), room);
}

static bool animation_is_sound(uint32_t card, uint32_t entry, uint32_t room) {
    asset_tile_animation animation;
    hal_flash_read(entry, &animation, sizeof animation);
    bool sound = animation.steps.count - 1 < ASSET_MAX_STEPS &&
                 list_lies_within(animation.steps, sizeof(asset_tile_step), room);
    for (uint32_t i = 0; sound && i < animation.steps.count; i++) {
        uint32_t images = flash_word(card + animation.steps.offset + i * sizeof(asset_tile_step));
        sound =
            list_lies_within((asset_list){images, animation.image_count}, ASSET_TILE_BYTES, room);
    }
    return sound;
}

// Nothing on the console checks a ROM's assets, and a damaged card must not stop the launcher.
static bool card_is_sound(uint32_t id, uint32_t room) {
    asset_map card;
    uint32_t address = art_read_map(id, &card).address;
    const asset_art *lists = &card.art;
    bool sound = list_lies_within(lists->tiles, sizeof(asset_tile), room) &&
                 list_lies_within(lists->images, ASSET_TILE_BYTES, room) &&
                 list_lies_within(lists->palettes, sizeof(asset_palette), room) &&
                 list_lies_within(lists->animations, sizeof(asset_tile_animation), room) &&
                 lists->animations.count <= ASSET_MAX_TILE_ANIMATIONS &&
                 grid_lies_within(&card.layer[0].cells, (uint64_t)card.columns * card.rows, room) &&
                 card.layer[1].cells.offset == 0;
    for (uint32_t i = 0; sound && i < lists->animations.count; i++) {
        sound = animation_is_sound(
            address, address + lists->animations.offset + i * sizeof(asset_tile_animation), room);
    }
    return sound;
}

ts_map roms_card(uint32_t rom) {
    rom_header header;
    if (roms_read_header(rom, &header) != ROM_GOOD || header.card < 0) {
        return (ts_map){0};
    }
    uint32_t id = rom + rom_assets_offset(&header) + header.card;
    id += header.version == 1 ? PACK_VERSION_1 : 0;
    return (ts_map){card_is_sound(id, header.assets_size - header.card) ? id : 0};
}
