#include "tests/board/desk.h"

#include <string.h>

#include "desk_boards.h"
#include "hal/hal.h"
#include "sim/rtl/frame.h"
#include "sim/rtl/shim.h"
#include "tests/board/expect.h"

enum { PATIENCE = 10 * MACHINE_FRAME_CLOCKS };

// Reset reaches the pins within this many clocks. Here they are random until then.
enum { SETTLING_CLOCKS = 8 };

const desk_board desk_boards[] = {DESK_BOARD_TABLE{0}};

const desk_board *desk_find(const char *name) {
    const desk_board *board = desk_boards;
    while (board->name && strcmp(board->name, name) != 0) {
        board++;
    }
    assert_non_null(board->name);
    return board;
}

desk *desk_power_on(const desk_board *board, probe_orders orders) {
    static desk self;
    static int seed;
    if (self.model) {
        desk_model_close(self.model);
    }
    self = (desk){
        .flash = probe_flash_make(board->directory, orders),
        .in.locked = true,
        .board = board,
        .model = desk_model_open(board->seat, board->video == DESK_LANES, ++seed),
    };
    flash_init(&self.chip, &(flash_desc){.memory = self.flash->bytes, .size = MACHINE_FLASH_SIZE});
    uart_init(&self.uart, probe_flash_log, self.flash);
    pad_init(&self.pads[0], PAD_SNES);
    pad_init(&self.pads[1], PAD_NES);
    return &self;
}

void desk_clock(desk *self) {
    desk_model_clock(self->model, &self->in, &self->out);
    if (++self->clock < SETTLING_CLOCKS) {
        return;
    }
    // SCK is low while the other pins change, and they then stand still.
    assert_int_equal(self->out.flash_early, self->out.flash & ~(unsigned)FLASH_SCK);
    self->in.flash_io = flash_step(&self->chip, self->out.flash, self->clock);
    uart_step(&self->uart, self->out.uart, self->clock);
    self->in.pad_data = 0;
    for (int i = 0; i < 2; i++) {
        self->in.pad_data |=
            pad_step(&self->pads[i], self->out.pad_latch, self->out.pad_clock, self->clock) << i;
        expect_no_fault(self->pads[i].fault);
    }
    expect_no_fault(self->chip.fault);
    expect_no_fault(self->uart.fault);
    expect_no_fault(self->out.harmless ? NULL : "a pin is at a level that could do harm");
}

void desk_wait(desk *self, uint64_t clocks) {
    while (clocks-- > 0) {
        desk_clock(self);
    }
}

uint32_t desk_answer(desk *self, size_t nth) {
    for (int i = 0; i < PATIENCE && self->flash->log_size < (nth + 1) * sizeof(uint32_t); i++) {
        desk_clock(self);
    }
    return probe_flash_answer(self->flash, nth);
}

static uint16_t next_vga(desk *self) {
    desk_clock(self);
    return self->board->video == DESK_LANES ? dvi_receive(&self->dvi, self->out.lanes)
                                            : self->out.vga;
}

// VGA has no data enable, so a monitor counts clocks and lines from the syncs.
static bool in_picture(int clocks_since_vsync) {
    enum { TOP = 35, LEFT = 144 };
    unsigned y = clocks_since_vsync / MACHINE_LINE_CLOCKS - TOP;
    unsigned x = clocks_since_vsync % MACHINE_LINE_CLOCKS - LEFT;
    return x < MACHINE_WIDTH && y < MACHINE_HEIGHT;
}

void desk_watch(desk *self, desk_picture *shown, desk_picture *soc) {
    monitor screen = {.pixels = shown->pixels};
    monitor soc_screen = {.pixels = soc ? soc->pixels : NULL};
    bool has_de = self->board->video != DESK_VGA;

    // The DVI receiver needs a moment to find the words.
    for (int i = 0; i < MACHINE_LINE_CLOCKS; i++) {
        next_vga(self);
    }
    self->dvi.fault = NULL;

    for (int since_vsync = 0; since_vsync < MACHINE_FRAME_CLOCKS && !screen.fault[0];) {
        uint16_t soc_vga = self->out.soc_vga; // some clocks ahead of the pins
        uint16_t vga = next_vga(self);
        vga |= !has_de && in_picture(since_vsync) ? VGA_DE : 0;
        since_vsync += since_vsync > 0 || !(vga & VGA_VSYNC);
        monitor_feed(&screen, &vga, 1);
        if (soc) {
            monitor_feed(&soc_screen, &soc_vga, 1);
        }
    }
    expect_no_fault(self->dvi.fault);
    assert_string_equal(screen.fault, "");
    assert_string_equal(soc_screen.fault, "");
}

void desk_expect_same(const desk_picture *actual, const desk_picture *expected) {
    for (int y = 0; y < MACHINE_HEIGHT; y++) {
        for (int x = 0; x < MACHINE_WIDTH; x++) {
            if (actual->pixels[y][x] != expected->pixels[y][x]) {
                fail_msg("pixel %d,%d is %03x, not %03x", x, y, actual->pixels[y][x],
                         expected->pixels[y][x]);
            }
        }
    }
}
