// Seeded random numbers for tests.
#ifndef TESSERA_TESTS_KIT_RANDOM_H
#define TESSERA_TESTS_KIT_RANDOM_H

#include <stdint.h>

// From 0 to limit - 1. The state is any number but 0.
static inline uint32_t random_below(uint64_t *state, uint64_t limit) {
    *state ^= *state << 13;
    *state ^= *state >> 7;
    *state ^= *state << 17;
    return (uint32_t)((*state >> 16) % limit);
}

#endif
