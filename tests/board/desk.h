// A board on a desk: its top level, with a flash that holds the probe, pads, a serial port and a
// monitor. Any rule that one of those sees broken fails the test.
#ifndef TESSERA_TESTS_BOARD_DESK_H
#define TESSERA_TESTS_BOARD_DESK_H

#include "sim/board/flash.h"
#include "sim/board/pad.h"
#include "sim/board/uart.h"
#include "tests/board/desk_shim.h"
#include "tests/board/dvi.h"
#include "tests/board/image.h"

typedef struct {
    uint16_t pixels[MACHINE_HEIGHT][MACHINE_WIDTH];
} desk_picture;

typedef struct {
    probe_image *image;
    desk_inputs in;
    desk_outputs out;
    pad_socket pads[2];
    uint64_t clock;

    // The rest is private.
    desk_board board;
    desk_model *model;
    flash_chip flash;
    uart_port uart;
    dvi_receiver dvi;
} desk;

// Configures the FPGA, with its PLL locked unless the test says otherwise. There is one desk:
// this takes away what was on it.
desk *desk_power_on(desk_board board, probe_orders orders);

void desk_clock(desk *self);
void desk_wait(desk *self, uint64_t clocks);

// Runs until the probe has given its nth answer, and returns it.
uint32_t desk_answer(desk *self, size_t nth);

// Runs until the monitor has shown a whole frame; call it clear of a vsync. `soc`, if not null,
// gets the same frame as DESK_ICEBREAKER_VGA's SoC puts it out.
void desk_watch(desk *self, desk_picture *shown, desk_picture *soc);

// Fails the test at the first pixel that differs.
void desk_expect_same(const desk_picture *actual, const desk_picture *expected);

#endif
