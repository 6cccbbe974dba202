// Seeded random numbers, the same on the host and on the soft CPU.
#ifndef TESSERA_DICE_H
#define TESSERA_DICE_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint32_t state;
} dice;

static inline uint32_t dice_word(dice *d) {
    uint32_t word = d->state += 0x9E3779B9U;
    word = (word ^ word >> 16) * 0x21F0AAADU;
    word = (word ^ word >> 15) * 0x735A2D97U;
    return word ^ word >> 15;
}

// From `low` to `high`, both included.
static inline int32_t dice_range(dice *d, int32_t low, int32_t high) {
    return low + (int32_t)((uint64_t)dice_word(d) * (uint32_t)(high - low + 1) >> 32);
}

static inline bool dice_one_in(dice *d, int32_t count) {
    return dice_range(d, 1, count) == 1;
}

#endif
