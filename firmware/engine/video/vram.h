// Which parts of VRAM are taken. This module hands out room, and does not know what goes in it.
//
// The layers' rings lie at the end, with layer 0 last, and the clear tile at the start. Tiles take
// the lowest free place and all else the highest, so the two kinds seldom break up each other's
// room. Offsets and sizes are in bytes.
#ifndef TESSERA_ENGINE_VRAM_H
#define TESSERA_ENGINE_VRAM_H

#include <stdbool.h>
#include <stdint.h>

enum {
    VRAM_GRAIN = 32, // what is taken is rounded up to this
    VRAM_RING_BYTES = 8192,
    VRAM_RING_1 = 0xC000,
    VRAM_RING_0 = 0xE000,
    VRAM_MENU_BYTES = 4096, // kept free for the engine's menus, unless the game is `bare`
};

typedef struct {
    uint32_t offset, bytes;
} vram_gap;

void vram_reset(void);
void vram_open_to_menu(bool open); // lets what is kept for menus be taken
uint32_t vram_spare(void);         // all that may still be taken, in however many gaps

// Each of these finds room but does not take it. An offset of 0 means that there is none.
uint32_t vram_find_tile(void);
uint32_t vram_find_aligned(uint32_t bytes, uint32_t alignment); // never in a ring
vram_gap vram_find(uint32_t bytes, uint32_t below); // the highest that fits, or else the largest

bool vram_is_free(uint32_t offset, uint32_t bytes);
void vram_take(uint32_t offset, uint32_t bytes);
void vram_give_back(uint32_t offset, uint32_t bytes);

// Takes room that is no part of any cache, and retires it.
void vram_reserve(uint32_t offset, uint32_t bytes);
void vram_end_reserve(uint32_t offset, uint32_t bytes);
uint32_t vram_set_aside(void); // all such room

// Gives back room that the picture on show still uses. It stays taken until vram_free_retired().
void vram_retire(uint32_t offset, uint32_t bytes);
void vram_free_retired(void);

// Layer 1's ring can hold art for as long as the layer is unused.
bool vram_lend_ring(void); // false if it is in use, or lent already
bool vram_ring_is_lent(void);
void vram_recall_ring(void); // from now on nothing new is put there
bool vram_claim_ring(void);  // for the layer; false if art is still in it
void vram_release_ring(void);

#endif
