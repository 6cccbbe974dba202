// Finds assets in flash, and remembers which of them this scene has loaded.
#include "engine/engine.h"

enum { MAX_ASSETS = 32 };

uint32_t eng_defaults[ENG_DEFAULTS];

static eng_asset assets[MAX_ASSETS];
static eng_asset *assets_end = assets;

uint32_t eng_flash_word(uint32_t address) {
    uint32_t word;
    hal_flash_read(address, &word, sizeof word);
    return word;
}

static uint32_t entry_address(uint32_t id) {
    return eng_pack + sizeof(asset_pack) + id * sizeof(asset_entry);
}

uint32_t eng_asset_address(uint32_t id) {
    return id >= ENG_FIRST_ADDRESS ? id : eng_pack + eng_flash_word(entry_address(id));
}

const char *eng_asset_name(uint32_t id) {
    static _Alignas(4) char name[ASSET_NAME_SIZE];
    if (id >= ENG_FIRST_ADDRESS) {
        return id == ENG_NO_ASSET ? "the game" : "a title card";
    }
    hal_flash_read(entry_address(id) + offsetof(asset_entry, name), name, sizeof name);
    return name;
}

HAL_ON_PAGE(BOOT) void eng_defaults_find(void) {
    HAL_ON_PAGE(BOOT)
    static const char names[ENG_DEFAULTS][20] = {"font_default", "font_small", "sound_menu_move",
                                                 "sound_menu_select"};
    for (int i = 0; i < ENG_DEFAULTS; i++) {
        uint32_t hash = asset_hash(names[i]);
        uint32_t id = eng_flash_word(eng_pack) - 1;
        while (id != ENG_NO_ASSET &&
               eng_flash_word(entry_address(id) + offsetof(asset_entry, hash)) != hash) {
            id--;
        }
        eng_defaults[i] = id;
    }
}

eng_asset *eng_asset_use(uint32_t id) {
    for (eng_asset *asset = assets; asset != assets_end; asset++) {
        if (asset->id == id) {
            return asset;
        }
    }
    if (assets_end == assets + MAX_ASSETS) {
        ENG_STOP("%s is past a scene's %d maps, sheets and fonts: join some sheets",
                 eng_asset_name(id), MAX_ASSETS);
    }
    *assets_end = (eng_asset){.id = id, .address = eng_asset_address(id)};
    return assets_end++;
}

HAL_PAGED(SCENE, uint32_t, eng_art_load, (uint32_t id)) {
    eng_asset *asset = eng_asset_use(id);
    if (!asset->has_tiles) {
        asset_art art;
        eng_load_enter();
        hal_flash_read(asset->address, &art, sizeof art);
        uint32_t bytes = art.tiles.count * ASSET_TILE_BYTES;
        uint32_t tiles = eng_vram_take(bytes, ASSET_TILE_BYTES, id);
        int palette = eng_palettes_take(false, art.palettes.count, id);
        hal_flash_to_video(asset->address + art.tiles.offset, tiles, bytes);
        eng_palettes_load(palette, asset->address + art.palettes.offset, art.palettes.count);

        asset->base = VID_CELL_TILE(tiles / ASSET_TILE_BYTES) + VID_CELL_PALETTE(palette);
        asset->has_tiles = true;
        eng_animations_add(asset, art.animations);
        ts_load_end();
    }
    return asset->base;
}

ts_cell ts_tile(const ts_tileset *tiles, int index) {
    asset_list cells;
    const eng_asset *asset = eng_asset_use(tiles->id);
    uint32_t base = asset->has_tiles ? asset->base : eng_art_load(tiles->id);
    uint32_t address = asset->address;
    hal_flash_read(address + offsetof(asset_tileset, cells), &cells, sizeof cells);
    if ((uint32_t)index >= cells.count) {
        ENG_STOP("%s has no tile %d: it has %d", eng_asset_name(tiles->id), index,
                 (int)cells.count);
    }
    return eng_asset_cell(eng_flash_word(address + cells.offset + 4 * index), base);
}

HAL_ON_PAGE(SCENE) void eng_assets_reset(void) {
    assets_end = assets;
}
