// The system's registers, with two SNES pads in the sockets. An access that would stall moves the
// CPU's clock on.
#ifndef TESSERA_EMULATOR_SYSTEM_REGISTERS_H
#define TESSERA_EMULATOR_SYSTEM_REGISTERS_H

#include "sim/emulator/run.h"

void system_reset(emulator_system *system);
void system_end_frame(emulator_system *system);

// Offsets are in bytes, as in registers.h.
uint32_t system_read(emulator_run *run, uint32_t offset);
void system_write(emulator_run *run, uint32_t offset, uint32_t value);

#endif
