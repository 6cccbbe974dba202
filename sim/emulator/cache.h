// The window on the flash. Its cache is modelled for its timing and for the RAM that it takes; what
// the window shows is always what the flash holds now.
#ifndef TESSERA_EMULATOR_CACHE_H
#define TESSERA_EMULATOR_CACHE_H

#include "sim/emulator/flash_commands.h"

enum {
    CACHE_LINE_BYTES = 32,
    CACHE_MISS_CLOCKS = 175,
    CACHE_FORGET_BYTES = 64, // a write to FORGET empties the lines of this much of the cache
};

// How much of the top of RAM the cache takes.
static inline uint32_t cache_bytes(const emulator_system *system) {
    uint32_t size = SYS_CACHE_SIZE_OF(system->cache);
    return size == SYS_CACHE_SIZE_OFF ? 0 : 2048U << size;
}

// `address` is in the window. Returns false if that is shut.
static inline bool cache_load(emulator_run *run, uint32_t address, uint32_t *word) {
    emulator_system *system = &run->console->system;
    uint32_t bytes = cache_bytes(system);
    if (bytes == 0 || SYS_FLASH_CONTROL_CLAIM_OF(system->flash_control)) {
        return false;
    }
    uint32_t *tag = &system->cache_tags[(address & (bytes - 1)) / CACHE_LINE_BYTES];
    if (*tag != address / CACHE_LINE_BYTES) {
        *tag = address / CACHE_LINE_BYTES;
        run->console->clock += CACHE_MISS_CLOCKS;
        system->flash_next = EMULATOR_NO_ADDRESS;
    }
    *word = flash_word(run, (system->cache & SYS_CACHE_BASE_MASK) + address - MAP_FLASH);
    return true;
}

// `offset` is in FORGET.
static inline void cache_forget(emulator_system *system, uint32_t offset) {
    uint32_t first = offset - offset % CACHE_FORGET_BYTES;
    for (uint32_t at = first; at < first + CACHE_FORGET_BYTES; at += CACHE_LINE_BYTES) {
        system->cache_tags[at / CACHE_LINE_BYTES] = 0;
    }
}

#endif
