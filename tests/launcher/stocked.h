// A console with the launcher and a library of the test's choosing, on whichever machine is linked.
#ifndef TESSERA_TESTS_LAUNCHER_STOCKED_H
#define TESSERA_TESTS_LAUNCHER_STOCKED_H

#include "format/rom.h"
#include "sim/machine.h"
#include "tests/harness/unit.h"

typedef enum { STOCKED_LAUNCHER, STOCKED_CARDED, STOCKED_PLAIN, STOCKED_ROMS } stocked_rom;

// The library is `games` entries, carded and plain in turn. Flash may be changed until the first
// frame, which powers the console on.
void stocked_open(int games);
int stocked_close(void **state);

flash_directory *stocked_directory(void);
rom_header *stocked_header(stocked_rom rom);

const machine_frame *stocked_frame(void);
const machine_frame *stocked_wait(int updates); // only the last of them is drawn
void stocked_hold(int player, uint16_t held);
const machine_frame *stocked_press(int player, uint16_t pressed); // for one update

// The RTL reads the pads ahead of the frame on show, so its presses are planned before power-on.
void stocked_plan(uint32_t update, uint16_t pressed);

// The log since the last call, with a space for each line end.
const char *stocked_log(void);

// Compares with tests/launcher/NAME.png. The frame is left beside the test program.
void stocked_expect_picture(const machine_frame *frame, const char *name);

#endif
