#include "tools/assets/write/costs.h"

#include "tools/assets/map/fullest.h"
#include "tools/assets/sound/describe.h"

static assets_cost art_cost(const asset_art *art) {
    return (assets_cost){.vram = (size_t)art->images.count * ASSET_TILE_BYTES,
                         .tiles = art->images.count,
                         .tile_palettes = art->palettes.count};
}

static bool fits(const asset_map *map, int size) {
    return map->fullest[size].images <= vram_tiles(map->layer[1].cells.offset ? 2 : 1, true) &&
           map->fullest[size].palettes <= MAX_PALETTES;
}

static void describe_fullest(const asset_map *map, int size, GString *text) {
    const asset_fullest *fullest = &map->fullest[size];
    g_string_append_printf(text, "%d tiles", fullest->images);
    if (map->art.palettes.count > MAX_PALETTES) {
        g_string_append_printf(text, " and %d palettes", fullest->palettes);
    }
    g_string_append_printf(text, " at %dx%d (pixel %d,%d%s)", screen_pixels(size).x,
                           screen_pixels(size).y, fullest->column * ASSET_TILE_SIZE,
                           fullest->row * ASSET_TILE_SIZE, fits(map, size) ? "" : "; too many");
}

static assets_cost map_cost(const asset_map *map) {
    assets_cost cost = art_cost(&map->art);
    cost.needs_doubled = !fits(map, FULL_SIZE);
    cost.vram = (size_t)map->fullest[cost.needs_doubled].images * ASSET_TILE_BYTES;
    if (map->fullest[DOUBLED].images < map->art.images.count) {
        g_autoptr(GString) text = g_string_new("fullest screen: ");
        describe_fullest(map, FULL_SIZE, text);
        g_string_append(text, ", ");
        describe_fullest(map, DOUBLED, text);
        g_strlcpy(cost.note, text->str, sizeof cost.note);
    }
    return cost;
}

static assets_cost sprite_cost(const asset_sprite *sprite) {
    assets_cost cost = {.sprite_palettes = sprite->palettes.count};
    const asset_frame *frames = (const asset_frame *)((const char *)sprite + sprite->frames.offset);
    for (const asset_frame *f = frames; f < frames + sprite->frames.count; f++) {
        cost.vram = MAX(cost.vram, asset_frame_bytes(f));
    }
    return cost;
}

assets_cost asset_cost_of(asset_kind kind, const void *asset) {
    if (kind == ASSET_MAP) {
        return map_cost(asset);
    }
    if (kind == ASSET_TILESET) {
        return art_cost(&((const asset_tileset *)asset)->art);
    }
    if (kind == ASSET_SPRITE) {
        return sprite_cost(asset);
    }
    if (kind == ASSET_FONT) {
        const asset_font *font = asset;
        return (assets_cost){.vram = asset_font_fits_cells(font)
                                         ? ASSET_TILE_BYTES
                                         : font->image_words * sizeof(uint32_t),
                             .tiles = asset_font_fits_cells(font) ? font->images.count : 0,
                             .tile_palettes = 1};
    }
    assets_cost cost = {0};
    if (kind == ASSET_SOUND) {
        sound_describe(asset, cost.note, sizeof cost.note);
    }
    return cost;
}

void assets_print_costs(const assets_result *result, FILE *to) {
    fprintf(to, "%-28s %6s %7s %9s %9s\n", "asset", "tiles", "VRAM", "palettes", "flash");
    for (const assets_cost *c = result->costs; c < result->costs + result->cost_count; c++) {
        fprintf(to, "%-28s %6u %7zu %9u %9zu%s\n", c->name, c->tiles, c->vram,
                c->tile_palettes + c->sprite_palettes, c->flash, c->cached ? "" : "  built");
        if (*c->note) {
            fprintf(to, "  %s\n", c->note);
        }
    }
}
