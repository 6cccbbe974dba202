// A pad socket at its pins, and whatever is plugged into it.
#ifndef TESSERA_BOARD_PAD_SOCKET_H
#define TESSERA_BOARD_PAD_SOCKET_H

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    PAD_SNES, // an original pad sends low after its last bit
    PAD_NES,
    PAD_SNES_CLONE, // some clones send high
    PAD_NES_CLONE,
    PAD_EMPTY_HIGH, // a bare wire with a pull-up
    PAD_EMPTY_LOW,  // the gamepad Pmod, with its pull-downs
} pad_kind;

typedef struct {
    pad_kind kind;
    uint16_t buttons;  // HAL_BUTTON_*; the pad takes them while the latch is high
    const char *fault; // the first pulse that was shorter than an SNES's, or null

    // The rest is private.
    bool latch, clock_pin;
    uint32_t levels;   // the shift register; bit 0 is on the data pin
    uint64_t ready_at; // the earliest clock for the next edge
} pad_socket;

void pad_init(pad_socket *pad, pad_kind kind);

// Call after every clock that changes either pin. Returns the level of the data pin.
bool pad_step(pad_socket *pad, bool latch, bool clock_pin, uint64_t clock);

#endif
