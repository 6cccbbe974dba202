// A VGA monitor. It finds the picture from the sync pins alone, and accepts only 640x480 at 60 Hz
// with exact timing and black blanking.
#ifndef TESSERA_RTL_MONITOR_H
#define TESSERA_RTL_MONITOR_H

#include <stdint.h>

#include "sim/machine.h"

// Starts as all zeros.
typedef struct {
    uint16_t (*pixels)[MACHINE_WIDTH]; // where the rows go; the caller may change it in vblank
    char fault[120];                   // the first thing that was wrong, or empty

    // The rest is private.
    enum { MONITOR_DARK, MONITOR_HAS_HSYNC, MONITOR_LOCKED } lock;
    unsigned row, filled;
    uint64_t clocks;
    uint16_t line[MACHINE_LINE_CLOCKS]; // from the front porch on
} monitor;

// Takes the pins (VGA_* in shim.h) of the next `count` clocks.
void monitor_feed(monitor *screen, const uint16_t *vga, unsigned count);

#endif
