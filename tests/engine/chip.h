// A save area in memory, whose power can fail at any byte of a program or an erase.
#ifndef TESSERA_TESTS_ENGINE_CHIP_H
#define TESSERA_TESTS_ENGINE_CHIP_H

#include <assert.h>
#include <string.h>

#include "format/save.h"
#include "tests/kit/random.h"

enum { CHIP_SECTORS = FLASH_SAVES_SIZE / SAVE_SECTOR_SIZE, CHIP_FOR_EVER = 1 << 30 };

typedef struct {
    uint8_t bytes[FLASH_SAVES_SIZE];
    int power; // bytes that it will still change; below 0, it has failed
    int erases[CHIP_SECTORS];
    uint64_t seed;
} chip;

static inline void chip_read(void *context, uint32_t offset, void *to, size_t size) {
    assert((offset | size) % 4 == 0 && offset + size <= FLASH_SAVES_SIZE);
    memcpy(to, ((chip *)context)->bytes + offset, size);
}

// At the cut, the byte in hand is left with some of its bits changed. A chip works on many bytes at
// once, so half of the time all that follow are too.
static inline void chip_change(chip *flash, uint32_t offset, const uint8_t *from, size_t size) {
    assert(offset + size <= FLASH_SAVES_SIZE);
    if (flash->power < 0) {
        return;
    }
    size_t whole = (size_t)flash->power < size ? (size_t)flash->power : size;
    size_t end = whole == size || random_below(&flash->seed, 2) ? size : whole + 1;
    for (size_t i = 0; i < end; i++) {
        uint8_t reached = i < whole ? 0xFF : random_below(&flash->seed, 256);
        uint8_t *byte = &flash->bytes[offset + i];
        *byte = from ? *byte & (from[i] | ~reached) : *byte | reached;
    }
    flash->power -= (int)size;
}

static inline void chip_program(void *context, uint32_t offset, const void *from, size_t size) {
    chip_change(context, offset, from, size);
}

static inline void chip_erase(void *context, uint32_t offset) {
    assert(offset % SAVE_SECTOR_SIZE == 0);
    chip_change(context, offset, NULL, SAVE_SECTOR_SIZE);
    ((chip *)context)->erases[offset / SAVE_SECTOR_SIZE]++;
}

// Makes it blank.
static inline save_area chip_start(chip *flash) {
    memset(flash, 0, sizeof *flash);
    memset(flash->bytes, 0xFF, sizeof flash->bytes);
    flash->power = CHIP_FOR_EVER;
    flash->seed = 1;
    return (save_area){flash, chip_read, chip_program, chip_erase};
}

#endif
