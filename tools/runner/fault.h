// Why the CPU faulted, in the terms of a game's C.
#ifndef TESSERA_TOOLS_FAULT_H
#define TESSERA_TOOLS_FAULT_H

#include "common/buffer.h"
#include "sim/machine.h"

// `rom` is the one that was running.
const char *fault_cause(const buffer *rom, const machine_cpu *cpu);

#endif
