// The table that --profile prints.
#ifndef TESSERA_RUNNER_PROFILE_H
#define TESSERA_RUNNER_PROFILE_H

#include <stdio.h>

#include "sim/machine.h"

// Prints the clocks and the cache's misses of each function, the most clocks first. Without an ELF
// file it can tell only RAM from flash.
void profile_print(const char *elf, const machine_profile *profile, FILE *to);

#endif
