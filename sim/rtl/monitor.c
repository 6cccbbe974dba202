#include "sim/rtl/monitor.h"

#include <stdio.h>
#include <string.h>

#include "sim/rtl/shim.h"

enum {
    SYNC_AT = 16, // clocks from the start of the front porch
    BACK_PORCH_AT = SYNC_AT + 96,
    PICTURE_AT = BACK_PORCH_AT + 48,
    VSYNC_ROW = MACHINE_HEIGHT + 10, // vsync changes with hsync, before this row
    VSYNC_ROWS = 2,
    IDLE = VGA_HSYNC | VGA_VSYNC,
};

static uint16_t vsync_level(unsigned row) {
    return row - VSYNC_ROW < VSYNC_ROWS ? 0 : VGA_VSYNC;
}

// Checks that clocks `from` to `to` of the line have the pins `wanted`, apart from those in `free`.
static inline void expect(monitor *screen, unsigned from, unsigned to, uint16_t wanted,
                          uint16_t free) {
    uint16_t wrong = 0;
    for (unsigned clock = from; clock < to; clock++) {
        wrong |= screen->line[clock] ^ wanted;
    }
    wrong &= (uint16_t)~free;
    if (wrong != 0 && screen->fault[0] == '\0') {
        const char *what = wrong & VGA_HSYNC   ? "hsync is mistimed"
                           : wrong & VGA_VSYNC ? "vsync is mistimed"
                           : wrong & VGA_DE    ? "data enable is mistimed"
                                               : "there is colour during blanking";
        snprintf(screen->fault, sizeof screen->fault, "VGA: %s on line %u, in clocks %u to %u",
                 what, screen->row, from, to - 1);
    }
}

static void take_line(monitor *screen) {
    if (screen->lock != MONITOR_LOCKED) {
        if (screen->line[SYNC_AT] & VGA_VSYNC) {
            return;
        }
        screen->lock = MONITOR_LOCKED;
        screen->row = VSYNC_ROW;
    }
    const uint16_t vsync = vsync_level(screen->row);
    expect(screen, 0, SYNC_AT, VGA_HSYNC | vsync_level(screen->row - 1), 0);
    expect(screen, SYNC_AT, BACK_PORCH_AT, vsync, 0);
    expect(screen, BACK_PORCH_AT, PICTURE_AT, VGA_HSYNC | vsync, 0);
    if (screen->row < MACHINE_HEIGHT) {
        expect(screen, PICTURE_AT, MACHINE_LINE_CLOCKS, IDLE | VGA_DE, VGA_COLOR);
        uint16_t *restrict row = screen->pixels[screen->row];
        for (unsigned x = 0; x < MACHINE_WIDTH; x++) {
            row[x] = screen->line[PICTURE_AT + x] & VGA_COLOR;
        }
    } else {
        expect(screen, PICTURE_AT, MACHINE_LINE_CLOCKS, VGA_HSYNC | vsync, 0);
    }
    screen->row = (screen->row + 1) % MACHINE_LINES;
}

void monitor_feed(monitor *screen, const uint16_t *vga, unsigned count) {
    screen->clocks += count;
    for (; screen->lock == MONITOR_DARK && count > 0; vga++, count--) {
        if (!(*vga & VGA_HSYNC)) {
            screen->lock = MONITOR_HAS_HSYNC;
            screen->filled = SYNC_AT;
            break;
        }
    }
    while (count > 0) {
        const unsigned room = MACHINE_LINE_CLOCKS - screen->filled;
        const unsigned taken = count < room ? count : room;
        memcpy(screen->line + screen->filled, vga, taken * sizeof *vga);
        vga += taken;
        count -= taken;
        screen->filled += taken;
        if (screen->filled == MACHINE_LINE_CLOCKS) {
            take_line(screen);
            screen->filled = 0;
        }
    }
    if (screen->lock != MONITOR_LOCKED && screen->clocks / MACHINE_LINE_CLOCKS >= MACHINE_LINES) {
        snprintf(screen->fault, sizeof screen->fault, "VGA: no sync for a whole frame");
    }
}
