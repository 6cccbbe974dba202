// The console's bus: every register is one load or one store.
#ifndef TESSERA_HAL_BUS_H
#define TESSERA_HAL_BUS_H

#include <stdint.h>

#include "hal/registers.h"

static inline volatile uint32_t *hal_word(uint32_t address) {
    return (volatile uint32_t *)(uintptr_t)address; // NOLINT(performance-no-int-to-ptr)
}

static inline void hal_video_write(uint32_t offset, uint32_t value) {
    *hal_word(MAP_VIDEO + offset) = value;
}

static inline uint32_t hal_video_read(uint32_t offset) {
    return *hal_word(MAP_VIDEO + offset);
}

static inline void hal_audio_write(uint32_t offset, uint32_t value) {
    *hal_word(MAP_AUDIO + offset) = value;
}

#endif
