// A board on a desk: its top level, with a flash that holds the probe, pads, a serial port and a
// monitor. Any rule that one of those sees broken fails the test.
#ifndef TESSERA_TESTS_BOARD_DESK_H
#define TESSERA_TESTS_BOARD_DESK_H

#include "sim/board/flash_chip.h"
#include "sim/board/pad_socket.h"
#include "sim/board/uart.h"
#include "tests/board/desk_shim.h"
#include "tests/board/dvi.h"
#include "tests/board/probe_flash.h"

// One build of a board, as its folder in rtl/boards describes it.
typedef struct {
    const char *name; // BOARD, and then "-gamepad" for that build
    int seat;         // in desk/desk.v
    uint32_t clock_hz;
    uint32_t directory;
    enum { DESK_VGA, DESK_PARALLEL, DESK_LANES } video;
    uint16_t buttons[8]; // what each bit of desk_inputs.buttons means by itself
    int button_count;
    int sound_pins;
    bool has_pads;
} desk_board;

// Ends with one that has no name.
extern const desk_board desk_boards[];

// Fails the test if there is none of that name.
const desk_board *desk_find(const char *name);

typedef struct {
    uint16_t pixels[MACHINE_HEIGHT][MACHINE_WIDTH];
} desk_picture;

typedef struct {
    const desk_board *board;
    probe_flash *flash;
    desk_inputs in;
    desk_outputs out;
    pad_socket pads[2];
    uint64_t clock;

    // The rest is private.
    desk_model *model;
    flash_chip chip;
    uart_port uart;
    dvi_receiver dvi;
} desk;

// Configures the FPGA, with its PLL locked unless the test says otherwise. There is one desk:
// this takes away what was on it.
desk *desk_power_on(const desk_board *board, probe_orders orders);

void desk_clock(desk *self);
void desk_wait(desk *self, uint64_t clocks);

// Runs until the probe has given its nth answer, and returns it.
uint32_t desk_answer(desk *self, size_t nth);

// Runs until the monitor has shown a whole frame; call it clear of a vsync. `soc`, if not null,
// gets the same frame as the SoC puts it out.
void desk_watch(desk *self, desk_picture *shown, desk_picture *soc);

// Fails the test at the first pixel that differs.
void desk_expect_same(const desk_picture *actual, const desk_picture *expected);

#endif
