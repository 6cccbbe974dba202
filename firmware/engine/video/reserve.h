// VRAM that stays in one place for the scene: the raster list, the status bar and the game's own.
#ifndef TESSERA_ENGINE_RESERVE_H
#define TESSERA_ENGINE_RESERVE_H

#include <stdbool.h>
#include <stdint.h>

// Returns its offset, or 0 if there is no room. `alignment` is a power of 2, VRAM_GRAIN or more.
uint32_t reserve_vram(uint32_t bytes, uint32_t alignment);
uint32_t reserve_vram_or_stop(uint32_t bytes, uint32_t alignment);

bool reserve_has_tile(uint32_t tile); // whether it lies in what ts_vram_new has given the game

void reserve_reset(void);

#endif
