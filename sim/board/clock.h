// The board models count time in pixel clocks.
#ifndef TESSERA_BOARD_CLOCK_H
#define TESSERA_BOARD_CLOCK_H

#include <stdint.h>

// The iCEBreaker's clock. It is the faster of the boards', so a wait that is long enough here is
// long enough on all of them.
enum { BOARD_CLOCK_HZ = 25125000 };

// Clocks in a time, rounded up.
static inline uint64_t board_microseconds(uint64_t count) {
    return (count * BOARD_CLOCK_HZ + 999999) / 1000000;
}

#endif
