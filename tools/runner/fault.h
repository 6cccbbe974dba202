// Why the CPU faulted, in the terms of a game's C.
#ifndef TESSERA_RUNNER_FAULT_H
#define TESSERA_RUNNER_FAULT_H

#include <glib.h>

#include "sim/machine.h"

// `rom` is the one that was running.
const char *fault_cause(const GString *rom, const machine_cpu *cpu);

#endif
