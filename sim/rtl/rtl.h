// The RTL machine, with a choice of what is on the board around it. machine_open() is this with
// every choice at zero: a sleeping flash with typical times, and two SNES pads.
#ifndef TESSERA_RTL_H
#define TESSERA_RTL_H

#include "sim/board/flash_chip.h"
#include "sim/board/pad_socket.h"
#include "sim/machine.h"

typedef struct {
    flash_start flash_start;
    flash_times flash_times;
    pad_kind pads[2];
    uint8_t buttons; // the board's own that are held, as PAD_IN.BUTTONS
} rtl_board;

machine *rtl_open(const machine_desc *desc, const rtl_board *board);

#endif
