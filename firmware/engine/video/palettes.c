#include "engine/video/palettes.h"

#include <string.h>

#include "engine/core/inline.h"
#include "engine/core/log.h"
#include "engine/core/scene.h"
#include "format/asset.h"
#include "hal/hal.h"
#include "tessera.h"

enum { RGB = 0xFFF, HALVED = 0x777, IMPOSSIBLE = 1000 };

static _Alignas(4) asset_palette colors[PALETTES]; // the first entry of all is the backdrop
static uint32_t sources[PALETTES];
static uint16_t cells[BANK_SIZE]; // that use each tile palette

// These have a bit for each palette.
static uint32_t pinned, marked, marked_before, changed, displaced;

// The game has set colours in these while they were empty. Art takes them only as a last resort.
static uint32_t painted;

static int latest; // that palettes_get has given
static void (*watching)(int palette, int index);
static bool dimmed;
static uint16_t dim_mask;
static unsigned layer_style; // from ts_layer_blend

// ---- Sharing them out

static uint32_t in_use(void) {
    uint32_t used = pinned | marked;
    for (int palette = 0; palette < BANK_SIZE; palette++) {
        used |= cells[palette] != 0 ? 1U << palette : 0;
    }
    return used;
}

int palettes_find(palette_bank bank, uint32_t source) {
    for (const uint32_t *at = &sources[bank]; at != &sources[bank + BANK_SIZE]; at++) {
        if (*at == source) {
            return (int)(at - sources);
        }
    }
    return NO_PALETTE;
}

// The first palette that is not one of `ruled_out`, and is empty if it `must_be_empty`.
static int first_but(palette_bank bank, uint32_t ruled_out, bool must_be_empty) {
    for (int palette = bank; palette < (int)bank + BANK_SIZE; palette++) {
        if (!(ruled_out >> palette & 1) && (!must_be_empty || sources[palette] == 0)) {
            return palette;
        }
    }
    return NO_PALETTE;
}

static int least_missed(palette_bank bank) {
    uint32_t used = in_use();
    const uint32_t spared[] = {painted | marked_before, painted, 0};
    int palette = first_but(bank, used | painted, true);
    for (int i = 0; i < TS_COUNT(spared) && palette == NO_PALETTE; i++) {
        palette = first_but(bank, used | spared[i], false);
    }
    return palette;
}

static void displace(int palette) {
    displaced |= sources[palette] != 0 ? 1U << palette : 0;
    sources[palette] = 0;
    painted &= ~(1U << palette);
}

void palettes_load(int palette, uint32_t source) {
    uint16_t backdrop = palettes_backdrop();
    displace(palette);
    hal_flash_read(source, &colors[palette], sizeof colors[0]);
    colors[0].color[0] = backdrop;
    sources[palette] = palette == MENU_PALETTE && !ts_this_game.bare ? 0 : source;
    changed |= 1U << palette;
}

static int loaded_at(int palette, uint32_t source) {
    if (palette != NO_PALETTE) {
        palettes_load(palette, source);
    }
    return palette;
}

RARE int find_or_load(palette_bank bank, uint32_t source) {
    int palette = palettes_find(bank, source);
    palette = palette != NO_PALETTE ? palette : loaded_at(least_missed(bank), source);
    latest = palette != NO_PALETTE ? palette : latest;
    return palette;
}

// One cell after another asks for the same palette.
int palettes_get(palette_bank bank, uint32_t source) {
    bool again = sources[latest] == source && (latest & BANK_SIZE) == (int)bank;
    return again ? latest : find_or_load(bank, source);
}

int palettes_offer(palette_bank bank, uint32_t source) {
    int palette = palettes_find(bank, source);
    return palette != NO_PALETTE ? palette
                                 : loaded_at(first_but(bank, in_use() | painted, true), source);
}

int palettes_take(palette_bank bank, uint32_t source) {
    int palette = least_missed(bank);
    if (palette != NO_PALETTE) {
        displace(palette);
        sources[palette] = source;
        changed |= 1U << palette;
    }
    return palette;
}

uint32_t palettes_source(int palette) {
    return sources[palette];
}

void palettes_pin(int palette) {
    pinned |= 1U << palette;
}

// How much would be lost or moved if a run started here.
static int cost_of_run(int first, uint32_t source, int count) {
    uint32_t used = in_use();
    int cost = 0;
    for (int palette = first; palette < first + count; palette++, source += sizeof colors[0]) {
        if (sources[palette] != source) {
            cost += used >> palette & 1
                        ? IMPOSSIBLE
                        : 1 + (sources[palette] != 0) + (int)(painted >> palette & 1);
        }
    }
    return cost;
}

int palettes_pin_run(palette_bank bank, uint32_t source, int count) {
    int best = NO_PALETTE;
    int least = IMPOSSIBLE;
    for (int first = bank; first + count <= (int)bank + BANK_SIZE; first++) {
        int cost = cost_of_run(first, source, count);
        if (cost < least) {
            least = cost;
            best = first;
        }
    }
    for (int i = 0; best != NO_PALETTE && i < count; i++, source += sizeof colors[0]) {
        int elsewhere = palettes_find(bank, source);
        if (elsewhere != best + i) {
            if (elsewhere != NO_PALETTE) {
                displace(elsewhere);
            }
            palettes_load(best + i, source);
        }
        palettes_pin(best + i);
    }
    return best;
}

void palettes_count_cell(int palette, int change) {
    cells[palette] = (uint16_t)(cells[palette] + change);
}

int palettes_unused(palette_bank bank) {
    int count = 0;
    for (uint32_t unused = (uint16_t)(~in_use() >> bank); unused != 0; unused &= unused - 1) {
        count++;
    }
    return count;
}

void palettes_mark_sprites(uint32_t which) {
    marked |= which << SPRITE_BANK;
}

void palettes_unmark_sprites(void) {
    marked_before = marked;
    marked = 0;
}

uint32_t palettes_marked_sprites(void) {
    return marked >> SPRITE_BANK;
}

void palettes_watch(void (*watcher)(int palette, int index)) {
    watching = watcher;
}

uint32_t palettes_sprite_claims(void) {
    return pinned >> SPRITE_BANK << BANK_SIZE | painted >> SPRITE_BANK;
}

void palettes_release_sprite_claims(uint32_t but) {
    pinned &= but | UINT16_MAX;
    painted &= but << SPRITE_BANK | UINT16_MAX;
}

uint32_t palettes_take_displaced(void) {
    uint32_t which = displaced >> SPRITE_BANK;
    displaced = 0;
    return which;
}

// ---- Translucency

// A palette entry as it shows in a style, whose alpha multiplies the entry's own.
static uint16_t blended(uint16_t entry, unsigned style) {
    enum { WHOLE = 4 };
    unsigned sixteenths = (WHOLE - VID_PALETTE_BLEND_OF(entry) % WHOLE) *
                          (WHOLE - (style & TS_ALPHA_25) / TS_ALPHA_75);
    if (!(style & TS_LIGHT)) {
        int quarters = ts_max((int)(sixteenths + WHOLE / 2) / WHOLE, 1);
        return (uint16_t)((entry & RGB) | VID_PALETTE_BLEND(WHOLE - quarters));
    }
    unsigned color = 0; // faint light is a darker colour
    for (int shift = 0; shift < 12; shift += 4) {
        color |= ((entry >> shift & 15) * sixteenths + 8) / 16 << shift;
    }
    return (uint16_t)(color | VID_PALETTE_BLEND(VID_PALETTE_BLEND_LIGHT));
}

void palettes_blend(int palette, int original, unsigned style) {
    for (int i = 0; i < ASSET_PALETTE_COLORS; i++) {
        colors[palette].color[i] = blended(colors[original].color[i], style);
    }
    changed |= 1U << palette;
}

uint16_t palettes_blend_of(int palette, int index) {
    return blended(colors[palette].color[index], palette < SPRITE_BANK ? layer_style : 0) & ~RGB;
}

uint32_t palettes_changed(void) {
    return changed;
}

// The core paints layer 0 opaque whatever its entries say, so every tile palette can take the
// style.
void ts_layer_blend(unsigned style) {
    if (style != TS_LIGHT && style & ~TS_ALPHA_25) {
        ts_stop("a layer's blend of 0x%X: give 0, TS_ALPHA_75, _50, _25 or TS_LIGHT", style);
    }
    if (style != 0 && !scene_doubled()) {
        log_warning("layer 1 stays opaque at 640x480: make this scene `doubled`");
    }
    changed |= style != layer_style ? (1U << BANK_SIZE) - 1 : 0;
    layer_style = style;
}

// ---- The game's calls

unsigned color_checked(unsigned color) {
    if (color > RGB) {
        ts_stop("0x%X is no colour: give one digit each for red, green and blue, as in 0xF80",
                color);
    }
    return color;
}

void palettes_check_entry(int palette, int index) {
    if ((unsigned)palette >= PALETTES || (unsigned)index >= ASSET_PALETTE_COLORS) {
        ts_stop("there is no colour %d in palette %d: use 0 to 15 in 0 to 31", index, palette);
    }
}

void ts_backdrop(unsigned color) {
    ts_color_set(0, 0, color);
}

void ts_color_set(int palette, int index, unsigned color) {
    palettes_check_entry(palette, index);
    if (watching) {
        watching(palette, index);
    }
    uint16_t *entry = &colors[palette].color[index];
    *entry = (uint16_t)((*entry & ~RGB) | color_checked(color));
    if (palette + index > 0) {
        *(sources[palette] != 0 ? &pinned : &painted) |= 1U << palette;
        changed |= 1U << palette;
    }
}

unsigned ts_color_get(int palette, int index) {
    palettes_check_entry(palette, index);
    return colors[palette].color[index] & RGB;
}

int ts_palette_new(int like) {
    palettes_check_entry(like, 0);
    palettes_pin(like);
    int palette = least_missed(like < SPRITE_BANK ? TILE_BANK : SPRITE_BANK);
    if (palette == NO_PALETTE) {
        log_drop("a copy of palette %d, as none is free: make each copy once a scene", like);
        return like;
    }
    uint16_t backdrop = palettes_backdrop();
    displace(palette);
    colors[palette] = colors[like];
    colors[0].color[0] = backdrop;
    pinned |= 1U << palette;
    changed |= 1U << palette;
    return palette;
}

// ---- The commit

void palettes_dim_sprites(bool on, bool black) {
    dimmed = on;
    dim_mask = black ? 0 : HALVED;
    changed |= UINT32_MAX << SPRITE_BANK;
}

uint16_t palettes_backdrop(void) {
    return colors[0].color[0];
}

void palettes_rewrite(uint32_t which) {
    changed |= which;
}

static void commit_dimmed(uint32_t offset, const uint16_t *entries) {
    for (int i = 0; i < ASSET_PALETTE_COLORS; i++) {
        hal_video_write(offset + 4 * i, (entries[i] & ~RGB) | (entries[i] >> 1 & dim_mask));
    }
}

// Most entries are opaque, and for those the style only sets the BLEND.
static void commit_blended(uint32_t offset, const uint16_t *entries) {
    uint16_t blend = blended(0, layer_style);
    for (int i = 0; i < ASSET_PALETTE_COLORS; i++) {
        hal_video_write(offset + 4 * i,
                        entries[i] <= RGB ? entries[i] | blend : blended(entries[i], layer_style));
    }
}

void palettes_commit(void) {
    for (int palette = 0; changed != 0; palette++, changed >>= 1) {
        const uint16_t *entries = colors[palette].color;
        uint32_t offset = VID_PALETTE(palette * ASSET_PALETTE_COLORS);
        if (!(changed & 1)) {
            continue;
        }
        if (layer_style != 0 && palette < SPRITE_BANK) {
            commit_blended(offset, entries);
            continue;
        }
        if (dimmed && palette >= SPRITE_BANK && palette != MENU_PALETTE) {
            commit_dimmed(offset, entries);
            continue;
        }
#pragma GCC unroll 16
        for (int i = 0; i < ASSET_PALETTE_COLORS; i++) {
            hal_video_write(offset + 4 * i, entries[i]);
        }
    }
    hal_video_write(VID_PALETTE(0), palettes_backdrop());
}

// All turn black, so that a palette which nothing has loaded looks the same on every machine.
void palettes_reset(void) {
    memset(colors, 0, sizeof colors);
    memset(sources, 0, sizeof sources);
    memset(cells, 0, sizeof cells);
    pinned = ts_this_game.bare ? 0 : 1U << MENU_PALETTE;
    marked = marked_before = displaced = painted = layer_style = 0;
    changed = UINT32_MAX;
}

static struct {
    uint32_t pinned, painted;
    unsigned layer_style;
} aside;

void palettes_set_aside(void) {
    aside.pinned = pinned;
    aside.painted = painted;
    aside.layer_style = layer_style;
    ts_layer_blend(0);
    ts_backdrop(0);
}

void palettes_bring_back(void) {
    pinned = aside.pinned;
    painted = aside.painted;
    ts_layer_blend(aside.layer_style);
}
