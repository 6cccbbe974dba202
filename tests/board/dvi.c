#include "tests/board/dvi.h"

#include <stdlib.h>

#include "sim/rtl/shim.h"

enum { CLOCK_LANE = 3, CLOCK_SYMBOL = 0x01F, SYMBOL = 0x3FF, NOT_CONTROL = -1, MOST_IMBALANCE = 8 };

static int control_bits(unsigned symbol) {
    static const unsigned SYMBOLS[] = {0x354, 0x0AB, 0x154, 0x2AB};
    for (int i = 0; i < 4; i++) {
        if (symbol == SYMBOLS[i]) {
            return i;
        }
    }
    return NOT_CONTROL;
}

static unsigned data_byte(unsigned symbol) {
    unsigned chain = symbol & 0x200 ? ~symbol : symbol;
    return (chain ^ chain << 1 ^ (symbol & 0x100 ? 0 : 0xFE)) & 0xFF;
}

static unsigned take_level(dvi_receiver *receiver, int lane, unsigned symbol) {
    unsigned byte = data_byte(symbol);
    receiver->balance[lane] += 2 * __builtin_popcount(symbol) - 10;
    if (control_bits(symbol) != NOT_CONTROL) {
        receiver->fault = "DVI: the lanes disagree on blanking";
    }
    if (abs(receiver->balance[lane]) > MOST_IMBALANCE) {
        receiver->fault = "DVI: a lane is out of balance";
    }
    if (byte % 17 != 0) {
        receiver->fault = "DVI: a level is not a multiple of 17";
    }
    return byte / 17;
}

uint16_t dvi_receive(dvi_receiver *receiver, const uint16_t lanes[4]) {
    for (int lane = 0; lane < 4; lane++) {
        receiver->bits[lane] = receiver->bits[lane] >> 10 | (uint32_t)lanes[lane] << 10;
    }

    // A symbol begins where the clock lane rises.
    int start = 0;
    while (start < 10 && (receiver->bits[CLOCK_LANE] >> start & SYMBOL) != CLOCK_SYMBOL) {
        start++;
    }
    if (start == 10) {
        receiver->fault = "DVI: the clock lane is not five ones and five zeros";
    }

    unsigned symbols[3];
    for (int lane = 0; lane < 3; lane++) {
        symbols[lane] = receiver->bits[lane] >> start & SYMBOL;
    }

    int syncs = control_bits(symbols[0]);
    if (syncs == NOT_CONTROL) {
        unsigned color = 0;
        for (int lane = 0; lane < 3; lane++) {
            color |= take_level(receiver, lane, symbols[lane]) << 4 * lane;
        }
        return VGA_HSYNC | VGA_VSYNC | VGA_DE | color;
    }
    if (control_bits(symbols[1]) != 0 || control_bits(symbols[2]) != 0) {
        receiver->fault = "DVI: the green or the red lane is not idle in blanking";
    }
    receiver->balance[0] = receiver->balance[1] = receiver->balance[2] = 0;
    return (syncs & 1 ? VGA_HSYNC : 0) | (syncs & 2 ? VGA_VSYNC : 0);
}
