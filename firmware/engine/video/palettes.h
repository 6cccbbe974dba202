// The core's 32 palettes, as a cache of those in flash. Each is known by its source: its flash
// address. The core's colours are write-only, so this keeps a copy and commits those that change.
// That is also why a palette on show can be given to other art: both change in the same vblank.
//
// A tile palette is in use while cells count it, and a sprite palette while this update's sprites
// have marked it. One whose number the game has learned is pinned for the scene.
#ifndef TESSERA_ENGINE_PALETTES_H
#define TESSERA_ENGINE_PALETTES_H

#include <stdbool.h>
#include <stdint.h>

enum { PALETTES = 32, NO_PALETTE = -1 };

// A bank's value is the number of its first palette.
typedef enum { TILE_BANK = 0, SPRITE_BANK = 16 } palette_bank;

enum { BANK_SIZE = 16, MENU_PALETTE = 31 }; // that one stays bright when a menu dims the game

int palettes_find(palette_bank bank, uint32_t source); // NO_PALETTE if it is not loaded

// The palette with this source, loaded in place of an unused one if need be; or NO_PALETTE.
int palettes_get(palette_bank bank, uint32_t source);

// Likewise, but it displaces nothing. Art that is offered in order gets palettes in order.
int palettes_offer(palette_bank bank, uint32_t source);

// An unused palette, now known by `source`, whose colours the caller sets; or NO_PALETTE.
int palettes_take(palette_bank bank, uint32_t source);

#define BLEND_STYLES (TS_ALPHA_25 | TS_LIGHT) // all the bits of the translucent styles

void palettes_blend(int palette, int original, unsigned style); // sets its colours to those
uint16_t palettes_blend_of(int palette, int index);             // the BLEND bits that it shows with
uint32_t palettes_changed(void);                                // since the last commit, a bit each

void palettes_load(int palette, uint32_t source);
uint32_t palettes_source(int palette); // 0 if it is free, or the game's own

// Pins `count` palettes that follow each other, in flash and in the core. Returns the first, or
// NO_PALETTE.
int palettes_pin_run(palette_bank bank, uint32_t source, int count);
void palettes_pin(int palette);

void palettes_count_cell(int palette, int change);
int palettes_unused(palette_bank bank); // how many

void palettes_mark_sprites(uint32_t which); // a bit each, from bit 0 for the first sprite palette
void palettes_unmark_sprites(void);
uint32_t palettes_marked_sprites(void);

// For pushed scenes. `watcher` hears of each colour just before the game sets it. The claims are
// which sprite palettes the game has pinned or set colours in; any since then can be given up.
void palettes_watch(void (*watcher)(int palette, int index));
uint32_t palettes_sprite_claims(void);
void palettes_release_sprite_claims(uint32_t but);

// The sprite palettes that have stopped standing for their source since the last call, likewise.
uint32_t palettes_take_displaced(void);

// For a menu: shows the game's sprites at half their brightness or, if `black`, at none.
void palettes_dim_sprites(bool on, bool black);

uint16_t palettes_backdrop(void);
void palettes_rewrite(uint32_t which); // a bit each: the raster list has changed them in the core
void palettes_commit(void);
void palettes_reset(void);
void palettes_set_aside(void);
void palettes_bring_back(void); // and gives up all that the game has claimed since

// Each stops the game unless its arguments are in range.
unsigned color_checked(unsigned color);
void palettes_check_entry(int palette, int index);

#endif
