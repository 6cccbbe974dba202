// From a stopped soft CPU to lines of source, by the debug information in the game's ELF file.
// The results go to g_free().
#ifndef TESSERA_RUNNER_BACKTRACE_H
#define TESSERA_RUNNER_BACKTRACE_H

#include "sim/machine.h"

enum { REGISTER_RA = 1, REGISTER_SP = 2, REGISTER_T0 = 5, REGISTER_S0 = 8 };

// Gives "function (file:line)" for the innermost call that is the game's own code, or null.
char *backtrace_game_line(const char *elf, const machine_cpu *cpu);

// Gives the same for the instruction in hand and, if that is the engine's, for the game's call too.
// If the ELF file is null or does not know, it gives the address.
char *backtrace_describe(const char *elf, const machine_cpu *cpu);

#endif
