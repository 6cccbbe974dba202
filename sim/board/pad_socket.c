#include "sim/board/pad_socket.h"

#include "sim/board/clock.h"

enum { LATCH_US = 12, HALF_BIT_US = 6, NES_BITS = 8, SNES_BITS = 16, SNES_BUTTONS = 12 };

// Which bit of `buttons` an SNES pad sends first, second and so on: B, Y, Select, Start, Up, Down,
// Left, Right, A, X, L, R. An NES pad sends bits 0 to 7 in order.
static const uint8_t SNES_ORDER[SNES_BUTTONS] = {1, 9, 2, 3, 4, 5, 6, 7, 0, 8, 10, 11};

static bool ends_high(pad_kind kind) {
    return kind == PAD_SNES_CLONE || kind == PAD_NES_CLONE || kind == PAD_EMPTY_HIGH;
}

static uint32_t parallel_inputs(const pad_socket *pad) {
    uint32_t pressed = 0;
    unsigned length = 0;
    if (pad->kind == PAD_NES || pad->kind == PAD_NES_CLONE) {
        pressed = pad->buttons;
        length = NES_BITS;
    } else if (pad->kind == PAD_SNES || pad->kind == PAD_SNES_CLONE) {
        for (unsigned i = 0; i < SNES_BUTTONS; i++) {
            pressed |= ((pad->buttons >> SNES_ORDER[i]) & 1U) << i;
        }
        length = SNES_BITS;
    }
    uint32_t own = (1U << length) - 1;
    return (~pressed & own) | (ends_high(pad->kind) ? ~own : 0);
}

void pad_init(pad_socket *pad, pad_kind kind) {
    *pad = (pad_socket){.kind = kind, .clock_pin = true};
    pad->levels = parallel_inputs(pad);
}

bool pad_step(pad_socket *pad, bool latch, bool clock_pin, uint64_t clock) {
    // The clock pin wakes up low and rises during reset, so timing counts from the first latch.
    bool timed = latch || pad->ready_at != 0;
    if (timed && (latch != pad->latch || clock_pin != pad->clock_pin)) {
        if (clock < pad->ready_at && !pad->fault) {
            pad->fault = pad->latch ? "pad: the latch pulse was shorter than 12 us"
                                    : "pad: two edges came within 6 us";
        }
        pad->ready_at = clock + board_microseconds(latch ? LATCH_US : HALF_BIT_US);
    }
    if (latch || pad->latch) {
        pad->levels = parallel_inputs(pad);
    } else if (clock_pin && !pad->clock_pin) {
        pad->levels = pad->levels >> 1 | (uint32_t)ends_high(pad->kind) << 31;
    }
    pad->latch = latch;
    pad->clock_pin = clock_pin;
    return pad->levels & 1;
}
