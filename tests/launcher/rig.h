// A console with the launcher and a library of the test's choosing, on whichever machine is linked.
#ifndef TESSERA_TESTS_LAUNCHER_RIG_H
#define TESSERA_TESTS_LAUNCHER_RIG_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "format/rom.h"
#include "sim/machine.h"

typedef enum { RIG_LAUNCHER, RIG_CARDED, RIG_PLAIN, RIG_ROMS } rig_rom;

// The library is `games` entries, carded and plain in turn. Flash may be changed until the first
// frame, which powers the console on.
void rig_open(int games);
int rig_close(void **state);

flash_directory *rig_directory(void);
rom_header *rig_header(rig_rom rom);
const char *rig_module(void *context, const uint8_t *flash, uint32_t address);

const machine_frame *rig_frame(void);
const machine_frame *rig_wait(int updates); // only the last of them is drawn
void rig_hold(int player, uint16_t held);
const machine_frame *rig_press(int player, uint16_t pressed); // for one update

// The RTL reads the pads ahead of the frame on show, so its presses are planned before power-on.
void rig_plan(uint32_t update, uint16_t pressed);

// The log since the last call, with a space for each line end.
const char *rig_log(void);

// Compares with tests/launcher/NAME.png. The frame is left beside the test program.
void rig_expect_picture(const machine_frame *frame, const char *name);

#endif
